// Seeded sequences of calls go through both packages. The calls stay clear of what docs/migrating.md lists as fixed.
const ferrokube = require("ferrokube");
const original = require("mittwald-kubernetes");
const { createNamespace, createRESTClient, installCRD } = require("./support/cluster");
const { seededRandom } = require("./support/random");
const { until } = require("./support/until");

const newRegistry = () => new (require("prom-client").Registry)();

/** One call, as `[method, ...arguments]`. */
function randomCall(random, { methods, otherNamespace }) {
  const name = random.pick(["a", "b", "c"]);
  const tier = () => random.pick(["x", "y"]);
  const namespace = otherNamespace && random.chance(0.3) ? { namespace: otherNamespace } : {};
  const resource = { metadata: { name, ...namespace, labels: { tier: tier() } }, data: { n: `é${random.int(9)}` } };
  const target = random.pick([name, resource]);
  const selector = random.pick([
    { labelSelector: { tier: tier() } },
    { labelSelector: { tier: { operator: random.pick(["in", "notin"]), values: [tier(), "z"] } } },
    { fieldSelector: { "metadata.name": name } },
  ]);
  const patch = { data: { patched: tier() } };
  const argumentsOf = {
    get: [name],
    list: random.pick([[], [selector]]),
    apply: [resource],
    put: [resource],
    post: [resource],
    patchMerge: [target, patch],
    patchJSON: [target, [{ op: random.pick(["add", "test"]), path: "/data/n", value: "é1" }]],
    delete: [target],
    deleteMany: [selector],
  };
  const method = random.pick(methods ?? Object.keys(argumentsOf));
  return [method, ...argumentsOf[method]];
}

async function play(client, seed, settings) {
  const [random, outcomes] = [seededRandom(seed), []];
  for (let step = 0; step < 60; step++) {
    const [method, ...args] = randomCall(random, settings);
    const outcome = await client[method](...args).catch((error) => ({ rejected: error.message }));
    outcomes.push({ method, args, outcome });
  }
  return outcomes;
}

describe("on a recording REST client", () => {
  function recorder(seed) {
    const [random, calls] = [seededRandom(seed), []];
    const listed = { metadata: { resourceVersion: "7" }, items: [{ metadata: { name: "l", namespace: "n" } }] };
    const verb =
      (name) =>
      async (url, ...args) => {
        calls.push([name, url, ...args]);
        if (random.chance(0.1)) throw new Error(`refused ${calls.length}`);
        if (name === "get" && url.endsWith("things")) return listed;
        return name === "get" && random.chance(0.5) ? undefined : { answer: calls.length };
      };
    return {
      calls,
      ...Object.fromEntries(["get", "put", "post", "patch", "delete", "watch"].map((name) => [name, verb(name)])),
    };
  }

  const namespaced = (library, rest, Class = library.NamespacedResourceClient) =>
    new Class(rest, "/apis/g/v1/", "/things", newRegistry(), "ns");
  const clients = {
    "cluster-scoped": (library, rest) => new library.ResourceClient(rest, "/api/v1", "/things", newRegistry()),
    namespaced: (library, rest) => namespaced(library, rest).namespace("other"),
    "all namespaces": (library, rest) => namespaced(library, rest).allNamespaces(),
    custom: (library, rest) =>
      new library.CustomResourceClient(namespaced(library, rest), "Thing", "g/v1").namespace("c"),
    decorated: (library, rest) => namespaced(library, new library.MonitoringKubernetesRESTClient(rest, newRegistry())),
    "a subclass without collection deletes"(library, rest) {
      class Traced extends library.NamespacedResourceClient {
        supportsCollectionDeletion = false;
      }
      for (const method of ["urlForResource", "put", "post", "list", "delete"]) {
        Traced.prototype[method] = function (...args) {
          rest.calls.push([`this.${method}`, ...args]);
          return library.NamespacedResourceClient.prototype[method].apply(this, args);
        };
      }
      return namespaced(library, rest, Traced);
    },
  };

  test.each(Object.keys(clients))("%s makes the same calls", async (kind) => {
    for (let seed = 0; seed < 10; seed++) {
      const run = async (library) => {
        const rest = recorder(seed);
        return [await play(clients[kind](library, rest), seed, { otherNamespace: "own" }), rest.calls];
      };
      expect(await run(ferrokube)).toStrictEqual(await run(original));
    }
  });

  test("watch and listWatch make the same calls, and deliver the same events", async () => {
    const run = async (library) => {
      const log = [];
      const plain = (value) => JSON.stringify(value, (_, one) => (typeof one === "function" ? "function" : one));
      const ends = [{ resourceVersion: 0 }, { resourceVersion: 20 }, { resourceVersion: 21, resyncRequired: true }];
      let version = 0;
      const thing = () => ({ metadata: { name: "a", resourceVersion: String((version += 10)) } });
      const rest = {
        get: async (...args) => (log.push(plain(args)), { ...thing(), items: [{ metadata: { name: "a" } }] }),
        async watch(...args) {
          log.push(plain(args));
          await args[1]({ type: "MODIFIED", object: thing() });
          return ends.shift() ?? new Promise(() => log.push("end"));
        },
      };
      const client = namespaced(library, rest);
      const note = async (event) => void log.push(plain(event));
      log.push(await client.watch(note));
      const handle = client.listWatch(note, undefined, { labelSelector: { a: "1" }, onResync: note });
      await until(() => log.includes("end"));
      handle.stop();
      return log;
    };
    expect(await run(ferrokube)).toEqual(await run(original));
  });
});

describe("on the real server", () => {
  let crd;
  beforeAll(async () => (crd = await installCRD()));
  afterAll(() => crd.remove());

  const clients = {
    ConfigMaps: [(library, rest) => new library.KubernetesAPI(rest, newRegistry()).core().v1().configMaps()],
    "custom resources": [
      (library, rest) => {
        const inner = new library.NamespacedResourceClient(rest, crd.apiBase, crd.plural, newRegistry());
        return new library.CustomResourceClient(inner, crd.kind, crd.apiVersion);
      },
      ["get", "list", "put", "post", "post", "patchMerge", "patchJSON", "delete", "deleteMany"],
    ],
  };

  test.each(Object.keys(clients).flatMap((kind) => [1, 2].map((seed) => [kind, seed])))(
    "%s, seed %i",
    async (kind, seed) => {
      const [create, methods] = clients[kind];
      const run = async (library) => {
        const [namespace, otherNamespace] = [await createNamespace(), await createNamespace()];
        const client = create(library, createRESTClient(library)).namespace(namespace);
        const varying = ["uid", "resourceVersion", "creationTimestamp", "time", "manager"];
        const text = JSON.stringify(await play(client, seed, { methods, otherNamespace }), (key, value) =>
          varying.includes(key) ? "*" : value,
        );
        return JSON.parse(text.replaceAll(namespace, "first").replaceAll(otherNamespace, "second"));
      };
      expect(await run(ferrokube)).toEqual(await run(original));
    },
  );
});
