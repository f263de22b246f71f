const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const { text } = require("node:stream/consumers");
const {
  FileBasedConfig,
  GenericClientConfig,
  InClusterConfig,
  KubernetesAPI,
  KubernetesRESTClient,
  loadConfig,
} = require("ferrokube");
const { runScript } = require("../support/child");
const { cluster: real, createNamespace, request: asAdmin } = require("../support/cluster");
const { startMockServer } = require("../support/mock-server");
const { until } = require("../support/until");
const { authority, certificate } = require("./pki");
const { base64, jwt, kubeconfigOf, root, useRig } = require("./rig");

const currentRig = useRig();
let rig;
let server;
beforeEach(async () => {
  rig = currentRig();
  server = await rig.serve();
});

const clientFor = (user, cluster = server.cluster) =>
  new KubernetesRESTClient(new GenericClientConfig(kubeconfigOf(cluster, user)));
const tokenOf = async (client) => (await client.get("/me")).authorization.replace("Bearer ", "");
const tokensSeen = () => server.seen.map(({ authorization }) => authorization.replace("Bearer ", ""));
const acceptOnly = (token) => (server.accepts = ({ authorization }) => authorization === `Bearer ${token}`);

describe("files", () => {
  test("a token file is read again when it changes, and kept while it is being replaced", async () => {
    const tokenFile = rig.write("token", "one");
    fs.utimesSync(tokenFile, 1000, 1000);
    const client = clientFor({ tokenFile });
    expect(await tokenOf(client)).toBe("one");
    rig.write("token", "two");
    expect(await tokenOf(client)).toBe("two");
    rig.write("token", "");
    expect(await tokenOf(client)).toBe("two");
    fs.rmSync(tokenFile);
    expect(await tokenOf(client)).toBe("two");
    rig.write("token", "\ufeffsix\n");
    expect(await tokenOf(client)).toBe("six");
  });

  test("a token that rotates during a request is used for one retry", async () => {
    const client = clientFor({ tokenFile: rig.write("token", "old") });
    server.accepts = ({ authorization }) => rig.write("token", "new") && authorization === "Bearer new";
    await client.post("/things", {});
    expect(tokensSeen()).toEqual(["old", "new"]);
  });

  test("a 401 is not retried when there is nothing new to send", async () => {
    acceptOnly("other");
    await expect(clientFor({ token: "t" }).get("/me")).rejects.toMatchObject({ statusCode: 401 });
    expect(tokensSeen()).toEqual(["t"]);
  });

  test("a client certificate changes only once its key has too", async () => {
    const [first, second] = ["first", "second"].map((name) => certificate(name, { issuer: root }));
    const client = clientFor({
      "client-certificate": rig.write("crt", first.cert),
      "client-key": rig.write("key", first.key),
    });
    expect((await client.get("/me")).certificate).toBe("first");
    rig.write("crt", second.cert);
    expect((await client.get("/me")).certificate).toBe("first");
    rig.write("key", second.key);
    expect((await client.get("/me")).certificate).toBe("second");
  });

  test("an authority file is read again when it changes", async () => {
    const client = clientFor(
      { token: "t" },
      { server: server.url, "certificate-authority": rig.write("ca", authority("old").cert) },
    );
    await expect(client.get("/me")).rejects.toMatchObject({ code: "UNABLE_TO_VERIFY_LEAF_SIGNATURE" });
    rig.write("ca", root.cert);
    expect(await tokenOf(client)).toBe("t");
  });

  test("a token rotated under a running watch loses no event", async () => {
    const pod = (version) => ({ metadata: { name: `pod-${version}`, resourceVersion: String(version) } });
    let valid = 1;
    const mock = await startMockServer(({ headers, query }, response) => {
      if (headers.authorization !== `Bearer token-${valid}`) return response.fail(401, "Unauthorized");
      if (!query.watch) return response.json({ kind: "PodList", metadata: { resourceVersion: "1" }, items: [] });
      const next = Number(query.resourceVersion) + 1;
      response.event("ADDED", pod(next));
      if (next === 4) return;
      rig.write("token", `token-${++valid}`);
      response.end();
    });
    const client = clientFor({ tokenFile: rig.write("token", "token-1") }, mock.kubeconfig.clusters[0].cluster);
    const names = [];
    const errors = [];
    const pods = new KubernetesAPI(client).core().v1().pods();
    const watch = pods.listWatch(
      ({ object }) => names.push(object.metadata.name),
      (error) => errors.push(error),
    );
    try {
      await until(() => names.length >= 3);
    } finally {
      watch.stop();
      await mock.close();
    }
    expect({ names, errors }).toEqual({ names: ["pod-2", "pod-3", "pod-4"], errors: [] });
  });

  test("a watch on a real server reconnects with the rotated token, and loses no event", async () => {
    const namespace = await createNamespace("rotation");
    const core = `/api/v1/namespaces/${namespace}`;
    const rbac = `/apis/rbac.authorization.k8s.io/v1/namespaces/${namespace}`;
    const rules = [{ apiGroups: [""], resources: ["configmaps"], verbs: ["list", "watch"] }];
    await asAdmin("POST", `${rbac}/roles`, { metadata: { name: "reader" }, rules });
    const [first, second] = await Promise.all(
      ["first", "second"].map(async (name) => {
        const subjects = [{ kind: "ServiceAccount", name, namespace }];
        await asAdmin("POST", `${core}/serviceaccounts`, { metadata: { name } });
        await asAdmin("POST", `${rbac}/rolebindings`, {
          metadata: { name },
          subjects,
          roleRef: { kind: "Role", name: "reader" },
        });
        return (await asAdmin("POST", `${core}/serviceaccounts/${name}/token`, { spec: {} })).status.token;
      }),
    );
    const sockets = [];
    const relay = net.createServer((socket) => {
      const upstream = net.connect(new URL(real.server).port, "127.0.0.1").on("error", () => socket.destroy());
      sockets.push(socket.on("close", () => upstream.destroy()));
      socket.pipe(upstream).pipe(socket);
    });
    const fields = {
      server: `https://127.0.0.1:${await rig.listen(relay)}`,
      "certificate-authority-data": base64(real.ca),
    };
    const readerWith = (user) =>
      new KubernetesAPI(clientFor(user, fields)).core().v1().configMaps().namespace(namespace);
    const create = (name) => asAdmin("POST", `${core}/configmaps`, { metadata: { name } });
    for (const token of [first, second]) await until(() => readerWith({ token }).list());

    const names = [];
    const watch = readerWith({ tokenFile: rig.write("token", first) }).listWatch(({ object }) =>
      names.push(object.metadata.name),
    );
    try {
      await watch.initialized;
      await create("before");
      await until(() => names.length === 1);
      rig.write("token", second);
      await asAdmin("DELETE", `${rbac}/rolebindings/first`);
      await until(() =>
        readerWith({ token: first })
          .list()
          .then(
            () => false,
            ({ statusCode }) => statusCode === 403,
          ),
      );
      await create("during");
      for (const socket of sockets) socket.destroy();
      await create("after");
      await until(() => names.length >= 3);
    } finally {
      watch.stop();
    }
    expect(names).toEqual(["before", "during", "after"]);
  });
});

describe("in a pod", () => {
  let options;
  /** Swaps the files as the kubelet does: one link moves to a new folder. */
  function mount(token) {
    for (const [name, contents] of Object.entries({ token, "ca.crt": root.cert, namespace: "team" })) {
      rig.write(`account/${token}/${name}`, contents);
    }
    const inMount = (name) => path.join(options.serviceAccountDirectory, name);
    fs.symlinkSync(token, inMount("..next"));
    fs.renameSync(inMount("..next"), inMount("..data"));
    for (const name of ["token", "ca.crt", "namespace"]) {
      if (!fs.existsSync(inMount(name))) fs.symlinkSync(`..data/${name}`, inMount(name));
    }
  }
  beforeEach(() => {
    options = { serviceAccountDirectory: path.join(rig.directory, "account") };
    Object.assign(process.env, { KUBERNETES_SERVICE_HOST: "127.0.0.1", KUBERNETES_SERVICE_PORT: server.port });
  });

  test("InClusterConfig uses the service variables and follows the token", async () => {
    mount("one");
    const config = new InClusterConfig(undefined, options);
    expect(config).toEqual({ apiServerURL: server.url, namespace: "default" });
    const client = new KubernetesRESTClient(config);
    expect(await tokenOf(client)).toBe("one");
    mount("two");
    expect(await tokenOf(client)).toBe("two");
    expect(config.mapHeaders({})).toEqual({ authorization: "Bearer two" });
  });

  test("an IPv6 service host gets its brackets", () => {
    mount("one");
    process.env.KUBERNETES_SERVICE_HOST = "::1";
    expect(new InClusterConfig("mine", options)).toEqual({
      apiServerURL: `https://[::1]:${server.port}`,
      namespace: "mine",
    });
  });

  test("InClusterConfig throws outside a pod", () => {
    expect(() => new InClusterConfig(undefined, options)).toThrow(/ENOENT.*account\/token/);
  });

  test("loadConfig falls back to the pod and its namespace, unless a kubeconfig or a context is given", async () => {
    mount("one");
    expect(loadConfig(options).namespace).toBe("team");
    expect(await tokenOf(new KubernetesRESTClient(loadConfig(options)))).toBe("one");
    expect(() => loadConfig({ ...options, context: "prod" })).toThrow(/no context "prod"/);
    rig.write(".kube/config", kubeconfigOf(server.cluster));
    expect(await tokenOf(new KubernetesRESTClient(loadConfig(options)))).toBe("plain");
  });

  test("in a pod, a file that leaves out the namespace or the current context gets the pod's", async () => {
    mount("one");
    const load = (kubeconfig) => loadConfig({ ...options, path: rig.write("config", kubeconfig) });
    expect(load(kubeconfigOf(server.cluster)).namespace).toBe("team");
    expect(load(kubeconfigOf(server.cluster, undefined, { namespace: "default" })).namespace).toBe("default");
    const unselected = load({ ...kubeconfigOf(server.cluster), "current-context": "" });
    expect(await tokenOf(new KubernetesRESTClient(unselected))).toBe("one");
  });
});

describe("exec plugins", () => {
  const counting = (status = "") =>
    rig.plugin(`echo >> runs; sleep 0.1; say "{\\"token\\":\\"run-$(grep -c '' runs)\\"${status}}"`);
  const many = (client) => Promise.all(Array.from({ length: 20 }, () => tokenOf(client)));

  test("one run serves all waiting requests, and one more follows a burst of 401s", async () => {
    const client = clientFor({ exec: counting() });
    expect(new Set(await many(client))).toEqual(new Set(["run-1"]));
    acceptOnly("run-2");
    expect(new Set(await many(client))).toEqual(new Set(["run-2"]));
    expect(rig.read("runs")).toBe("\n\n");
  });

  test("a second 401 goes to the caller", async () => {
    acceptOnly("never");
    await expect(clientFor({ exec: counting() }).get("/me")).rejects.toMatchObject({ statusCode: 401 });
    expect(tokensSeen()).toEqual(["run-1", "run-2"]);
  });

  test.each([
    ["2000-01-01T00:00:00Z", "run-2"],
    ["2999-01-01T00:00:00+02:00", "run-1"],
  ])("with credentials that end %s, the second request gets %s", async (time, token) => {
    const client = clientFor({ exec: counting(`,\\"expirationTimestamp\\":\\"${time}\\"`) });
    expect([await tokenOf(client), await tokenOf(client)]).toEqual(["run-1", token]);
  });

  test("a failure is shared by those waiting, and not remembered", async () => {
    const client = clientFor({ exec: rig.plugin(`echo >> runs; sleep 0.2; test -f ready && say '{"token":"t"}'`) });
    const outcomes = await Promise.allSettled([tokenOf(client), tokenOf(client), tokenOf(client)]);
    expect(outcomes.map(({ reason }) => reason.message)).toEqual(
      Array(3).fill(expect.stringContaining("exit status: 1")),
    );
    expect(rig.read("runs")).toBe("\n");
    rig.write("ready", "");
    expect(await tokenOf(client)).toBe("t");
  });

  test("JavaScript runs while the plugin does", async () => {
    const waiting = tokenOf(
      clientFor({ exec: rig.plugin(`touch started; until test -f go; do sleep 0.02; done; say '{"token":"t"}'`) }),
    );
    await until(() => rig.read("started") === "");
    rig.write("go", "");
    expect(await waiting).toBe("t");
  });

  test("endless output is cut off", async () => {
    await expect(tokenOf(clientFor({ exec: rig.plugin("exec yes") }))).rejects.toThrow(/more than 1 MiB/);
  });

  test("stderr is the user's, and interactiveMode Always needs a terminal", async () => {
    const exec = rig.plugin(`echo 'Open this link' >&2; say '{"token":"t"}'`);
    const input = [exec, { ...exec, interactiveMode: "Always" }].map((fields) =>
      kubeconfigOf(server.cluster, { exec: fields }),
    );
    const { result, stdout, stderr } = await runScript(
      (kubeconfigs) => {
        const ferrokube = require("ferrokube");
        const get = (kubeconfig) =>
          new ferrokube.KubernetesRESTClient(new ferrokube.GenericClientConfig(kubeconfig)).get("/me");
        return Promise.all(kubeconfigs.map((it) => get(it).then(({ authorization }) => authorization, String)));
      },
      { input },
    );
    expect(result).toEqual(["Bearer t", expect.stringContaining("not a terminal")]);
    expect({ stdout, stderr }).toEqual({ stdout: "", stderr: "Open this link\n" });
  });
});

describe("OIDC", () => {
  let provider;
  let grants;
  let issued;

  /** Every refresh token works once, and the client's secret must be in the form. */
  beforeEach(async () => {
    [provider, grants, issued] = [await rig.serve(), [], []];
    provider.handler = async (request, response) => {
      if (request.method === "GET") return response.end(JSON.stringify({ token_endpoint: `${provider.url}/token` }));
      const form = Object.fromEntries(new URLSearchParams(await text(request)));
      if (form.client_secret !== "s3cret&" || form.refresh_token !== `refresh-${grants.length}`) {
        const refusal = { error: "invalid_grant", error_description: form.refresh_token };
        return response.writeHead(400).end(JSON.stringify(refusal));
      }
      grants.push(form);
      issued.push(jwt(`grant-${grants.length}`, 3600));
      response.end(JSON.stringify({ id_token: issued.at(-1), refresh_token: `refresh-${grants.length}` }));
    };
  });

  function userWith(tokens) {
    const config = {
      "idp-issuer-url": provider.url,
      "idp-certificate-authority-data": base64(root.cert),
      "client-id": "cli",
      "client-secret": "s3cret&",
    };
    return { "auth-provider": { name: "oidc", config: { ...config, "refresh-token": "refresh-0", ...tokens } } };
  }
  const fromFile = (file) => new KubernetesRESTClient(new FileBasedConfig(file));

  test("a valid id-token is used until the server rejects it", async () => {
    const valid = jwt("valid", 3600);
    const client = clientFor(userWith({ "id-token": valid }));
    expect(await tokenOf(client)).toBe(valid);
    expect(provider.seen).toEqual([]);
    server.accepts = ({ authorization }) => authorization !== `Bearer ${valid}`;
    expect(await tokenOf(client)).toBe(issued[0]);
    expect(grants).toEqual([
      { grant_type: "refresh_token", refresh_token: "refresh-0", client_id: "cli", client_secret: "s3cret&" },
    ]);
  });

  test("renewed tokens replace the old ones in the file, where other clients find them", async () => {
    const expired = jwt("expired", -60);
    const original = `# my note\n${JSON.stringify(kubeconfigOf(server.cluster, userWith({ "id-token": expired })))}`;
    const file = rig.write("kube/config", original, 0o640);
    const [first, second] = [fromFile(file), fromFile(file)];
    expect(await Promise.all([tokenOf(first), tokenOf(first)])).toEqual([issued[0], issued[0]]);
    expect(rig.read("kube/config")).toBe(original.replace(expired, issued[0]).replace("refresh-0", "refresh-1"));
    expect(fs.statSync(file).mode & 0o777).toBe(0o640);
    expect(fs.readdirSync(path.dirname(file))).toEqual(["config"]);
    expect(await tokenOf(second)).toBe(issued[0]);
    expect(grants).toHaveLength(1);
  });

  test("a first id-token is added to the file", async () => {
    const file = rig.write("config", kubeconfigOf(server.cluster, userWith()));
    expect(await tokenOf(fromFile(file))).toBe(issued[0]);
    expect(await tokenOf(fromFile(file))).toBe(issued[0]);
    expect(grants).toHaveLength(1);
    const tokens = { "id-token": issued[0], "refresh-token": "refresh-1" };
    expect(JSON.parse(rig.read("config"))).toEqual(kubeconfigOf(server.cluster, userWith(tokens)));
  });

  test.each([
    ["no id-token", [], "\n"],
    ["an empty id-token, and CRLF", ['id-token: ""'], "\r\n"],
    ["an id-token without a value", ["id-token:"], "\n"],
  ])("a YAML file with %s keeps every other line", async (_, extra, lineBreak) => {
    const { clusters, contexts } = kubeconfigOf(server.cluster);
    const fields = Object.entries(userWith()["auth-provider"].config).map(([name, value]) => `${name}: "${value}"`);
    const entry = (name) => [
      `- name: ${name} # has refresh-0`,
      "  user:",
      "    auth-provider:",
      "      name: oidc",
      "      config:",
      ...[...extra, ...fields].map((field) => `        ${field}`),
    ];
    const head = [`clusters: ${JSON.stringify(clusters)}`, `contexts: ${JSON.stringify(contexts)}`];
    const lines = [...head, "current-context: main", "users:", ...entry("twin"), ...entry("main"), "---", "kept: 1"];
    const file = rig.write("config", lines.join(lineBreak));
    expect(await tokenOf(fromFile(file))).toBe(issued[0]);

    const written = rig.read("config").split(lineBreak);
    const added = written.filter((line) => !lines.includes(line));
    expect(added.map((line) => line.trim())).toEqual([`id-token: "${issued[0]}"`, 'refresh-token: "refresh-1"']);
    expect(written).toHaveLength(lines.length + 1 - extra.length);
    expect(written.indexOf(added[0])).toBeGreaterThan(lines.indexOf(entry("main")[0]));
  });

  test("a file that cannot be edited is written anew with every value", async () => {
    const preferences = { texts: ["yes", "on", "0123", "1e3", "null", "2001-01-01", "a: b\n"], number: 1.5 };
    const kubeconfigWith = (tokens) => ({ ...kubeconfigOf(server.cluster, userWith(tokens)), preferences });
    const file = rig.write("config", Buffer.from(`\ufeff${JSON.stringify(kubeconfigWith())}`, "utf16le"));
    expect(await tokenOf(fromFile(file))).toBe(issued[0]);
    const flags = ["config", "view", "--raw", "-o=json", `--kubeconfig=${file}`];
    const { users } = JSON.parse(execFileSync(path.join(real.binDir, "kubectl"), flags));
    expect(users).toEqual(kubeconfigWith({ "id-token": issued[0], "refresh-token": "refresh-1" }).users);
    expect(new FileBasedConfig(file).kubeconfig.preferences).toEqual(preferences);
  });

  test("a refusal names the field and the code, and no token", async () => {
    const error = await tokenOf(clientFor(userWith({ "refresh-token": "s3cret" }))).catch((thrown) => thrown);
    expect(error.message).toMatch(/auth-provider.config.idp-issuer-url of user "main".*400 Bad Request, invalid_grant/);
    expect(error.message).not.toContain("s3cret");
  });
});
