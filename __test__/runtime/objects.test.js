const { Controller, EventRecorder, addFinalizer, removeFinalizer, withFinalizer } = require("ferrokube/runtime");
const { getCondition, patchCondition, setCondition, withOwner } = require("ferrokube/runtime");
const { createAPI, createNamespace, installCRD } = require("../support/cluster");
const { until } = require("../support/until");

const api = createAPI();
let crd, namespace, widgets;

beforeAll(async () => (crd = await installCRD()));
afterAll(() => crd.remove());
beforeEach(async () => {
  namespace = await createNamespace("objects");
  widgets = (await api.resource(crd)).namespace(namespace);
});

const create = (name) => widgets.post({ metadata: { name }, spec: { size: 1 } });

test("finalizers that are changed from an outdated object leave the others alone", async () => {
  const outdated = await create("a");
  const names = ["example.com/a", "example.com/b", "example.com/c"];
  const results = await Promise.all(names.map((name) => addFinalizer(widgets.allNamespaces(), outdated, name)));
  await removeFinalizer(widgets, results[1], names[1]);
  expect((await widgets.get("a")).metadata.finalizers.toSorted()).toEqual([names[0], names[2]]);
});

test("a namesake of a deleted object is not touched", async () => {
  const deleted = await create("a");
  await widgets.delete("a");
  await create("a");
  await expect(addFinalizer(widgets, deleted, "example.com/a")).rejects.toMatchObject({ statusCode: 404 });
  expect((await widgets.get("a")).metadata.finalizers).toBeUndefined();
});

test("withFinalizer keeps a deleted object until its cleanup has succeeded", async () => {
  await create("a");
  const apply = jest.fn();
  const cleanup = jest.fn().mockRejectedValueOnce(new Error("busy")).mockResolvedValueOnce({ requeueAfterMs: 5 });
  const reconcile = withFinalizer(widgets, "example.com/cleanup", { apply, cleanup });
  const controller = new Controller(widgets, reconcile, { onError() {} });
  await controller.start();
  const [first] = await until(() => apply.mock.calls[0]);
  await widgets.delete("a");
  await until(async () => !(await widgets.get("a")));
  await controller.stop();
  expect(first.metadata.finalizers).toEqual(["example.com/cleanup"]);
  expect(cleanup).toHaveBeenCalledTimes(3);
});

test("withFinalizer leaves an object alone whose deletion has begun unseen", async () => {
  const outdated = await addFinalizer(widgets, await create("a"), "example.com/other");
  await widgets.delete("a");
  const step = jest.fn();
  await withFinalizer(widgets, "example.com/cleanup", { apply: step, cleanup: step })(outdated, {});
  expect(step).not.toHaveBeenCalled();
  await removeFinalizer(widgets, outdated, "example.com/other");
});

test("withOwner refuses what the garbage collector would get wrong", async () => {
  const [a, b] = [await create("a"), await create("b")];
  const child = withOwner(withOwner({ metadata: { name: "child" } }, a), a);
  const reference = { apiVersion: crd.apiVersion, kind: "Widget", name: "a", uid: a.metadata.uid };
  expect(child.metadata).toEqual({
    name: "child",
    namespace,
    ownerReferences: [{ ...reference, controller: true, blockOwnerDeletion: true }],
  });
  expect(withOwner(child, b, { controller: false }).metadata.ownerReferences).toHaveLength(2);
  expect(() => withOwner(child, b)).toThrow("another controller");
  expect(() => withOwner({ metadata: { namespace: "other" } }, a)).toThrow("namespace of its owner");
  expect(() => withOwner(child, { metadata: { name: "unsaved" } })).toThrow("owner.metadata.uid must be a string");
});

test("withOwner says why a listed object will not do, and the writes why a promise is no client", async () => {
  const [listed] = await api
    .core()
    .v1()
    .namespaces()
    .list({ fieldSelector: { "metadata.name": namespace } });
  expect(() => withOwner({ metadata: {} }, listed)).toThrow("use get() or a Cache");
  await expect(addFinalizer(api.resource(crd), await create("a"), "a.b/c")).rejects.toThrow("await api.resource()");
});

test("a condition's time moves only with its status", () => {
  const old = { type: "Ready", status: "True", reason: "Fine", lastTransitionTime: "2020-01-01T00:00:00Z" };
  const object = { metadata: {}, status: { conditions: [old], size: 1 } };
  expect(setCondition(object, { type: "Ready", status: true, reason: "Fine" })).toBe(false);
  expect(setCondition(object, { type: "Ready", status: true, reason: "Better" })).toBe(true);
  expect(object.status).toEqual({ conditions: [{ ...old, reason: "Better", message: "" }], size: 1 });
  setCondition(object, { type: "Ready", status: "Unknown", reason: "Lost" });
  expect(Date.parse(getCondition(object, "Ready").lastTransitionTime)).toBeGreaterThan(Date.now() - 60_000);
  expect(() => setCondition(object, { type: "Ready", status: "true", reason: "X" })).toThrow("condition.status");
});

test("setCondition keeps the conditions of an array behind a Proxy", () => {
  const object = { metadata: {}, status: { conditions: new Proxy([{ type: "Other", status: "True" }], {}) } };
  setCondition(object, { type: "Ready", status: true, reason: "Fine" });
  expect(object.status.conditions.map(({ type }) => type)).toEqual(["Other", "Ready"]);
});

test("patchCondition keeps other conditions, names the generation it saw, and does not write twice", async () => {
  const outdated = await create("a");
  await widgets.patchMerge("a", { spec: { size: 2 } });
  await patchCondition(widgets, outdated, { type: "First", status: true, reason: "Yes" });
  const second = { type: "Second", status: false, reason: "No", message: "why" };
  const written = await patchCondition(widgets, outdated, second);
  expect(written.status.conditions).toMatchObject([
    { type: "First", status: "True", observedGeneration: 1 },
    { type: "Second", status: "False", message: "why", observedGeneration: 1 },
  ]);
  expect(await patchCondition(widgets, written, { ...second, observedGeneration: 1 })).toBe(written);
});

test("a write that undoes another is not lost when both are given the same object", async () => {
  const ready = (status) => ({ type: "Ready", status, reason: "Checked" });
  const outdated = await patchCondition(widgets, await create("a"), ready(true));
  await patchCondition(widgets, outdated, ready(false));
  await patchCondition(widgets, outdated, ready(true));
  await addFinalizer(widgets, outdated, "example.com/a");
  await removeFinalizer(widgets, outdated, "example.com/a");
  const latest = await widgets.get("a");
  expect([getCondition(latest, "Ready").status, latest.metadata.finalizers ?? []]).toEqual(["True", []]);

  setCondition(latest, ready(false));
  await patchCondition(widgets, latest, ready(false));
  expect(getCondition(await widgets.get("a"), "Ready").status).toBe("False");
});

test.each([
  ["no status subresource", { subresources: {} }],
  ["schema needs status.conditions", { schema: { type: "object", properties: { status: { type: "object" } } } }],
])("patchCondition tells a deleted object from a kind that cannot hold conditions: %s", async (message, fields) => {
  const other = await installCRD(fields);
  const client = (await api.resource(other)).namespace(namespace);
  const object = await client.post({ metadata: { name: "a" } });
  const patch = () => patchCondition(client, object, { type: "Ready", status: true, reason: "Fine" });
  await expect(patch()).rejects.toMatchObject({
    code: "ERR_CONDITIONS_UNSUPPORTED",
    message: expect.stringContaining(message),
  });
  await client.delete("a");
  await expect(patch()).rejects.toMatchObject({ statusCode: 404 });
  await other.remove();
});

test("Events are counted when they repeat, also after they have expired, and a failure is only reported", async () => {
  const [widget, onError] = [await create("a"), jest.fn()];
  const recorder = new EventRecorder(api, "widget-operator", onError);
  const events = api.core().v1().events().namespace(namespace);
  const event = { type: "Warning", reason: "TooBig", message: "size 9" };
  await recorder.record(widget, event);
  await recorder.record(widget, event);
  const [stored, ...others] = await events.list({ fieldSelector: { "involvedObject.uid": widget.metadata.uid } });
  expect([stored, others]).toMatchObject([{ ...event, count: 2, source: { component: "widget-operator" } }, []]);
  await events.delete(stored);
  await recorder.record(widget, event);
  expect(await events.list()).toMatchObject([{ count: 3 }]);
  expect(onError).not.toHaveBeenCalled();
  await recorder.record(widget, { reason: "NoMessage" });
  expect(onError.mock.calls[0][0].message).toContain("event.message must be a string");
});
