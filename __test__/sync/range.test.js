const fs = require("node:fs");
const path = require("node:path");
const { KubernetesAPI } = require("ferrokube");
const { syncRepository } = require("ferrokube/sync");
const { cluster, createAPI, createNamespace, createRESTClient, request, uniqueName } = require("../support/cluster");
const { seededRandom } = require("../support/random");
const { configMap, configMapsIn, createRepository, definitionOf, find, namesIn, newFolder } = require("./repository");

process.env.KUBECONFIG = cluster.kubeconfigPath;
const api = createAPI();
let ns, repo;
beforeEach(async () => {
  [ns, repo] = [await createNamespace("sync"), createRepository()];
});

const map = (...args) => configMap(ns, ...args);
const run = (options, project = repo) => syncRepository(project, { api, name: "prod", to: "HEAD", ...options });
const summary = ({ changes }) => changes.map(({ change, name }) => `${change} ${name}`).sort();

/** Commits `files`, and syncs that commit. */
async function step(files, options, project) {
  const from = repo.synced;
  const to = repo.commit(files);
  const result = await run({ from, to, ...options }, project);
  repo.synced = to;
  return summary(result);
}

describe("applying", () => {
  test("a root commit is applied and stamped, and the working tree is not read", async () => {
    const sha = repo.commit({ "a.yaml": [map("a"), map("b")], "deep/er/c.JSON": map("c") });
    fs.writeFileSync(path.join(repo.baseDir, "a.yaml"), "{{ not committed");
    const result = await run();
    expect(result.sha).toBe(sha);
    expect(result.changes).toContainEqual({
      change: "apply",
      apiVersion: "v1",
      kind: "ConfigMap",
      namespace: ns,
      name: "b",
      path: "a.yaml",
      line: 3,
    });
    const stamps = Object.values(await configMapsIn(ns)).map((each) => each.metadata.annotations);
    expect(stamps).toEqual(Array(3).fill({ "atomist.com/sync-sha": sha }));
  });

  test("a range applies the files that changed, removes dropped fields and overrides edits by hand", async () => {
    await step({ "a.yaml": map("a", { x: "1", y: "2" }), "b.yaml": map("b"), "c.yaml": map("c") });
    await request("PATCH", `/api/v1/namespaces/${ns}/configmaps/a`, { data: { x: "by hand" } });
    repo.commit({ "brief.yaml": map("brief"), "broken.yaml": "a: [" });
    const last = { "a.yaml": map("a", { x: "3" }), "c.yaml": null, "brief.yaml": null, "broken.yaml": null };
    expect(await step(last)).toEqual(["apply a", "delete c"]);
    const maps = await configMapsIn(ns);
    expect(Object.keys(maps)).toEqual(["a", "b"]);
    expect(maps.a.data).toEqual({ x: "3" });
  });

  test("a Namespace and a definition come before what needs them, and can go with it", async () => {
    const [fresh, group] = [uniqueName(), `${uniqueName()}.example.com`];
    const widget = { apiVersion: `${group}/v1`, kind: "Widget", metadata: { name: "w", namespace: fresh } };
    const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: fresh } };
    await step({ "all.yaml": [widget, definitionOf(group), namespace] });
    const url = `/apis/${group}/v1/namespaces/${fresh}/widgets/w`;
    expect(await find(url)).toBeDefined();
    expect(await step({ "all.yaml": null })).toHaveLength(3);
    expect(await find(url)).toBeUndefined();
  });

  test("a BOM, CRLF, comments, empty documents and a List read as clean files", async () => {
    const yaml = `\ufeff# one\n---\n---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a # two\n  namespace: ${ns}\ndata:\n  text: |\n    x\n    y\n---\n`;
    const list = `\ufeff${JSON.stringify({ apiVersion: "v1", kind: "List", items: [map("b")] })}`;
    await step({ "a.yml": yaml.replaceAll("\n", "\r\n"), "b.json": list, "empty.yaml": "# nothing\n" });
    const maps = await configMapsIn(ns);
    expect(Object.keys(maps)).toEqual(["a", "b"]);
    expect(maps.a.data).toEqual({ text: "x\ny\n" });
  });

  test("the other files of a repository are passed over", async () => {
    const files = {
      "a.yaml": map("a"),
      "README.md": JSON.stringify(map("readme")),
      "package.json": '{ "name": "x" }',
      "tsconfig.json": '{\n  // strict\n  "compilerOptions": {}, /* } */\n}',
      "list.json": "[1, 2]",
      "playbook.yml": "- hosts: all\n",
      "Chart.yaml": "apiVersion: v2\nname: x\n",
      "kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [a.yaml]\n",
      ".gitlab-ci.yml": "test:\n  script:\n    - !reference [.setup, script]\n",
      ".github/workflows/ci.yml": "on: push\njobs:\n  a:\n    runs-on: ${{ matrix.os }}\n",
    };
    expect(await step(files)).toEqual(["apply a"]);
    expect(await step({ "package.json": null, "Chart.yaml": null })).toEqual([]);
  });

  test("file names that look like options or commands are only names", async () => {
    const names = ["--help.yaml", "$(exit 1); `x`.yaml", "line\nbreak\t.yaml", ":(top)*.yaml", "é 中.yaml"];
    await step(Object.fromEntries(names.map((name, index) => [name, map(`m${index}`)])));
    expect(await namesIn(ns)).toHaveLength(5);
    await step(Object.fromEntries(names.map((name) => [name, null])));
    expect(await namesIn(ns)).toEqual([]);
  });

  test("an entry that leaves the stringData of a Secret leaves the Secret", async () => {
    const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "s", namespace: ns } };
    await step({ "s.yaml": { ...secret, stringData: { a: "1", revoked: "2" } } });
    await step({ "s.yaml": { ...secret, stringData: { a: "é" }, data: { a: "", b: "Yg==" } } });
    expect((await find(`/api/v1/namespaces/${ns}/secrets/s`)).data).toEqual({ a: "w6k=", b: "Yg==" });
  });

  test("an aborted signal stops the run", async () => {
    const reason = new Error("enough");
    await expect(step({ "a.yaml": map("a") }, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    expect(await namesIn(ns)).toEqual([]);
  });

  test("progress counts every change", async () => {
    await step({ "a.yaml": map("a") });
    const seen = [];
    await step({ "a.yaml": [map("b"), map("c")] }, { onProgress: (progress) => seen.push(progress) });
    expect(seen).toEqual([1, 2, 3].map((done) => ({ done, total: 3 })));
  });
});

describe("after a run that failed part of the way", () => {
  const [bad, invalid] = [{ key: "bad" }, { "no spaces": "" }];
  const project = () => ({ baseDir: path.join(repo.baseDir, "prod") });
  const resume = async (from = repo.synced) => summary(await run({ from }, project()));
  const fail = (files) => step({ ...files, "prod/z.yaml": map("z", invalid) }, {}, project()).catch((error) => error);
  const revert = () => repo.git("revert", "--no-edit", "HEAD");
  beforeEach(() => {
    const linked = { "shared/l.yaml": map("l"), "prod/l.yaml": { link: "../shared/l.yaml" } };
    return step({ "prod/a.yaml": map("a"), "prod/b.yaml": map("b"), ...linked }, {}, project());
  });

  test("the error lists what was applied, and a revert undoes it, also behind a link", async () => {
    const error = await fail({ "prod/a.yaml": map("a", bad), "shared/l.yaml": map("l", bad) });
    expect(summary(error)).toEqual(["apply a", "apply l"]);
    revert();
    expect(await resume()).toEqual(["apply a", "apply l"]);
    const { a, l } = await configMapsIn(ns);
    expect([a.data.key, l.data.key]).toEqual(["value", "value"]);
  });

  test("what it created stays until a run from its commit", async () => {
    await fail({ "prod/a.yaml": [map("a"), map("added")] });
    revert();
    expect(await resume()).toEqual(["apply a"]);
    expect(await namesIn(ns)).toContain("added");
    await resume("HEAD~");
    expect(await namesIn(ns)).toEqual(["a", "b", "l"]);
  });

  test("a merge brings in neither what was synced before it nor a copy in another folder", async () => {
    repo.git("branch", "side");
    await step({ "prod/b.yaml": map("b", { key: "new" }) }, {}, project());
    await fail({ "prod/a.yaml": map("a", bad) });
    revert();
    repo.git("switch", "side");
    repo.commit({ "prod/c.yaml": map("c"), "staging/b.yaml": map("b", { key: "new" }) });
    repo.git("switch", "main");
    repo.git("merge", "--no-edit", "side");
    repo.commit({ "prod/d.yaml": map("d") });
    expect(await resume()).toEqual(["apply a", "apply c", "apply d"]);
  });

  test("a shallow clone that lacks the commits in between applies every file", async () => {
    repo.git("branch", "synced");
    await fail({ "prod/a.yaml": map("a", bad) });
    revert();
    const clone = newFolder();
    repo.git("clone", "--depth=1", "--no-single-branch", `file://${repo.baseDir}`, clone);
    const result = await run({ from: repo.synced }, { baseDir: path.join(clone, "prod") });
    expect(summary(result)).toEqual(["apply a", "apply b", "apply l"]);
  });
});

describe("what is not deleted", () => {
  test("an object that moves between files, or whose file is renamed", async () => {
    await step({ "one.yaml": [map("a"), map("b")], "two.yaml": map("c") });
    const before = await configMapsIn(ns);
    repo.commit({ "one.yaml": map("a") });
    await step({ "three.yaml": map("b"), "two.yaml": null, "sub/two.yml": map("c") });
    const uids = (maps) => Object.values(maps).map((each) => each.metadata.uid);
    expect(uids(await configMapsIn(ns))).toEqual(uids(before));
  });

  test("an object that an unchanged file still holds", async () => {
    await step({ "one.yaml": map("a") });
    repo.synced = repo.commit({ "copy.yaml": map("a") });
    expect(await step({ "copy.yaml": null })).toEqual([]);
    expect(await namesIn(ns)).toEqual(["a"]);
  });

  test("an object whose namespace is implicit in one version", async () => {
    for (const written of [undefined, ns, ""]) {
      expect(await step({ "a.yaml": configMap(written, "a") }, { namespace: ns })).toEqual(["apply a"]);
    }
    expect(await namesIn(ns)).toEqual(["a"]);
  });

  test("a cluster-scoped object that was written with a namespace", async () => {
    const name = uniqueName();
    for (const namespace of ["one", undefined, "two"]) {
      const role = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", metadata: { name, namespace } };
      expect(await step({ "role.yaml": role })).toEqual([`apply ${name}`]);
    }
    await step({ "role.yaml": null });
    expect(await find(`/apis/rbac.authorization.k8s.io/v1/clusterroles/${name}`)).toBeUndefined();
  });

  test("an object whose kind has moved to another group; under its old name it can still be deleted", async () => {
    const policy = (apiVersion) => ({
      apiVersion,
      kind: "NetworkPolicy",
      metadata: { name: "p", namespace: ns },
      spec: { podSelector: {} },
    });
    const url = `/apis/networking.k8s.io/v1/namespaces/${ns}/networkpolicies/p`;
    const old = repo.commit({ "p.yaml": policy("extensions/v1beta1") });
    expect(await step({ "p.yaml": policy("networking.k8s.io/v1") }, { from: old })).toEqual(["apply p"]);
    expect(await find(url)).toBeDefined();
    expect(await step({ "p.yaml": null }, { from: old })).toEqual(["delete p"]);
    expect(await find(url)).toBeUndefined();
  });

  test.each(["atomist.com/sdm-pack-k8s/sync/prod", "ferrokube/sync.prod"])("an object with %s: ignore", async (key) => {
    await step({ "a.yaml": map("a") });
    expect(await step({ "a.yaml": map("a", { key: "new" }, { [key]: "ignore" }) })).toEqual([]);
    expect(await step({ "a.yaml": null })).toEqual([]);
    expect((await configMapsIn(ns)).a.data).toEqual({ key: "value" });
    // Another syncer applies it, whether or not the server would take the key.
    expect(await step({ "a.yaml": map("a", {}, { [key]: "ignore" }) }, { name: "staging" })).toEqual(["apply a"]);
  });

  test("anything, once an apply has failed", async () => {
    await step({ "old.yaml": map("old") });
    const failure = step({ "old.yaml": null, "new.yaml": [map("good"), map("bad", { "no spaces": "" })] });
    await expect(failure).rejects.toMatchObject({
      statusCode: 422,
      message: expect.stringMatching(/new\.yaml.*line 3/),
    });
    expect(await namesIn(ns)).toContain("old");
  });

  test("a Namespace or definition whose contents are to stay", async () => {
    const group = `${uniqueName()}.example.com`;
    const files = {
      "ns.yaml": { apiVersion: "v1", kind: "Namespace", metadata: { name: ns } },
      "crd.yaml": definitionOf(group),
      "w.yaml": { apiVersion: `${group}/v1`, kind: "Widget", metadata: { name: "w", namespace: ns } },
    };
    await step(files);
    for (const removed of ["ns.yaml", "crd.yaml"]) {
      await expect(step({ ...files, [removed]: null })).rejects.toThrow(`would also delete Widget ${ns}/w`);
    }
    await step({ ...files, "w.yaml": null, "crd.yaml": null });
    expect((await find(`/api/v1/namespaces/${ns}`)).status.phase).toBe("Active");
  });

  test("an object whose file became a link, which is followed", async () => {
    const project = { baseDir: path.join(repo.baseDir, "prod") };
    await step({ "prod/a.yaml": map("a") }, {}, project);
    const links = { "prod/a.yaml": { link: "../shared/a.yaml" }, "prod/again.yaml": { link: "a.yaml" } };
    expect(await step({ "shared/a.yaml": map("a"), ...links }, {}, project)).toEqual(["apply a"]);
    expect(await step({ "shared/a.yaml": map("a", { key: "new" }) }, {}, project)).toEqual(["apply a"]);
    await expect(step({ "shared/a.yaml": null }, {}, project)).rejects.toThrow("a.yaml: the link does not lead");
    expect((await configMapsIn(ns)).a.data).toEqual({ key: "new" });
  });

  test("objects whose folder became a submodule", async () => {
    await step({ "apps/a.yaml": map("a") });
    repo.git("rm", "-r", "apps");
    repo.git("update-index", "--add", "--cacheinfo", `160000,${repo.synced},apps`);
    repo.git("commit", "--message=submodule");
    await expect(run({ from: repo.synced })).rejects.toThrow("apps is a new submodule");
    expect(await namesIn(ns)).toEqual(["a"]);
  });

  test("what is outside baseDir, even from a git hook", async () => {
    await step({ "prod/a.yaml": map("a"), "prod/b.yaml": map("b"), "other/c.yaml": map("c") });
    const project = { baseDir: path.join(repo.baseDir, "prod") };
    process.env.GIT_DIR = path.join(repo.baseDir, ".git");
    const changes = step({ "prod/b.yaml": null, "other/c.yaml": null, "broken.yaml": "a: [" }, {}, project);
    expect(await changes.finally(() => delete process.env.GIT_DIR)).toEqual(["delete b"]);
    expect(await namesIn(ns)).toEqual(["a", "c"]);
  });
});

test("deleting what is gone, or of a kind that is gone, succeeds", async () => {
  const widget = { apiVersion: "gone.example.com/v1", kind: "Widget", metadata: { name: "w" } };
  repo.synced = repo.commit({ "a.yaml": [map("a"), widget] });
  expect(await step({ "a.yaml": null })).toEqual(["delete a"]);
});

test("an aggregated API that is down stops only the runs that change its objects", async () => {
  const client = createRESTClient();
  const get = client.get.bind(client);
  const unavailable = Object.assign(new Error("service unavailable"), { statusCode: 503 });
  client.get = (url, ...rest) => (url.startsWith("/apis/down.") ? Promise.reject(unavailable) : get(url, ...rest));
  const options = { api: new KubernetesAPI(client) };
  repo.synced = repo.commit({
    "w.yaml": { apiVersion: "down.example.com/v1", kind: "Widget", metadata: { name: "w" } },
  });
  expect(await step({ "a.yaml": map("a") }, options)).toEqual(["apply a"]);
  await expect(step({ "w.yaml": null }, options)).rejects.toMatchObject({ statusCode: 503 });
});

test("the cluster follows a random history, forwards and back, and keeps the objects that stay", async () => {
  const random = seededRandom("history");
  const commits = Array.from({ length: 8 }, () => {
    const files = { "0.yaml": [], "1.yaml": [], "2.yaml": [] };
    const names = [..."abcdef"].filter(() => random.chance(0.7));
    for (const name of names) files[`${random.int(3)}.yaml`].push(map(name));
    return { names, sha: repo.commit(files) };
  });
  let [from, previous] = [undefined, {}];
  for (let round = 0; round < 10; round++) {
    const { names, sha } = random.pick(commits);
    await run({ from, to: sha });
    const maps = await configMapsIn(ns);
    expect(Object.keys(maps)).toEqual(names);
    for (const name of names) expect(maps[name].metadata.uid).toBe((previous[name] ?? maps[name]).metadata.uid);
    [from, previous] = [sha, maps];
  }
});

describe("bad input stops the run before any write", () => {
  const head = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n";
  test.each([
    [
      "malformed YAML",
      { "x.yaml": `${head}  name: x\n data: hunter2\n` },
      /^x\.yaml: document 1, line 5: invalid YAML/,
    ],
    ["malformed JSON", { "x.json": '{\n"apiVersion": "v1",\n"kind" "hunter2"\n}' }, /^x\.json: document 1, line 3/],
    ["a template", { "x.yaml": `${head}  name: {{ .Values.name }}\n` }, /^x\.yaml: document 1, line 4.*template/],
    ["a templated value", { "x.yaml": `${head}  name: x\ndata:\n  a: {{ a }}\n` }, /^x\.yaml: .*line 6.*template/],
    ["a quoted template", { "x.yaml": `${head}  name: "\${NAME}"\n` }, /^x\.yaml: .*metadata.name is a template/],
    ["a misspelt kind", { "x.yaml": "apiVersion: v1\nknd: Pod\nmetadata: {}\n" }, /^x\.yaml: .*kind is missing/],
    ["no name", { "x.yaml": `${head}  generateName: x-\n` }, /^x\.yaml: .*line 1: metadata.name is missing/],
    ["a name that is a path", { "x.yaml": `${head}  name: ../x\n` }, /x\.yaml: .*line 1.*must not contain/],
    ["UTF-16", { "x.yaml": Buffer.from(`\ufeff${head}`, "utf16le") }, /^x\.yaml: line 1: the file is not UTF-8/],
    ["a manifest that is overwritten", { "old.yaml": "replicas: 3\n" }, /^old\.yaml: document 1, line 1/],
    ["an unknown kind", { "x.yaml": "apiVersion: v1\nkind: Confg\nmetadata: {name: x}" }, /x\.yaml: .*line 1.*Confg/],
  ])("%s", async (_, files, message) => {
    await step({ "old.yaml": map("old") });
    const error = await step({ "old.yaml": null, "new.yaml": map("new"), ...files }).catch((reason) => reason);
    expect(error).toMatchObject({ code: "ERR_SYNC_REFUSED", message: expect.stringMatching(message) });
    expect(error.message).not.toContain("hunter2");
    expect(await namesIn(ns)).toEqual(["old"]);
  });

  test("a duplicate, also in a file that did not change and under an implicit namespace", async () => {
    await step({ "a.yaml": map("a") });
    await expect(step({ "b.yaml": [map("b"), configMap(undefined, "a")] }, { namespace: ns })).rejects.toThrow(
      `a.yaml: document 1, line 1: ConfigMap ${ns}/a is a duplicate of the one in b.yaml: document 2, line 3`,
    );
    expect(await namesIn(ns)).toEqual(["a"]);
  });

  test.each(["0".repeat(40), "nowhere", "", "--output=written", "HEAD\nHEAD", "HEAD:a.yaml", "$(touch written)"])(
    "the revision %j",
    async (revision) => {
      repo.commit({ "a.yaml": map("a") });
      await expect(run({ from: revision })).rejects.toThrow("names no commit");
      await expect(run({ to: revision })).rejects.toThrow("names no commit");
      expect(await namesIn(ns)).toEqual([]);
      expect(fs.readdirSync(repo.baseDir)).toEqual([".git", "a.yaml"]);
    },
  );

  test("a baseDir that is no checkout, or not in the commit", async () => {
    await expect(run({}, { baseDir: newFolder() })).rejects.toThrow("git cannot read");
    await expect(run({}, { baseDir: path.join(newFolder(), "missing") })).rejects.toThrow("is not a folder");
    const [early, late] = [repo.commit({ "old/a.yaml": map("a") }), repo.commit({ "new/a.yaml": map("a") })];
    const project = { baseDir: path.join(repo.baseDir, "new") };
    await expect(run({ from: late, to: early }, project)).rejects.toThrow("does not exist in commit");
  });

  test("a dryRun that is no boolean", async () => {
    repo.commit({ "a.yaml": map("a") });
    await expect(run({ dryRun: "true" })).rejects.toThrow("dryRun must be a boolean");
    expect(await namesIn(ns)).toEqual([]);
  });
});

describe("a dry run", () => {
  const diffs = ({ changes }) => Object.fromEntries(changes.map(({ name, diff }) => [name, diff]));

  test("shows each change against the live object, and writes nothing", async () => {
    await step({ "a.yaml": [map("same"), map("edited"), map("removed")] });
    const before = await configMapsIn(ns);
    repo.commit({ "a.yaml": [map("same"), map("edited", { key: "new" }), map("added")] });
    expect(diffs(await run({ from: repo.synced, dryRun: true }))).toEqual({
      same: "",
      edited: expect.stringContaining("\n-  key: value\n+  key: new\n"),
      added: expect.stringContaining("\n+  name: added\n"),
      removed: expect.stringContaining("\n-  name: removed\n"),
    });
    expect(await configMapsIn(ns)).toEqual(before);
  });

  test("shows objects whose Namespace or definition is new too", async () => {
    const [fresh, group] = [uniqueName(), `${uniqueName()}.example.com`];
    const widget = { apiVersion: `${group}/v1`, kind: "Widget", metadata: { name: "w", namespace: ns } };
    const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: fresh } };
    repo.commit({ "a.yaml": [widget, configMap(fresh, "m"), definitionOf(group), namespace] });
    expect(diffs(await run({ dryRun: true }))).toMatchObject({
      w: expect.stringContaining("+kind: Widget"),
      m: expect.stringContaining("+kind: ConfigMap"),
    });
    expect(await find(`/api/v1/namespaces/${fresh}`)).toBeUndefined();
  });

  test("fails where the real run would", async () => {
    repo.commit({ "a.yaml": map("bad", { "no spaces": "" }) });
    await expect(run({ dryRun: true })).rejects.toMatchObject({ statusCode: 422 });
  });

  test("hides the values of Secrets, and so do errors", async () => {
    const secret = (name, stringData, namespace = ns) => ({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name, namespace, annotations: { copy: JSON.stringify(stringData) } },
      stringData,
    });
    await step({ "s.yaml": [secret("edited", { a: "hunter2", b: "hunter2" }), secret("removed", { a: "hunter2" })] });
    const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: uniqueName() } };
    const added = secret("added", { a: "hunter2" }, namespace.metadata.name);
    repo.commit({ "s.yaml": [secret("edited", { a: "hunter3", b: "hunter2" }), namespace, added] });
    const result = await run({ from: repo.synced, dryRun: true });
    expect(diffs(result).edited).toMatch(/\n-  a: .*hidden.*\n\+  a: .*hidden, changed.*\n   b: /);
    expect(JSON.stringify(result)).not.toMatch(/hunter|aHVudGVy/);

    const error = await step({ "s.yaml": secret("pin", { pin: 90210417 }) }).catch((reason) => reason);
    expect(error.message).toContain("s.yaml");
    expect(require("node:util").inspect(error)).not.toContain("90210417");
  });
});
