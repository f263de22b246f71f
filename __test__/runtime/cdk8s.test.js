const { spawnSync } = require("node:child_process");
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { ApiObject, App, Chart, Yaml } = require("cdk8s");
const { KubernetesAPI } = require("ferrokube");
const { Operator } = require("ferrokube/cdk8s");
const { LeaderElector, getCondition } = require("ferrokube/runtime");
const { createAPI, createNamespace, createRESTClient, installCRD } = require("../support/cluster");
const { sleep, until } = require("../support/until");

/** Makes the objects that the spec lists. */
const handler = {
  apply(scope, id, { objects = [], fail }) {
    if (fail) throw new Error(fail);
    for (const [at, object] of objects.entries()) new ApiObject(scope, `${id}-${at}`, { apiVersion: "v1", ...object });
    return scope;
  },
};
const configMap = (name, value = "1") => ({ kind: "ConfigMap", metadata: { name }, data: { value } });

describe("synth()", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "ferrokube-cdk8s-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const [inputFile, outputFile] = ["in.json", "out.yaml"].map((name) => path.join(folder, name));
  const site = {
    apiVersion: "v1",
    kind: "Site",
    metadata: { name: "s", namespace: "n" },
    spec: { objects: [configMap("a"), configMap("b")] },
  };

  function synth(input, prepare = () => {}) {
    writeFileSync(inputFile, typeof input === "string" ? input : JSON.stringify(input));
    const operator = new Operator({ inputFile, outputFile });
    operator.addProvider({ kind: "Site", handler });
    prepare(operator);
    operator.synth();
    return Yaml.load(outputFile);
  }

  test("writes every chart, from a file with a BOM and CRLF too", () => {
    const expected = ["a", "b"].map((name) => ({
      ...configMap(name),
      apiVersion: "v1",
      metadata: { name, namespace: "n" },
    }));
    expect(synth(site)).toEqual(expected);
    expect(synth(`\uFEFF${JSON.stringify(site, null, 2).replaceAll("\n", "\r\n")}`)).toEqual(expected);
    const addChart = (app) => new ApiObject(new Chart(app, "fixed"), "x", { apiVersion: "v1", kind: "Secret" });
    expect(synth(site, addChart).map(({ kind }) => kind)).toEqual(["Secret", "ConfigMap", "ConfigMap"]);
    expect(new Operator()).toBeInstanceOf(App);
  });

  test("reads its first argument or stdin, and writes to stdout", () => {
    synth(site);
    const program = path.join(folder, "main.js");
    const load = (name) => `require(${JSON.stringify(require.resolve(name))})`;
    writeFileSync(
      program,
      `const { ApiObject } = ${load("cdk8s")};
       const operator = new (${load("ferrokube/cdk8s")}.Operator)();
       operator.addProvider({ kind: "Site", handler: { ${handler.apply} } });
       operator.synth();`,
    );
    const run = (args, input) => spawnSync(process.execPath, [program, ...args], { input, encoding: "utf8" }).stdout;
    const expected = readFileSync(outputFile, "utf8");
    expect([run([inputFile]), run([], JSON.stringify(site))]).toEqual([expected, expected]);
  });

  test.each([
    [{ ...site, kind: undefined }, "kind is missing"],
    [{ ...site, apiVersion: undefined }, "apiVersion is missing"],
    [{ ...site, metadata: {} }, "metadata.name is missing"],
    [{ ...site, apiVersion: "v2" }, "no provider for v2 Site"],
    ["", "one resource, not 0"],
    ["{", "input is invalid"],
  ])("names what is wrong with input %#", (input, message) => {
    expect(() => synth(input)).toThrow(message);
  });

  test("refuses a plain function as a handler, but not one that has an apply() of its own", () => {
    const add = (given) => new Operator().addProvider({ kind: "Site", handler: given });
    expect(() => add(handler.apply)).toThrow("a handler with an apply() method");
    expect(() => add(Object.assign(() => {}, handler))).not.toThrow();
  });

  test("refuses an async handler, whose chart would be empty", () => {
    const add = (operator) => operator.addProvider({ kind: "Late", handler: { apply: async () => {} } });
    expect(() => synth({ ...site, kind: "Late" }, add)).toThrow("must not be async");
  });
});

describe("run()", () => {
  const api = createAPI();
  let crd, namespace, sites, configMaps, secrets, stop;

  function run(through = api, options = {}, { apiVersion, kind, apply = handler.apply } = crd) {
    const operator = new Operator();
    operator.addProvider({ apiVersion, kind, handler: { apply } });
    const end = new AbortController();
    const done = operator.run(through, { signal: end.signal, namespace, onError() {}, ...options });
    stop = () => (end.abort(), done);
  }

  /** Writes the spec, and resolves with the condition for it. */
  async function settle(spec, type = "Synced") {
    const site = { metadata: { name: "s" }, spec };
    const { metadata } = await sites.serverSideApply(site, { fieldManager: "test" });
    return until(async () => {
      const condition = getCondition(await sites.get("s"), type);
      return condition.observedGeneration === metadata.generation && condition;
    });
  }
  const contents = async () => (await configMaps.list()).map(({ metadata, data }) => `${metadata.name}=${data.value}`);

  beforeAll(async () => (crd = await installCRD({ kind: "Site" })));
  afterAll(() => crd.remove());
  beforeEach(async () => {
    namespace = await createNamespace("cdk8s");
    sites = (await api.resource(crd)).namespace(namespace);
    configMaps = api.core().v1().configMaps().namespace(namespace);
    secrets = api.core().v1().secrets().namespace(namespace);
    run();
  });
  afterEach(() => stop());

  test("applies with owner references, and repairs drift", async () => {
    expect(await settle({ objects: [configMap("a"), configMap("b")] })).toMatchObject({ status: "True" });
    const { uid } = (await sites.get("s")).metadata;
    expect((await configMaps.get("a")).metadata.ownerReferences).toMatchObject([{ uid, controller: true }]);
    await configMaps.patchMerge("a", { metadata: { labels: null }, data: { value: "drifted" } });
    await configMaps.delete("b");
    await until(async () => (await contents()).join() === "a=1,b=1");
  });

  test("an entry that leaves the stringData of a Secret leaves the Secret", async () => {
    const secret = (stringData) => ({ objects: [{ kind: "Secret", metadata: { name: "x" }, stringData }] });
    await settle(secret({ kept: "1", revoked: "2" }));
    await settle(secret({ kept: "1" }));
    expect((await secrets.get("x")).data).toEqual({ kept: "MQ==" });
  });

  test("prunes only what it made, also of a kind that a new process never produces", async () => {
    await settle({ objects: [configMap("a"), configMap("b"), { kind: "Secret", metadata: { name: "x" } }] });
    const { ownerReferences, labels } = (await configMaps.get("a")).metadata;
    await configMaps.post({ ...configMap(), metadata: { name: "owned", ownerReferences } });
    await configMaps.post({ ...configMap(), metadata: { name: "tagged", labels } });
    await stop();
    await sites.serverSideApply(
      { metadata: { name: "s" }, spec: { objects: [configMap("a", "2")] } },
      { fieldManager: "test" },
    );
    run();
    await settle({ objects: [configMap("a", "2")] });
    expect([await contents(), await secrets.list()]).toEqual([["a=2", "owned=1", "tagged=1"], []]);
  });

  test("prunes nothing after a failure, takes over nothing, and says why", async () => {
    await configMaps.post(configMap("foreign", "mine"));
    await settle({ objects: [configMap("a")] });
    const failures = [
      [{ fail: "no good" }, "SynthFailed", "no good"],
      [{ objects: [configMap("foreign")] }, "ApplyFailed", "does not belong to this resource"],
      [{ objects: [configMap("Bad_Name")] }, "ApplyFailed", "Bad_Name"],
      [{ objects: [{ kind: "Namespace", metadata: { name: "x" } }] }, "ApplyFailed", "cannot own a cluster-scoped"],
      [{ objects: [{ kind: "Secret", metadata: { name: "x", namespace: "default" } }] }, "ApplyFailed", "of its owner"],
    ];
    for (const [spec, reason, message] of failures) {
      expect(await settle(spec)).toMatchObject({ status: "False", reason, message: expect.stringContaining(message) });
      expect(await contents()).toEqual(["a=1", "foreign=mine"]);
    }
    expect(await settle({})).toMatchObject({ status: "True" });
    await until(async () => (await contents()).join() === "foreign=mine");
  });

  /** Restarts the operator on a REST client whose `method` is `replacement` for the URLs that include `part`. */
  async function rerunWith(method, part, replacement, options) {
    await stop();
    const rest = createRESTClient();
    const original = rest[method].bind(rest);
    rest[method] = (url, ...more) => (url.includes(part) ? replacement : original)(url, ...more);
    run(new KubernetesAPI(rest), options);
  }
  const never = () => new Promise(() => {});

  test("adopts an orphan with its label, under a leader", async () => {
    await stop();
    const labels = { "cdk8s.ferrokube/operator": "sites" };
    await configMaps.post({ metadata: { name: "a", labels } });
    run(api, { name: "sites", leader: new LeaderElector(api, { namespace, name: "lock" }) });
    expect(await settle({ objects: [configMap("a")] }, "Synced-sites")).toMatchObject({ status: "True" });
    expect((await configMaps.get("a")).metadata.ownerReferences).toHaveLength(1);
  });

  test("two operators share a resource, and neither takes the other's child", async () => {
    const stopFirst = stop;
    const apply = jest.fn((scope, id, { other }) => handler.apply(scope, id, other));
    run(api, { name: "other", minBackoffMs: 60_000 }, { ...crd, apply });
    const stopSecond = stop;
    stop = () => Promise.all([stopFirst(), stopSecond()]);
    const comesToRest = () =>
      until(async () => {
        apply.mockClear();
        await sleep(500);
        return apply.mock.calls.length === 0;
      });

    const spec = { objects: [configMap("a")], other: { objects: [{ kind: "Secret", metadata: { name: "x" } }] } };
    for (const type of ["Synced", "Synced-other"]) expect(await settle(spec, type)).toMatchObject({ status: "True" });
    await comesToRest();
    spec.other.objects = [configMap("a", "2")];
    expect((await settle(spec, "Synced-other")).message).toContain('belongs to the operator "cdk8s-operator"');
    await comesToRest();
    expect([(await settle(spec)).status, await contents()]).toEqual(["True", ["a=1"]]);
  });

  test("backs off from an error whose text varies, until the resource changes or loses the condition", async () => {
    await stop();
    let calls = 0;
    const apply = (scope, id) => handler.apply(scope, id, { fail: `request ${++calls}` });
    run(api, { minBackoffMs: 60_000 }, { ...crd, apply });
    await settle({});
    await sleep(300);
    expect(calls).toBe(1);
    const message = async () => getCondition(await sites.get("s"), "Synced").message;
    await sites.patchMerge("s", { metadata: { annotations: { retry: "now" } } });
    await until(async () => (await message()) === "request 2");
    await sites.patchStatus("s", { status: { conditions: null } });
    await until(async () => (await message()) === "request 3");
  });

  test("does without the condition on a kind that has no status", async () => {
    await stop();
    const [bare, onError] = [await installCRD({ kind: "Bare", subresources: {} }), jest.fn()];
    run(api, { onError }, bare);
    await (await api.resource(bare)).post({ metadata: { name: "s", namespace }, spec: { objects: [configMap("a")] } });
    await until(() => configMaps.get("a"));
    await sleep(300);
    await stop();
    await bare.remove();
    expect(onError).not.toHaveBeenCalled();
  });

  test("does not take back the orphans of a resource whose deletion it has yet to see", async () => {
    await settle({ objects: [configMap("a")] });
    const [watch, onError] = [jest.fn(never), jest.fn()];
    await rerunWith("watch", "/sites", watch, { onError });
    await until(() => watch.mock.calls[0]);
    await configMaps.delete("a");
    await until(() => configMaps.get("a"));
    await sites.delete("s", { propagationPolicy: "Orphan" });
    // What the garbage collector does next. A pass that was under way may still undo it.
    await until(
      async () => {
        await configMaps.patchMerge("a", { metadata: { ownerReferences: null } });
        return onError.mock.calls.some(([error]) => error.message.includes("being deleted"));
      },
      { intervalMs: 200 },
    );
    expect((await configMaps.get("a")).metadata.ownerReferences).toBeUndefined();
    await sites.patchMerge("s", { metadata: { finalizers: null } });
  });

  test("needs no access to a kind once its last child is pruned", async () => {
    await settle({ objects: [configMap("a"), { kind: "Secret", metadata: { name: "x" } }] });
    await settle({ objects: [configMap("a")] });
    await until(
      async () =>
        (await sites.get("s")).metadata.annotations["kinds.cdk8s.ferrokube/cdk8s-operator"] === "v1/ConfigMap",
    );
    await rerunWith("get", "/secrets", () => Promise.reject(new Error("forbidden")));
    expect(await settle({ objects: [configMap("b")] })).toMatchObject({ status: "True" });
    expect([await contents(), await secrets.list()]).toEqual([["b=1"], []]);
  });

  test("stops while the first list of a kind of child hangs", async () => {
    const list = jest.fn(never);
    await rerunWith("get", "/configmaps", list);
    await sites.post({ metadata: { name: "s" }, spec: { objects: [configMap("a")] } });
    await until(() => list.mock.calls[0]);
    const stopped = jest.fn();
    void stop().then(stopped);
    stop = () => {};
    await until(() => stopped.mock.calls[0]);
    expect(await contents()).toEqual([]);
  });

  test("a cluster-scoped resource has children in the namespaces that they name", async () => {
    await stop();
    const zone = await installCRD({ kind: "Zone", scope: "Cluster" });
    sites = await api.resource(zone);
    run(api, { namespace: undefined }, zone);
    const placed = (name) => ({ ...configMap(), metadata: { name, namespace } });
    await settle({ objects: [placed("a"), placed("b")] });
    await configMaps.delete("a");
    await until(async () => (await contents()).join() === "a=1,b=1");
    expect((await settle({ objects: [configMap("c")] })).message).toContain("must name its namespace");
    await settle({ objects: [placed("b")] });
    await until(async () => (await contents()).join() === "b=1");
    await stop();
    await zone.remove();
  });

  test("refuses two versions of one kind, whose providers would prune each other's children", async () => {
    const operator = new Operator();
    for (const version of ["v1", "v2"])
      operator.addProvider({ apiVersion: `${crd.group}/${version}`, kind: "Site", handler });
    await expect(operator.run(api)).rejects.toThrow("two versions of Site");
    const single = new Operator();
    single.addProvider({ kind: "Site", apiVersion: crd.apiVersion, handler });
    await expect(single.run(api, { name: "My Operator" })).rejects.toThrow("name goes into a label");
  });

  test("rejects when a provider's kind is not served", async () => {
    const operator = new Operator();
    operator.addProvider({ apiVersion: crd.apiVersion, kind: "Absent", handler });
    await expect(operator.run(api)).rejects.toMatchObject({ statusCode: 404 });
  });
});
