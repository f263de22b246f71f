const { once } = require("node:events");
const {
  GenericClientConfig,
  KubernetesAPI,
  KubernetesRESTClient,
  RatelimitedKubernetesRESTClient,
} = require("ferrokube");
const { startTestCluster } = require("ferrokube/testing");
const { runScript } = require("../support/child");
const { cluster, createAPI, createNamespace, createRESTClient, installCRD, uniqueName } = require("../support/cluster");
const { failure, startMockServer } = require("../support/mock-server");
const { sleep, until } = require("../support/until");

const api = createAPI();
const nameOf = ({ metadata }) => metadata.name;
const named = (name, resourceVersion = "1") => ({ metadata: { name, namespace: "a", resourceVersion } });
const listOf = (items, metadata) => ({ metadata: { resourceVersion: "1", ...metadata }, items });
let configMaps, namespace, mock;

beforeEach(async () => {
  namespace = await createNamespace("reads");
  configMaps = api.core().v1().configMaps().namespace(namespace);
});
afterEach(() => mock?.close());

async function mockedConfigMaps(handler, { decorate = (client) => client, ...options } = {}) {
  mock = await startMockServer(handler, options);
  const client = decorate(new KubernetesRESTClient(new GenericClientConfig(mock.kubeconfig)));
  return new KubernetesAPI(client).core().v1().configMaps().namespace("a");
}

async function collect(iterator, into = []) {
  for await (const item of iterator) into.push(nameOf(item));
  return into;
}

const mine = { labelSelector: { mine: "yes" } };
const create = (name) => configMaps.post({ metadata: { name, labels: mine.labelSelector }, data: { state: "new" } });

describe("iterate", () => {
  test("gives the objects as they were at the first page", async () => {
    const names = ["a", "b", "c", "d", "e"];
    await Promise.all([...names.map(create), configMaps.post({ metadata: { name: "unselected" } })]);
    const iterator = configMaps.iterate({ pageSize: 2, ...mine });
    const first = nameOf((await iterator.next()).value);
    await Promise.all([configMaps.delete("e"), create("f")]);
    expect(await collect(iterator, [first])).toEqual(names);
  });

  test("fetches a page only when it is needed", async () => {
    const client = await mockedConfigMaps((_, response) =>
      response.json(listOf([named("a"), named("b")], { continue: `a&b ${mock.requests.length}` })),
    );
    const iterator = client.iterate({ pageSize: 2 });
    for (let read = 0; read < 3; read++) await iterator.next();
    await iterator.return();
    expect(mock.requests.map(({ query }) => query)).toEqual([{ limit: "2" }, { limit: "2", continue: "a&b 1" }]);
  });

  test("fails when its token has expired, though the server offers to go on in a newer state", async () => {
    const expired = { ...failure(410, "Expired"), metadata: { continue: "newer" } };
    const client = await mockedConfigMaps(({ query }, response) =>
      query.continue ? response.json(expired, 410) : response.json(listOf([named("a")], { continue: "old" })),
    );
    const seen = [];
    await expect(collect(client.iterate(), seen)).rejects.toMatchObject({ statusCode: 410, reason: "Expired" });
    expect([seen, mock.requests.length]).toEqual([["a"], 2]);
  });

  test("fails when etcd has dropped the state of its first page", async () => {
    const own = await startTestCluster({ apiServerFlags: ["--watch-cache=false"] });
    try {
      const client = new KubernetesAPI(new KubernetesRESTClient(new GenericClientConfig(own.kubeconfig)));
      const maps = client.core().v1().configMaps().namespace("default");
      await Promise.all(["a", "b"].map((name) => maps.post({ metadata: { name } })));
      const iterator = maps.iterate({ pageSize: 1 });
      expect(nameOf((await iterator.next()).value)).toBe("a");
      await own.compactEtcd();
      await expect(iterator.next()).rejects.toMatchObject({ statusCode: 410, reason: "Expired" });
    } finally {
      await own.stop();
    }
  }, 90_000);

  test("fails when the server ignores the token", async () => {
    const client = await mockedConfigMaps((_, response) => response.json(listOf([named("a")], { continue: "same" })));
    const seen = [];
    await expect(collect(client.iterate(), seen)).rejects.toThrow(/same page again/);
    expect(seen).toEqual(["a"]);
  });

  test.each([0, -1, 0.5, "10"])("refuses the page size %p", async (pageSize) => {
    await expect(collect(configMaps.iterate({ pageSize }))).rejects.toThrow(/pageSize must be/);
  });

  test("walks 100,000 objects in a heap that could not hold them", async () => {
    await mockedConfigMaps(({ query }, response) => {
      const [from, limit] = [Number(query.continue ?? 0), Number(query.limit)];
      const item = (_, at) => ({ ...named(`map-${from + at}`), data: { text: `${from + at}`.padEnd(600, "x") } });
      const next = from + limit < 100_000 ? `${from + limit}` : "";
      response.json(listOf(Array.from({ length: limit }, item), { continue: next }));
    });
    const walk = async (kubeconfig) => {
      const library = require("ferrokube");
      const client = new library.KubernetesRESTClient(new library.GenericClientConfig(kubeconfig));
      let inOrder = 0;
      for await (const { metadata } of new library.KubernetesAPI(client).core().v1().configMaps().iterate()) {
        if (metadata.name === `map-${inOrder}`) inOrder++;
      }
      return inOrder;
    };
    const { result } = await runScript(walk, { input: mock.kubeconfig, nodeArgs: ["--max-old-space-size=32"] });
    expect(result).toBe(100_000);
  });
});

test("listMetadata leaves out all but the metadata", async () => {
  await create("a");
  const listed = await configMaps.listMetadata(mine);
  expect(listed.map(nameOf)).toEqual(["a"]);
  expect(listed[0]).not.toHaveProperty("data");
});

describe("events", () => {
  const summary = ({ value }) => `${value.type} ${nameOf(value.object)}`;

  test("gives what exists and then each change, in order, also to overlapping reads", async () => {
    await create("a");
    const events = configMaps.events(mine);
    const first = await events.next();
    const others = [events.next(), events.next(), events.next()];
    await create("b");
    await configMaps.patchMerge("a", { data: { state: "changed" } });
    await configMaps.delete("b");
    expect([first, ...(await Promise.all(others))].map(summary)).toEqual([
      "ADDED a",
      "ADDED b",
      "MODIFIED a",
      "DELETED b",
    ]);
    await events.return();
  });

  test("a break lets the process exit", async () => {
    await create("a");
    const script = async ({ kubeconfig, ns }) => {
      const library = require("ferrokube");
      const client = new library.KubernetesRESTClient(new library.GenericClientConfig(kubeconfig));
      const events = new library.KubernetesAPI(client).core().v1().configMaps().namespace(ns).events();
      for await (const { type } of events) return type;
    };
    expect((await runScript(script, { input: { kubeconfig: cluster.kubeconfig, ns: namespace } })).result).toBe(
      "ADDED",
    );
  });

  const quiet = ({ query }, response) => (query.watch ? response.openStream() : response.json(listOf([])));

  test("return ends a pending read and the request", async () => {
    const events = (await mockedConfigMaps(quiet)).events();
    const pending = events.next();
    await until(() => mock.requests.length === 2);
    await events.return();
    expect([(await pending).done, (await events.next()).done]).toEqual([true, true]);
    await until(() => !mock.requests[1].open);
  });

  test("an abort rejects with its reason", async () => {
    const controller = new AbortController();
    const pending = (await mockedConfigMaps(quiet)).events({ signal: controller.signal }).next();
    await until(() => mock.requests.length === 2);
    controller.abort(new Error("enough"));
    await expect(pending).rejects.toThrow("enough");
    await until(() => !mock.requests[1].open);
  });

  test("a failed first list rejects, and ends the iterator", async () => {
    const events = (await mockedConfigMaps((_, response) => response.fail(403, "Forbidden"))).events();
    await expect(events.next()).rejects.toMatchObject({ statusCode: 403 });
    expect((await events.next()).done).toBe(true);
  });

  test("a watch that is refused is printed, unless there is an onError", async () => {
    const client = await mockedConfigMaps(({ query }, response) =>
      query.watch ? response.fail(403, "Forbidden", "cannot watch") : response.json(listOf([])),
    );
    const [printed, onError] = [jest.spyOn(console, "error").mockImplementation(() => {}), jest.fn()];
    const [handled, unhandled] = [client.events({ onError }), client.events()];
    try {
      void handled.next();
      await until(() => onError.mock.calls.length > 0);
      expect(printed).not.toHaveBeenCalled();
      void unhandled.next();
      await until(() => printed.mock.calls.length > 0, { timeoutMs: 5000 });
      expect(printed.mock.calls[0].join(" ")).toMatch(/watch on .*namespaces\/a\/configmaps .*403 cannot watch/);
    } finally {
      await Promise.all([handled.return(), unhandled.return()]);
      printed.mockRestore();
    }
  });

  test("reports what was deleted while the watch was lost", async () => {
    const lists = [listOf([named("a")]), listOf([named("b")])];
    const client = await mockedConfigMaps(({ query }, response) => {
      if (!query.watch) return response.json(lists.shift());
      return lists.length > 0 ? response.fail(410, "Expired") : response.openStream();
    });
    const events = client.events();
    const seen = [await events.next(), await events.next(), await events.next()];
    expect(seen.map(summary)).toEqual(["ADDED a", "DELETED a", "ADDED b"]);
    await events.return();
  });

  test.each([
    ["HTTP/2", {}],
    ["HTTP/1.1", { protocol: "https" }],
    ["a decorator", { decorate: (client) => new RatelimitedKubernetesRESTClient(client) }],
  ])("a reader that pauses stops the server's writes, and loses nothing, through %s", async (_, options) => {
    const [total, data] = [6000, { text: "x".repeat(8000) }];
    let written = 0;
    const client = await mockedConfigMaps(async ({ query, path }, response) => {
      if (!query.watch) return response.json(path.endsWith("/other") ? named("other") : listOf([]));
      while (written < total) {
        written++;
        if (!response.event("MODIFIED", { ...named("a", `${written + 1}`), data })) await once(response, "drain");
      }
    }, options);
    const events = client.events();
    await events.next();
    await until(async () => {
      const before = written;
      await sleep(400);
      return written === before;
    });
    expect(written).toBeLessThan(total / 2);
    expect(nameOf(await client.get("other"))).toBe("other");
    let version = 2;
    for await (const { object } of events) {
      if (Number(object.metadata.resourceVersion) !== ++version || version > total) break;
    }
    expect(version).toBe(total + 1);
  });

  test("a REST client that cannot be paused gets 10,000 events ahead, which are read before the error", async () => {
    const foreign = {
      get: async () => listOf([]),
      watch(_, onUpdate) {
        for (let sent = 0; sent < 10_100; sent++) onUpdate({ type: "MODIFIED", object: named("a", `${sent + 2}`) });
        return new Promise(() => {});
      },
    };
    const events = new KubernetesAPI(foreign).core().v1().configMaps().events();
    const versions = [];
    const read = async () => {
      for await (const { object } of events) if (versions.push(object.metadata.resourceVersion) === 10_100) break;
    };
    await expect(read()).rejects.toMatchObject({ code: "ERR_TOO_MANY_EVENTS" });
    expect(versions).toEqual(Array.from({ length: 10_000 }, (_, index) => `${index + 2}`));
  });
});

describe("waitFor", () => {
  test("resolves with a state that holds already", async () => {
    const created = await create("a");
    expect((await configMaps.waitFor("a", async (map) => map?.data.state === "new")).metadata).toEqual(
      created.metadata,
    );
  });

  test("waits for an object that is yet to be created, and sees a state that does not last", async () => {
    const predicate = jest.fn((map) => map.data.state === "ready");
    const waiting = configMaps.waitFor("a", predicate);
    await until(() => predicate.mock.calls.length > 0);
    await create("a");
    await configMaps.patchMerge("a", { data: { state: "ready" } });
    await configMaps.patchMerge("a", { data: { state: "over" } });
    expect((await waiting).data.state).toBe("ready");
  });

  test("waits for absence", async () => {
    const created = await create("a");
    const predicate = jest.fn((map) => !map);
    const waiting = api.core().v1().configMaps().waitFor(created, predicate);
    await until(() => predicate.mock.calls.length > 0);
    await configMaps.delete("a");
    expect([await waiting, predicate.mock.calls.length]).toEqual([undefined, 2]);
    expect(await configMaps.waitFor("a", predicate)).toBeUndefined();
  });

  test("works on a cluster-scoped kind", async () => {
    const found = await api.core().v1().namespaces().waitFor(namespace, Boolean);
    expect(found.status.phase).toBe("Active");
  });

  test("does not take an object of that name from just any namespace", async () => {
    const name = nameOf(await create(uniqueName()));
    await expect(api.core().v1().configMaps().waitFor(name, Boolean)).rejects.toThrow(/call namespace\(\) first/);
  });

  test("passes on what the predicate throws, and the reason of an abort", async () => {
    await create("a");
    await expect(configMaps.waitFor("a", (map) => map.no.such)).rejects.toThrow(/such/);
    const signal = AbortSignal.abort(new Error("enough"));
    await expect(configMaps.waitFor("a", () => false, { signal })).rejects.toThrow("enough");
  });

  test("times out saying that the object is absent, with what the predicate made of that", async () => {
    await expect(configMaps.waitFor("a", (map) => map.data, { timeoutMs: 1000 })).rejects.toMatchObject({
      message: expect.stringMatching(/configmaps\/a, which does not exist$/),
      cause: { name: "TypeError" },
    });
  });

  test("times out with the error that kept it from watching", async () => {
    const client = await mockedConfigMaps(({ query }, response) =>
      query.watch ? response.fail(403, "Forbidden") : response.json(listOf([])),
    );
    const error = await client.waitFor("a", Boolean, { timeoutMs: 1500 }).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "TimeoutError", code: "ETIMEDOUT", cause: { statusCode: 403 } });
    expect(error.message).toContain("/namespaces/a/configmaps/a");
  });
});

describe("api.resource", () => {
  test("asks the server once, and again for a kind that it did not have", async () => {
    const client = createRESTClient();
    const [get, dynamic] = [jest.spyOn(client, "get"), new KubernetesAPI(client)];
    const widget = await installCRD();
    await Promise.all([dynamic.resource(widget), dynamic.resource(widget)]);
    const widgets = (await dynamic.resource(widget)).namespace(namespace);
    expect(get.mock.calls).toEqual([[widget.apiBase]]);

    const missing = dynamic.resource({ apiVersion: widget.apiVersion, kind: "Gadget" });
    await expect(missing).rejects.toMatchObject({ statusCode: 404, message: expect.stringContaining('"Gadget"') });
    const gadget = await installCRD({ group: widget.group, kind: "Gadget", plural: "things", scope: "Cluster" });
    const gadgets = await dynamic.resource(gadget);
    expect(await gadgets.post({ metadata: { name: "a" } })).toMatchObject({ kind: "Gadget" });
    expect(() => gadgets.namespace("a")).toThrow(/cluster-scoped/);
    expect(await widgets.post({ metadata: { name: "a" } })).toMatchObject({ kind: "Widget", metadata: { namespace } });
    expect(await collect(widgets.iterate())).toEqual(["a"]);
    expect(nameOf(await widgets.waitFor("a", Boolean))).toBe("a");
    expect((await widgets.listMetadata()).map(nameOf)).toEqual(["a"]);
    await Promise.all([widget.remove(), gadget.remove()]);
  });

  test("an abort ends a call that waits for the request of another", async () => {
    const dynamic = new KubernetesAPI({ get: () => new Promise(() => {}) });
    const [type, abort] = [{ apiVersion: "v1", kind: "Pod" }, new AbortController()];
    void dynamic.resource(type);
    const second = dynamic.resource(type, { signal: abort.signal });
    abort.abort(new Error("enough"));
    await expect(Promise.race([second, sleep(1000)])).rejects.toThrow("enough");
  });

  test("serves built-in kinds, and is not misled by their subresources", async () => {
    const namespaces = await api.resource({ apiVersion: "v1", kind: "Namespace" });
    expect(nameOf(await namespaces.get(namespace))).toBe(namespace);
    await expect(api.resource({ apiVersion: "apps/v1", kind: "Scale" })).rejects.toMatchObject({ statusCode: 404 });
  });

  test.each(["", "a/b/c", "../v1", undefined])("refuses the API version %p", async (apiVersion) => {
    await expect(api.resource({ apiVersion, kind: "Pod" })).rejects.toThrow(/apiVersion must be/);
  });
});
