import { GenericClientConfig, IKubernetesRESTClient, KubernetesRESTClient } from "@mittwald/kubernetes";
import nock from "nock";
import { Registry } from "prom-client";
import { FlagClient, flagLabels } from "../src/flag_client";
import { Flags } from "../src/flags";

const collection = "/api/v1/namespaces/shop/configmaps";
const flagsOn = (rest: IKubernetesRESTClient) => new Flags(new FlagClient(rest, new Registry(), "shop"), "shop");

describe("over HTTP", () => {
  const server = "https://127.0.0.1:1";
  const config = new GenericClientConfig({
    apiVersion: "v1",
    clusters: [{ name: "test", cluster: { server } }],
    users: [{ name: "test", user: { token: "token" } }],
    contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    "current-context": "test",
  });
  const flags = flagsOn(new KubernetesRESTClient(config));
  const stored = { metadata: { name: "search", labels: flagLabels }, data: { on: "true" } };
  const cluster = () => nock(server, { reqheaders: { authorization: "Bearer token" } });

  afterEach(() => expect(nock.pendingMocks()).toEqual([]));
  afterAll(() => nock.restore());

  test("a new flag is created with its label", async () => {
    cluster().get(`${collection}/search`).reply(404).post(collection, stored).reply(201, stored);
    await flags.set("search", true);
  });

  test("a refusal has the server's message", async () => {
    const status = { kind: "Status", status: "Failure", message: "not allowed", code: 403 };
    cluster().get(`${collection}/search`).reply(200, stored).put(`${collection}/search`, stored).reply(403, status);
    await expect(flags.set("search", true)).rejects.toThrow(new Error("not allowed"));
  });

  test("clear deletes by label", async () => {
    cluster().delete(collection).query({ labelSelector: "example.com/feature-flag=true" }).reply(200, {});
    await flags.clear();
  });
});

test("flags follow the list and the watch of a mocked client", async () => {
  const flag = (on: string) => ({
    metadata: { name: "search", namespace: "shop", resourceVersion: "2" },
    data: { on },
  });
  const rest: jest.Mocked<IKubernetesRESTClient> = {
    get: jest.fn().mockResolvedValue({ metadata: { resourceVersion: "2" }, items: [flag("true")] }),
    watch: jest.fn().mockReturnValue(new Promise(() => {})),
    post: jest.fn(),
    put: jest.fn(),
    patch: jest.fn(),
    delete: jest.fn(),
  };
  const flags = flagsOn(rest);
  const controller = await flags.start();
  expect(await flags.isOn("search")).toBe(true);

  const expected = expect.objectContaining({ labelSelector: flagLabels, resourceVersion: 2 });
  expect(rest.watch).toHaveBeenCalledWith(collection, expect.any(Function), expect.any(Function), expected);
  await rest.watch.mock.calls[0][1]({ type: "MODIFIED", object: flag("false") });
  expect(await flags.isOn("search")).toBe(false);
  controller.stop();
});
