const { runScript } = require("./support/child");
const { cluster, createNamespace, installCRD } = require("./support/cluster");
const { GenericClientConfig, KubernetesRESTClient } = require("ferrokube");
const { configMap, listOf, serve } = require("./support/faults");
const { failure } = require("./support/mock-server");
const { sleep, until } = require("./support/until");

const object = configMap("a", 1);
const items = Array.from({ length: 20_000 }, (_, i) => configMap(`o${i}`, i));
const body = JSON.stringify(listOf(1, ...items));
const throttled = (response, seconds) =>
  response.json(failure(429, "TooManyRequests"), 429, { "retry-after": seconds });
const dropConnections = (mock) => mock.sockets.forEach((socket) => socket.resetAndDestroy());

const writes = {
  post: (client, options) => client.post(object, options),
  put: (client, options) => client.put(object, options),
  patchMerge: (client, options) => client.patchMerge("a", {}, options),
  patchStrategic: (client, options) => client.patchStrategic("a", {}, options),
  patchJSON: (client, options) => client.patchJSON("a", [], options),
  delete: (client, options) => client.delete("a", options),
  deleteMany: (client, options) => client.deleteMany({ labelSelector: { app: "a" }, ...options }),
};
const calls = {
  ...writes,
  get: (client, options) => client.get("a", options),
  list: (client, options) => client.list(options),
  apply: (client, options) => client.apply(object, options),
};

describe.each(["h2", "https"])("a list over %s", (protocol) => {
  const halves = {
    "ends early": (response) => response.openStream().end(body.slice(0, body.length / 2)),
    "ends between two items": (response) => response.openStream().end(body.slice(0, body.indexOf(",{", 1e6))),
    "is reset": (response, mock) => response.openStream().write(body.slice(0, 1e6), () => dropConnections(mock)),
  };

  test.each(Object.keys(halves))("that %s is retried, and holds each item once", async (fault) => {
    const { mock, configMaps } = await serve(
      (_, response, index) => (index === 0 ? halves[fault](response, mock) : response.openStream().end(body)),
      { protocol },
    );
    expect(JSON.stringify(await configMaps.list())).toBe(JSON.stringify(items));
    expect(mock.requests).toHaveLength(2);
  });

  test.each(Object.keys(halves))("that always %s is an error after a few tries", async (fault) => {
    const { mock, configMaps } = await serve((_, response) => halves[fault](response, mock), { protocol });
    await expect(configMaps.list()).rejects.toMatchObject({ code: "ECONNRESET" });
    expect(mock.requests).toHaveLength(4);
  });

  test.each([
    ["before the headers", () => {}],
    ["halfway", (response) => response.openStream().write(body.slice(0, 1e6))],
  ])("that stalls %s is an error", async (_, stall) => {
    const options = { protocol, client: { idleTimeoutMs: 300 } };
    const { mock, configMaps } = await serve((_request, response) => stall(response), options);
    await expect(configMaps.list()).rejects.toMatchObject({ code: "ETIMEDOUT" });
    await until(() => mock.requests.every(({ open }) => !open));
  });
});

test("a list that is answered 200 with no body is no empty list", async () => {
  const { configMaps } = await serve((_, response) => response.openStream().end());
  await expect(configMaps.list()).rejects.toThrow("not a list");
});

test("a slow list that keeps moving outlasts the idle timeout", async () => {
  const { configMaps } = await serve(
    async (_, response) => {
      for (let at = 0; at < body.length; at += 100_000) {
        response.openStream().write(body.slice(at, at + 100_000));
        await sleep(100);
      }
      response.end();
    },
    { client: { idleTimeoutMs: 1000 } },
  );
  expect(await configMaps.list()).toHaveLength(items.length);
});

describe("429", () => {
  test.each(["get", "post"])("with Retry-After: 1, then 200: %s succeeds after a second", async (call) => {
    const { mock, configMaps } = await serve((_, response, index) =>
      index ? response.json(object) : throttled(response, 1),
    );
    expect(await calls[call](configMaps)).toEqual(object);
    const [first, second] = mock.requests;
    expect(second.time - first.time).toBeGreaterThanOrEqual(990);
    expect(second.body).toBe(first.body);
  });

  test("without end is retried five times", async () => {
    const { mock, configMaps } = await serve((_, response) => throttled(response, 0));
    await expect(configMaps.get("a")).rejects.toMatchObject({ statusCode: 429, reason: "TooManyRequests" });
    expect(mock.requests).toHaveLength(6);
  });

  test("with a Retry-After of an hour goes to the caller", async () => {
    const { mock, configMaps } = await serve((_, response) => throttled(response, 3600));
    await expect(configMaps.get("a")).rejects.toMatchObject({ statusCode: 429 });
    expect(mock.requests).toHaveLength(1);
  });

  test("is not waited out past timeoutMs", async () => {
    const { mock, configMaps } = await serve((_, response) => throttled(response, 20));
    await expect(configMaps.get("a", { timeoutMs: 1000 })).rejects.toMatchObject({ code: "ETIMEDOUT" });
    expect(mock.requests).toHaveLength(1);
  });
});

test("a read is retried after a 503 with Retry-After", async () => {
  const { configMaps } = await serve((_, response, index) =>
    index ? response.json(object) : response.writeHead(503, { "retry-after": "0" }).end(),
  );
  expect(await configMaps.get("a")).toEqual(object);
});

describe("a write that may have reached the server is sent once", () => {
  test.each([
    [500, {}, ""],
    [502, { "content-type": "text/html" }, "<h1>Bad Gateway</h1>"],
    [503, { "retry-after": "0" }, ""],
  ])("POST answered by %i %j", async (statusCode, headers, text) => {
    const { mock, configMaps } = await serve((_, response) => response.writeHead(statusCode, headers).end(text));
    await expect(configMaps.post(object)).rejects.toMatchObject({ statusCode, message: expect.stringContaining(text) });
    expect(mock.requests).toHaveLength(1);
  });

  test("POST that the server had begun when it said GOAWAY, and then dropped", async () => {
    const { mock, configMaps } = await serve((_, { stream }) => {
      stream.session.goaway(0, stream.id);
      setTimeout(() => dropConnections(mock), 30);
    });
    await expect(configMaps.post(object)).rejects.toMatchObject({ code: "ECONNRESET" });
    expect(mock.requests).toHaveLength(1);
  });

  test("POST that is reset after a 429 does not pass for one that was refused", async () => {
    const { mock, configMaps } = await serve((_, response, index) =>
      index ? dropConnections(mock) : response.fail(429, "TooManyRequests"),
    );
    await expect(configMaps.post(object)).rejects.toMatchObject({ code: "ECONNRESET" });
    expect(mock.requests).toHaveLength(2);
  });

  describe.each(["h2", "https"])("over %s", (protocol) => {
    test.each(Object.keys(writes))("%s on a reused connection that is then reset", async (write) => {
      const { mock, configMaps } = await serve(
        (_, response, index) => (index === 1 ? dropConnections(mock) : response.json(object)),
        { protocol },
      );
      await configMaps.get("a");
      await expect(writes[write](configMaps)).rejects.toMatchObject({ code: "ECONNRESET" });
      expect(mock.requests).toHaveLength(2);
    });
  });
});

describe.each(Object.keys(calls))("%s", (call) => {
  test("ends at timeoutMs", async () => {
    const { mock, configMaps } = await serve(() => {});
    await expect(calls[call](configMaps, { timeoutMs: 100 })).rejects.toMatchObject({ code: "ETIMEDOUT" });
    await until(() => mock.requests.every(({ open }) => !open));
  });

  test("ends with the reason of its signal, and is not sent with a signal that has fired", async () => {
    const controller = new AbortController();
    const reason = new Error("no longer needed");
    const { mock, configMaps } = await serve(() => controller.abort(reason));
    await expect(calls[call](configMaps, { signal: controller.signal })).rejects.toBe(reason);
    await until(() => !mock.requests[0].open);

    await expect(calls[call](configMaps, { signal: controller.signal })).rejects.toBe(reason);
    mock.handler = (_, response) => response.json(object);
    await configMaps.get("last");
    expect(mock.requests).toHaveLength(2);
  });
});

test("calls that share a signal put one listener on it, and take it off again", async () => {
  const { mock, configMaps } = await serve(({ path }, response) => path.endsWith("/quick") && response.json(object));
  const abort = new AbortController();
  const listeners = () => require("node:events").getEventListeners(abort.signal, "abort").length;
  const get = (name) => configMaps.get(name, { signal: abort.signal }).catch((error) => error);
  await get("quick");
  expect(listeners()).toBe(0);

  const waiting = Array.from({ length: 20 }, () => get("slow"));
  await get("quick");
  await until(() => mock.requests.length === 22);
  expect(listeners()).toBe(1);
  abort.abort("enough");
  expect([await Promise.all(waiting), listeners()]).toEqual([Array(20).fill("enough"), 0]);
});

test("a delete body that cannot be joined with the options is refused, not garbled", async () => {
  const { mock, configMaps } = await serve((_, response) => response.json(object));
  const text = JSON.stringify({ preconditions: { uid: "a" } });
  for (const given of [text, Buffer.from(text)]) {
    await expect(configMaps.client.delete("/a", { gracePeriodSeconds: 0 }, {}, given)).rejects.toThrow(TypeError);
  }
  expect(mock.requests).toEqual([]);
});

describe("Warning headers", () => {
  test("of the real server reach the handler once each", async () => {
    const [namespace, { apiBase }] = await Promise.all([
      createNamespace(),
      installCRD({ deprecated: true, deprecationWarning: 'use "v2" instead' }),
    ]);
    const onWarning = jest.fn();
    const rest = new KubernetesRESTClient(new GenericClientConfig(cluster.kubeconfig), { onWarning });
    await rest.get(`${apiBase}/namespaces/${namespace}/widgets`);
    await rest.get(`${apiBase}/widgets`);
    expect(onWarning.mock.calls).toEqual([['use "v2" instead']]);
  });

  test("of a failed request are reported too, and a handler that throws fails no request", async () => {
    const onWarning = jest.fn(() => {
      throw new Error("from the handler");
    });
    const { configMaps } = await serve(
      (_, response, index) =>
        response.json(index ? object : failure(409, "Conflict"), index ? 200 : 409, {
          warning: ['299 - "always"', `299 - "number ${index}"`],
        }),
      { client: { onWarning }, protocol: "https" },
    );
    await expect(configMaps.post(object)).rejects.toMatchObject({ statusCode: 409 });
    expect(await configMaps.post(object)).toEqual(object);
    expect(onWarning.mock.calls.flat()).toEqual(["always", "number 0", "number 1"]);
  });

  test("that an async handler fails on do not end the process", async () => {
    const { mock } = await serve((_, response) => response.json(object, 200, { warning: '299 - "old"' }));
    const script = (kubeconfig) => {
      const library = require("ferrokube");
      const onWarning = (text) => Promise.reject(new Error(text));
      return new library.KubernetesRESTClient(new library.GenericClientConfig(kubeconfig), { onWarning }).get("/a");
    };
    expect((await runScript(script, { input: mock.kubeconfig })).result).toEqual(object);
  });
});
