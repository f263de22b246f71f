import { once } from "node:events";
import { type AddressInfo, type Socket, createServer } from "node:net";
import type { Duplex } from "node:stream";
import type { PortListener, PortListenerOptions } from "./types";

/** Whoever reaches the port reaches the pod with the caller's rights, so it is never offered to the network. */
const HOST = "127.0.0.1";

const ignore = (): void => {};

/** Joins each local connection to a tunnel of its own. */
export async function listen(
  openTunnel: (signal: AbortSignal) => Promise<Duplex>,
  { localPort, onError, signal }: PortListenerOptions,
): Promise<PortListener> {
  const sockets = new Set<Socket>();

  function serve(socket: Socket): void {
    const gone = new AbortController();
    sockets.add(socket.on("error", ignore));
    socket.on("close", () => {
      sockets.delete(socket);
      gone.abort();
    });
    const fail = (error: NodeJS.ErrnoException): void => {
      if (socket.destroyed) return;
      // A plain close would pass for the end of the pod's answer.
      socket.resetAndDestroy();
      // That is how any connection ends whose client has left while the pod would keep it open.
      if (error.code !== "ERR_PORT_FORWARD_SILENT") onError?.(error);
    };
    openTunnel(gone.signal).then((tunnel) => {
      // The pod takes no more once it has closed, and the socket only closes when all of it has been read.
      tunnel.on("error", (error) => tunnel.readableEnded || fail(error));
      tunnel.on("close", () => socket.unpipe(tunnel).resume());
      socket.pipe(tunnel).pipe(socket);
    }, fail);
  }

  const server = createServer({ allowHalfOpen: true, noDelay: true }, serve);
  await once(server.listen(localPort ?? 0, HOST), "listening");
  server.on("error", (error) => onError?.(error));
  const closed = new Promise<void>((resolve) => server.once("close", resolve));

  function close(): Promise<void> {
    signal?.removeEventListener("abort", close);
    if (server.listening) server.close();
    for (const socket of sockets) socket.destroy();
    return closed;
  }

  if (signal?.aborted) {
    await close();
    throw signal.reason;
  }
  signal?.addEventListener("abort", close);
  return { host: HOST, port: (server.address() as AddressInfo).port, close };
}
