// A scripted API server, for what the real one cannot be made to do.
const { once } = require("node:events");
const http = require("node:http");
const http2 = require("node:http2");
const https = require("node:https");
const { text } = require("node:stream/consumers");
const { loopbackCertificates } = require("./certificates");
const { kubeconfigFor } = require("./kubeconfig");

const servers = {
  h2: (options) => http2.createSecureServer({ allowHTTP1: true, ...options }),
  https: (options) => https.createServer(options),
  http: () => http.createServer(),
};

/** A failed `Status`, as the API server words it. */
const failure = (code, reason, message = reason, details) => ({
  kind: "Status",
  apiVersion: "v1",
  metadata: {},
  status: "Failure",
  message,
  reason,
  details,
  code,
});

function withShortcuts(response) {
  const json = { "content-type": "application/json" };
  return Object.assign(response, {
    json: (body, status = 200, headers = {}) =>
      response.writeHead(status, { ...json, ...headers }).end(JSON.stringify(body)),
    fail: (code, reason, message) => response.json(failure(code, reason, message), code),
    openStream() {
      if (!response.headersSent) response.writeHead(200, json).flushHeaders();
      return response;
    },
    event: (type, object) => response.openStream().write(`${JSON.stringify({ type, object })}\n`),
  });
}

/**
 * Starts a server that calls `handler(request, response)`; assign `mock.handler` to change it.
 *
 * - `request` is `{ method, url, path, query, headers, body, httpVersion, time, open }`, also kept in `mock.requests`.
 * - `response` is Node's, with `json(body, status, headers)`, `fail(code, reason, message)`, and for watches
 *   `openStream()` and `event(type, object)`.
 * - `protocol` is "h2" (TLS with HTTP/2 and HTTP/1.1), "https" (HTTP/1.1 only) or "http". Other options go to the server.
 */
async function startMockServer(handler, { protocol = "h2", ...options } = {}) {
  const tls = protocol === "http" ? {} : loopbackCertificates();
  const server = servers[protocol]({ ...tls, ...options });
  const sockets = new Set();
  const sessions = new Set();
  const track = (set) => (item) => set.add(item.on("error", () => {}).on("close", () => set.delete(item)));
  server.on("connection", track(sockets)).on("session", track(sessions));
  server.on("connection", () => mock.connectionCount++);
  server.on("request", async (incoming, response) => {
    const { method, url, headers, httpVersion } = incoming;
    const [path, search] = url.split(/\?(.*)/);
    const query = Object.fromEntries(new URLSearchParams(search));
    const request = { method, url, path, query, headers: { ...headers }, httpVersion, time: Date.now(), open: true };
    response.on("close", () => (request.open = false));
    // A request that the client gave up halfway is recorded without a body.
    request.body = await text(incoming).catch(() => undefined);
    mock.requests.push(request);
    await mock.handler(request, withShortcuts(response));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = server.address();
  const url = `${protocol === "http" ? "http" : "https"}://127.0.0.1:${port}`;
  const mock = {
    handler,
    url,
    port,
    ca: tls.ca,
    kubeconfig: kubeconfigFor({ server: url, ca: tls.ca }),
    requests: [],
    connectionCount: 0,
    /** The open TCP sockets and HTTP/2 sessions. */
    sockets,
    sessions,
    /** The Node server, for its events. */
    server,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const connection of [...sessions, ...sockets]) connection.destroy();
      await closed;
    },
  };
  return mock;
}

module.exports = { failure, startMockServer };
