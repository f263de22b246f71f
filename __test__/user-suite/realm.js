// node.test.js runs this folder under each supported version of jest.
const { KubernetesError, ResourceClient } = require("ferrokube");
const { createAPI } = require("../support/cluster");

const roles = createAPI().rbac().v1().clusterRoles();

test("results, errors and promises belong to this realm", async () => {
  const listing = roles.list();
  expect(listing).toBeInstanceOf(Promise);
  const listed = await listing;
  expect(listed).toBeInstanceOf(Array);
  expect(listed[0].metadata.managedFields[0]).toBeInstanceOf(Object);
  expect(listed[0]).toStrictEqual(JSON.parse(JSON.stringify(listed[0])));
  expect(JSON.parse(JSON.stringify(listed[0]))).toMatchObject(listed[0]);
  expect(await roles.get("view")).toBeInstanceOf(Object);
  await expect(roles.get("")).rejects.toBeInstanceOf(TypeError);
  await expect(roles.delete("missing")).rejects.toBeInstanceOf(KubernetesError);
});

test("requests and list-watches go on under fake timers", async () => {
  jest.useFakeTimers();
  const handler = jest.fn();
  const handle = roles.listWatch(handler);
  await handle.initialized;
  handle.stop();
  await handle.done;
  jest.useRealTimers();
  expect(handler.mock.calls[0][0].type).toBe("ADDED");
});

test("a spy of another file is not here", () => {
  expect(jest.isMockFunction(ResourceClient.prototype.put)).toBe(false);
  jest.spyOn(ResourceClient.prototype, "put");
});
