const { once } = require("node:events");
const { Readable } = require("node:stream");
const { text } = require("node:stream/consumers");
const { cluster } = require("../support/cluster");
const { startKubelet } = require("../support/kubelet");
const { startMockServer } = require("../support/mock-server");
const { podsOf } = require("../support/pods");
const { sleep, until } = require("../support/until");

let kubelet, pods;
beforeAll(async () => {
  kubelet = await startKubelet(cluster);
  pods = podsOf(cluster.kubeconfig, kubelet.namespace);
});
afterAll(() => kubelet.stop());

async function finishedPod(commands) {
  const pod = await kubelet.runPod(commands);
  await Promise.all(Object.values(pod.containers).map(({ child }) => child.outcome));
  return pod;
}

test("a log is text, even when it is JSON or empty", async () => {
  const { name } = await finishedPod({ json: ["echo", '{"é":1}'], quiet: ["true"] });
  expect(await pods.logs(name, { container: "json" })).toBe('{"é":1}\n');
  expect(await pods.logs(name, { container: "quiet" })).toBe("");
  await expect(pods.logs(name)).rejects.toMatchObject({ statusCode: 400, message: expect.stringMatching(/container/) });
});

test("the options reach the kubelet", async () => {
  const { name } = await finishedPod({ main: ["seq", "5"] });
  const options = { tailLines: 2, limitBytes: 3, timestamps: true, previous: true };
  expect(await pods.logs(name, { ...options, sinceTime: new Date("2020-01-02T03:04:05Z") })).toBe("4\n5");
  expect(Object.fromEntries(kubelet.requests.at(-1).query)).toMatchObject({
    timestamps: "true",
    previous: "true",
    sinceTime: "2020-01-02T03:04:05Z",
  });
  expect(await pods.logs(name, { tailLines: 0 })).toBe("");
  expect(await text(await pods.logs(name, { stream: true }))).toBe("1\n2\n3\n4\n5\n");
});

test.each([{ tailLines: -1 }, { tailLines: 1.5 }, { sinceTime: new Date(NaN) }, { follow: "yes" }, { container: 1 }])(
  "%p is refused by name",
  (options) => expect(pods.logs("any", options)).rejects.toThrow(Object.keys(options)[0]),
);

test.each([false, true])("a missing pod is a 404 (follow: %p)", (follow) =>
  expect(pods.logs("absent", { follow })).rejects.toMatchObject({
    statusCode: 404,
    message: 'pods "absent" not found',
  }),
);

test("a followed log delivers each line as it is written, and ends with the container", async () => {
  const { name, containers } = await kubelet.runPod();
  const log = await pods.logs(name, { follow: true });
  expect(log).toBeInstanceOf(Readable);
  containers.main.child.stdin.write("first\n");
  expect(String(await once(log, "data"))).toBe("first\n");
  containers.main.child.stdin.end("last\n");
  expect(await text(log)).toBe("last\n");
});

test("destroying the stream, or aborting its signal, ends the request", async () => {
  const { name } = await kubelet.runPod();
  (await pods.logs(name, { follow: true })).destroy();
  await until(() => !kubelet.requests.at(-1).open);

  const controller = new AbortController();
  const log = await pods.logs(name, { follow: true, signal: controller.signal });
  controller.abort(new Error("enough"));
  await expect(text(log)).rejects.toThrow("enough");
  await until(() => !kubelet.requests.at(-1).open);
});

describe.each(["h2", "https"])("over %s", (protocol) => {
  let mock;
  afterEach(() => mock.close());

  test("a cut connection is an error, after all that came before it", async () => {
    mock = await startMockServer((_, response) => response.openStream().write("last words"), { protocol });
    const log = await podsOf(mock.kubeconfig).logs("web", { follow: true });
    await until(() => log.readableLength > 0);
    for (const connection of [...mock.sockets, ...mock.sessions]) connection.destroy();
    await sleep(100);
    expect(String(log.read())).toBe("last words");
    await expect(text(log)).rejects.toMatchObject({ code: "ECONNRESET" });
  });

  test("a reader that waits holds the server back, and loses nothing", async () => {
    const [chunk, chunks] = [Buffer.alloc(1 << 20), 48];
    let sent = 0;
    mock = await startMockServer(
      async (_, response) => {
        for (; sent < chunks; sent++) if (!response.openStream().write(chunk)) await once(response, "drain");
        response.end();
      },
      { protocol },
    );
    const log = await podsOf(mock.kubeconfig).logs("web", { follow: true });
    await sleep(700);
    expect(sent).toBeLessThan(chunks / 2);
    expect(await log.reduce((bytes, part) => bytes + part.length, 0)).toBe(chunks * chunk.length);
  });
});
