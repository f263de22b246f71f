// What the replay server sends for a pod's log and for a command in it: lines of text, framed ahead of time.
const { WebSocketServer } = require("ws");

/** kube-apiserver relays a process's output in messages of this size. */
const MESSAGE_BYTES = 32 << 10;
const MESSAGES_PER_BLOCK = 32;
const BLOCKS = 256;
const TOTAL_BYTES = MESSAGE_BYTES * MESSAGES_PER_BLOCK * BLOCKS;

const line = `${JSON.stringify({ level: "info", message: "request served", path: "/orders", status: 200 })}\n`;
const message = Buffer.alloc(MESSAGE_BYTES, line);
const blocksOf = (...parts) => Array(BLOCKS).fill(Buffer.concat(Array(MESSAGES_PER_BLOCK).fill(parts).flat()));

/** The chunks of a log. */
const logBody = () => blocksOf(message);

/** Lets an HTTP/1.1 server answer every `exec` with the same output, and exit code 0. */
function serveExec(server) {
  const payloadBytes = MESSAGE_BYTES + 1;
  const binaryFrameOnStdout = Buffer.of(0x82, 126, payloadBytes >> 8, payloadBytes & 255, 1);
  const blocks = blocksOf(binaryFrameOnStdout, message);
  new WebSocketServer({ server }).on("connection", async (ws, { socket }) => {
    ws.on("error", () => {});
    for (const block of blocks) await new Promise((resolve) => socket.write(block, resolve));
    ws.send(Buffer.from('\x03{"metadata":{},"status":"Success"}'));
    ws.close();
  });
}

module.exports = { TOTAL_BYTES, logBody, serveExec };
