const { Duplex } = require("node:stream");
const { WebSocketServer } = require("ws");

const V4 = "v4.channel.k8s.io";
const server = new WebSocketServer({ noServer: true, handleProtocols: () => V4 });

/** Accepts a WebSocket as a kubelet does, which knows no v5. Calls `onOpen(channels, close)`, with a Duplex each. */
function acceptChannels(request, socket, head, onOpen) {
  if (!request.headers["sec-websocket-protocol"].includes(V4)) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  server.handleUpgrade(request, socket, head, (ws) => {
    const channel = (_, number) =>
      new Duplex({
        read: () => ws.resume(),
        write: (chunk, __, done) => ws.send(Buffer.concat([Buffer.of(number), chunk]), () => done()),
      }).on("error", () => {});
    const channels = Array.from({ length: 5 }, channel);
    ws.on("message", (message) => channels[message[0]].push(message.subarray(1)) || ws.pause());
    ws.on("error", () => {}).on("close", () => channels.forEach((stream) => stream.destroy()));
    onOpen(channels, () => ws.close(1000));
  });
}

module.exports = { acceptChannels };
