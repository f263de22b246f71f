jest.mock("ferrokube");
const { KubernetesRESTClient, RatelimitedKubernetesRESTClient } = require("ferrokube");

test("an automock has every method, and serves a real resource client", async () => {
  const rest = new KubernetesRESTClient();
  rest.get.mockResolvedValue({ items: ["mocked"] });
  const { KubernetesAPI } = jest.requireActual("ferrokube");

  expect(await new KubernetesAPI(rest).core().v1().pods().list()).toEqual(["mocked"]);
  expect(jest.isMockFunction(new RatelimitedKubernetesRESTClient().watch)).toBe(true);
});
