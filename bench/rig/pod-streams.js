// What the replay server sends for a pod's log, commands and ports. Long output is framed ahead of time.
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { WebSocketServer } = require("ws");
const { FILES, FILE_BYTES, writeSite } = require("../workload/files");

/** kube-apiserver relays a process's output in messages of this size. */
const MESSAGE_BYTES = 32 << 10;
const MESSAGES_PER_BLOCK = 32;
const BLOCKS = 256;
const TOTAL_BYTES = MESSAGE_BYTES * MESSAGES_PER_BLOCK * BLOCKS;
/** One sends `TOTAL_BYTES`. The other takes as many, and then answers with a line. */
const PORTS = { sending: 8080, receiving: 8081 };
const [DATA, PORT_ERRORS, STDOUT, STATUS, CLOSE] = [0, 1, 1, 3, 255];

const line = Buffer.from(
  `${JSON.stringify({ level: "info", message: "request served", path: "/orders", status: 200 })}\n`,
);
const message = Buffer.alloc(MESSAGE_BYTES, line);
const blocksOf = (...parts) => Array(BLOCKS).fill(Buffer.concat(Array(MESSAGES_PER_BLOCK).fill(parts).flat()));
const frameHead = (channel, { length }) => Buffer.of(0x82, 126, (length + 1) >> 8, (length + 1) & 255, channel);
const on = (channel, bytes) => Buffer.concat([Buffer.of(channel), Buffer.from(bytes)]);

/** The chunks of a log. */
const logBody = (tailLines) => (tailLines ? [Buffer.alloc(tailLines * line.length, line)] : blocksOf(message));

function framedArchive() {
  const archive = execFileSync("tar", ["-cf", "-", "-C", path.dirname(writeSite()), "site"], { maxBuffer: Infinity });
  const parts = [];
  for (let at = 0; at < archive.length; at += MESSAGE_BYTES) {
    const payload = archive.subarray(at, at + MESSAGE_BYTES);
    parts.push(frameHead(STDOUT, payload), payload);
  }
  return [Buffer.concat(parts)];
}

async function pour(socket, blocks) {
  for (const block of blocks) await new Promise((resolve) => socket.write(block, resolve));
}

/** Resolves with the size of the input, at its end. */
const readStdin = (ws) =>
  new Promise((resolve) => {
    let bytes = 0;
    ws.on("message", (data) => (data[0] === CLOSE ? resolve(bytes) : (bytes += data.length - 1)));
  });

/** Counts frames without reading them, or unmasking would make this server the slowest part. */
const swallow = (socket) =>
  new Promise((resolve) => {
    let bytes = 0;
    socket.removeAllListeners("data").on("data", (chunk) => (bytes += chunk.length) >= TOTAL_BYTES && resolve());
  });

/** Gives a function that lets an HTTP/1.1 server answer `exec`, `attach` and `portforward`. */
function preparePodSockets() {
  const [output, traffic] = [STDOUT, DATA].map((channel) => blocksOf(frameHead(channel, message), message));
  const archive = framedArchive();

  async function forward(ws, socket, port) {
    for (const channel of [DATA, PORT_ERRORS]) ws.send(Buffer.of(channel, port & 255, port >> 8));
    if (port === PORTS.sending) return pour(socket, traffic).then(() => ws.close());
    await swallow(socket);
    ws.send(on(DATA, line));
  }

  async function run(ws, socket, query) {
    const command = query.getAll("command");
    let status = "Success";
    if (query.get("stdin") === "true") {
      if ((await readStdin(ws)) < FILES * FILE_BYTES) status = "Failure";
      if (command[0] === "sh") ws.send(on(STDOUT, "started\nfinished\n"));
    } else if (command[0] === "true") ws.send(on(STDOUT, line));
    else await pour(socket, command[0] === "tar" ? archive : output);
    ws.send(on(STATUS, JSON.stringify({ metadata: {}, status })));
    ws.close();
  }

  function answer(ws, { socket, url }) {
    ws.on("error", () => {});
    const query = new URLSearchParams(url.split("?")[1]);
    void (query.has("ports") ? forward(ws, socket, Number(query.get("ports"))) : run(ws, socket, query));
  }

  return (server) => new WebSocketServer({ server }).on("connection", answer);
}

module.exports = { LINE_BYTES: line.length, PORTS, TOTAL_BYTES, logBody, preparePodSockets };
