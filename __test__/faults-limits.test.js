// Memory, sockets and threads are counted in a process that holds nothing but the client.
const { execFile } = require("node:child_process");
const { promisify } = require("node:util");
const { createGzip } = require("node:zlib");
const { runScript } = require("./support/child");
const { configMap, follow, listOf, pour, serve, serveListWatch } = require("./support/faults");
const { until } = require("./support/until");

const MB = 1 << 20;
const tooLarge = (limit) => ({ code: "ERR_RESPONSE_TOO_LARGE", message: expect.stringContaining(limit) });
const nested = (depth) => `{"metadata":{"name":"a"},"spec":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;

/** A program that runs `script({ configMaps, usage })` on a client of `mock`, and prints its result. */
function program(mock, script, clientOptions) {
  return `
    const { GenericClientConfig, KubernetesAPI, KubernetesRESTClient } = require("ferrokube");
    const config = new GenericClientConfig(${JSON.stringify(mock.kubeconfig)});
    const api = new KubernetesAPI(new KubernetesRESTClient(config, ${JSON.stringify(clientOptions)}));
    const configMaps = api.core().v1().configMaps().namespace("default");
    (${script})({ configMaps, usage: ${usage} }).then((result) => console.log(JSON.stringify(result)));`;
}

async function inOwnProcess(...args) {
  const { stdout, stderr } = await runScript(program(...args), { nodeArgs: ["--expose-gc"], timeoutMs: 100_000 });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

function usage() {
  const { existsSync, readdirSync } = require("node:fs");
  globalThis.gc();
  // Only Linux lists a process's threads.
  const threads = existsSync("/proc/self/task") ? readdirSync("/proc/self/task").length : 0;
  return { rss: process.memoryUsage.rss(), files: readdirSync("/dev/fd").length, threads };
}

/** The error of a list, and by how much memory grew at the worst moment. */
async function failingList({ configMaps }) {
  const before = process.memoryUsage.rss();
  let peak = before;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 2).unref();
  const { code, message } = await configMaps.list().catch((error) => error);
  return { error: { code, message }, growth: sample() - before };
}

test("1,000 resets in the middle of a line lose nothing and leave nothing behind", async () => {
  const { mock, lists, watches } = await serveListWatch(
    {
      watch(response, index) {
        const next = Number(watches[index].query.resourceVersion) + 1;
        response.event("MODIFIED", configMap("a", next));
        const socket = response.socket;
        response.write(`{"type":"MODIFIED","object":{"data":{"text":"${"x".repeat(32_000)}`, () =>
          setTimeout(() => socket.resetAndDestroy(), 1),
        );
      },
    },
    // Without TLS, which would only add a thousand handshakes.
    { protocol: "http" },
  );
  const { start, end, gaps } = await inOwnProcess(mock, async ({ configMaps, usage: measure }) => {
    const result = { gaps: 0 };
    let [version, resets] = [1, 0];
    function onEvent({ object }) {
      if (Number(object.metadata.resourceVersion) !== ++version) result.gaps++;
    }
    function errorStrategy() {
      if (++resets === 100) result.start = measure();
      if (resets === 1100) handle.stop();
      return { resync: false, backoff: 0 };
    }
    const handle = configMaps.listWatch(onEvent, undefined, { errorStrategy });
    await handle.done;
    return { ...result, end: measure() };
  });

  expect([gaps, lists.length, watches.length]).toEqual([0, 1, 1100]);
  // One socket may still be closing.
  expect(end.files).toBeLessThanOrEqual(start.files + 1);
  expect(end.threads).toBeLessThanOrEqual(start.threads);
  expect(end.rss - start.rss).toBeLessThan(16 * MB);
  await until(() => mock.sockets.size === 0);
}, 120_000);

test.each(["h2", "https"])(
  "a blocked JS thread slows a %s server down, and gets every event",
  async (protocol) => {
    const text = "x".repeat(50_000);
    let [sent, sentUntilHeldUp] = [0, undefined];
    const { mock } = await serveListWatch(
      {
        async watch(response) {
          while (sent < 2000) {
            if (response.event("MODIFIED", { ...configMap("a", ++sent + 1), data: { text: text + sent } })) continue;
            const heldUp = setTimeout(() => (sentUntilHeldUp ??= sent), 500);
            await new Promise((resolve) => response.once("drain", resolve));
            clearTimeout(heldUp);
          }
        },
      },
      { protocol },
    );
    const { growth, gaps } = await inOwnProcess(mock, async ({ configMaps }) => {
      const result = { gaps: 0 };
      let version = 1;
      const handle = configMaps.listWatch(({ object }) => {
        if (Number(object.metadata.resourceVersion) !== ++version) result.gaps++;
        if (version === 2) {
          const before = process.memoryUsage.rss();
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
          result.growth = process.memoryUsage.rss() - before;
        }
        if (version === 2001) handle.stop();
      });
      await handle.done;
      return result;
    });

    expect(gaps).toBe(0);
    expect(sentUntilHeldUp).toBeLessThan(1000);
    expect(growth).toBeLessThan(40 * MB);
  },
  120_000,
);

test("a panic is a rejection, and the client works once its cause is gone", async () => {
  const { mock } = await serve((_, response) => response.json(listOf(1)));
  // The addon panics when the system refuses it an event queue.
  async function listWithoutFiles({ configMaps }) {
    const { closeSync, openSync } = require("node:fs");
    const files = [];
    const list = () => configMaps.list().catch(({ message }) => message);
    // Loads what a request needs, and sends none.
    await configMaps.get("a", { signal: AbortSignal.abort() }).catch(() => {});
    require("node:http");
    try {
      for (;;) files.push(openSync("/dev/null"));
    } catch {
      const starved = await list();
      for (const file of files) closeSync(file);
      return [starved, await list()];
    }
  }
  const limited = ["-c", 'ulimit -n 256 && exec "$@"', "sh", process.execPath, "--eval"];
  const { stdout } = await promisify(execFile)("sh", [...limited, program(mock, listWithoutFiles)], { cwd: __dirname });
  expect(JSON.parse(stdout)).toEqual([expect.stringMatching(/^internal error in ferrokube: .*refused/), []]);
});

describe("size", () => {
  test.each([64, 128])("a list that outgrows a heap of %i MB is an error, not the end of the process", async (size) => {
    const { mock } = await serve(
      (_, response) => {
        response.openStream().write('{"items":[');
        pour(response, `${JSON.stringify({ ...configMap("a", 1), ports: [[80], [443]] })},`.repeat(500));
      },
      { protocol: "http" },
    );
    const { stdout } = await runScript(program(mock, failingList), { nodeArgs: [`--max-old-space-size=${size}`] });
    expect(JSON.parse(stdout).error).toEqual(tooLarge("heap"));
  });

  test("a list without end stops at maxResponseBytes", async () => {
    const { mock } = await serve((_, response) => {
      response.openStream().write('{"items":[');
      pour(response, `${JSON.stringify(configMap("a", 1))},`.repeat(1000));
    });
    const { error, growth } = await inOwnProcess(mock, failingList, { maxResponseBytes: 4 * MB });
    expect(error).toEqual(tooLarge("maxResponseBytes"));
    expect(growth).toBeLessThan(100 * MB);
  });

  test("with default settings, a gzipped string without end stops at maxObjectBytes", async () => {
    const { mock } = await serve((_, response) => {
      const gzip = createGzip({ level: 1 });
      response.writeHead(200, { "content-type": "application/json", "content-encoding": "gzip" });
      gzip.pipe(response.on("close", () => gzip.destroy()));
      gzip.write('{"items":[{"data":"');
      pour(gzip, Buffer.alloc(MB, "x"));
    });
    const { error, growth } = await inOwnProcess(mock, failingList);
    expect(error).toEqual(tooLarge("maxObjectBytes"));
    expect(growth).toBeLessThan(250 * MB);
  });

  test("an error page without end is cut short", async () => {
    const { configMaps } = await serve((_, response) => pour(response.writeHead(502), Buffer.alloc(65_536, "x")));
    const error = await configMaps.get("a").catch((caught) => caught);
    expect(error.statusCode).toBe(502);
    expect(error.message.length).toBeLessThan(2000);
  });

  test("maxObjectBytes bounds one item, not the list", async () => {
    const item = (bytes) => ({ ...configMap("a", 1), data: { text: "x".repeat(bytes) } });
    const { configMaps } = await serve(
      (_, response, index) => response.json(listOf(1, ...Array(4).fill(item(index === 0 ? 0.9 * MB : 1.5 * MB)))),
      { client: { maxObjectBytes: MB } },
    );
    expect(await configMaps.list()).toHaveLength(4);
    await expect(configMaps.list()).rejects.toMatchObject(tooLarge("maxObjectBytes"));
  });

  test("an event without end is an error after the events before it, and the list-watch goes on", async () => {
    const { configMaps } = await serveListWatch(
      {
        list: (response, index) => response.json(index ? listOf(3, configMap("a", 2)) : listOf(1)),
        watch(response, index) {
          response.event("ADDED", index ? configMap("b", 4) : configMap("a", 2));
          if (index === 0) pour(response, Buffer.alloc(65_536, "x"));
        },
      },
      { client: { maxObjectBytes: MB } },
    );
    const { events, errors } = follow(configMaps);
    await until(() => events.length === 3);
    expect(events).toEqual(["ADDED a@2", "ADDED a@2", "ADDED b@4"]);
    expect(errors).toMatchObject([tooLarge("maxObjectBytes")]);
  });
});

describe.each([
  ["get", (text) => text, (client) => client.get("a")],
  ["list", (text) => `{"items":[${text}]}`, async (client) => (await client.list())[0]],
  [
    "watch",
    (text) => `{"type":"ADDED","object":${text}}\n`,
    (client) => new Promise((resolve, reject) => client.watch(({ object }) => resolve(object), reject).catch(reject)),
  ],
])("nesting in a %s", (_, wrap, read) => {
  const serveDepth = (depth) => serve((_request, response) => response.openStream().end(wrap(nested(depth))));

  test("just under 10,000 levels arrives whole", async () => {
    let depth = 1;
    for (let level = (await read((await serveDepth(9990)).configMaps)).spec; level; level = level[0]) depth++;
    expect(depth).toBe(9990);
  });

  test("of a million levels is an error that names the limit", async () => {
    await expect(read((await serveDepth(1e6)).configMaps)).rejects.toMatchObject(tooLarge("10000 levels"));
  });
});
