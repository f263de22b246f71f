// A folder, an environment and loopback servers for each test of the configuration.
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const http2 = require("node:http2");
const net = require("node:net");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { authority, certificate } = require("./pki");

const root = authority("root");
const serving = certificate("server", { issuer: root });
const base64 = (text) => Buffer.from(text).toString("base64");
const EXEC_V1 = "client.authentication.k8s.io/v1";

/** An unsigned ID token that ends in `seconds`. */
const jwt = (subject, seconds) =>
  ["{}", JSON.stringify({ sub: subject, exp: Math.floor(Date.now() / 1000) + seconds }), "signature"]
    .map((part) => Buffer.from(part).toString("base64url"))
    .join(".");

/** A kubeconfig with one context. */
const kubeconfigOf = (cluster, user = { token: "plain" }, context = {}) => ({
  apiVersion: "v1",
  kind: "Config",
  clusters: [{ name: "main", cluster }],
  users: [{ name: "main", user }],
  contexts: [{ name: "main", context: { cluster: "main", user: "main", ...context } }],
  "current-context": "main",
});

/** Who a request says it is, and what it asked for. Absent parts are left out. */
function identityOf({ headers, socket, url }) {
  const impersonation = Object.entries(headers).filter(([name]) => name.startsWith("impersonate-"));
  const identity = {
    path: url.split("?")[0],
    authorization: headers.authorization,
    certificate: socket.getPeerCertificate?.().subject?.CN,
    serverName: socket.servername || undefined,
    gzip: headers["accept-encoding"]?.includes("gzip") ?? false,
    custom: headers["x-custom"],
    ...Object.fromEntries(impersonation.map(([name, value]) => [name.toLowerCase(), value])),
  };
  return JSON.parse(JSON.stringify(identity));
}

class Rig {
  directory = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "ferrokube-config-")));
  #closers = [];
  #outerEnvironment = process.env;

  /** Nothing of the machine's own configuration or proxies gets through. */
  constructor() {
    process.env = { PATH: process.env.PATH, HOME: this.directory };
  }

  async close() {
    process.env = this.#outerEnvironment;
    await Promise.all(this.#closers.map((close) => close()));
    fs.rmSync(this.directory, { recursive: true });
  }

  /** Writes text, bytes or JSON, and returns the absolute path. */
  write(name, contents, mode) {
    const file = path.join(this.directory, name);
    const isRaw = typeof contents === "string" || Buffer.isBuffer(contents);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, isRaw ? contents : JSON.stringify(contents), { mode });
    return file;
  }

  read = (name) => fs.readFileSync(path.join(this.directory, name), "utf8");

  async listen(server, address = "127.0.0.1") {
    const sockets = new Set();
    server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
    await once(server.listen(0, address), "listening");
    this.#closers.push(() => {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => server.close(resolve));
    });
    return server.address().port;
  }

  /** A server that answers with the identity that it saw. It refuses those for which `accepts` says no. */
  async serve({ cert = serving.cert, key = serving.key, address = "127.0.0.1", plain, maxVersion, sigalgs } = {}) {
    const tls = { cert, key, maxVersion, sigalgs, requestCert: true, rejectUnauthorized: false, allowHTTP1: true };
    // Whether a small key will do is for the client under test to say.
    tls.ciphers = "DEFAULT:@SECLEVEL=0";
    const node = plain ? http.createServer() : http2.createSecureServer(tls);
    const server = { node, seen: [], accepts: () => true };
    node.on("request", (request, response) => {
      const identity = identityOf(request);
      server.seen.push(identity);
      if (server.handler) return server.handler(request, response);
      const refusal = { kind: "Status", apiVersion: "v1", status: "Failure", message: "Unauthorized", code: 401 };
      const isAccepted = server.accepts(identity);
      response.writeHead(isAccepted ? 200 : 401, { "content-type": "application/json" });
      if (!isAccepted) return response.end(JSON.stringify(refusal));
      response.end(request.url.includes("watch=") ? "" : JSON.stringify({ ...identity, gitVersion: "v1.34.0" }));
    });
    server.port = await this.listen(node, address);
    server.url = `${plain ? "http" : "https"}://${net.isIPv6(address) ? `[${address}]` : address}:${server.port}`;
    server.cluster = { server: server.url, "certificate-authority-data": base64(root.cert) };
    return server;
  }

  /** An HTTP or SOCKS5 proxy that takes every tunnel to `server`, and notes in `server.seen` what was asked for. */
  async proxy(server, kind = "http") {
    const tunnel = (socket, greeting) => {
      const upstream = net.connect(server.node.address().port, server.node.address().address, () => {
        socket.write(greeting);
        socket.pipe(upstream).pipe(socket);
      });
      upstream.on("error", () => socket.destroy());
      socket.on("close", () => upstream.destroy());
    };
    const connect = ({ url, headers }, socket) => {
      server.seen.push({ tunnel: url.replace(/:\d+$/, ""), login: headers["proxy-authorization"] ?? "none" });
      tunnel(socket, "HTTP/1.1 200 OK\r\n\r\n");
    };
    const socks = (socket) =>
      socket.once("data", () => {
        socket.write(Buffer.from([5, 0]));
        socket.once("data", (request) => {
          const isName = request[3] === 3;
          server.seen.push({ tunnel: isName ? String(request.subarray(5, -2)) : request.subarray(4, 8).join(".") });
          tunnel(socket, Buffer.from([5, 0, 0, 1, 127, 0, 0, 1, 0, 0]));
        });
      });
    const proxy = kind === "http" ? http.createServer().on("connect", connect) : net.createServer(socks);
    return `${kind}://127.0.0.1:${await this.listen(proxy)}`;
  }

  /** The `exec` section for a shell script. `say JSON` in it prints an ExecCredential with that status. */
  plugin(script, fields = {}) {
    const apiVersion = fields.apiVersion ?? EXEC_V1;
    const say = `say() { printf '{"kind":"ExecCredential","apiVersion":"${apiVersion}","status":%s}' "$1"; }`;
    const command = this.write("bin/plugin", `#!/bin/sh\ncd '${this.directory}'\n${say}\n${script}\n`, 0o755);
    return { apiVersion, command, interactiveMode: "Never", ...fields };
  }
}

/** Gives every test of the calling file a new rig, which the returned function gets. */
function useRig() {
  let rig;
  beforeEach(() => void (rig = new Rig()));
  afterEach(() => rig.close());
  return () => rig;
}

module.exports = { base64, jwt, kubeconfigOf, root, useRig };
