const { execFileSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const path = require("node:path");
const { startTestCluster } = require("ferrokube/testing");
const { adminOf } = require("./support/admin");
const { runScript, startScript } = require("./support/child");
const { cluster: shared } = require("./support/cluster");
const { startMockServer } = require("./support/mock-server");
const { until } = require("./support/until");

jest.setTimeout(120_000);

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "ferrokube-test-"));
const newFolder = () => fs.mkdtempSync(path.join(scratch, "folder-"));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

const isListening = (server) =>
  new Promise((resolve) => {
    const socket = net.connect(new URL(server).port, "127.0.0.1", () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });

test("a cluster starts, restarts with its data, forgets compacted history and stops, under fake timers", async () => {
  jest.useFakeTimers();
  const cluster = await startTestCluster({ apiServerFlags: ["--runtime-config=batch/v1=false"] });
  try {
    const { request, createNamespace, installCRD } = adminOf(cluster);
    expect(JSON.parse(fs.readFileSync(cluster.kubeconfigPath, "utf8"))).toStrictEqual(cluster.kubeconfig);
    await expect(request("GET", "/apis/batch/v1/jobs")).rejects.toMatchObject({ statusCode: 404 });
    const { resourceVersion } = (await request("GET", "/api/v1/namespaces")).metadata;
    const namespace = await createNamespace();
    const { apiBase } = await installCRD();

    await cluster.compactEtcd();
    await cluster.restartApiServer();

    expect((await request("GET", `/api/v1/namespaces/${namespace}`)).metadata.name).toBe(namespace);
    expect((await request("GET", `${apiBase}/widgets`)).items).toHaveLength(0);
    const old = `/api/v1/namespaces?resourceVersion=${resourceVersion}&resourceVersionMatch=Exact`;
    await expect(request("GET", old)).rejects.toMatchObject({ statusCode: 410 });
  } finally {
    await cluster.stop();
    jest.useRealTimers();
  }
  expect(await isListening(cluster.server)).toBe(false);
  expect(fs.existsSync(path.dirname(cluster.kubeconfigPath))).toBe(false);
  await cluster.stop();
  await expect(cluster.restartApiServer()).rejects.toThrow("has stopped");
});

test("a cluster is stopped and removed when its parent is killed", async () => {
  const parent = startScript(
    async () => {
      console.log(JSON.stringify(await require("ferrokube/testing").startTestCluster()));
      setInterval(() => {}, 1000);
    },
    { timeoutMs: 100_000 },
  );
  const cluster = await until(() => JSON.parse(parent.output.stdout), { timeoutMs: 90_000 });
  expect(await isListening(cluster.server)).toBe(true);

  parent.child.kill("SIGKILL");

  await until(() => !fs.existsSync(path.dirname(cluster.kubeconfigPath)));
  expect(await isListening(cluster.server)).toBe(false);
});

test("controllerManager collects garbage, or says that the binaries at hand lack it", async () => {
  const starting = startTestCluster({ controllerManager: true });
  if (!fs.existsSync(path.join(shared.binDir, "kube-controller-manager"))) {
    return expect(starting).rejects.toThrow("kube-controller-manager");
  }
  const cluster = await starting;
  try {
    const { request } = adminOf(cluster);
    const configMaps = "/api/v1/namespaces/default/configmaps";
    const { uid } = (await request("POST", configMaps, { metadata: { name: "owner" } })).metadata;
    const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "owner", uid }];
    await request("POST", configMaps, { metadata: { name: "owned", ownerReferences } });
    await request("DELETE", `${configMaps}/owner`);
    await until(async () => (await request("GET", configMaps)).items.length === 0);
  } finally {
    await cluster.stop();
  }
});

test("a flag that the API server refuses is an error with its output", async () => {
  await expect(startTestCluster({ apiServerFlags: ["--no-such-flag"] })).rejects.toThrow(
    /kube-apiserver exited[^]*--no-such-flag/,
  );
});

describe("finding the binaries", () => {
  /** Starts a cluster in a process that ends without stopping it, and gives its `binDir` or its error. */
  async function startWith(env, options = {}) {
    const start = (input) =>
      require("ferrokube/testing")
        .startTestCluster(input)
        .then(
          ({ binDir }) => ({ binDir }),
          ({ message }) => ({ message }),
        );
    const { result } = await runScript(start, {
      input: options,
      env: { KUBEBUILDER_ASSETS: "", ...env },
      timeoutMs: 100_000,
    });
    return result;
  }

  const which = (name) =>
    String(
      execFileSync("sh", ["-c", `command -v ${name}`], { env: { PATH: `${shared.binDir}:${process.env.PATH}` } }),
    ).trim();

  function folderOfScripts(scripts, folder = newFolder()) {
    fs.mkdirSync(folder, { recursive: true });
    for (const [name, body] of Object.entries(scripts)) {
      fs.writeFileSync(path.join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    }
    return folder;
  }
  const forwarding = (...names) => Object.fromEntries(names.map((name) => [name, `exec "${which(name)}" "$@"`]));
  const announcing = (origin) => ({ etcd: `echo "etcd from ${origin}"`, "kube-apiserver": "" });

  async function serveEnvtest(scripts, checksumOf = (archive) => archive) {
    const root = newFolder();
    folderOfScripts(scripts, path.join(root, "controller-tools/envtest"));
    const archive = execFileSync("tar", ["-czf", "-", "-C", root, "controller-tools"]);
    const checksum = `${createHash("sha512").update(checksumOf(archive)).digest("hex")}  envtest.tar.gz\n`;
    const mirror = await startMockServer(
      (request, response) => response.end(request.path.endsWith(".sha512") ? checksum : archive),
      { protocol: "http" },
    );
    const PATH = folderOfScripts(forwarding("tar", "gzip"));
    return { mirror, env: { PATH, XDG_CACHE_HOME: newFolder(), FERROKUBE_ENVTEST_MIRROR: mirror.url } };
  }

  test("KUBEBUILDER_ASSETS comes before PATH, and must be complete", async () => {
    const PATH = folderOfScripts(announcing("PATH"));
    const KUBEBUILDER_ASSETS = folderOfScripts(announcing("the assets"));
    expect((await startWith({ PATH })).message).toContain("etcd from PATH");
    expect((await startWith({ PATH, KUBEBUILDER_ASSETS })).message).toContain("etcd from the assets");
    expect((await startWith({ PATH, KUBEBUILDER_ASSETS }, { controllerManager: true })).message).toBe(
      `KUBEBUILDER_ASSETS (${KUBEBUILDER_ASSETS}) lacks kube-controller-manager`,
    );
  });

  test("micromamba installs once, however many processes ask at the same time", async () => {
    const log = path.join(newFolder(), "calls");
    const PATH = folderOfScripts({
      ...forwarding("mkdir", "cp", "sleep"),
      micromamba: `echo "$@" >> ${log}; sleep 1; mkdir "$5"; cp -R ${folderOfScripts(announcing("conda"))} "$5/bin"`,
    });
    const env = { PATH, XDG_CACHE_HOME: newFolder() };

    for (const { message } of await Promise.all([startWith(env), startWith(env), startWith(env)])) {
      expect(message).toContain("etcd from conda");
    }
    expect(fs.readFileSync(log, "utf8")).toMatch(/^create .* conda-forge etcd kubernetes-server=.*\n$/);
  });

  test("without micromamba, the envtest archive is downloaded once and gives a working cluster", async () => {
    const { mirror, env } = await serveEnvtest(forwarding("etcd", "kube-apiserver"));
    try {
      expect(await startWith(env)).toEqual({ binDir: expect.stringContaining(env.XDG_CACHE_HOME) });
      expect((await startWith(env, { apiServerFlags: ["--cached"] })).message).toContain("--cached");
      expect(mirror.requests.map((request) => request.path)).toEqual([
        expect.stringMatching(/^\/(envtest-v[\d.]+)\/\1-\w+-\w+\.tar\.gz\.sha512$/),
        expect.stringMatching(/^\/(envtest-v[\d.]+)\/\1-\w+-\w+\.tar\.gz$/),
      ]);
    } finally {
      await mirror.close();
    }
  });

  test("an archive that fails its checksum is not installed", async () => {
    const { mirror, env } = await serveEnvtest(announcing("envtest"), () => "something else");
    const { message } = await startWith(env).finally(() => mirror.close());
    expect(message).toContain("does not match its SHA-512 checksum");
    expect(fs.readdirSync(path.join(env.XDG_CACHE_HOME, "ferrokube"))).toEqual([]);
  });
});
