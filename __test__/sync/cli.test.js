const { execFile, execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { cluster, createNamespace } = require("../support/cluster");
const { configMap, createRepository, namesIn, newFolder } = require("./repository");

const main = path.join(__dirname, "../..", require("ferrokube/package.json").bin.ferrokube);
let ns, repo;
beforeEach(async () => {
  [ns, repo] = [await createNamespace("sync"), createRepository()];
});

function sync(args, variables) {
  const env = { PATH: process.env.PATH, KUBECONFIG: cluster.kubeconfigPath, ...variables };
  return new Promise((resolve) =>
    execFile(process.execPath, [main, "sync", ...args], { cwd: repo.baseDir, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test("syncs a folder, and then a range", async () => {
  const first = repo.commit({ "prod/a.yaml": configMap(ns, "a"), "b.yaml": configMap(ns, "outside") });
  expect(await sync(["prod"])).toMatchObject({
    code: 0,
    stdout: `apply ConfigMap ${ns}/a (a.yaml:1)\nSynced ${first}: 1 applied, 0 deleted\n`,
  });
  repo.commit({ "prod/a.yaml": configMap(undefined, "b") });
  expect((await sync(["prod", "--from", first, "-n", ns])).stdout).toContain("1 applied, 1 deleted");
  expect(await namesIn(ns)).toEqual(["b"]);
});

test("an object without a namespace is in that of the context", async () => {
  const kubeconfig = structuredClone(cluster.kubeconfig);
  kubeconfig.contexts[0].context.namespace = ns;
  const file = path.join(newFolder(), "kubeconfig");
  fs.writeFileSync(file, JSON.stringify(kubeconfig));
  const first = repo.commit({ "a.yaml": configMap(undefined, "a") });
  await sync(["--kubeconfig", file]);
  expect(await namesIn(ns)).toEqual(["a"]);
  repo.commit({ "a.yaml": configMap(ns, "a") });
  expect((await sync(["--kubeconfig", file, "--from", first])).stdout).toContain("1 applied, 0 deleted");
});

test("a dry run prints a coloured diff without Secret values, and can fail on a difference", async () => {
  const secret = (value) => ({
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "s", namespace: ns },
    stringData: { value },
  });
  const first = repo.commit({ "a.yaml": [configMap(ns, "a"), secret("hunter2")] });
  await sync([]);
  expect(await sync(["--dry-run", "--exit-code"])).toMatchObject({
    code: 0,
    stdout: `Dry run of ${first}: 0 to apply, 0 to delete, 2 unchanged\n`,
  });

  repo.commit({ "a.yaml": [configMap(ns, "a", { key: "new" }), secret("hunter3")] });
  const coloured = await sync(["--dry-run"], { FORCE_COLOR: "1" });
  expect(coloured.code).toBe(0);
  expect(coloured.stdout).toContain("\u001b[31m-  key: value\u001b[0m\n\u001b[32m+  key: new\u001b[0m");
  expect(coloured.stdout).toContain("hidden, changed");
  expect(coloured.stdout).not.toMatch(/hunter|aHVudGVy/);
  expect(await sync(["--dry-run", "--exit-code"])).toMatchObject({
    code: 3,
    stdout: expect.not.stringContaining("\u001b"),
  });
});

test("a long run reports that it is still working", async () => {
  repo.commit({ "a.yaml": configMap(ns, "a") });
  const [folder, git] = [newFolder(), execFileSync("which", ["git"], { encoding: "utf8" }).trim()];
  const slowGit = `#!/bin/sh\n[ "$1" = ls-tree ] && sleep 2.2\nexec "${git}" "$@"\n`;
  fs.writeFileSync(path.join(folder, "git"), slowGit, { mode: 0o755 });
  const outcome = await sync([], { PATH: folder + path.delimiter + process.env.PATH });
  expect(outcome).toMatchObject({ code: 0, stderr: expect.stringMatching(/^Planning\n/) });
});

test("the exit code tells a refused request from bad input", async () => {
  repo.commit({ "a.yaml": ["a", "b"].map((name) => configMap(ns, name, { "no spaces": "" })) });
  const { code, stderr } = await sync([]);
  expect([code, stderr.match(/a\.yaml: document \d/g).sort()]).toEqual([
    1,
    ["a.yaml: document 1", "a.yaml: document 2"],
  ]);
  repo.commit({ "a.yaml": "kind: [" });
  expect(await sync([])).toMatchObject({ code: 2, stderr: expect.stringMatching(/a\.yaml.*\nNothing was written/) });
  repo.commit({ "a.yaml": configMap(ns, "a") });
  for (const args of [
    ["--dryrun"],
    ["--exit-code"],
    ["a", "b"],
    ["--from", ""],
    ["--to=--help"],
    ["--context", "nowhere"],
  ]) {
    expect((await sync(args)).code).toBe(2);
  }
  expect(await sync([], { PATH: newFolder() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("cannot run git"),
  });
  expect(await namesIn(ns)).toEqual([]);
});

test("a failed run lists what it applied, and a failed dry run lists nothing", async () => {
  repo.commit({ "a.yaml": [configMap(ns, "a"), configMap(ns, "b", { "no spaces": "" })] });
  expect(await sync(["--dry-run"])).toMatchObject({ code: 1, stdout: "" });
  expect(await sync([])).toMatchObject({
    code: 1,
    stdout: `apply ConfigMap ${ns}/a (a.yaml:1)\nThe sync failed after making these changes\n`,
  });
});

test.each([
  [["--from", ""], /--from is empty.*leave it out/],
  [["-n", ""], /--namespace is empty/],
  [[""], /the folder's name is empty/],
])("the empty argument in %j is named", async (args, message) => {
  expect(await sync(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test("a folder that the earlier commit lacks gets a warning", async () => {
  const first = repo.commit({ "old/a.yaml": configMap(ns, "a") });
  repo.commit({ old: null, "new/b.yaml": configMap(ns, "b") });
  expect(await sync(["new", "--from", first])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`warning: the folder to sync does not exist in commit ${first.slice(0, 12)}`),
  });
  expect((await sync(["new"])).stderr).not.toContain("warning");
});
