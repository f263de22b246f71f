// The contract of listWatch and Informer, on a fake REST client. faults.test.js covers the network.
const { CachingLookupStore, DefaultListWatchErrorStrategy, Informer, ResourceClient } = require("ferrokube");
const { ListWatch } = require("ferrokube/resource_listwatch");
const { runScript } = require("./support/child");

const object = (name, resourceVersion = "1", uid = name) => ({ metadata: { name, uid, resourceVersion } });
const list = (resourceVersion, ...items) => ({ metadata: { resourceVersion }, items });
const reset = Object.assign(new Error("reset"), { code: "ECONNRESET" });
const settle = (milliseconds = 0) => jest.advanceTimersByTimeAsync(milliseconds);

let rest, watches, client, seen, handle;
const note = ({ type, object: { metadata } }) => void seen.push(`${type} ${metadata.name}@${metadata.resourceVersion}`);

beforeEach(() => {
  jest.useFakeTimers();
  [watches, seen] = [[], []];
  rest = {
    get: jest.fn().mockResolvedValue(list("5", object("a"), object("b"))),
    watch: (url, emit, onError, options) =>
      new Promise((resolve, reject) =>
        watches.push({ emit: (type, one) => emit({ type, object: one }).catch(onError), options, resolve, reject }),
      ),
  };
  client = new ResourceClient(rest, "/api/v1", "things");
});
afterEach(() => {
  handle?.stop();
  jest.useRealTimers();
});

test("onResync and each ADDED handler are awaited in turn, and live handlers are not", async () => {
  const slowly = (step) => async (subject) => {
    step(subject);
    await new Promise((resolve) => setTimeout(resolve, 10));
  };
  handle = client.listWatch(slowly(note), undefined, { onResync: slowly(({ length }) => seen.push(length)) });
  handle.initialized.then(() => seen.push("initialized"));
  await settle(15);
  expect(seen).toEqual([2, "ADDED a@1"]);
  await settle(15);
  watches[0].emit("MODIFIED", object("a", "6"));
  watches[0].emit("MODIFIED", object("a", "7"));
  expect(seen.slice(2)).toEqual(["ADDED b@1", "initialized", "MODIFIED a@6", "MODIFIED a@7"]);
});

test("what a handler throws goes to the error handler, and the watch resumes after that event", async () => {
  const errors = [];
  const fail = () => {
    throw reset;
  };
  handle = client.listWatch(fail, (error) => errors.push(error), { skipAddEventsOnResync: true });
  await handle.initialized;
  await watches[0].emit("ADDED", object("c", "8"));
  watches[0].resolve({ resourceVersion: 0 });
  await settle();
  expect(errors).toEqual([reset]);
  expect(watches.map(({ options }) => options.resourceVersion)).toEqual([5, 8]);
  expect(rest.get).toHaveBeenCalledTimes(1);
});

test("errors go to the strategy, then to onError, and too many reject done", async () => {
  const errorStrategy = (_, count) => (seen.push(count), { resync: false, backoff: 50 });
  const options = {
    errorStrategy,
    onError: (error) => seen.push(error),
    abortAfterErrorCount: 2,
    skipAddEventsOnResync: true,
  };
  handle = client.listWatch(note, undefined, options);
  const done = handle.done.catch((error) => error.message);
  await handle.initialized;
  for (const established of [false, true, false, false]) {
    if (established) watches.at(-1).options.onEstablished();
    watches.at(-1).reject(reset);
    await settle(50);
  }
  expect(seen).toEqual([1, reset, 1, reset, 2, reset, 3, reset]);
  expect(await done).toBe("more than 2 consecutive errors when watching /api/v1/things");
});

test("a relist is retried, and reports what was deleted meanwhile with its last state", async () => {
  handle = client.listWatch(note);
  await handle.initialized;
  watches[0].emit("MODIFIED", object("b", "6"));
  rest.get.mockRejectedValueOnce(reset).mockResolvedValue(list("3", object("a", "2", "new uid")));
  watches[0].emit("ERROR", { kind: "Status", code: 410 });
  watches[0].resolve({ resourceVersion: 6 });
  await settle(1000);
  expect(seen.slice(3)).toEqual(["DELETED a@1", "DELETED b@6", "ADDED a@2"]);
  expect(watches[1].options.resourceVersion).toBe(3);
});

test("an object whose handler throws in a relist holds up neither the others nor the watch", async () => {
  const errors = [];
  const failOnBad = (event) => (event.object.metadata.name === "bad" ? Promise.reject(reset) : note(event));
  handle = client.listWatch(failOnBad, (error) => errors.push(error));
  await handle.initialized;
  rest.get.mockResolvedValue(list("9", object("a"), object("bad"), object("c")));
  watches[0].resolve({ resourceVersion: 5, resyncRequired: true });
  await settle();
  expect(seen.slice(2)).toEqual(["DELETED b@1", "ADDED a@1", "ADDED c@1"]);
  expect([errors, watches[1].options.resourceVersion]).toEqual([[reset], 9]);

  await expect(client.listWatch(failOnBad).initialized).rejects.toBe(reset);
});

test("a relist that is answered with other JSON deletes nothing", async () => {
  const onError = jest.fn();
  handle = client.listWatch(note, undefined, { onError });
  await handle.initialized;
  rest.get.mockResolvedValueOnce({ message: "please log in" });
  watches[0].resolve({ resourceVersion: 5, resyncRequired: true });
  await settle(1000);
  expect(seen.slice(2)).toEqual(["ADDED a@1", "ADDED b@1"]);
  expect(onError.mock.calls).toEqual([[expect.objectContaining({ code: "ERR_INVALID_RESPONSE" })]]);
});

test("a short list needs no turn of the event loop, however slow its handler", async () => {
  const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  handle = client.listWatch((event) => (block(), note(event)));
  for (let tick = 0; tick < 100; tick++) await Promise.resolve();
  expect([seen.length, watches.length]).toEqual([2, 1]);
});

test("onResync and onError are called as methods of the options", async () => {
  const receivers = [];
  function noteReceiver() {
    receivers.push(this);
  }
  const options = { onResync: noteReceiver, onError: noteReceiver };
  handle = client.listWatch(note, undefined, options);
  await handle.initialized;
  watches[0].reject(reset);
  await settle();
  expect(receivers.map((receiver) => receiver === options)).toEqual([true, true]);
});

test.each([
  [undefined, 1],
  [4, 4],
])("with resyncAfterIterations of %s, twelve watches take %i lists", async (resyncAfterIterations, lists) => {
  handle = client.listWatch(note, undefined, { resyncAfterIterations });
  await handle.initialized;
  for (let version = 6; version < 18; version++) {
    watches.at(-1).resolve({ resourceVersion: version });
    await settle();
  }
  expect([watches.length, rest.get.mock.calls.length]).toEqual([13, lists]);
});

test("stop ends a back-off at once, even unbound", async () => {
  handle = client.listWatch(note);
  await handle.initialized;
  watches[0].reject(reset);
  await settle();
  const { stop } = handle;
  stop();
  watches[0].emit("ADDED", object("late"));
  await handle.done;
  expect([seen.length, watches.length, jest.getTimerCount()]).toEqual([2, 1, 0]);
});

test("stop or a signal in the middle of a list ends it there", async () => {
  const abort = new AbortController();
  for (const end of [() => handle.stop(), () => abort.abort()]) {
    handle = client.listWatch((event) => (note(event), end()), undefined, { signal: abort.signal });
    await expect(handle.initialized).rejects.toMatchObject({ name: "AbortError" });
    await handle.done;
  }
  expect([seen, watches]).toEqual([["ADDED a@1", "ADDED a@1"], []]);
});

test("one catch is enough for a failed first list, and none is not", async () => {
  jest.useRealTimers();
  const countUnhandled = async () => {
    const failing = new (require("ferrokube").ResourceClient)({ get: () => Promise.reject(new Error()) }, "/a", "b");
    const counts = [];
    process.on("unhandledRejection", () => counts[counts.length - 1]++);
    for (const caught of ["initialized", "done", "neither"]) {
      counts.push(0);
      failing.listWatch(() => {})[caught]?.catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return counts;
  };
  expect((await runScript(countUnhandled)).result).toEqual([0, 0, 1]);
});

test("ListWatch records in the caller's own metrics", async () => {
  const watchOpenCount = { inc: jest.fn(), dec: jest.fn() };
  handle = new ListWatch(note, undefined, rest, "/x", "x", {}, { watchOpenCount }).run();
  await handle.initialized;
  handle.stop();
  await handle.done;
  expect([watchOpenCount.inc.mock.calls, watchOpenCount.dec.mock.calls]).toEqual([
    [[{ baseURL: "/x" }]],
    [[{ baseURL: "/x" }]],
  ]);
});

test("the default strategy retries within a second, caps its back-off and lists only when in doubt", () => {
  const react = DefaultListWatchErrorStrategy;
  expect(react(reset, 1).backoff).toBeLessThan(1000);
  expect(Math.abs(react(reset, 1e9).backoff - 22_500)).toBeLessThanOrEqual(7500);
  const errors = [reset, { statusCode: 429 }, { statusCode: 500 }, new Error("unknown"), undefined];
  expect(errors.map((error) => react(error, 1).resync)).toEqual([false, false, true, true, true]);
});

test("an Informer follows events, and reports what a relist lacks", async () => {
  const informer = new Informer(client);
  informer.store.onSynced((objects) => seen.push(`synced ${objects.length}`));
  informer.store.onStoredOrUpdated(({ metadata }) => seen.push(`stored ${metadata.name}`));
  informer.store.onRemoved(({ metadata }) => seen.push(`removed ${metadata.name}`));
  handle = informer.start();
  await handle.waitForInitialList();
  await watches[0].emit("ADDED", object("c", "6"));
  await watches[0].emit("DELETED", object("b", "7"));
  rest.get.mockResolvedValue(list("9", object("a")));
  watches[0].resolve({ resourceVersion: 7, resyncRequired: true });
  await settle();
  expect(seen).toEqual(["synced 2", "stored c", "removed b", "removed c", "synced 1"]);
  expect([informer.store.get(undefined, "a"), informer.store.get("", "c")]).toEqual([object("a"), undefined]);
  handle.stop();
  await handle.waitUntilFinish();
});

test("an Informer that is started again reports what was deleted in between", async () => {
  const informer = new Informer(client);
  informer.store.onRemoved(({ metadata }) => seen.push(metadata.name));
  for (const items of [[object("a"), object("b")], [object("a")]]) {
    rest.get.mockResolvedValue(list("5", ...items));
    handle = informer.start();
    await handle.waitForInitialList();
    handle.stop();
  }
  expect(seen).toEqual(["b"]);
});

test.each(["stop", "signal"])("an Informer that %s ends in a relist leaves the rest to its next start", async (how) => {
  let abort = new AbortController();
  const options = {
    get signal() {
      return abort.signal;
    },
  };
  const informer = new Informer(client, options);
  handle = informer.start();
  await handle.waitForInitialList();
  informer.store.onSynced(() => seen.push("synced"));
  informer.store.onRemoved(({ metadata }) => {
    if (seen.push(metadata.name) === 1) (how === "stop" ? handle.stop : () => abort.abort())();
  });
  rest.get.mockResolvedValue(list("9"));
  watches[0].resolve({ resourceVersion: 5, resyncRequired: true });
  await settle();
  expect(seen).toEqual(["a"]);

  abort = new AbortController();
  handle = informer.start();
  await handle.waitForInitialList();
  expect(seen).toEqual(["a", "b", "synced"]);
});

test("a CachingLookupStore asks the server again once an entry has expired", async () => {
  const get = jest.fn(async (name) => ({ metadata: { namespace: "ns", name } }));
  const store = new CachingLookupStore({ namespace: () => ({ get }) }, 10);
  const counts = [];
  for (const wait of [0, 9000, 2000]) {
    await settle(wait);
    await store.get("ns", "a");
    counts.push(get.mock.calls.length);
  }
  expect(counts).toEqual([1, 1, 2]);
});
