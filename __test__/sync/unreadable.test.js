// Files that a run cannot apply: broken ones, templates, and those under another extension or folder.
const { join } = require("node:path");
const { changeResource, syncRepository } = require("ferrokube/sync");
const { createAPI, createNamespace, request, uniqueName } = require("../support/cluster");
const { configMap, configMapsIn, createRepository, definitionOf, namesIn } = require("./repository");

const api = createAPI();
let ns, repo;
beforeEach(async () => {
  [ns, repo] = [await createNamespace("sync"), createRepository()];
});

const map = (...args) => configMap(ns, ...args);
const yaml = (name, rest = "") => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${rest}`;
const broken = yaml("a", "data: [\n");

/** Commits `files`, and syncs from the commit before. */
async function step(files, options) {
  const from = repo.last;
  repo.last = repo.commit(files);
  const { changes } = await syncRepository(repo, { api, namespace: ns, from, to: repo.last, ...options });
  return changes.map(({ change, name }) => `${change} ${name}`);
}

describe("a file that is broken at the earlier commit", () => {
  test("is compared with its last readable version", async () => {
    await step({ "a.yaml": [map("a"), map("b")] });
    for (const files of [{ "a.yaml": broken }, { "notes.md": "" }, { "a.yaml": `${broken}\n` }]) {
      await expect(step(files)).rejects.toThrow("a.yaml");
    }
    expect(await step({ "a.yaml": map("a") })).toEqual(["apply a", "delete b"]);
    expect(await namesIn(ns)).toEqual(["a"]);
  });

  test("can be repaired or removed through changeResource", async () => {
    const change = (type, content) =>
      changeResource(repo, { change: type, path: "a.yaml", sha: repo.commit({ "a.yaml": content }) }, { api });
    await expect(change("apply", broken)).rejects.toThrow("invalid YAML");
    await change("apply", map("a"));
    expect(await namesIn(ns)).toEqual(["a"]);
    await expect(change("apply", broken)).rejects.toThrow("invalid YAML");
    await change("delete", null);
    expect(await namesIn(ns)).toEqual([]);
  });

  test("is no reason to delete what no syncer applied", async () => {
    await request("POST", `/api/v1/namespaces/${ns}/configmaps`, map("a"));
    repo.commit({ "a.yaml": map("a") });
    repo.last = repo.commit({ "a.yaml": yaml("{{ .Release.Name }}") });
    expect(await step({ "a.yaml": null })).toEqual([]);
    expect(await namesIn(ns)).toEqual(["a"]);
  });
});

describe("a file that gets another extension", () => {
  test.each([
    ["a.txt", () => map("a")],
    ["old/a.yaml.off", () => yaml("a")],
    ["a.yaml.j2", () => yaml("{{ name }}")],
  ])("keeps its objects, as %s", async (path, content) => {
    await step({ "a.yaml": map("a"), "b.yaml": map("b") });
    expect(await step({ "a.yaml": null, [path]: content(), "b.yaml": null, "b.md": "# b" })).toEqual(["delete b"]);
    expect(await namesIn(ns)).toEqual(["a"]);
  });

  test("keeps them through changeResource, and keeps their Namespace", async () => {
    await step({ "a.yaml": map("a"), "b.yaml": map("b"), "ns.yaml": yaml(ns).replace("ConfigMap", "Namespace") });
    repo.last = repo.commit({ "a.yaml": null, "a.bak": map("a") });
    await changeResource(repo, { change: "delete", path: "a.yaml", sha: repo.last }, { api });
    await expect(step({ "b.yaml": null, "b.bak": map("b"), "ns.yaml": null })).rejects.toThrow("would also delete");
    expect(await namesIn(ns)).toEqual(["a", "b"]);
  });
});

describe("an object that leaves the folder", () => {
  const project = () => ({ baseDir: join(repo.baseDir, "prod") });
  async function stepInFolder(files) {
    const [from, to] = [repo.last, repo.commit(files)];
    repo.last = to;
    const { changes, warnings } = await syncRepository(project(), { api, from, to });
    return [...changes.map(({ change, name }) => `${change} ${name}`), ...warnings];
  }
  beforeEach(() =>
    stepInFolder({
      "prod/a.yaml": map("a"),
      "prod/b.yaml": map("b"),
      "prod/c.yaml": map("c"),
      "data/z.yaml": map("z"),
    }),
  );

  test.each([
    ["a new file", () => ({ "prod-data/db.yaml": map("a") })],
    ["a file that was there", () => ({ "data/z.yaml": [map("z"), map("a")] })],
    ["a file with a further extension", () => ({ "a.yaml.off": map("a") })],
    ["a template", () => ({ "chart/templates/a.yaml": yaml("{{ .Values.name }}") })],
    [
      "a file with a template in it",
      () => ({ "data/z.yaml": `${yaml("z", "data:\n  u: ${URL}\n")}---\n${yaml("a")}` }),
    ],
    ["a file with a typo", () => ({ "data/all.yaml": `${yaml("a")}---\nkind: [` })],
  ])("stays if it went to %s", async (_, files) => {
    expect(await stepInFolder({ "prod/a.yaml": null, "prod/b.yaml": null, ...files() })).toEqual([
      "delete b",
      `ConfigMap ${ns}/a is not deleted, as it seems to have moved to ${Object.keys(files())[0]}`,
    ]);
    expect(await namesIn(ns)).toEqual(["a", "c"]);
  });

  test("stays through changeResource", async () => {
    const sha = repo.commit({ "prod/a.yaml": null, "data/a.yaml": map("a") });
    await changeResource(project(), { change: "delete", path: "a.yaml", sha }, { api });
    expect(await namesIn(ns)).toEqual(["a", "b", "c"]);
  });

  test("is deleted although a new file of the same name holds something else", async () => {
    const chart = yaml("{{ .Values.name }}").replace("ConfigMap", "Service");
    const outside = { "lint/a.yaml": "rules: {a: 1}\n", "chart/templates/b.yaml": chart };
    const changes = await stepInFolder({ "prod/a.yaml": null, "prod/b.yaml": null, ...outside });
    expect(changes).toEqual(["delete a", "delete b"]);
  });

  test("is deleted although another folder has long had a copy, or gets a namesake", async () => {
    await stepInFolder({ "staging/a.yaml": map("a") });
    const outside = { "staging/a.yaml": map("a", { key: "new" }), "staging/b.yaml": configMap("staging", "b") };
    expect(await stepInFolder({ "prod/a.yaml": null, "prod/b.yaml": null, ...outside })).toEqual([
      "delete a",
      "delete b",
    ]);
  });
});

describe("a template that is valid YAML", () => {
  const pod = (container) =>
    `apiVersion: v1\nkind: PodTemplate\nmetadata: {name: p}\ntemplate:\n  spec:\n    containers:\n    - name: c\n      ${container}\n`;

  test.each([
    [yaml("x", "data:\n  url: https://{{ .Values.hunter2 }}/\n"), /^x\.yaml: document 1, line 6: this is a template/],
    [`\ufeff${yaml("x")}---\n${yaml("z", "data:\n  a: ${hunter2}\n")}`, /^x\.yaml: document 2, line 11: this is a/],
    [yaml("x", "data:\n  key-{{ hunter2 }}: a\n"), /line 6: this is a template/],
    [pod("image: shop\n      args:\n      - --tag={{ hunter2 }}"), /line 10: this is a template/],
    [pod('image: "shop:{{ .Values.hunter2 }}"'), /line 1: an image of PodTemplate p is a template/],
  ])("is refused: %#", async (text, message) => {
    const error = await step({ "a.yaml": map("a"), "x.yaml": text }).catch((reason) => reason);
    expect(error).toMatchObject({ code: "ERR_SYNC_REFUSED", message: expect.stringMatching(message) });
    expect(error.message).not.toContain("hunter2");
    expect(await namesIn(ns)).toEqual([]);
  });

  test("is told from text that a program in the cluster fills in", async () => {
    const data = 'data:\n  a: "{{ a }}" # {{ b }}\n  b: |\n    ${B}\n  c: Pod {{ $labels.pod }} is down\n';
    const definition = definitionOf(`${uniqueName()}.example.com`);
    const files = { "a.yaml": yaml("a", data), "p.yaml": pod("image: shop\n      args:\n      - echo ${HOME}") };
    await step(files);
    expect((await configMapsIn(ns)).a.data).toEqual({ a: "{{ a }}", b: "${B}\n", c: "Pod {{ $labels.pod }} is down" });
    const { spec, ...head } = definition;
    const lines = Object.entries(head).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    const schema = "schema:\n      openAPIV3Schema:\n        type: object\n        description: Takes {{ name }}";
    const rest = `spec:\n  group: ${spec.group}\n  scope: Cluster\n  names: ${JSON.stringify(spec.names)}\n  versions:`;
    const text = [...lines, rest, "  - name: v1\n    served: true\n    storage: true", `    ${schema}`].join("\n");
    expect(await step({ "crd.yaml": text }, { dryRun: true })).toHaveLength(1);
  });
});

test("a List with a broken item is not taken for other data", async () => {
  await step({ "a.yaml": map("a") });
  const list = { kind: "List", items: [map("a"), { kind: "Pod" }] };
  await expect(step({ "a.yaml": null, "list.yaml": list })).rejects.toThrow("items[1]: apiVersion is missing");
  expect(await namesIn(ns)).toEqual(["a"]);
});

test("a file over 64 MiB is refused, and can be removed again", async () => {
  await expect(step({ "a.yaml": map("a"), "big.yaml": Buffer.alloc((64 << 20) + 1, "#") })).rejects.toMatchObject({
    code: "ERR_SYNC_REFUSED",
    message: expect.stringMatching(/^big\.yaml.* larger than the limit of 64 MiB/),
  });
  expect(await namesIn(ns)).toEqual([]);
  expect(await step({ "big.yaml": null, "b.yaml": map("b") })).toEqual(["apply b"]);
});

test("a manifest that was saved from another cluster is applied", async () => {
  const saved = map("a");
  await step({ "a.yaml": saved });
  Object.assign(saved.metadata, { resourceVersion: "7", uid: "6b1f0f6e-0000-4000-8000-000000000000" });
  expect(await step({ "a.yaml": saved })).toEqual(["apply a"]);
});

test("a dry run does not show the misspelt field of a Secret in a new Namespace", async () => {
  const name = uniqueName();
  const secret = {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name, namespace: name },
    stringdata: { a: "hunter2" },
  };
  repo.commit({ "a.yaml": [{ apiVersion: "v1", kind: "Namespace", metadata: { name } }, secret] });
  const outcome = await syncRepository(repo, { api, to: "HEAD", dryRun: true }).catch((error) => error);
  expect(require("node:util").inspect(outcome, { depth: null })).not.toContain("hunter2");
});
