const { inspect } = require("node:util");
const {
  GenericClientConfig,
  KubernetesAPI,
  KubernetesRESTClient,
  MonitoringKubernetesRESTClient,
} = require("ferrokube");
const { Registry } = require("prom-client");
const { cluster, createNamespace, createRESTClient, installCRD, request, uniqueName } = require("../support/cluster");
const { startMockServer } = require("../support/mock-server");
const { sleep, until } = require("../support/until");

let api, client, configMaps, namespace;

beforeEach(async () => {
  namespace = await createNamespace("manifests");
  client = createRESTClient();
  api = new KubernetesAPI(client);
  configMaps = api.core().v1().configMaps().namespace(namespace);
});

const object = (kind, name, fields, apiVersion = "v1") => ({ apiVersion, kind, metadata: { name }, ...fields });
const configMap = (name, data) => object("ConfigMap", name, { data });
const yaml = (name, rest = "") => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${rest}`;
const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("it succeeded")),
    (error) => error,
  );
const definitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

function definition(
  group,
  { plural = "widgets", scope = "Namespaced", properties = { size: { type: "integer" } } } = {},
) {
  const schema = { openAPIV3Schema: { type: "object", properties: { spec: { type: "object", properties } } } };
  const versions = [{ name: "v1", served: true, storage: true, schema }];
  const spec = { group, scope, names: { kind: "Widget", plural }, versions };
  return object("CustomResourceDefinition", `${plural}.${group}`, { spec }, "apiextensions.k8s.io/v1");
}

/** A Widget before the Namespace and the CRD that it needs. */
function bundle() {
  const [group, home] = [`${uniqueName()}.example.com`, uniqueName()];
  const widget = {
    apiVersion: `${group}/v1`,
    kind: "Widget",
    metadata: { name: "w", namespace: home },
    spec: { size: 1 },
  };
  const settings = { ...configMap("settings"), metadata: { name: "settings", namespace: home } };
  return { group, home, objects: [widget, settings, object("Namespace", home), definition(group)] };
}

describe("applyManifests", () => {
  const two = [configMap("a", { n: "1" }), configMap("b", { n: "2" })];
  const twoAsYAML = `${yaml("a", 'data: {n: "1"}\n')}---\n${yaml("b", 'data: {n: "2"}\n')}`.replaceAll("{n:", '{"n":');

  test.each([
    ["YAML documents", twoAsYAML],
    ["a file saved on Windows", Buffer.from(`\ufeff# comment\n---\n${twoAsYAML}---\n`.replaceAll("\n", "\r\n"))],
    ["JSON objects in a row", two.map((item) => JSON.stringify(item, null, 2)).join("\n")],
    ["a List as JSON", JSON.stringify({ apiVersion: "v1", kind: "List", items: two })],
    ["a List object", { apiVersion: "v1", kind: "List", items: two }],
    ["an array", two],
  ])("applies %s", async (_, source) => {
    expect(await api.applyManifests(source, { namespace })).toMatchObject(two);
    expect(await configMaps.get("b")).toMatchObject({
      data: { n: "2" },
      metadata: { managedFields: [{ manager: "ferrokube" }] },
    });
  });

  test("creates Namespaces and CRDs first, answers in the given order, and deletes it all again", async () => {
    const { group, objects } = bundle();
    const applied = await api.applyManifests(objects);
    expect(applied.map(({ kind }) => kind)).toEqual(["Widget", "ConfigMap", "Namespace", "CustomResourceDefinition"]);
    expect(applied.every(({ metadata }) => metadata.uid)).toBe(true);

    const grown = definition(group, { properties: { size: { type: "integer" }, colour: { type: "string" } } });
    const [widget] = await api.applyManifests([{ ...objects[0], spec: { colour: "red" } }, grown]);
    expect(widget.spec).toEqual({ colour: "red" });

    expect((await api.deleteManifests(objects)).map(({ existed }) => existed)).toEqual([true, true, true, true]);
    await until(async () => !(await client.get(`${definitions}/widgets.${group}`)));
    expect(await api.deleteManifests(objects)).toMatchObject([
      { existed: false },
      { existed: false },
      {},
      { existed: false },
    ]);
  });

  test("a dry run stores nothing, and passes objects whose Namespace or CRD it would create", async () => {
    const { group, home, objects } = bundle();
    expect(await api.applyManifests([...objects, configMap("a")], { dryRun: true, namespace })).toHaveLength(5);
    const urls = [`/api/v1/namespaces/${home}`, `${definitions}/widgets.${group}`];
    expect([await configMaps.get("a"), ...(await Promise.all(urls.map((url) => client.get(url))))]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    const invalid = api.applyManifests(configMap("A"), { dryRun: true, namespace });
    await expect(invalid).rejects.toMatchObject({ statusCode: 422 });
  });

  test("says why a CRD is not served", async () => {
    const { group, remove } = await installCRD();
    const rival = definition(group, { plural: "others" });
    await expect(api.applyManifests(rival)).rejects.toThrow(/others\..*names were not accepted/);
    await Promise.all([remove(), api.deleteManifests(rival)]);
  });

  test("follows a kind whose CRD was replaced", async () => {
    const before = await installCRD();
    const widget = object("Widget", "w", {}, before.apiVersion);
    await api.applyManifests(widget, { namespace });
    await before.remove();
    await until(async () => !(await client.get(`${definitions}/${before.name}`)));
    const after = await installCRD({ group: before.group, plural: "things", scope: "Cluster" });
    await api.applyManifests(widget, { namespace });
    expect(await request("GET", `${after.apiBase}/things/w`)).toMatchObject({ kind: "Widget" });
    await after.remove();
  });

  test("takes another manager's field only by force, and takes an object that was read back", async () => {
    const [read] = await api.applyManifests(configMap("a", { n: "1" }), { namespace, fieldManager: "other" });
    const changed = { ...read, data: { n: "2" } };
    await expect(api.applyManifests(changed)).rejects.toMatchObject({ statusCode: 409, reason: "Conflict" });
    expect(await api.applyManifests(changed, { force: true })).toMatchObject([{ data: { n: "2" } }]);
  });

  test("keeps large integers and odd characters as they are", async () => {
    const spec =
      "spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}], terminationGracePeriodSeconds: 9007199254740993}}}";
    const text = `apiVersion: apps/v1\nkind: DaemonSet\nmetadata: {name: d, annotations: {odd: "\\x7f\\N\\L"}}\n${spec}`;
    const patch = jest.spyOn(client, "patch");
    const [{ metadata }] = await api.applyManifests(text, { namespace, dryRun: true });
    expect(metadata.annotations.odd).toBe("\x7f\x85\u2028");
    expect(patch.mock.calls[0][1]).toContain("9007199254740993");
  });

  test("the default namespace is the configuration's, also behind a decorator", async () => {
    const config = Object.assign(new GenericClientConfig(cluster.kubeconfig), { namespace });
    const decorated = new MonitoringKubernetesRESTClient(new KubernetesRESTClient(config), new Registry());
    expect(await new KubernetesAPI(decorated).applyManifests(yaml("a"))).toMatchObject([{ metadata: { namespace } }]);
    const foreign = new KubernetesAPI({ get: (...args) => client.get(...args) });
    await expect(foreign.applyManifests(yaml("a"))).rejects.toThrow(/pass the namespace option/);
  });

  test("applies the rest when the server refuses some, and names each of those", async () => {
    const text = [yaml("a"), yaml("Bad_Name"), yaml("c"), yaml("d", "dta: {}\n")].join("---\n");
    const error = await failureOf(api.applyManifests(text, { namespace }));
    expect(error).toMatchObject({ name: "KubernetesError", statusCode: 422, document: 2, line: 6 });
    expect(error.message).toMatch(`2 of 4 objects failed: document 2, line 6: ConfigMap ${namespace}/Bad_Name: `);
    expect(error.errors.map(({ document }) => document)).toEqual([2, 4]);
    expect(await configMaps.get("c")).toBeDefined();
  });

  test.each([
    ["a syntax error", "data: [\n", /document 2, line \d+: invalid YAML/],
    ["no kind", "apiVersion: v1\n", /document 2, line 6: kind is missing/],
    ["no name", "apiVersion: v1\nkind: Pod\n", /document 2, line 6: metadata.name is missing/],
    ["only a generateName", "apiVersion: v1\nkind: Pod\nmetadata: {generateName: a}", /only be sent with post/],
    ["a number as a name", yaml("123"), /metadata.name must be a string/],
    ["a path as a name", yaml("../secrets/a"), /must not contain "\/"/],
    ["a duplicate", yaml("a"), /document 2, line 6: ConfigMap a: it is a duplicate of document 1, line 1/],
    ["a duplicate by the default namespace", yaml("a", "  namespace: NAMESPACE\n"), /duplicate of document 1/],
    ["an unknown kind", yaml("b").replace("ConfigMap", "ConfigMop"), /document 2, line 6: .*no kind "ConfigMop" in v1/],
  ])("writes nothing if a document has %s", async (_, second, message) => {
    const writes = [jest.spyOn(client, "patch"), jest.spyOn(client, "delete")];
    const text = `${yaml("a")}---\n${second.replace("NAMESPACE", namespace)}`;
    await expect(api.applyManifests(text, { namespace })).rejects.toThrow(message);
    await expect(api.deleteManifests(text, { namespace })).rejects.toThrow(message);
    expect(writes.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });

  test("cluster-scoped objects are duplicates whatever namespaces they name", async () => {
    const roles = ["a", "b"].map((stray) => ({
      apiVersion: "rbac.authorization.k8s.io/v1",
      kind: "ClusterRole",
      metadata: { name: namespace, namespace: stray },
    }));
    await expect(api.applyManifests(roles)).rejects.toThrow(/object 2: .*duplicate of object 1/);
  });

  test.each([
    [undefined, /manifests must be a text/],
    ["deploy.yaml", /document 1, line 1: .*expected an object/],
    ["# nothing\n---\n", /has no objects/],
    [[null], /object 1: expected an object/],
    [Buffer.from("\ufeffkind: Pod", "utf16le"), /not UTF-8/],
  ])("refuses %p", (source, message) => expect(api.applyManifests(source)).rejects.toThrow(message));

  test.each([
    ["a number", "stringData: {pin: 73519846}", /stringData.pin must be a string/],
    ["a text in place of a map", "data: '73519846'", /data must map keys/],
    ["a misplaced value", "immutable: '73519846'", /status 500/],
    ["bad base64", "data: {pin: '73519846!'}", /base64/],
    ["a missing key", "type: kubernetes.io/tls\nstringData: {pin: '73519846'}", /tls.crt/],
  ])("the error about a Secret with %s holds none of its data", async (_, fields, cause) => {
    const text = `${yaml("a")}---\napiVersion: v1\nkind: Secret\nmetadata: {name: s}\n${fields}`;
    const error = await failureOf(api.applyManifests(text, { namespace }));
    expect(error.message).toMatch(/document 2, line 6: Secret /);
    expect(error.message).toMatch(cause);
    expect(inspect(error, { depth: null })).not.toMatch(/7\.?3519846|NzM1MTk4NDY/);
  });
});

describe("deleteManifests", () => {
  test("deletes what is there, and a dry run does not", async () => {
    await api.applyManifests(yaml("a"), { namespace });
    const both = `${yaml("a")}---\n${yaml("b")}`;
    await api.deleteManifests(both, { namespace, dryRun: true });
    expect(await api.deleteManifests(both, { namespace })).toEqual([
      { apiVersion: "v1", kind: "ConfigMap", name: "a", namespace, existed: true },
      { apiVersion: "v1", kind: "ConfigMap", name: "b", namespace, existed: false },
    ]);
    expect(await configMaps.get("a")).toBeUndefined();
  });

  test("finds an object whose API version is no longer served", async () => {
    const { group, apiVersion, remove } = await installCRD();
    await api.applyManifests(object("Widget", "w", {}, apiVersion), { namespace });
    const old = object("Widget", "w", {}, `${group}/v1alpha1`);
    expect(await api.deleteManifests(old, { namespace })).toMatchObject([{ existed: true }]);
    await remove();
  });

  test("does not take a misspelt built-in kind for one that is gone", async () => {
    await expect(api.deleteManifests(object("Deploymnet", "a", {}, "apps/v1"))).rejects.toThrow(/no kind "Deploymnet"/);
  });
});

describe("on a scripted server", () => {
  const kinds = ["Pod", "ConfigMap", "ServiceAccount", "Secret"];
  const resources = kinds.map((kind) => ({ kind, name: `${kind.toLowerCase()}s`, namespaced: true }));
  const many = Array.from({ length: 40 }, (_, index) => configMap(`map-${index}`));
  let mock;
  afterEach(() => mock.close());

  async function scripted(write) {
    mock = await startMockServer((sent, response) =>
      sent.method === "GET" ? response.json({ resources }) : write(sent, response),
    );
    return new KubernetesAPI(new KubernetesRESTClient(new GenericClientConfig(mock.kubeconfig)));
  }

  test("what a pod needs comes before it, and goes after it", async () => {
    const mocked = await scripted((_, response) => response.json({}));
    const objects = kinds.slice(0, 3).map((kind) => object(kind, kind));
    await mocked.applyManifests(objects);
    await mocked.deleteManifests(objects);
    const writes = mock.requests.filter(({ method }) => method !== "GET");
    const order = writes.map(({ path }) => path.split("/").pop());
    expect(order).toEqual(["ServiceAccount", "ConfigMap", "Pod", "Pod", "ConfigMap", "ServiceAccount"]);
    expect(JSON.parse(writes[3].body)).toEqual({ propagationPolicy: "Background" });
  });

  test("as many requests are open at once as concurrency allows", async () => {
    let [open, most] = [0, 0];
    const mocked = await scripted(async (_, response) => {
      most = Math.max(most, ++open);
      await until(() => most >= 5);
      await sleep(5);
      open--;
      response.json({});
    });
    await mocked.applyManifests(many, { concurrency: 5 });
    expect(most).toBe(5);
  });

  test("after a 401 the remaining objects are not sent", async () => {
    const mocked = await scripted((_, response) => response.fail(401, "Unauthorized"));
    const error = await failureOf(mocked.applyManifests(many, { concurrency: 1 }));
    expect([error.errors.length, error.errors[39].message]).toEqual([40, expect.stringContaining("not sent")]);
    expect(mock.requests.length).toBeLessThan(5);
  });

  test("an abort ends the open requests and sends no more", async () => {
    const controller = new AbortController();
    const mocked = await scripted(() => controller.abort(new Error("enough")));
    await expect(mocked.applyManifests(many, { concurrency: 1, signal: controller.signal })).rejects.toThrow("enough");
    await until(() => mock.requests.every(({ open }) => !open));
    expect(mock.requests).toHaveLength(2);
  });

  test.each(["hunter2-\\u00e9", "aHVudGVyMi3DqQ=="])(
    "a webhook that quotes a Secret as %s is not passed on",
    async (quote) => {
      const mocked = await scripted((_, response) => response.fail(403, "Forbidden", `too weak: ${quote}`));
      const error = await failureOf(
        mocked.applyManifests(object("Secret", "s", { stringData: { password: "hunter2-é" } })),
      );
      expect(error).toMatchObject({ statusCode: 403, reason: "Forbidden" });
      expect(inspect(error, { depth: null })).not.toContain("too weak");
    },
  );
});
