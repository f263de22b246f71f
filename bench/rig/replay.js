// A process that serves recordings over TLS, with as little work per request as Node allows.
// Its parent names the datasets, and gets back one kubeconfig without gzip and one with.
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const http2 = require("node:http2");
const path = require("node:path");
const tls = require("node:tls");
const { gzipSync } = require("node:zlib");
const { loopbackCertificates } = require("../../__test__/support/certificates");
const { kubeconfigFor } = require("../../__test__/support/kubeconfig");
const { failure } = require("../../__test__/support/mock-server");
const { derivedFrom } = require("./derived");
const { logBody, preparePodSockets } = require("./pod-streams");

// Both as in kube-apiserver.
const MAX_STREAMS = 1000;
const GZIP_LEVEL = 1;

const NOT_FOUND = { status: 404, body: [JSON.stringify(failure(404, "NotFound"))] };
const DONE = { body: [JSON.stringify({ kind: "Status", apiVersion: "v1", metadata: {}, status: "Success" })] };

const servePodSockets = preparePodSockets();
const selectedName = (query) => query.get("fieldSelector")?.split("=").at(-1);

/** Each answer is `{ status, body, endless }`, where `body` is a list of chunks. */
class Recording {
  paced = 0;

  constructor(folder, name, gzip) {
    const read = (extension) => fs.readFileSync(path.join(folder, `${name}.${extension}`));
    this.manifest = JSON.parse(read("json"));
    this.list = read("list");
    this.gzipped = gzip && gzipSync(this.list, { level: GZIP_LEVEL });
    this.events = this.manifest.events && read("events");
    this.indexes = new Map(this.manifest.names.map((item, index) => [item, index]));
    const { kind, apiVersion, custom } = this.manifest;
    // Built-in list items lack the type that the same object has on its own.
    this.opening = Buffer.from(custom ? "{" : `{"kind":"${kind}","apiVersion":"${apiVersion}",`);
  }

  object(name) {
    if (!this.indexes.has(name)) return NOT_FOUND;
    const [start, end] = this.manifest.ranges[this.indexes.get(name)];
    return { body: [Buffer.concat([this.opening, this.list.subarray(start + 1, end)])] };
  }

  page(query, gzip) {
    const { kind, apiVersion, resourceVersion, ranges } = this.manifest;
    const selected = this.indexes.get(selectedName(query));
    const limit = selected === undefined ? Number(query.get("limit")) : 1;
    if (!limit) return gzip ? { body: [this.gzipped], encoding: "gzip" } : { body: [this.list] };
    const first = selected ?? Number(query.get("continue"));
    const next = Math.min(first + limit, ranges.length);
    const isLast = selected !== undefined || next === ranges.length;
    const metadata = { resourceVersion, continue: isLast ? undefined : String(next) };
    const head = `${JSON.stringify({ kind: `${kind}List`, apiVersion, metadata }).slice(0, -1)},"items":[`;
    return { body: [head, this.list.subarray(ranges[first][0], ranges[next - 1][1]), "]}\n"] };
  }

  /** Its version is the monotonic clock, which all processes share, in microseconds. */
  eventOfNow() {
    const object = JSON.parse(this.object(this.manifest.names[this.paced++ % 200]).body[0]);
    object.metadata.resourceVersion = "NOW";
    return `${JSON.stringify({ type: "MODIFIED", object })}\n`.replace("NOW", process.hrtime.bigint() / 1000n);
  }

  watch(query) {
    const name = selectedName(query);
    if (name === "paced") return { endless: true, body: [], paced: () => this.eventOfNow() };
    if (name) return { endless: true, body: [`{"type":"ADDED","object":${this.object(name).body[0]}}\n`] };
    const fromStart = this.events && query.get("resourceVersion") === this.manifest.events.since;
    return { endless: true, body: fromStart ? [this.events] : [] };
  }
}

function discovery(recordings, apiBase) {
  const served = [...recordings.values()].map(({ manifest }) => manifest).filter((one) => one?.apiBase === apiBase);
  const resources = served.map(({ plural, kind, namespace }) => ({
    name: plural,
    kind,
    namespaced: Boolean(namespace),
  }));
  if (resources.length === 0) return NOT_FOUND;
  return { body: [JSON.stringify({ kind: "APIResourceList", groupVersion: served[0].apiVersion, resources })] };
}

function route(recordings, { method, url, body, gzip }) {
  const [pathname, search] = url.replaceAll("//", "/").split("?");
  const collection = recordings.get(pathname);
  if (collection) {
    if (method === "POST") return { ...collection.object(JSON.parse(body).metadata.name), status: 201 };
    if (method === "DELETE") return DONE;
    const query = new URLSearchParams(search);
    return query.has("watch") ? collection.watch(query) : collection.page(query, gzip);
  }
  if (pathname.endsWith("/log")) {
    return { body: logBody(Number(new URLSearchParams(search).get("tailLines"))), type: "text/plain" };
  }
  // Evictions, token requests and new Events.
  if (method === "POST") return { status: 201, body: [body] };
  const object = pathname.replace(/\/(status|scale)$/, "");
  const slash = object.lastIndexOf("/");
  const parent = recordings.get(object.slice(0, slash));
  if (!parent) return discovery(recordings, pathname);
  if (method === "DELETE") return DONE;
  const found = parent.object(object.slice(slash + 1));
  if (!pathname.endsWith("/status")) return found;
  return { body: [JSON.stringify({ ...JSON.parse(found.body[0]), status: JSON.parse(body).status })] };
}

async function listen(recordings, compresses) {
  function serve(incoming, outgoing, method, url, headers, writeHead) {
    const gzip = compresses && headers["accept-encoding"]?.includes("gzip");
    const answer = (requestBody) => {
      const {
        status = 200,
        type = "application/json",
        body,
        endless,
        paced,
        encoding,
      } = route(recordings, { method, url, body: requestBody, gzip });
      writeHead(status, { "content-type": type, ...(encoding && { "content-encoding": encoding }) });
      if (!endless && body.length === 1) return void outgoing.end(body[0]);
      for (const chunk of body) outgoing.write(chunk);
      if (paced) {
        const timer = setInterval(() => outgoing.write(paced()), 1000);
        outgoing.on("close", () => clearInterval(timer));
      }
      if (endless) outgoing.flushHeaders?.();
      else outgoing.end();
    };
    if (method === "GET") return answer();
    const chunks = [];
    incoming.on("data", (chunk) => chunks.push(chunk)).on("end", () => answer(Buffer.concat(chunks)));
  }

  // Two servers behind one port, because the API that serves both protocols makes HTTP/2 markedly slower.
  const h2 = http2.createServer({ maxSessionMemory: 4096, settings: { maxConcurrentStreams: MAX_STREAMS } });
  h2.on("stream", (stream, headers) => {
    const writeHead = (status, fields) => stream.destroyed || stream.respond({ ":status": status, ...fields });
    serve(stream.on("error", ignore), stream, headers[":method"], headers[":path"], headers, writeHead);
  });
  const h1 = http.createServer((request, response) =>
    serve(request, response, request.method, request.url, request.headers, response.writeHead.bind(response)),
  );
  servePodSockets(h1);
  const { ca, ...identity } = loopbackCertificates();
  const server = tls.createServer({ ...identity, noDelay: true, ALPNProtocols: ["h2", "http/1.1"] }, (socket) =>
    (socket.alpnProtocol === "h2" ? h2 : h1).emit("connection", socket.on("error", ignore)),
  );
  await once(server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }), "listening");
  return kubeconfigFor({ server: `https://127.0.0.1:${server.address().port}`, ca });
}

function ignore() {}

process.on("disconnect", () => process.exit());
process.once("message", async ({ folder, names, gzipNames }) => {
  const loaded = names.map((name) => new Recording(folder, name, gzipNames.includes(name)));
  const recordings = new Map(loaded.map((recording) => [recording.manifest.path, recording]));
  const pods = loaded[names.indexOf("pods")];
  for (const [at, collection] of pods ? derivedFrom(pods) : []) recordings.set(at, collection);
  process.send({ plain: await listen(recordings, false), gzip: await listen(recordings, true) });
});
