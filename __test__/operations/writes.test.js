const { inspect } = require("node:util");
const { CustomResourceClient, NamespacedResourceClient, ResourceClient } = require("ferrokube");
const { createAPI, createNamespace, createRESTClient, installCRD, request, uniqueName } = require("../support/cluster");

const api = createAPI();
const rest = createRESTClient();
const scalable = {
  subresources: { status: {}, scale: { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" } },
};
const fieldManager = "writes-test";
let namespace, namespaced, clusterScoped, configMaps;

beforeAll(async () => {
  [namespace, namespaced, clusterScoped] = await Promise.all([
    createNamespace("writes"),
    installCRD(scalable),
    installCRD({ ...scalable, scope: "Cluster" }),
  ]);
  configMaps = api.core().v1().configMaps().namespace(namespace);
});
afterAll(() => Promise.all([namespaced.remove(), clusterScoped.remove()]));

const inner = () => new NamespacedResourceClient(rest, namespaced.apiBase, "/widgets").namespace(namespace);
const typeOf = ({ apiVersion, kind }) => ({ apiVersion, kind });

describe.each([
  ["ResourceClient", () => [new ResourceClient(rest, clusterScoped.apiBase, "/widgets"), typeOf(clusterScoped)]],
  ["NamespacedResourceClient", () => [inner(), typeOf(namespaced)]],
  ["CustomResourceClient", () => [new CustomResourceClient(inner(), "Widget", namespaced.apiVersion), {}]],
])("%s", (_, create) => {
  let widgets, type, name;
  const post = (fields = {}, metadata = {}) => widgets.post({ ...type, metadata: { name, ...metadata }, ...fields });

  beforeEach(() => {
    [widgets, type] = create();
    name = uniqueName();
  });

  test("serverSideApply creates, drops what is no longer applied, and keeps the fields of others", async () => {
    await widgets.serverSideApply({ metadata: { name }, spec: { a: 1, b: 1 } }, { fieldManager });
    await widgets.serverSideApply({ metadata: { name }, spec: { c: 1 } }, { fieldManager: "other" });
    const applied = await widgets.serverSideApply({ metadata: { name }, spec: { a: 2 } }, { fieldManager });
    expect(applied.spec).toEqual({ a: 2, c: 1 });
  });

  test("serverSideApply takes another manager's field only by force", async () => {
    const object = (a) => ({ metadata: { name }, spec: { a } });
    await widgets.serverSideApply(object(1), { fieldManager: "other" });
    await expect(widgets.serverSideApply(object(2), { fieldManager })).rejects.toMatchObject({ statusCode: 409 });
    expect((await widgets.serverSideApply(object(2), { fieldManager, force: true })).spec.a).toBe(2);
  });

  test("ten racing updates all succeed, and none is lost", async () => {
    await post({ spec: { count: 0 } });
    await Promise.all(Array.from({ length: 10 }, () => widgets.update(name, (widget) => widget.spec.count++)));
    expect((await widgets.get(name)).spec.count).toBe(10);
  });

  test("racing updates that return a new object without a version lose nothing either", async () => {
    await post({ spec: { count: 0 } });
    const increment = async ({ spec }) => ({ metadata: { name }, spec: { count: spec.count + 1 } });
    await Promise.all(Array.from({ length: 10 }, () => widgets.update(name, increment)));
    expect((await widgets.get(name)).spec.count).toBe(10);
  });

  test("putStatus, patchStatus and an update of the status write the status alone", async () => {
    const created = await post({ spec: { a: 1 } });
    await widgets.putStatus({ ...created, spec: { a: 2 }, status: { put: true } });
    await widgets.patchStatus(name, { spec: { a: 3 }, status: { merged: true } });
    await widgets.patchStatus(created, [{ op: "add", path: "/status/added", value: true }]);
    await widgets.update(`${name}/status`, ({ status }) => void (status.updated = true));
    const { spec, status } = await widgets.get(name);
    expect([spec, status]).toEqual([{ a: 1 }, { put: true, merged: true, added: true, updated: true }]);
    await expect(widgets.putStatus(created)).rejects.toMatchObject({ statusCode: 409 });
  });

  test("scale sets the replicas, down to zero", async () => {
    await post({ spec: { replicas: 1 } });
    expect(await widgets.scale(name, 3)).toMatchObject({ kind: "Scale", spec: { replicas: 3 } });
    await widgets.scale(name, 0);
    expect((await widgets.get(name)).spec.replicas).toBe(0);
  });

  test("a dry run of any write stores nothing", async () => {
    const [dryRun, other] = [true, { ...type, metadata: { name: uniqueName() } }];
    const created = await post({ spec: { replicas: 1 } });
    const changed = { ...created, spec: { replicas: 2 } };
    const answers = [
      await widgets.put(changed, { dryRun }),
      await widgets.apply(changed, { dryRun }),
      await widgets.patchMerge(name, { spec: changed.spec }, { dryRun }),
      await widgets.patchJSON(name, [{ op: "replace", path: "/spec/replicas", value: 2 }], { dryRun }),
      await widgets.serverSideApply(changed, { fieldManager, force: true, dryRun }),
      await widgets.update(name, () => changed, { dryRun }),
      await widgets.scale(name, 2, { dryRun }),
    ];
    expect(answers.map(({ spec }) => spec.replicas)).toEqual(answers.map(() => 2));
    await widgets.putStatus({ ...created, status: { a: 1 } }, { dryRun });
    await widgets.patchStatus(name, { status: { a: 1 } }, { dryRun });
    await widgets.post(other, { dryRun });
    await widgets.deleteAll({ dryRun });
    expect(await widgets.get(name)).toEqual(created);
    expect(await widgets.get(other.metadata.name)).toBeUndefined();
  });

  test("exists and not-exists selectors", async () => {
    await post({}, { labels: { [name]: "", [`${name}-both`]: "x" } });
    await post({}, { name: `${name}-plain`, labels: { [name]: "x" } });
    const matching = async (operator) => {
      const labelSelector = { [name]: { operator: "exists" }, [`${name}-both`]: { operator } };
      return (await widgets.list({ labelSelector })).map(({ metadata }) => metadata.name);
    };
    expect([await matching("exists"), await matching("notexists")]).toEqual([[name], [`${name}-plain`]]);
  });

  test("deleteAll empties the collection", async () => {
    await post();
    await widgets.deleteAll();
    expect(await widgets.list()).toEqual([]);
  });
});

describe("serverSideApply", () => {
  test("finds the kind and API version of a built-in object, and leaves the argument as it was", async () => {
    const lease = Object.freeze({ metadata: Object.freeze({ name: "lease" }), spec: { holderIdentity: "a" } });
    const leases = api.coordination().v1().leases().namespace(namespace);
    expect(await leases.serverSideApply(lease, { fieldManager })).toMatchObject({ kind: "Lease", spec: lease.spec });
  });

  test("sends every character as it is", async () => {
    const codes = [...Array(0x200).keys(), 0x2028, 0x2029, 0xfeff, 0xfffe, 0xffff, 0x1f600];
    const data = { text: codes.map((code) => `${String.fromCodePoint(code)} `).join(""), word: "yes" };
    const applied = await configMaps.serverSideApply({ metadata: { name: "characters" }, data }, { fieldManager });
    expect(applied.data).toEqual(data);
  });

  test("needs a field manager", async () => {
    await expect(configMaps.serverSideApply({ metadata: { name: "x" } })).rejects.toThrow(/needs a fieldManager/);
  });

  test.each([
    ["a number", { stringData: { pin: 73519846 } }],
    ["a text in place of a map", { stringData: "73519846" }],
  ])("keeps %s out of the error about a Secret", async (_, fields) => {
    const secrets = api.core().v1().secrets().namespace(namespace);
    const error = await secrets
      .serverSideApply({ metadata: { name: "s" }, ...fields }, { fieldManager })
      .catch((e) => e);
    expect(error.statusCode).toBeGreaterThanOrEqual(400);
    expect(inspect(error, { depth: null })).not.toMatch(/7\.?3519846/);
  });
});

test("a refused patch of a Secret does not show what the Secret holds", async () => {
  const secrets = api.core().v1().secrets().namespace(namespace);
  const { data } = await secrets.post({ metadata: { name: "patched" }, stringData: { password: "hunter2-hunter2" } });
  const error = await secrets.patchMerge("patched", { data: { pin: 1 } }).catch((thrown) => thrown);
  expect(error).toMatchObject({ statusCode: 422, reason: "Invalid" });
  expect(inspect(error, { depth: null })).not.toContain(data.password);
});

describe("a patch of a Secret that the server cannot apply", () => {
  const url = (name) => `/api/v1/namespaces/${namespace}/secrets/${name}`;
  const secrets = () => api.core().v1().secrets().namespace(namespace);
  beforeAll(() => secrets().post({ metadata: { name: "quoted" }, stringData: { password: "old" } }));

  test.each([
    ["strategic-merge-patch+json", { data: { $patch: "append", pin: "73519846" } }],
    ["apply-patch+yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: quoted}\nstringData: {pin: 73519846}"],
  ])("is not quoted, as %s", async (type, patch) => {
    const sent = api.restClient.patch(`${url("quoted")}?fieldManager=test`, patch, `application/${type}`);
    const error = await sent.catch((thrown) => thrown);
    expect(error.statusCode).toBeGreaterThanOrEqual(400);
    expect(inspect(error, { depth: null })).not.toMatch(/7\.?3519846/);
  });

  test("is not quoted when it copies the stored data to a field that refuses it", async () => {
    const copy = { op: "copy", from: "/data/password", path: "/type" };
    const error = await secrets()
      .patchJSON("quoted", [copy])
      .catch((thrown) => thrown);
    expect(error.statusCode).toBe(422);
    expect(inspect(error, { depth: null })).not.toContain(btoa("old"));
  });

  test("keeps a message that quotes nothing", async () => {
    await expect(secrets().patchMerge("postgres", { stringData: { user: "postgres" } })).rejects.toThrow("not found");
    await expect(secrets().patchMerge("quoted", { type: "example.com/other" })).rejects.toThrow("field is immutable");
  });
});

describe("update", () => {
  test("rejects with a 404 for a missing object", async () => {
    await expect(configMaps.update("missing", () => {})).rejects.toMatchObject({ statusCode: 404 });
  });

  test("passes on what the change throws, without a retry", async () => {
    await configMaps.post({ metadata: { name: "throws" } });
    const thrown = Object.assign(new Error("no"), { statusCode: 409 });
    const change = jest.fn().mockRejectedValue(thrown);
    await expect(configMaps.update("throws", change)).rejects.toBe(thrown);
    expect(change).toHaveBeenCalledTimes(1);
  });

  test("refuses to write a part of the object in its place", async () => {
    await configMaps.post({ metadata: { name: "part" }, data: { a: "1" } });
    await expect(configMaps.update("part", (map) => (map.data = { b: "2" }))).rejects.toThrow(
      /return the whole object/,
    );
  });
});

test("a status patch without a status, and replicas that are no count, are refused", async () => {
  await expect(inner().patchStatus("a", { ready: true })).rejects.toThrow(/has no status/);
  for (const replicas of [undefined, "2", -1, 1.5, NaN, Infinity]) {
    await expect(inner().scale("a", replicas)).rejects.toThrow(/replicas must be/);
  }
});

describe("a namespaced client without a namespace", () => {
  const object = { metadata: { name: "nowhere" } };
  const spanning = (crd) => new NamespacedResourceClient(rest, crd.apiBase, "/widgets");

  test.each([
    ["serverSideApply", object, { fieldManager }],
    ["patchStatus", "nowhere", { status: {} }],
    ["putStatus", object],
    ["scale", "nowhere", 1],
    ["update", "nowhere", () => {}],
  ])("says so in %s", async (method, ...args) => {
    for (const client of [api.apps().v1().deployments(), spanning(namespaced)]) {
      const error = await client[method](...args).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(TypeError);
      expect(error.message).toMatch(/^the (Deployment|Widget) has no namespace: call namespace\(\)/);
    }
  });

  test("gets nothing", async () => {
    await configMaps.post(object);
    expect(await configMaps.allNamespaces().get("nowhere")).toBeUndefined();
  });

  test("takes the object's, and needs none for a cluster-scoped kind", async () => {
    for (const [crd, metadata] of [
      [namespaced, { namespace }],
      [clusterScoped, {}],
    ]) {
      const widget = { metadata: { name: uniqueName(), ...metadata } };
      await expect(spanning(crd).patchStatus(widget, { status: {} })).rejects.toMatchObject({ statusCode: 404 });
      await expect(spanning(crd).serverSideApply(widget, { fieldManager })).resolves.toMatchObject(widget);
    }
  });
});

test("fieldValidation decides what becomes of an unknown field", async () => {
  const object = { metadata: { name: "validated" }, dta: {} };
  await expect(configMaps.post(object, { fieldValidation: "Strict" })).rejects.toThrow(/unknown field "dta"/);
  expect(await configMaps.post(object, { fieldValidation: "Ignore" })).not.toHaveProperty("dta");
  const misspelt = (map) => void (map.dta = {});
  await expect(configMaps.update("validated", misspelt, { fieldValidation: "Strict" })).rejects.toThrow(/"dta"/);
});

test("deleteAll stays in its namespace, also where it deletes one by one", async () => {
  const services = api.core().v1().services();
  const [emptied, kept] = await Promise.all([createNamespace(), createNamespace()]);
  const spec = { type: "ExternalName", externalName: "example.com" };
  for (const name of [emptied, kept]) await services.namespace(name).post({ metadata: { name: "web" }, spec });
  await expect(services.deleteAll({ dryRun: true })).rejects.toThrow(/call namespace\(\) first/);
  await services.namespace(emptied).deleteAll();
  expect([await services.namespace(emptied).list(), await services.namespace(kept).list()]).toMatchObject([[], [{}]]);
});

test("requestToken gives a token that the server accepts", async () => {
  const accounts = api.core().v1().serviceAccounts().namespace(namespace);
  await accounts.post({ metadata: { name: "robot" } });
  const { spec, status } = await accounts.requestToken("robot", { audiences: ["vault"], expirationSeconds: 600 });
  const review = { spec: { token: status.token, audiences: ["vault"] } };
  const { user } = (await request("POST", "/apis/authentication.k8s.io/v1/tokenreviews", review)).status;
  expect([user.username, spec.expirationSeconds]).toEqual([`system:serviceaccount:${namespace}:robot`, 600]);
  expect((await accounts.requestToken("robot")).kind).toBe("TokenRequest");
});

test("a subclass keeps its own update, scale and events, which the older methods never call", async () => {
  const own = jest.fn();
  class Own extends NamespacedResourceClient {}
  Object.assign(Own.prototype, { update: own, scale: own, events: own, deleteAll: own, iterate: own, waitFor: own });
  const client = new Own(rest, "/api/v1", "/configmaps", undefined, namespace);
  const object = { metadata: { name: "own", labels: { own: "yes" } } };
  await client.apply(object);
  await client.apply(object);
  await client.deleteMany({ labelSelector: object.metadata.labels });
  expect([await client.get("own"), own.mock.calls]).toEqual([undefined, []]);
});

test("a CustomResourceClient over a foreign client says which method that lacks", async () => {
  const widgets = new CustomResourceClient({ list: async () => [] }, "Widget", "example.com/v1");
  await expect(widgets.update("a", () => {})).rejects.toThrow(/cannot call update\(\).*inner client lacks/);
  expect(() => widgets.events()).toThrow(/cannot call events\(\)/);
});
