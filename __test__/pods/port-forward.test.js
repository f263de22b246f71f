const { randomBytes } = require("node:crypto");
const { once } = require("node:events");
const http = require("node:http");
const net = require("node:net");
const { buffer, text } = require("node:stream/consumers");
const { cluster } = require("../support/cluster");
const { startKubelet } = require("../support/kubelet");
const { podsOf, withScriptedSocket } = require("../support/pods");
const { until } = require("../support/until");

let kubelet, pods;
const servers = [];
beforeAll(async () => {
  kubelet = await startKubelet(cluster);
  pods = podsOf(cluster.kubeconfig, kubelet.namespace);
});
afterAll(async () => {
  await kubelet.stop();
  for (const server of servers) server.close();
});

/** The name and the port of a pod in which `server` listens. */
async function serving(server) {
  servers.push(server.on("connection", (socket) => socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return [(await kubelet.runPod(undefined, { ports: [port] })).name, port];
}

test("bytes pass both ways, and after end() the answer still comes", async () => {
  const bytes = randomBytes(4 << 20);
  const echo = (socket) => socket.pipe(socket).on("data", () => socket.bytesRead === bytes.length && socket.end());
  const [name, port] = await serving(net.createServer(echo));
  const tunnel = await pods.portForward(name, port);
  expect((await buffer(tunnel.end(bytes))).equals(bytes)).toBe(true);
  await until(() => !kubelet.requests.at(-1).open);
});

test("after end(), a pod that falls silent without closing is an error, behind what it had sent", async () => {
  const [name, port] = await serving(net.createServer((socket) => socket.write("half an ans")));
  const tunnel = await pods.portForward(name, port, { lingerMs: 500 });
  const [first] = await once(tunnel.end("go"), "data");
  expect(String(first)).toBe("half an ans");
  await expect(text(tunnel)).rejects.toMatchObject({
    code: "ERR_PORT_FORWARD_SILENT",
    message: expect.stringMatching(/lingerMs/),
  });
  await until(() => !kubelet.requests.at(-1).open);
});

test("it serves as the socket of an HTTP request", async () => {
  const [name, port] = await serving(http.createServer((request, response) => response.end(request.url)));
  const tunnel = await pods.portForward(name, port);
  const [response] = await once(http.get({ path: "/it", createConnection: () => tunnel }), "response");
  expect(await text(response)).toBe("/it");
});

test("it ends when the pod closes, and destroying it closes the pod's side", async () => {
  const [name, port] = await serving(net.createServer((socket) => socket.on("data", () => socket.end("bye"))));
  const first = await pods.portForward(name, port);
  first.write("x");
  expect(await text(first)).toBe("bye");
  (await pods.portForward(name, port)).destroy();
  await until(() => kubelet.requests.every(({ open }) => !open));
});

test("a closed port, and a cut connection, are errors", async () => {
  const [name, port] = await serving(net.createServer());
  await expect(text(await pods.portForward(name, 1))).rejects.toMatchObject({
    code: "ERR_PORT_FORWARD",
    message: expect.stringMatching(/port 1: connection refused/),
  });
  const tunnel = await pods.portForward(name, port);
  kubelet.cut();
  await expect(text(tunnel)).rejects.toMatchObject({ code: "ECONNRESET" });
});

test.each([0, 65536, 1.5, "80"])("port %p is refused", async (port) => {
  await expect(pods.portForward("web", port)).rejects.toThrow(/^port must be/);
  await expect(pods.listen("web", port)).rejects.toThrow(/^port must be/);
});

test("the port's number is taken off, however the server splits it", () =>
  withScriptedSocket(
    (ws) => [ws.channel(0, "P"), ws.channel(1, "P\0"), ws.channel(0, "\0data"), ws.close()],
    async (scripted) => expect(await text(await scripted.portForward("web", 80))).toBe("data"),
  ));

describe("listen", () => {
  test("serves many connections on loopback until it is closed", async () => {
    const [name, port] = await serving(http.createServer((request, response) => response.end(request.url)));
    const listener = await pods.listen(name, port);
    expect(listener.host).toBe("127.0.0.1");
    const paths = ["/a", "/b", "/c", "/d"];
    const get = async (path) => (await fetch(`http://127.0.0.1:${listener.port}${path}`)).text();
    expect(await Promise.all(paths.map(get))).toEqual(paths);
    await expect(pods.listen(name, port, { localPort: listener.port })).rejects.toMatchObject({ code: "EADDRINUSE" });
    await listener.close();
    await until(() => kubelet.requests.every(({ open }) => !open));
  });

  test("delivers a long answer whole to a client that has ended its side", async () => {
    const bytes = randomBytes(4 << 20);
    const [name, port] = await serving(net.createServer((socket) => socket.once("data", () => socket.end(bytes))));
    const listener = await pods.listen(name, port);
    const answer = await buffer(net.connect(listener.port, listener.host).end("go"));
    await listener.close();
    expect(answer.equals(bytes)).toBe(true);
  });

  test("resets a client that has ended its side and still waits when the pod has been silent", async () => {
    const [[name, port], onError] = [await serving(net.createServer((socket) => socket.resume())), jest.fn()];
    const listener = await pods.listen(name, port, { lingerMs: 100, onError });
    const answer = text(net.connect(listener.port, listener.host).end("go")).finally(listener.close);
    await expect(answer).rejects.toMatchObject({ code: "ECONNRESET" });
    expect(onError).not.toHaveBeenCalled();
  });

  test("reports a failed connection, resets it and goes on, until its signal aborts", async () => {
    const [{ name }, controller, onError] = [await kubelet.runPod(), new AbortController(), jest.fn()];
    const { port, host } = await pods.listen(name, 1, { onError, signal: controller.signal });
    for (const count of [1, 2]) {
      await expect(text(net.connect(port, host))).rejects.toMatchObject({ code: "ECONNRESET" });
      expect(onError).toHaveBeenNthCalledWith(count, expect.objectContaining({ code: "ERR_PORT_FORWARD" }));
    }
    controller.abort();
    await expect(text(net.connect(port, host))).rejects.toMatchObject({ code: "ECONNREFUSED" });
  });

  test("fails at once for a missing pod", () =>
    expect(pods.listen("absent", 80)).rejects.toMatchObject({ statusCode: 404 }));
});
