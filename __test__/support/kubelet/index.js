// A stand-in for a kubelet, registered as a Node of a real API server. A container is a process of this machine.
// The API server reaches it as it does a real one: HTTPS for logs, SPDY for what it translates or tunnels, and
// WebSocket v4 for what it passes through.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const https = require("node:https");
const net = require("node:net");
const os = require("node:os");
const path = require("node:path");
const { PassThrough } = require("node:stream");
const { finished } = require("node:stream/promises");
const { adminOf, uniqueName } = require("../admin");
const { loopbackCertificates } = require("../certificates");
const { acceptChannels } = require("./channels");
const { acceptSPDY } = require("./spdy");
const { spawnOnTerminal } = require("./terminal");

const HOST = "127.0.0.1";
const ignore = () => {};

function statusOf(outcome) {
  if (outcome === 0) return { metadata: {}, status: "Success" };
  const failure = { metadata: {}, status: "Failure" };
  if (typeof outcome !== "number") {
    const message = `Internal error occurred: error executing command in container: ${outcome.message}`;
    return { ...failure, message, reason: "InternalError", code: 500 };
  }
  const causes = [{ reason: "ExitCode", message: String(outcome) }];
  return {
    ...failure,
    message: "command terminated with non-zero exit code",
    reason: "NonZeroExitCode",
    details: { causes },
  };
}

/** Connects a process to the streams of one request, and writes its status when it has ended. */
async function serveProcess(child, { stdin, stdout, stderr, resize, error }) {
  stdin?.pipe(child.stdin);
  let resizing = Promise.resolve();
  resize?.on("data", (text) => {
    for (const { Width, Height } of String(text).match(/{.*?}/g).map(JSON.parse)) {
      resizing = resizing.then(() => child.resize(Width, Height)).catch(ignore);
    }
  });
  const outputs = [
    [child.stdout, stdout],
    [child.stderr, stderr],
  ].map(([from, to]) => (to ? finished(from.pipe(to), { readable: false }).catch(ignore) : from.resume()));
  const outcome = await child.outcome;
  stdin?.unpipe().resume();
  await Promise.all(outputs);
  await new Promise((resolve) => error.end(JSON.stringify(statusOf(outcome)), resolve));
}

/** `port` must be one that the pod declares, so that nothing else on this machine can be reached. */
async function servePort(pod, port, data, error) {
  const failed = (cause) => new Promise((resolve) => error.write(`error forwarding port ${port}: ${cause}`, resolve));
  if (!pod.ports.includes(port)) return failed("connection refused");
  const socket = net.connect({ host: HOST, port, allowHalfOpen: true });
  data.on("close", () => socket.destroy());
  data.pipe(socket).pipe(data);
  await Promise.race([once(socket, "error"), finished(data, { readable: false }).catch(ignore)]).then(
    (problem) => problem && failed(problem[0].message),
  );
  socket.destroy();
}

function serveLog(container, query, response) {
  const lines = () => String(Buffer.concat(container.log)).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const tail = query.get("tailLines");
  const past =
    tail === null
      ? Buffer.concat(container.log)
      : Buffer.from(
          lines()
            .slice(-tail || Infinity)
            .join(""),
        );
  response.writeHead(200, { "content-type": "text/plain" }).flushHeaders();
  response.write(past.subarray(0, query.get("limitBytes") ?? undefined));
  if (query.get("follow") !== "true") return response.end();
  const write = (chunk) => response.write(chunk);
  const outputs = [container.child.stdout, container.child.stderr];
  for (const output of outputs) output.on("data", write);
  response.on("close", () => outputs.forEach((output) => output.off("data", write)));
  container.child.outcome.then(() => response.end());
}

/**
 * Registers a Node with `cluster`, and gives it a namespace.
 *
 * - `runPod({ name: command }, { ports, env })` creates a running pod. Its processes start in the new folder `root`.
 * - `requests` has `{ kind, query, protocol, open }` for all that the API server has asked.
 */
async function startKubelet(cluster) {
  const { request: callApi, createNamespace } = adminOf(cluster);
  const [pods, requests, children, sockets] = [new Map(), [], new Set(), new Set()];
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "ferrokube-kubelet-")));

  function start(pod, command, tty) {
    const options = { cwd: pod.root, env: { ...process.env, ...pod.env } };
    const child = tty ? spawnOnTerminal(command, options) : spawn(command[0], command.slice(1), options);
    child.stdin.on("error", ignore);
    child.outcome = once(child, "close").then(
      ([code, signal]) => code ?? 128 + os.constants.signals[signal],
      (error) => error,
    );
    child.stop = () => [child.kill("SIGKILL"), ...child.stdio.map((stream) => stream.destroy())];
    children.add(child.on("close", () => children.delete(child)));
    return child;
  }

  function route(incoming, connection) {
    const { pathname, searchParams: query } = new URL(incoming.url, "https://kubelet");
    const [, kind, , podName, containerName] = pathname.split("/");
    const request = { kind, query, protocol: incoming.headers.upgrade, open: true };
    requests.push(request);
    connection.on("close", () => (request.open = false));
    const pod = pods.get(podName);
    return { kind, query, pod, container: pod.containers[containerName] };
  }

  function upgrade(incoming, socket, head) {
    const { kind, query, pod, container } = route(
      incoming,
      socket.on("end", () => socket.destroySoon()),
    );
    const spdy = incoming.headers.upgrade.startsWith("SPDY");
    if (kind === "portForward" && spdy) {
      const errorStreams = new Map();
      return acceptSPDY(socket, "portforward.k8s.io", (stream, { streamtype, requestid, port }) => {
        if (streamtype === "error") return errorStreams.set(requestid, stream);
        const error = errorStreams.get(requestid);
        servePort(pod, Number(port), stream, error).then(() => [error.end(), stream.end()]);
      });
    }
    if (kind === "portForward") {
      return acceptChannels(incoming, socket, head, ([data, error], close) => {
        const port = Number(query.get("port"));
        for (const channel of [data, error]) channel.write(Buffer.of(port & 255, port >> 8));
        servePort(pod, port, data, error).then(close);
      });
    }

    const flags = { stdin: "input", stdout: "output", stderr: "error", resize: "tty" };
    const wanted = ["error", ...Object.keys(flags).filter((name) => query.get(flags[name]) === "1")];
    function run(streams, close) {
      const child = kind === "exec" ? start(pod, query.getAll("command"), streams.resize) : attachment(container.child);
      if (kind === "exec" && !streams.stdin) child.stdin.end();
      socket.on("close", () => child.stop());
      serveProcess(child, streams).then(close);
    }
    if (spdy) {
      const streams = {};
      return acceptSPDY(socket, "v4.channel.k8s.io", (stream, { streamtype }) => {
        streams[streamtype] = stream;
        if (wanted.every((name) => streams[name])) run(streams, () => socket.end());
      });
    }
    acceptChannels(incoming, socket, head, ([stdin, stdout, stderr, error, resize], close) => {
      const all = { stdin, stdout, stderr, error, resize };
      run(Object.fromEntries(wanted.map((name) => [name, all[name]])), close);
    });
  }

  /** A view of a container's process that can end without it. A runtime reports no exit code on these. */
  function attachment({ stdin, stdout, stderr, outcome }) {
    const copies = [stdout, stderr].map((output) => output.pipe(new PassThrough()));
    const stop = () => copies.forEach((copy) => copy.resume());
    return { stdin, stdout: copies[0], stderr: copies[1], outcome: outcome.then(() => 0), stop };
  }

  const server = https.createServer(loopbackCertificates(), (incoming, response) => {
    const { container, query } = route(incoming, response);
    serveLog(container, query, response);
  });
  server.on("upgrade", upgrade);
  server.on("secureConnection", (socket) => {
    sockets.add(socket.on("error", ignore).on("close", () => sockets.delete(socket)));
  });
  await once(server.listen(0, HOST), "listening");

  const [nodeName, namespace] = [uniqueName("node"), await createNamespace("pods")];
  await callApi("POST", "/api/v1/nodes", {
    metadata: { name: nodeName },
    status: {
      addresses: [{ type: "InternalIP", address: HOST }],
      daemonEndpoints: { kubeletEndpoint: { Port: server.address().port } },
    },
  });

  async function runPod(commands = { main: ["cat"] }, { ports = [], env, labels } = {}) {
    const name = uniqueName("pod");
    const pod = { name, ports, env, root: path.join(folder, name), containers: {} };
    fs.mkdirSync(pod.root);
    for (const [containerName, command] of Object.entries(commands)) {
      const { child, log } = (pod.containers[containerName] = { child: start(pod, command), log: [] });
      for (const output of [child.stdout, child.stderr]) output.on("data", (chunk) => log.push(chunk));
    }
    pods.set(name, pod);
    const url = `/api/v1/namespaces/${namespace}/pods`;
    const containers = Object.keys(commands).map((container) => ({ name: container, image: "none", stdin: true }));
    await callApi("POST", url, { metadata: { name, labels }, spec: { nodeName, containers } });
    const status = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] };
    await callApi("PATCH", `${url}/${name}/status`, { status });
    return pod;
  }

  /** Cuts every connection from the API server. */
  const cut = () => sockets.forEach((socket) => socket.destroy());

  async function stop() {
    server.close();
    cut();
    for (const child of children) child.stop();
    await callApi("DELETE", `/api/v1/nodes/${nodeName}`);
    fs.rmSync(folder, { recursive: true, force: true });
  }

  return { namespace, requests, runPod, cut, stop };
}

module.exports = { startKubelet };
