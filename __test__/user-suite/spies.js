const { KubernetesRESTClient, ResourceClient } = require("ferrokube");
const { createAPI } = require("../support/cluster");

test("spies on prototypes see the calls that a method makes, and none is left from another file", async () => {
  expect(jest.isMockFunction(ResourceClient.prototype.put)).toBe(false);
  const get = jest.spyOn(KubernetesRESTClient.prototype, "get").mockResolvedValue({});
  const put = jest.spyOn(ResourceClient.prototype, "put").mockResolvedValue("replaced");
  const node = { metadata: { name: "n" } };

  expect(await createAPI().core().v1().nodes().apply(node)).toBe("replaced");
  expect(get.mock.calls).toEqual([["/api/v1//nodes/n"]]);
  expect(put.mock.calls[0][0]).toBe(node);
});
