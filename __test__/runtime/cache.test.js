const { CustomResourceClient, GenericClientConfig, KubernetesAPI, KubernetesRESTClient } = require("ferrokube");
const { NamespacedResourceClient } = require("ferrokube");
const { Cache } = require("ferrokube/runtime");
const { runScript } = require("../support/child");
const { cluster, createAPI, createNamespace, createRESTClient, installCRD, request } = require("../support/cluster");
const { failure, startMockServer } = require("../support/mock-server");
const { until } = require("../support/until");

const cleanups = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

const names = (objects) => objects.map(({ metadata }) => metadata.name);
const configMapsOf = (rest) => new KubernetesAPI(rest).core().v1().configMaps();
// Large enough that a few make a response which is packed on tokio.
const data = { text: "Grüße 🚀 <&> ".repeat(500) };

/** A started cache, and what its listeners have heard. */
async function started(client, options) {
  const cache = new Cache(client, options);
  const heard = [];
  for (const type of ["add", "update", "delete"]) {
    cache.on(type, ({ metadata }) => heard.push(`${type} ${metadata.name}`));
  }
  cleanups.push(() => cache.stop());
  await cache.start();
  return { cache, heard };
}

describe("on a real server", () => {
  let namespace, configMaps;
  beforeEach(async () => {
    namespace = await createNamespace("cache");
    configMaps = createAPI().core().v1().configMaps().namespace(namespace);
  });
  const create = (name, metadata, more) => configMaps.post({ metadata: { name, ...metadata }, data, ...more });

  test("lists in pages, follows changes and returns what the server does, kind included", async () => {
    const created = await Promise.all([..."abcdefg"].map((name) => create(name)));
    const rest = createRESTClient();
    const get = jest.spyOn(rest, "get");
    const { cache, heard } = await started(configMapsOf(rest).namespace(namespace), { pageSize: 3 });
    expect(get).toHaveBeenCalledTimes(3);
    expect(cache.list()).toStrictEqual(created);

    const updates = [];
    cache.on("update", (...states) => updates.push(states));
    const patched = await configMaps.patchMerge("a", { data: { more: "1" } });
    await configMaps.delete("b");
    await create("h");
    await until(() => cache.get(namespace, "h"));
    expect(heard.slice(7)).toEqual(["update a", "delete b", "add h"]);
    expect(updates).toStrictEqual([[patched, created[0]]]);
    expect([cache.size, cache.get(namespace, "b")]).toEqual([7, undefined]);
  });

  test("a caller cannot corrupt it", async () => {
    await create("a");
    const { cache } = await started(configMaps);
    cache.get(namespace, "a").data.text = "changed";
    cache.list()[0].metadata.managedFields.length = 0;
    expect(cache.get(namespace, "a")).toStrictEqual(await configMaps.get("a"));
  });

  test("selectors agree with the server's", async () => {
    const labelSets = [{}, { a: "1" }, { a: "2", b: "" }, { "example.com/c": "x", b: "1" }];
    await Promise.all(labelSets.map((labels, at) => create(`n${at}`, { labels })));
    const { cache } = await started(configMaps.allNamespaces());
    const texts = ["a=1", "a!=1", "a", "!a", "b=", "a in (1,2),b", "a notin (2)", "example.com/c==x", ""];
    for (const labelSelector of [...texts, { a: "2" }, { b: { operator: "notexists" } }]) {
      expect(names(cache.list({ namespace, labelSelector }))).toEqual(names(await configMaps.list({ labelSelector })));
    }
    expect(() => cache.list({ labelSelector: { a: "1,b" } })).toThrow("not a valid value");
    expect(() => cache.list({ fieldSelector: { a: "1" } })).toThrow("use an index");
  });

  test("finds objects by owner and by field, and drops those that leave its selector", async () => {
    const owner = await create("owner");
    const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: owner.metadata.uid }];
    const labels = { "example.com/shard": "1" };
    await create("child", { labels, ownerReferences, finalizers: ["example.com/a", "example.com/b"] });
    const indexes = { finalizer: "metadata.finalizers", shard: ["metadata", "labels", "example.com/shard"] };
    const { cache, heard } = await started(configMaps, { indexes, labelSelector: labels });
    const found = () => [cache.ownedBy(owner), cache.byIndex("finalizer", "example.com/b"), cache.byIndex("shard", 1)];
    expect(found().map(names)).toEqual([["child"], ["child"], ["child"]]);
    expect(() => cache.byIndex("other", "x")).toThrow('no index called "other"');

    await configMaps.patchMerge("child", { metadata: { labels: null, finalizers: null } });
    await until(() => heard.includes("delete child"));
    expect(found()).toEqual([[], [], []]);
  });

  test("holds custom and cluster-scoped resources", async () => {
    const { apiBase, apiVersion, kind, plural, remove } = await installCRD();
    cleanups.push(remove);
    const inner = new NamespacedResourceClient(createRESTClient(), apiBase, `/${plural}`);
    const widgets = new CustomResourceClient(inner, kind, apiVersion).namespace(namespace);
    const created = await Promise.all([..."abcd"].map((name) => widgets.post({ metadata: { name }, spec: data })));
    expect((await started(widgets)).cache.list()).toStrictEqual(created);
    const { cache } = await started(createAPI().core().v1().namespaces());
    expect(cache.get(undefined, namespace)).toStrictEqual(await request("GET", `/api/v1/namespaces/${namespace}`));
  });

  test("a decorator that changes lists and events is obeyed", async () => {
    await Promise.all([..."abcd"].map((name) => create(name)));
    const rest = createRESTClient();
    const redact = (object) => ({ ...object, data: {} });
    const decorated = {
      async get(...args) {
        const list = await rest.get(...args);
        list.items = list.items.map(redact);
        return list;
      },
      watch: (url, onEvent, ...more) =>
        rest.watch(url, ({ type, object }) => onEvent({ type, object: redact(object) }), ...more),
    };
    const { cache } = await started(configMapsOf(decorated).namespace(namespace));
    await create("e");
    await until(() => cache.size === 5);
    expect(cache.list().map((object) => object.data)).toEqual([{}, {}, {}, {}, {}]);
  });

  test("a listener that throws is reported, and the others still hear", async () => {
    const onError = jest.fn();
    const { cache } = await started(configMaps, { onError });
    const [failed, last] = [new Error("listener"), jest.fn()];
    cache.on("add", () => Promise.reject(failed));
    cache.on("add", () => JSON.parse("{"));
    cache.on("add", last);
    cache.on("add", last)();
    await create("a");
    await until(() => onError.mock.calls.length === 2);
    expect(onError).toHaveBeenCalledWith(failed);
    expect(last).toHaveBeenCalledTimes(1);
  });

  test("after a restart it reports what it missed", async () => {
    await Promise.all([..."abcd"].map((name) => create(name)));
    const { cache, heard } = await started(configMaps);
    cache.stop();
    await Promise.all([configMaps.delete("a"), configMaps.patchMerge("b", { data: { more: "1" } })]);
    await configMaps.delete("c");
    await create("c");
    await cache.start();
    expect(heard.slice(4)).toEqual(["delete a", "update b", "delete c", "add c"]);
  });

  test("after a stop in the middle of a list, a restart reports the rest", async () => {
    await Promise.all([..."abc"].map((name) => create(name)));
    const [cache, heard] = [new Cache(configMaps), []];
    cleanups.push(() => cache.stop());
    cache.on("add", ({ metadata }) => heard.push(metadata.name) === 1 && cache.stop());
    await expect(cache.start()).rejects.toMatchObject({ name: "AbortError" });
    expect(heard).toEqual(["a"]);
    await cache.start();
    expect(heard).toEqual(["a", "b", "c"]);
  });

  test("holds an object that is nested deeply and has odd keys and numbers", async () => {
    const crd = await installCRD();
    cleanups.push(crd.remove);
    const widgets = (await createAPI().resource(crd)).namespace(namespace);
    const deep = JSON.parse(`${'{"a":'.repeat(500)}1${"}".repeat(500)}`);
    const spec = { ...JSON.parse('{"__proto__":1}'), deep, "": "\0\u2028", huge: 1e300, data };
    const create = (name) => widgets.post({ metadata: { name }, spec });
    const listed = await create("listed");
    const { cache } = await started(widgets, { indexes: { a: "spec.deep.a", huge: "spec.huge" } });
    const watched = await create("watched");
    await until(() => cache.size === 2);
    expect(JSON.stringify(cache.byIndex("huge", 1e300))).toBe(JSON.stringify([listed, watched]));
  });

  test("refuses reads before it has synced, and rejects for a kind that the server lacks", async () => {
    const cache = new Cache(new NamespacedResourceClient(createRESTClient(), "/apis/absent.example.com/v1", "/things"));
    await expect(cache.start()).rejects.toThrow("is its API group or CRD installed?");
    expect(() => cache.list()).toThrow("has not synced");
    expect(() => new Cache({})).toThrow("client must be a resource client");
    expect(() => new Cache(configMaps, { indexes: { a: "spec..x" } })).toThrow("indexes.a must be a path");
  });

  test("the process exits after stop()", async () => {
    const script = async (kubeconfig) => {
      const { GenericClientConfig: Config, KubernetesAPI: API, KubernetesRESTClient: REST } = require("ferrokube");
      const namespaces = new API(new REST(new Config(kubeconfig))).core().v1().namespaces();
      const cache = new (require("ferrokube/runtime").Cache)(namespaces);
      await cache.start();
      cache.stop();
      return cache.get("", "default").kind;
    };
    expect((await runScript(script, { input: cluster.kubeconfig })).result).toBe("Namespace");
  });
});

describe("on a scripted server", () => {
  const item = (name, resourceVersion) => ({ metadata: { name, namespace: "n", uid: name, resourceVersion }, data });
  const list = (items, metadata) => ({ kind: "ConfigMapList", apiVersion: "v1", metadata, items });

  async function clientOf(handler) {
    const mock = await startMockServer(handler);
    cleanups.push(() => mock.close());
    return { mock, client: configMapsOf(new KubernetesRESTClient(new GenericClientConfig(mock.kubeconfig))) };
  }

  test("a relist shows nothing until its last page, and then only real changes", async () => {
    const pending = [];
    const { client, mock } = await clientOf((_, response) => pending.push(response));
    const next = () => until(() => pending.shift());
    const starting = started(client);
    (await next()).json(list([item("a", "1"), item("b", "1"), item("c", "1")], { resourceVersion: "1" }));
    const { cache, heard } = await starting;

    const watch = await next();
    watch.event("MODIFIED", { kind: "ConfigMap", apiVersion: "v1", ...item("a", "2") });
    watch.event("BOOKMARK", { metadata: { resourceVersion: "3" } });
    watch.end();
    (await next()).event("ERROR", failure(410, "Expired"));
    expect(mock.requests.at(-1).query.resourceVersion).toBe("3");
    (await next()).json(list([item("a", "2"), item("b", "5"), item("d", "6")], { continue: "more" }));
    const lastPage = await next();
    expect(names(cache.list())).toEqual(["a", "b", "c"]);
    lastPage.json(list([item("e", "7")], { resourceVersion: "8" }));
    await next();
    expect(heard.slice(3)).toEqual(["update a", "delete c", "update b", "add d", "add e"]);
    expect(mock.requests.at(-1).query.resourceVersion).toBe("8");
  });

  test("reads events in any layout, and reports one that it cannot hold", async () => {
    const spaced = JSON.stringify({ object: item("a", "2"), type: "ADDED" }, null, 1).replaceAll("\n", "");
    const { client } = await clientOf(({ query }, response) => {
      if (!query.watch) return response.json(list([], { resourceVersion: "1" }));
      response.openStream().write(`${spaced}\r\n`);
      response.event("ADDED", { metadata: { resourceVersion: "3" } });
      response.event("ADDED", item("b", "4"));
    });
    const onError = jest.fn();
    const { heard } = await started(client, { onError });
    await until(() => heard.length === 2);
    expect(heard).toEqual(["add a", "add b"]);
    expect((await until(() => onError.mock.calls[0]))[0].message).toContain("needs a metadata.name");
  });

  test("reports a failed watch once", async () => {
    let watches = 0;
    const { client } = await clientOf(({ query }, response) => {
      if (!query.watch) return response.json(list([], { resourceVersion: "1" }));
      return watches++ === 0 ? response.fail(403, "Forbidden") : response.openStream();
    });
    const onError = jest.fn();
    await started(client, { onError });
    await until(() => watches === 2);
    expect(onError.mock.calls).toMatchObject([[{ statusCode: 403 }]]);
  });

  test("when its pages expire it lists in one piece", async () => {
    const { client } = await clientOf(({ query }, response) => {
      if (query.watch) return response.openStream();
      if (query.continue) return response.fail(410, "Expired");
      response.json(query.limit ? list([item("old", "1")], { continue: "more" }) : list([item("new", "2")], {}));
    });
    expect((await started(client)).heard).toEqual(["add new"]);
  });

  test("a list with an item that has no name is refused", async () => {
    const items = [item("a", "1"), item("b", "1"), { metadata: {}, data }];
    const { client } = await clientOf((_, response) => response.json(list(items, {})));
    await expect(started(client)).rejects.toMatchObject({ code: "ERR_INVALID_RESPONSE" });
  });
});

test("works on a fake REST client, and on a fake resource client", async () => {
  const [a, b] = [{ metadata: { name: "a" } }, { metadata: { name: "b" } }];
  const events = [
    { type: "MODIFIED", object: a },
    { type: "ADDED", object: b },
    { type: "MODIFIED", object: { ...a, data } },
  ];
  const rest = {
    get: async () => ({ items: [a] }),
    watch: (_, onEvent) => new Promise(() => events.forEach((event) => onEvent(event))),
  };
  const resource = {
    listWatch(onEvent, _, { onResync }) {
      const initialized = onResync([a]).then(() => events.forEach((event) => onEvent(event)));
      return { initialized, done: new Promise(() => {}), stop() {} };
    },
  };
  for (const client of [configMapsOf(rest), resource]) {
    const { cache, heard } = await started(client);
    await until(() => heard.length === 3);
    expect(heard).toEqual(["add a", "add b", "update a"]);
    expect(cache.list()).toEqual([{ ...a, data }, b]);
  }
});
