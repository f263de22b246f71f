// A TCP proxy on loopback that misbehaves on demand. TLS passes through it untouched.
const { once } = require("node:events");
const net = require("node:net");
const { setImmediate: nextTurn } = require("node:timers/promises");
const { kubeconfigFor } = require("./kubeconfig");
const { seededRandom } = require("./random");
const { sleep } = require("./until");

const PIECES_PER_CHUNK = 4;

/** Starts a proxy to `server`. Its `kubeconfig` has the given `ca` and `token`. */
async function startFaultProxy({ server, ca, token }, { seed = 0 } = {}) {
  const target = new URL(server);
  const random = seededRandom(seed);
  const links = new Set();

  async function forward(link, from, to) {
    for await (let chunk of from) {
      await link.stalled;
      if (link.silent) continue;
      for (let piece = 1; proxy.splitting && piece < PIECES_PER_CHUNK; piece++) {
        const length = random.int(chunk.length);
        to.write(chunk.subarray(0, length));
        chunk = chunk.subarray(length);
        await nextTurn();
      }
      await new Promise((resolve) => to.write(chunk, resolve));
    }
  }

  function cut(link) {
    links.delete(link);
    if (!link.client.destroyed) link.client.resetAndDestroy();
    link.upstream?.destroy();
  }

  const listener = net.createServer({ noDelay: true }, (client) => {
    proxy.connectionCount++;
    client.on("error", () => {});
    if (proxy.offline) return cut({ client });
    const upstream = net.connect({ host: "127.0.0.1", port: target.port, noDelay: true }).on("error", () => {});
    const link = { client, upstream };
    links.add(link);
    forward(link, client, upstream)
      .catch(() => {})
      .then(() => cut(link));
    forward(link, upstream, client).then(
      () => link.silent || client.destroySoon(),
      () => link.silent || cut(link),
    );
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  const url = `${target.protocol}//127.0.0.1:${listener.address().port}`;
  const proxy = {
    url,
    kubeconfig: kubeconfigFor({ server: url, ca, token }),
    connectionCount: 0,
    /** While set, bytes are passed on in pieces of random length. */
    splitting: false,
    /** While set, new connections are reset. */
    offline: false,
    /** Resets every open connection. */
    reset: () => links.forEach(cut),
    /** Holds back the bytes of every open connection for a while. */
    stall(durationMs) {
      const stalled = sleep(durationMs);
      for (const link of links) link.stalled = stalled;
    },
    /** Every open connection stays open and drops all bytes from now on, like one that a firewall has forgotten. */
    silence: () => links.forEach((link) => (link.silent = true)),
    async close() {
      const closed = once(listener.close(), "close");
      proxy.reset();
      await closed;
    },
  };
  return proxy;
}

module.exports = { startFaultProxy };
