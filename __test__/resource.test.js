const { CustomResourceClient, KubernetesError, NamespacedResourceClient } = require("ferrokube");
const { createAPI, createNamespace, createRESTClient, installCRD, uniqueName } = require("./support/cluster");
const { until } = require("./support/until");

const rest = createRESTClient();
const core = createAPI().core().v1();
const names = (objects) => objects.map((object) => object.metadata.name);
const named = (name, fields, labels) => ({ metadata: { name, labels }, ...fields });

let namespace, configMaps, crd, widgets;

const widgetsIn = (ns, plural = crd.plural) =>
  new CustomResourceClient(new NamespacedResourceClient(rest, crd.apiBase, plural), crd.kind, crd.apiVersion).namespace(
    ns,
  );

beforeAll(async () => (crd = await installCRD()));
afterAll(() => crd.remove());
beforeEach(async () => {
  namespace = await createNamespace();
  configMaps = core.configMaps().namespace(namespace);
  widgets = widgetsIn(namespace);
});

describe.each([
  ["ResourceClient", () => createAPI().rbac().v1().clusterRoles()],
  ["NamespacedResourceClient", () => configMaps],
  ["CustomResourceClient", () => widgets],
])("%s", (_, create) => {
  test("creates, reads, replaces, patches and deletes", async () => {
    const [client, name] = [create(), uniqueName()];
    expect(await client.get(name)).toBeUndefined();
    const created = await client.post(named(name, {}, { a: "1" }));
    expect(await client.get(name)).toStrictEqual(created);

    created.metadata.labels.a = "2";
    expect((await client.put(created)).metadata.labels).toEqual({ a: "2" });
    expect((await client.patchMerge(name, { metadata: { labels: { b: "3" } } })).metadata.labels).toEqual({
      a: "2",
      b: "3",
    });
    expect((await client.patchJSON(created, [{ op: "remove", path: "/metadata/labels/a" }])).metadata.labels).toEqual({
      b: "3",
    });
    expect((await client.apply(named(name, {}, { c: "4" }))).metadata.labels).toEqual({ c: "4" });

    expect(await client.delete(name)).toMatchObject({ kind: "Status", status: "Success" });
    await expect(client.delete(name)).rejects.toMatchObject({ statusCode: 404, reason: "NotFound" });
  });

  test("lists, watches and deletes by selector", async () => {
    const [client, group] = [create(), uniqueName()];
    const labelSelector = { group };
    await client.apply(named(`${group}-a`, {}, labelSelector));
    const [watched, listWatched, abort] = [[], [], new AbortController()];
    const note = (events) => (event) => events.push(`${event.type} ${event.object.metadata.name.at(-1)}`);
    const watch = client.watch(note(watched), undefined, { labelSelector, signal: abort.signal });
    const handle = client.listWatch(note(listWatched), undefined, { labelSelector });
    await handle.initialized;
    await until(() => watched.length === 1);

    await client.post(named(`${group}-b`, {}, labelSelector));
    expect(names(await client.list({ labelSelector }))).toEqual([`${group}-a`, `${group}-b`]);
    await client.deleteMany({ labelSelector });

    await until(() => watched.length === 4 && listWatched.length === 4);
    expect(watched).toEqual(["ADDED a", "ADDED b", "DELETED a", "DELETED b"]);
    expect(listWatched).toEqual(watched);
    abort.abort(new Error("enough"));
    await expect(watch).rejects.toThrow("enough");
    handle.stop();
    await handle.done;
  });
});

describe("writes", () => {
  test("patchStrategic merges lists by key", async () => {
    const pods = core.pods().namespace(namespace);
    const containers = [
      { name: "a", image: "a:1" },
      { name: "b", image: "b:1" },
    ];
    await pods.post(named("p", { spec: { containers } }));
    const patched = await pods.patchStrategic("p", { spec: { containers: [{ name: "b", image: "b:2" }] } });
    expect(patched.spec.containers.map(({ image }) => image)).toEqual(["a:1", "b:2"]);
    await expect(widgets.patchStrategic("w", {})).rejects.toMatchObject({ statusCode: 415 });
  });

  test("a status is written through name/status", async () => {
    await widgets.post(named("w"));
    expect((await widgets.patchMerge("w/status", { status: { ready: true } })).status).toEqual({ ready: true });
  });

  test("ten racing applies of a custom resource all succeed", async () => {
    const applied = await Promise.all(Array.from({ length: 10 }, (_, n) => widgets.apply(named("w", { spec: { n } }))));
    expect(applied.map(({ spec }) => spec.n)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test("apply never replaces a version that the caller gave", async () => {
    const stale = await widgets.post(named("w", { spec: { n: 1 } }));
    await widgets.patchMerge("w", { spec: { n: 2 } });
    await expect(widgets.apply(stale)).rejects.toMatchObject({ statusCode: 409, reason: "Conflict" });
  });

  test("apply with only generateName creates", async () => {
    expect((await configMaps.apply({ metadata: { generateName: "made-" } })).metadata.name).toMatch(/^made-.+/);
  });

  test("an object's namespace wins, and an empty one spans all", async () => {
    const [other, name] = [await createNamespace(), uniqueName()];
    await configMaps.apply({ metadata: { name, namespace: other } });
    expect(await configMaps.get(name)).toBeUndefined();
    const fieldSelector = { "metadata.name": name };
    for (const all of [configMaps.allNamespaces(), configMaps.namespace(""), configMaps.namespace(undefined)]) {
      expect((await all.list({ fieldSelector })).map(({ metadata }) => metadata.namespace)).toEqual([other]);
    }
  });

  test("bodies mean what JSON.stringify makes of them", async () => {
    const spec = { at: new Date(0), gone: undefined, own: { toJSON: () => "é🚀" } };
    expect((await widgets.post(named("w", { spec }))).spec).toEqual({ at: "1970-01-01T00:00:00.000Z", own: "é🚀" });
  });

  test("a Secret without data, and a text endpoint, resolve", async () => {
    expect(await core.secrets().namespace(namespace).post(named("s"))).toMatchObject({ kind: "Secret" });
    expect(await rest.get("/livez")).toBe("ok");
  });
});

describe("deletes", () => {
  const labelSelector = { a: "1" };
  beforeEach(() => configMaps.post(named("kept", {}, labelSelector)));
  afterEach(async () => expect(await configMaps.get("kept")).toBeDefined());

  test("a dry run deletes nothing, on any path", async () => {
    const oneByOne = configMaps.namespace(namespace);
    oneByOne.supportsCollectionDeletion = false;
    await configMaps.delete("kept", { dryRun: ["All"] });
    await configMaps.deleteMany({ labelSelector, dryRun: true });
    await oneByOne.deleteMany({ labelSelector, dryRun: "All" });
    const url = `/api/v1/namespaces/${namespace}/configmaps/kept`;
    await rest.delete(url, { gracePeriodSeconds: 0 }, { dryRun: "All" });
    await rest.delete(`${url}?dryRun=All`, undefined, {}, { propagationPolicy: "Background" });
  });

  test("a dry run is refused when an override would drop it", async () => {
    class Old extends NamespacedResourceClient {
      put(resource) {
        return super.put(resource);
      }
    }
    const old = new Old(rest, "/api/v1", "configmaps", undefined, namespace);
    await expect(old.apply(named("kept"), { dryRun: true })).rejects.toThrow("override of put()");
  });

  test("preconditions and the propagation policy reach the server", async () => {
    await expect(configMaps.delete("kept", { preconditions: { uid: "other" } })).rejects.toMatchObject({
      statusCode: 409,
    });
    expect((await configMaps.delete("kept", { propagationPolicy: "Orphan" })).metadata.finalizers).toEqual(["orphan"]);
  });

  test.each([
    [{}],
    [{ labelSelector: {} }],
    [{ labelSelector: " ," }],
    [{ fieldSelector: {}, labelSelector: undefined }],
  ])("deleteMany(%j) is refused", (options) => expect(configMaps.deleteMany(options)).rejects.toThrow("deleteAll()"));

  test.each(["?x", "#", "%2e%2e", "kept?dryRun=", "kept "])("the name %j stays a name", async (name) => {
    await expect(configMaps.delete(name)).rejects.toBeInstanceOf(KubernetesError);
  });

  test("services, which have no collection delete, go one by one", async () => {
    const services = core.services().namespace(namespace);
    const spec = { clusterIP: "None" };
    await Promise.all([services.post(named("a", { spec }, labelSelector)), services.post(named("b", { spec }))]);
    await services.deleteMany({ labelSelector });
    expect(names(await services.list())).toEqual(["b"]);
  });
});

test("selectors work in every form", async () => {
  await Promise.all(
    [named("a", {}, { t: "x" }), named("b", {}, { t: "y" }), named("c")].map((one) => configMaps.post(one)),
  );
  const select = async (labelSelector) => names(await configMaps.list({ labelSelector })).join("");
  const t = (operator, ...values) => ({ t: { operator, values } });
  const selectors = [
    t("==", "x"),
    t("!=", "x"),
    t("in", "x", "y"),
    t("notin", "y"),
    t("notexists"),
    "t=y",
    "t;t!=y",
    {},
    t("in"),
    t("notin"),
  ];
  expect(await Promise.all(selectors.map(select))).toEqual(["a", "bc", "ab", "ac", "c", "b", "a", "abc", "", "abc"]);
  expect(await configMaps.list({ fieldSelector: { "metadata.name": "a,metadata.name=a" } })).toEqual([]);
});

describe("errors", () => {
  test("carry the server's Status", async () => {
    await configMaps.post(named("a"));
    const error = await configMaps.post(named("a")).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Error);
    expect({ ...error, name: error.name, message: error.message }).toStrictEqual({
      name: "KubernetesError",
      message: 'configmaps "a" already exists',
      statusCode: 409,
      reason: "AlreadyExists",
      details: { name: "a", kind: "configmaps" },
    });
  });

  test("name the path of a missing CRD", async () => {
    const missing = new NamespacedResourceClient(rest, "/apis/missing.example.com/v1", "things").namespace(namespace);
    const expected = { statusCode: 404, message: expect.stringContaining(`/namespaces/${namespace}/things`) };
    await expect(missing.list()).rejects.toMatchObject(expected);
    await expect(missing.post(named("a"))).rejects.toMatchObject(expected);
    await expect(missing.listWatch(() => {}).initialized).rejects.toMatchObject(expected);
  });
});
