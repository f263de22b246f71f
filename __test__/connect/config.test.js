const https = require("node:https");
const path = require("node:path");
const { inspect } = require("node:util");
const ferrokube = require("ferrokube");
const original = require("mittwald-kubernetes");
const { cluster } = require("../support/cluster");
const { certificate } = require("./pki");
const { base64, kubeconfigOf, root, useRig } = require("./rig");

const { FileBasedConfig, GenericClientConfig, KubernetesAPI, KubernetesRESTClient, loadConfig } = ferrokube;
const alice = certificate("alice", { issuer: root });
const asAlice = { "client-certificate-data": base64(alice.cert), "client-key-data": base64(alice.key) };

const currentRig = useRig();
let rig;
let server;
beforeEach(async () => {
  rig = currentRig();
  server = await rig.serve();
});
afterEach(() => jest.restoreAllMocks());

const get = (config) => new KubernetesRESTClient(config).get("/me");
async function watch(config) {
  await new KubernetesRESTClient(config).watch(
    "/me",
    async () => {},
    () => {},
  );
  return server.seen.at(-1);
}

describe("the config classes", () => {
  test.each([
    ["a token", { token: "t" }],
    ["a password", { username: "me", password: "p" }],
    ["a certificate", asAlice],
  ])("map %s as @mittwald/kubernetes does", (_, user) => {
    const [ours, theirs] = [ferrokube, original].map((library) => {
      const config = new library.GenericClientConfig(
        kubeconfigOf({ ...server.cluster, server: `${server.url}/` }, user),
      );
      const { httpsAgent, ...options } = config.mapAxiosOptions({ url: "u", headers: { a: "b" } });
      const mapped = [config.mapHeaders({ a: "b" }), config.mapNativeOptions({ maxSessionMemory: 1 }), options];
      return [config.apiServerURL, config.namespace, httpsAgent.constructor, { ...httpsAgent.options }, ...mapped];
    });
    expect(ours).toEqual(theirs);
  });

  test("follow changes to the kubeconfig object and to apiServerURL", async () => {
    const kubeconfig = kubeconfigOf(server.cluster, { token: "one" });
    const config = new GenericClientConfig(kubeconfig);
    const client = new KubernetesRESTClient(config);
    expect(await client.get("/me")).toMatchObject({ authorization: "Bearer one" });
    kubeconfig.users[0].user.token = "two";
    config.apiServerURL = `${server.url}/moved/`;
    expect(await client.get("/me")).toMatchObject({ authorization: "Bearer two", path: "/moved/me" });
  });

  test("keep working with what only @mittwald/kubernetes accepts", async () => {
    const plain = await rig.serve({ plain: true });
    expect(await get(new GenericClientConfig(kubeconfigOf(plain.cluster)))).toMatchObject({
      authorization: "Bearer plain",
    });

    const inWorkingDirectory = path.relative(process.cwd(), rig.write("ca.crt", root.cert));
    const fields = {
      server: server.url,
      "certificate-authority": inWorkingDirectory,
      "certificate-authority-data": "unused",
    };
    const file = rig.write("a/b/c/d/config", kubeconfigOf(fields, { token: "t", username: "me", password: 1234 }));
    expect(await get(new FileBasedConfig(file))).toMatchObject({ authorization: `Basic ${base64("me:1234")}` });
  });

  test("verify the server when insecure-skip-tls-verify stands beside an authority", async () => {
    const fields = {
      server: server.url,
      "certificate-authority-data": base64(alice.cert),
      "insecure-skip-tls-verify": true,
    };
    await expect(get(new GenericClientConfig(kubeconfigOf(fields)))).rejects.toMatchObject({
      code: "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
    });
  });

  test("trust NODE_EXTRA_CA_CERTS only when the cluster names no authority", async () => {
    process.env.NODE_EXTRA_CA_CERTS = rig.write("extra.pem", root.cert);
    expect(await get(new GenericClientConfig(kubeconfigOf({ server: server.url })))).toMatchObject({ path: "/me" });
    const other = kubeconfigOf({ server: server.url, "certificate-authority-data": base64(alice.cert) });
    await expect(get(new GenericClientConfig(other))).rejects.toMatchObject({
      code: "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
    });
  });

  test("obey NODE_TLS_REJECT_UNAUTHORIZED, which loadConfig does not", async () => {
    process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";
    const file = rig.write("config", kubeconfigOf({ server: server.url }));
    expect(await get(new FileBasedConfig(file))).toMatchObject({ path: "/me" });
    await expect(get(loadConfig({ path: file }))).rejects.toMatchObject({ code: "UNABLE_TO_VERIFY_LEAF_SIGNATURE" });
  });

  test("verify tls-server-name behind a proxy", async () => {
    const named = await rig.serve(certificate("server", { issuer: root, hosts: ["api.cluster.test"] }));
    const fields = { ...named.cluster, "tls-server-name": "api.cluster.test", "proxy-url": await rig.proxy(named) };
    await get(new GenericClientConfig(kubeconfigOf(fields)));
    expect(named.seen).toMatchObject([{ tunnel: "127.0.0.1" }, { path: "/me" }]);
  });

  test("say why an IPv6 address cannot be reached through a proxy", async () => {
    const six = await rig.serve({ address: "::1" });
    const config = new GenericClientConfig(kubeconfigOf({ ...six.cluster, "proxy-url": await rig.proxy(six) }));
    await expect(get(config)).rejects.toThrow(/\[::1\].*use a host name/);
  });

  test("send no credential after a redirect", async () => {
    const other = await rig.serve();
    server.handler = (_, response) => response.writeHead(307, { location: `${other.url}/me` }).end();
    await expect(get(new GenericClientConfig(kubeconfigOf(server.cluster)))).rejects.toMatchObject({ statusCode: 307 });
    expect(other.seen).toEqual([]);
  });

  test("show no credential in inspect or JSON", async () => {
    const fields = { ...server.cluster, server: server.url.replace("//", "//me:s3cret@") };
    const config = new GenericClientConfig(kubeconfigOf(fields, { token: "s3cret", ...asAlice }));
    const client = new KubernetesRESTClient(config);
    await client.get("/me");
    const shown = inspect([config, client], { depth: Infinity, showHidden: true }) + JSON.stringify([config, client]);
    expect(shown).toContain(server.url);
    expect(shown).not.toContain("s3cret");
    expect(shown).not.toContain(asAlice["client-key-data"]);
  });

  test("name the cause of bad input", () => {
    expect(() => new GenericClientConfig("/a/path")).toThrow(/must be an object/);
    expect(() => new GenericClientConfig({ clusters: 1, contexts: [null] })).toThrow(
      /current-context of the kubeconfig/,
    );
    expect(() => new FileBasedConfig(path.join(rig.directory, "gone"))).toThrow(/ENOENT.*gone/);
    expect(() => new FileBasedConfig(rig.write("list", "- s3cret"))).toThrow(/list: not a YAML or JSON mapping$/);
    expect(() => new FileBasedConfig(rig.write("users", "users: [1]"))).toThrow(/users\[0\] of .*must be a mapping/);
    expect(() => new FileBasedConfig(rig.write("deep", `a: ${"[".repeat(100_000)}`))).toThrow(/deep: /);
    expect(() => loadConfig({ context: 1 })).toThrow("context must be a string, got a number");
  });

  test.each(["native", "node"])("impersonate on a real server, with the %s transport", async (transport) => {
    const user = {
      token: cluster.token,
      as: "bob",
      "as-groups": ["a", "b"],
      "as-user-extra": { "acme.com/scope": ["x"] },
    };
    const config = new GenericClientConfig(kubeconfigOf(cluster.kubeconfig.clusters[0].cluster, user));
    const review = await new KubernetesRESTClient(config, { transport }).post(
      "/apis/authentication.k8s.io/v1/selfsubjectreviews",
      {},
    );
    expect(review.status.userInfo).toEqual({
      username: "bob",
      groups: ["a", "b", "system:authenticated"],
      extra: { "acme.com/scope": ["x"] },
    });
  });

  test("KubernetesAPI.connect reaches a real server", async () => {
    process.env.KUBECONFIG = cluster.kubeconfigPath;
    const namespace = await KubernetesAPI.connect().core().v1().namespaces().get("default");
    expect(namespace.metadata.name).toBe("default");
    expect(() => KubernetesAPI.connect({ context: "absent" })).toThrow(/no context "absent"/);
  });
});

describe("a caller's own config", () => {
  const tls = { ca: [root.cert], cert: Buffer.from(alice.cert), key: alice.key };
  const own = (request, native = tls) => ({
    apiServerURL: server.url,
    namespace: "default",
    mapAxiosOptions: (options) => ({
      ...options,
      httpsAgent: new https.Agent({ ...tls, keepAlive: true }),
      ...request,
    }),
    mapNativeOptions: (options) => ({ ...options, ...native }),
    mapHeaders: (headers) => ({ ...headers, authorization: "Bearer watcher" }),
  });

  test("gives requests its headers and TLS material, and watches theirs", async () => {
    const config = own({
      headers: { Authorization: "Bearer mine", common: { "X-Custom": 1 }, post: { "X-Custom": 2 }, unset: null },
    });
    expect(await get(config)).toMatchObject({ authorization: "Bearer mine", certificate: "alice", custom: "1" });
    expect(await new KubernetesRESTClient(config).post("/me", {})).toMatchObject({ custom: "2" });
    expect(await watch(config)).toMatchObject({ authorization: "Bearer watcher", certificate: "alice" });
  });

  test("is given the URL and method, and may change the server", async () => {
    const config = own({ url: `${server.url}/gateway/me`, auth: { username: "me", password: "p" } });
    const spy = jest.spyOn(config, "mapAxiosOptions");
    const identity = await new KubernetesRESTClient(config).put("/me", {});
    expect(identity).toMatchObject({ path: "/gateway/me", authorization: `Basic ${base64("me:p")}` });
    expect(spy.mock.calls).toEqual([[expect.objectContaining({ url: `${server.url}/me`, method: "PUT" })]]);
  });

  test("may set a timeout", async () => {
    server.handler = () => {};
    await expect(get(own({ timeout: 50 }))).rejects.toThrow("timeout of 50 ms exceeded");
  });

  test("may set a proxy, a passphrase and rejectUnauthorized", async () => {
    const { port } = new URL(await rig.proxy(server));
    const key = alice.privateKey.export({ type: "pkcs8", format: "pem", cipher: "aes-128-cbc", passphrase: "p" });
    const httpsAgent = new https.Agent({ cert: alice.cert, key, passphrase: "p", rejectUnauthorized: false });
    await get(own({ httpsAgent, proxy: { host: "127.0.0.1", port, auth: { username: "me", password: "p@" } } }));
    expect(server.seen).toMatchObject([{ login: `Basic ${base64("me:p@")}` }, { certificate: "alice" }]);
  });

  class Tunnel extends https.Agent {
    createConnection() {}
  }
  test.each([
    ["adapter", { adapter: "fetch" }],
    ["params", { params: { dryRun: "All" } }],
    ["validateStatus", { validateStatus: () => false }],
    ["maxRedirects", { maxRedirects: 5 }],
    ["method", { method: "DELETE" }],
    ["url", { url: "/elsewhere" }],
    ["httpsAgent.pfx", { httpsAgent: new https.Agent({ pfx: "s3cret" }) }],
    ["httpsAgent.checkServerIdentity", { httpsAgent: new https.Agent({ checkServerIdentity() {} }) }],
    ["httpsAgent", { httpsAgent: new Tunnel() }],
  ])("fails the request for %s, which cannot be honoured", async (option, request) => {
    await expect(get(own(request))).rejects.toThrow(`cannot honour the option ${option} `);
    expect(server.seen).toEqual([]);
  });

  test("fails for a watch option that cannot be honoured, a bad header or a promise", async () => {
    await expect(watch(own({}, { ciphers: "ALL" }))).rejects.toThrow("the option ciphers that mapNativeOptions()");
    await expect(get(own({ headers: { "x-custom": "a\r\nb: c" } }))).rejects.toThrow(/"x-custom".*control character$/);
    await expect(get({ ...own(), mapAxiosOptions: async (options) => options })).rejects.toThrow(/not a promise/);
  });
});

describe("a subclass", () => {
  class Tagged extends GenericClientConfig {
    mapHeaders(headers) {
      return { ...super.mapHeaders(headers), "x-custom": "tag" };
    }
  }

  test("that adds a header keeps the plugin, the refresh and the other fields", async () => {
    const exec = rig.plugin(`echo >> runs; say "{\\"token\\":\\"run-$(grep -c '' runs)\\"}"`);
    const fields = { ...server.cluster, "tls-server-name": "localhost", "disable-compression": true };
    const config = new Tagged(kubeconfigOf(fields, { exec, as: "bob" }));
    server.accepts = ({ authorization }) => authorization === "Bearer run-2";
    const expected = {
      authorization: "Bearer run-2",
      custom: "tag",
      "impersonate-user": "bob",
      serverName: "localhost",
      gzip: false,
    };
    expect(await get(config)).toMatchObject(expected);
    expect(await watch(config)).toMatchObject(expected);
  });

  test("that adds a header keeps a rotating token", async () => {
    const config = new Tagged(kubeconfigOf(server.cluster, { tokenFile: rig.write("token", "old") }));
    server.accepts = ({ authorization }) => rig.write("token", "new") && authorization === "Bearer new";
    expect(await get(config)).toMatchObject({ authorization: "Bearer new", custom: "tag" });
  });

  test("may replace the token, and then no plugin runs", async () => {
    class Replacing extends GenericClientConfig {
      mapAxiosOptions(options) {
        super.mapAxiosOptions(options).headers.Authorization = "Bearer mine";
        return options;
      }
    }
    for (const user of [{ token: "t" }, { exec: rig.plugin("exit 1") }]) {
      expect(await get(new Replacing(kubeconfigOf(server.cluster, user)))).toMatchObject({
        authorization: "Bearer mine",
      });
    }
  });

  test("may drop the token", async () => {
    class Anonymous extends GenericClientConfig {
      mapAxiosOptions = (options) => ({ ...super.mapAxiosOptions(options), headers: {} });
    }
    expect(await get(new Anonymous(kubeconfigOf(server.cluster)))).not.toHaveProperty("authorization");
  });

  test("or a spy is called for every request", async () => {
    const config = new GenericClientConfig(kubeconfigOf(server.cluster));
    await get(config);
    const spy = jest.spyOn(GenericClientConfig.prototype, "mapAxiosOptions");
    expect([await get(config), await get(config)]).toMatchObject(Array(2).fill({ authorization: "Bearer plain" }));
    expect(spy).toHaveBeenCalledTimes(2);
  });
});
