const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { changeResource, setSyncName } = require("ferrokube/sync");
const { cluster, createAPI, createNamespace } = require("../support/cluster");
const { configMap, configMapsIn, createRepository, namesIn, newFolder } = require("./repository");

process.env.KUBECONFIG = cluster.kubeconfigPath;
const options = { api: createAPI(), name: "prod" };
let ns, repo;
beforeEach(async () => {
  [ns, repo] = [await createNamespace("sync"), createRepository()];
});

const map = (...args) => configMap(ns, ...args);
const apply = (file, sha, project = repo) => changeResource(project, { change: "apply", path: file, sha }, options);
const remove = (file, sha) => changeResource(repo, { change: "delete", path: file, sha }, options);

test("one file is applied, changed and deleted, from the root commit on", async () => {
  const root = repo.commit({ "a.yaml": [map("a"), map("b")], "other.yaml": map("other") });
  await expect(apply("a.yaml", root)).resolves.toBeUndefined();
  expect(await namesIn(ns)).toEqual(["a", "b"]);

  const second = repo.commit({ "a.yaml": [map("b"), map("c")] });
  await apply("./a.yaml", second.slice(0, 10));
  const maps = await configMapsIn(ns);
  expect(Object.keys(maps)).toEqual(["b", "c"]);
  expect(maps.b.metadata.annotations).toEqual({ "atomist.com/sync-sha": second });

  const third = repo.commit({ "a.yaml": null });
  await remove("a.yaml", third);
  await remove("a.yaml", third);
  expect(await namesIn(ns)).toEqual([]);
});

test("without options it uses the default kubeconfig and the process's name", async () => {
  setSyncName("mine");
  const sha = repo.commit({ "a.yaml": [map("a"), map("b", {}, { "atomist.com/sdm-pack-k8s/sync/mine": "ignore" })] });
  await changeResource(repo, { change: "apply", path: "a.yaml", sha });
  expect(await namesIn(ns)).toEqual(["a"]);
});

test("an object that moved to another file in the same commit is kept", async () => {
  await apply("one.yaml", repo.commit({ "one.yaml": [map("a"), map("b"), map("c")] }));
  await apply("one.yaml", repo.commit({ "one.yaml": map("a"), "two.yaml": map("b") }));
  expect(await namesIn(ns)).toEqual(["a", "b"]);
  await remove("one.yaml", repo.commit({ "one.yaml": null, "renamed.yaml": map("a") }));
  expect(await namesIn(ns)).toEqual(["a", "b"]);
});

test("another file that is broken stops a delete, and nothing else", async () => {
  await apply("one.yaml", repo.commit({ "one.yaml": [map("a"), map("b")], "two.yaml": "apiVersion: [" }));
  await expect(apply("one.yaml", repo.commit({ "one.yaml": [map("a"), map("c")] }))).rejects.toThrow(
    `cannot tell whether ConfigMap ${ns}/b was removed or has moved: two.yaml`,
  );
  expect(await namesIn(ns)).toEqual(["a", "b"]);
});

test("a merge is compared with the branch that it went into", async () => {
  await apply("a.yaml", repo.commit({ "a.yaml": [map("a"), map("b")] }));
  repo.git("switch", "--create", "topic");
  repo.commit({ "a.yaml": map("a") });
  repo.commit({ "a.yaml": [map("a"), map("c")] });
  repo.git("switch", "main");
  repo.git("merge", "--no-ff", "--message=merge", "topic");
  await apply("a.yaml", "HEAD");
  expect(await namesIn(ns)).toEqual(["a", "c"]);
});

test("a path is relative to a baseDir that is a subfolder", async () => {
  const sha = repo.commit({ "prod/a.yaml": map("inner"), "a.yaml": map("outer") });
  const project = { baseDir: path.join(repo.baseDir, "prod") };
  await apply("a.yaml", sha, project);
  await expect(apply("../a.yaml", sha, project)).rejects.toThrow("no such file");
  expect(await namesIn(ns)).toEqual(["inner"]);
});

test("the end of a shallow clone is not taken for a root commit", async () => {
  repo.commit({ "a.yaml": map("a") });
  const sha = repo.commit({ "a.yaml": map("b") });
  const baseDir = newFolder();
  repo.git("clone", "--depth=1", pathToFileURL(repo.baseDir).href, baseDir);
  await expect(apply("a.yaml", sha, { baseDir })).rejects.toThrow(/parent .* is missing.*shallow clone/);
  expect(await namesIn(ns)).toEqual([]);
});

test("a change that the commit does not bear out writes nothing", async () => {
  await apply("a.yaml", repo.commit({ "a.yaml": map("a") }));
  await expect(remove("a.yaml", repo.commit({ "a.yaml": map("b") }))).rejects.toThrow("does not delete");
  await expect(apply("a.yaml", repo.commit({ "a.yaml": null }))).rejects.toThrow("no such file");
  await expect(apply("--help", "HEAD")).rejects.toThrow("no such file");
  await expect(apply("a.yaml", "f".repeat(40))).rejects.toThrow("names no commit");
  await expect(apply("a.yaml", repo.commit({ "a.yaml": [map("b"), map("b")] }))).rejects.toThrow("duplicate");
  expect(await namesIn(ns)).toEqual(["a"]);
});
