// Both programs are timed as a CI job runs them: from the start of the process to its end, on the same files.
const { execFile, execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { promisify } = require("node:util");
const { adminOf } = require("../../__test__/support/admin");
const { scratchFolder } = require("../workload/files");

const OBJECTS = 1000;

const manifest = (i) => `apiVersion: v1
kind: ConfigMap
metadata:
  name: settings-${i}
  labels:
    app: app-${i % 50}
data:
  LOG_LEVEL: info
  UPSTREAM: http://app-${i % 50}:8080
  settings.ini: |
    [pool]
    size = ${i % 16}
`;

function commitManifests(folder) {
  fs.mkdirSync(folder);
  for (let i = 0; i < OBJECTS; i++) fs.writeFileSync(path.join(folder, `settings-${i}.yaml`), manifest(i));
  const author = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  for (const args of [["init"], ["add", "--all"], ["commit", "--quiet", "--message=manifests"]]) {
    execFileSync("git", [...author, ...args], { cwd: folder, env, stdio: "ignore" });
  }
}

module.exports = [
  {
    id: "sync",
    title: "sync 1,000 new ConfigMaps from a git checkout",
    metrics: ["wall"],
    goals: { wall: 2 },
    clients: ["ferrokube", "kubectl"],
    realOnly: true,
    async run({ clientId, cluster, meter }) {
      const admin = adminOf(cluster);
      const namespace = await admin.createNamespace("sync");
      const scratch = scratchFolder();
      const folder = path.join(scratch, "manifests");
      commitManifests(folder);

      const [program, ...args] =
        clientId === "kubectl"
          ? ["kubectl", "apply", "--server-side", "--cache-dir", scratch, "--filename", folder]
          : [process.execPath, require.resolve("../../dist/cli/main"), "sync", folder];
      const env = { PATH: cluster.binDir + path.delimiter + process.env.PATH, KUBECONFIG: cluster.kubeconfigPath };
      await meter.once(() => promisify(execFile)(program, [...args, "--namespace", namespace], { env }));

      const { items } = await admin.request("GET", `/api/v1/namespaces/${namespace}/configmaps?labelSelector=app`);
      if (items.length !== OBJECTS) throw new Error(`applied ${items.length} of ${OBJECTS} objects`);
    },
  },
];
