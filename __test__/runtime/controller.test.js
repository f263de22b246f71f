const { KubernetesAPI } = require("ferrokube");
const { Cache, Controller, withOwner } = require("ferrokube/runtime");
const { Registry } = require("prom-client");
const { createAPI, createNamespace, createRESTClient } = require("../support/cluster");
const { sleep, until } = require("../support/until");

let namespace, api, configMaps, secrets;
const running = [];

beforeEach(async () => {
  namespace = await createNamespace("controller");
  api = createAPI();
  configMaps = api.core().v1().configMaps().namespace(namespace);
  secrets = api.core().v1().secrets().namespace(namespace);
});
afterEach(() => Promise.all(running.splice(0).map((controller) => controller.stop())));

const create = (...names) =>
  Promise.all(names.map((name) => configMaps.post({ metadata: { name }, data: { n: "0" } })));

async function start(controller) {
  running.push(controller);
  await controller.start();
  return controller;
}

/** A reconcile function whose calls last until the test ends them. */
function gated() {
  const calls = [];
  const reconcile = (object, context) => new Promise((finish) => calls.push({ object, context, finish }));
  return { calls, reconcile };
}

test("reconciles existing objects, at most `concurrency` at once", async () => {
  await create("a", "b", "c");
  const { calls, reconcile } = gated();
  const controller = await start(new Controller(configMaps, reconcile, { concurrency: 2 }));
  await until(() => calls.length === 2);
  expect(controller.health()).toEqual({ live: true, ready: true, active: true, queued: 1, running: 2 });
  calls[1].finish();
  await until(() => calls.length === 3);
  expect(calls.map(({ object }) => object.metadata.name)).toEqual(["a", "b", "c"]);
  calls.forEach(({ finish }) => finish());
});

test("changes during a reconcile make one more, with the latest state, after it has ended", async () => {
  await create("a");
  const { calls, reconcile } = gated();
  const controller = await start(new Controller(configMaps, reconcile, { concurrency: 8 }));
  for (const n of "123") await configMaps.patchMerge("a", { data: { n } });
  await until(() => controller.cache.get(namespace, "a").data.n === "3");
  expect(calls).toHaveLength(1);
  calls[0].finish();
  (await until(() => calls[1])).finish();
  await until(() => controller.health().running === 0);
  expect(calls.map(({ object }) => object.data.n)).toEqual(["0", "3"]);
});

test("retries a throw, honours requeueAfterMs, and counts both", async () => {
  await create("a");
  const [registry, onError, failed] = [new Registry(), jest.fn(), new Error("not yet")];
  const steps = [() => Promise.reject(failed), () => JSON.parse("{"), () => ({ requeueAfterMs: 30 }), () => {}];
  const seen = [];
  const reconcile = (_, { failures }) => steps[seen.push(failures) - 1]();
  await start(new Controller(configMaps, reconcile, { registry, onError, minBackoffMs: 5 }));
  await until(() => seen.length === 4);
  expect(seen).toEqual([0, 1, 2, 0]);
  expect(onError.mock.calls).toEqual([
    [failed, `${namespace}/a`],
    [expect.any(SyntaxError), `${namespace}/a`],
  ]);
  expect((await registry.metrics()).split("\n")).toEqual(
    expect.arrayContaining([
      'controller_runtime_reconcile_total{controller="configmaps",result="error"} 2',
      'controller_runtime_reconcile_total{controller="configmaps",result="requeue_after"} 1',
      'controller_runtime_reconcile_total{controller="configmaps",result="success"} 1',
      'controller_runtime_active_workers{controller="configmaps"} 0',
      'workqueue_retries_total{name="configmaps"} 2',
      'workqueue_depth{name="configmaps"} 0',
    ]),
  );
});

test("without onError a failure is printed, but not what the server quotes of a write", async () => {
  await create("a");
  const print = jest.spyOn(console, "error").mockImplementation(() => {});
  await secrets.post({ metadata: { name: "s" } });
  await start(new Controller(configMaps, () => secrets.patchMerge("s", { stringData: { password: ["hunter2"] } })));
  const line = (await until(() => print.mock.calls[0])).join(" ");
  await running[0].stop();
  print.mockRestore();
  expect(line).toContain(`reconciling configmaps ${namespace}/a failed: 422`);
  expect(line).not.toContain("hunter2");
});

test("without onError a refused write is printed with its cause", async () => {
  await create("a");
  const print = jest.spyOn(console, "error").mockImplementation(() => {});
  await start(new Controller(configMaps, () => create("Bad_Name")));
  const line = (await until(() => print.mock.calls[0])).join(" ");
  await running[0].stop();
  print.mockRestore();
  expect(line).toContain('Invalid value: "Bad_Name"');
});

test("a wait that is overdue is none, and one of months does not overflow", async () => {
  await create("a");
  const [delays, onError, seen] = [[-5, 90 * 86_400_000], jest.fn(), []];
  const reconcile = (_, { failures }) => ({ requeueAfterMs: delays[seen.push(failures) - 1] });
  await start(new Controller(configMaps, reconcile, { onError }));
  await until(() => seen.length === 2);
  await sleep(50);
  expect([seen, onError.mock.calls]).toEqual([[0, 0], []]);
});

test("of stop(), start() and stop() in a row, the last counts", async () => {
  const controller = await start(new Controller(configMaps, () => {}));
  const outcomes = await Promise.allSettled([controller.stop(), controller.start(), controller.stop()]);
  expect(controller.health().ready).toBe(false);
  expect(outcomes[1].reason.name).toBe("AbortError");
});

test("a name that `map` returns alone is in the namespace of the watched object", async () => {
  await create("a");
  const reconcile = jest.fn();
  await start(new Controller(configMaps, reconcile).watches(secrets, () => ({ name: "a" })));
  await until(() => reconcile.mock.calls.length === 1);
  await secrets.post({ metadata: { name: "s" } });
  await until(() => reconcile.mock.calls.length === 2, { timeoutMs: 10_000 });
  expect(reconcile.mock.calls[1][0].metadata.name).toBe("a");
});

test("shards share out the objects by label, and hand one over when its label changes", async () => {
  const seen = [];
  for (const shard of "01") {
    await configMaps.post({ metadata: { name: `n${shard}`, labels: { shard } } });
    const reconcile = ({ metadata }) => void seen.push(`${shard} ${metadata.name}`);
    await start(new Controller(configMaps, reconcile, { labelSelector: { shard } }));
  }
  await until(() => seen.length === 2);
  await configMaps.patchMerge("n0", { metadata: { labels: { shard: "1" } } });
  await until(() => seen.length === 3 && running[0].cache.size === 0);
  expect(seen).toEqual(["0 n0", "1 n1", "1 n0"]);
});

test("a reconcile that always asks for another leaves the event loop running, and ends with its object", async () => {
  await create("a");
  const controller = await start(new Controller(configMaps, () => ({ requeueAfterMs: 0 })));
  await configMaps.delete("a");
  await until(() => controller.cache.size === 0);
  await until(() => controller.health().queued + controller.health().running === 0);
  expect(controller.health().live).toBe(true);
});

test("stop() aborts the signal, waits for what runs, starts nothing else, and can be undone", async () => {
  await create("a", "b");
  const { calls, reconcile } = gated();
  const controller = await start(new Controller(configMaps, reconcile, { stuckAfterMs: 10 }));
  await until(() => !controller.health().live);
  const stopping = controller.stop();
  expect(calls[0].context.signal.aborted).toBe(true);
  expect(await Promise.race([stopping, sleep(50, "waiting")])).toBe("waiting");
  calls[0].finish();
  await stopping;
  expect(calls).toHaveLength(1);
  expect(controller.health()).toEqual({ live: true, ready: false, active: false, queued: 0, running: 0 });

  await controller.start();
  (await until(() => calls[1])).finish();
  (await until(() => calls[2])).finish();
  expect(calls[2].context.signal.aborted).toBe(false);
});

test("owns() and watches() trigger the right objects, on one shared watch", async () => {
  const [a] = await create("a", "b", "c");
  const rest = createRESTClient();
  const watch = jest.spyOn(rest, "watch");
  const core = () => new KubernetesAPI(rest).core().v1();
  const [owned, mapped] = [[], []];
  const controllerFor = (seen) =>
    new Controller(core().configMaps().namespace(namespace), ({ metadata }) => void seen.push(metadata.name));
  const map = ({ metadata }) => metadata.labels && { namespace, name: metadata.labels.for };
  const first = await start(controllerFor(owned).owns(core().secrets().namespace(namespace)));
  await start(controllerFor(mapped).watches(core().secrets().namespace(namespace), map));
  const settle = (ownedCount, mappedCount) => until(() => owned.length >= ownedCount && mapped.length >= mappedCount);
  await settle(3, 3);

  await secrets.post(withOwner({ metadata: { name: "s", labels: { for: "b" } } }, a));
  await settle(4, 4);
  await first.stop();
  await secrets.patchMerge("s", { metadata: { labels: { for: "c" } } });
  await settle(4, 6);
  expect([owned.slice(3), mapped.slice(3)]).toEqual([["a"], ["b", "c", "b"]]);
  expect(watch).toHaveBeenCalledTimes(2);
});

test("takes a cache of the caller's, and a cluster-scoped owner", async () => {
  const namespaces = api.core().v1().namespaces();
  const children = new Cache(configMaps);
  const counts = [];
  const reconcile = (owner) => void counts.push(children.ownedBy(owner).length);
  await start(new Controller(namespaces, reconcile, { fieldSelector: { "metadata.name": namespace } }).owns(children));
  await configMaps.post(withOwner({ metadata: { name: "a" } }, await namespaces.get(namespace)));
  await until(() => counts.length === 2);
  await configMaps.delete("a");
  await until(() => counts.length === 3);
  expect(counts).toEqual([0, 1, 0]);
});

test("refuses bad arguments, and rejects start() when a kind is missing", async () => {
  expect(() => new Controller(configMaps)).toThrow("reconcile must be a function");
  expect(() => new Controller(configMaps, () => {}, { concurrency: 0 })).toThrow("must be 1 or more");
  const controller = new Controller(configMaps, () => {}).owns(api.extensions().v1beta1().ingresses());
  await expect(controller.start()).rejects.toMatchObject({ statusCode: 404 });
  expect(controller.health().ready).toBe(false);
});

test("refuses options that it would ignore, and a client that was not awaited", () => {
  const controller = new Controller(configMaps, () => {}, { namespace: undefined });
  const takers = [
    (options) => new Controller(configMaps, () => {}, options),
    (options) => new Controller(new Cache(configMaps), () => {}, options),
    (options) => new Cache(configMaps, options),
    (options) => Cache.shared(configMaps, options),
    (options) => controller.owns(secrets, options),
  ];
  for (const take of takers) {
    expect(() => take({ namespace })).toThrow("pass client.namespace(name)");
    expect(() => take({ labels: {} })).toThrow('unknown option "labels": the options are labelSelector,');
  }
  expect(() => controller.owns(new Cache(secrets), { namespace })).toThrow("to the Cache itself");
  expect(() => new Controller(Promise.resolve(configMaps), () => {})).toThrow("await api.resource()");
});

test("says that `map` must not be async, and reports its rejection", async () => {
  const [onError, failed] = [jest.fn(), new Error("late")];
  await start(new Controller(configMaps, () => {}, { onError }).watches(secrets, () => Promise.reject(failed)));
  await secrets.post({ metadata: { name: "s" } });
  await until(() => onError.mock.calls.length === 2);
  expect(onError.mock.calls.map(([{ message }]) => message).sort()).toEqual([
    "late",
    expect.stringContaining("must not be async"),
  ]);
});
