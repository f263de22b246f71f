const { inspect } = require("node:util");
const ferrokube = require("ferrokube");
const { startMockServer } = require("./support/mock-server");

const { GenericClientConfig, KubernetesAPI, KubernetesRESTClient, parseLabelSelector, selectorToString } = ferrokube;

let mock, rest, core, pods;
beforeEach(async () => {
  mock = await startMockServer((_, response) => response.json({}));
  rest = new KubernetesRESTClient(new GenericClientConfig(mock.kubeconfig));
  core = new KubernetesAPI(rest).core().v1();
  pods = core.pods().namespace("ns");
});
afterEach(() => mock.close());

const circular = { metadata: { name: "a" } };
circular.self = circular;

test.each([
  [() => pods.delete(""), "name must not be empty"],
  [() => pods.delete(".."), 'name must not be ".."'],
  [() => pods.get("."), 'name must not be "."'],
  [() => pods.get("../secrets/s"), 'may only contain "/" before'],
  [() => pods.get("a/exec"), 'may only contain "/" before'],
  [() => pods.get(), "name must be a string, got undefined"],
  [() => pods.delete(7), "must be a name or a resource, got a number"],
  [() => pods.namespace("..").list(), 'namespace must not be ".."'],
  [() => pods.namespace("a/b").deleteMany({ labelSelector: { a: "1" } }), 'namespace must not contain "/"'],
  [() => pods.namespace(7).get("a"), "namespace must be a string"],
  [() => pods.namespace("..").listWatch(() => {}).initialized, 'namespace must not be ".."'],
  [() => pods.post({ metadata: { name: "a", namespace: ".." } }), 'namespace must not be ".."'],
  [() => pods.put({ metadata: {} }), "metadata.name must be a string"],
  [() => pods.apply({}), "metadata must be an object"],
  [() => pods.post("text"), "resource must be an object"],
  [() => pods.post(circular), "circular"],
  [() => pods.patchJSON("a", {}), "patch must be an array"],
  [() => pods.patchMerge("a"), "patch must be an object"],
  [() => pods.list("a=b"), "options must be an object"],
  [() => pods.list({ labelSelector: { a: "a,!b" } }), "not a valid value for the label"],
  [() => pods.list({ labelSelector: { "a,b": "1" } }), "not a valid label key"],
  [() => pods.list({ labelSelector: { a: undefined } }), 'labelSelector["a"] must be a string or'],
  [() => pods.list({ labelSelector: new Map([["a", "1"]]) }), "must be a plain object"],
  [() => pods.list({ timeoutMs: -1 }), "timeoutMs must be zero or more"],
  [() => pods.list({ signal: true }), "signal must be an AbortSignal"],
  [() => pods.delete("a", { dryRun: "yes" }), "dryRun must be"],
  [() => pods.watch(), "handler must be a function"],
  [() => pods.listWatch(() => {}, undefined, { onResync: 1 }).done, "onResync must be a function"],
  [() => rest.get("/api/v1/%2e%2e/x"), '".." segments'],
  [() => rest.patch("/a", {}, "a\r\nb: c"), "not a valid header value"],
])("%p is refused before anything is sent: %s", async (call, message) => {
  const error = await call().catch((thrown) => thrown);
  expect([error instanceof TypeError, error.message]).toEqual([true, expect.stringContaining(message)]);
  expect(mock.requests).toEqual([]);
});

test("the wire holds only what the caller asked for", async () => {
  await core.nodes().get("n");
  await pods.list({ labelSelector: { a: "1" } });
  await pods.delete("a");
  await pods.delete("a", { gracePeriodSeconds: 0 });
  await rest.delete("/x?y=1", undefined, { z: "&" }, { own: true });
  await rest.patch("/x?fieldManager=m", "a: 1", "application/apply-patch+yaml");
  expect(mock.requests.map(({ method, url, body }) => `${method} ${url} ${body}`)).toEqual([
    "GET /api/v1/nodes/n ",
    "GET /api/v1/namespaces/ns/pods?labelSelector=a%3D1 ",
    "DELETE /api/v1/namespaces/ns/pods/a ",
    'DELETE /api/v1/namespaces/ns/pods/a {"gracePeriodSeconds":0}',
    'DELETE /x?y=1&z=%26 {"own":true}',
    "PATCH /x?fieldManager=m a: 1",
  ]);
});

test("a burst of first requests shares one connection", async () => {
  await Promise.all(Array.from({ length: 64 }, () => pods.get("a")));
  expect(mock.connectionCount).toBe(1);
});

test.each([
  [502, "text/html", "<h1>Bad Gateway</h1>"],
  [503, "text/plain", ""],
  [500, "application/json", '{"error":"boom"}'],
  [302, "text/plain", "moved"],
])("status %i with %s rejects reads and writes", async (statusCode, type, body) => {
  mock.handler = (_, response) => response.writeHead(statusCode, { "content-type": type, location: "/" }).end(body);
  await expect(pods.list()).rejects.toMatchObject({ statusCode, body });
  await expect(pods.post({ metadata: {} })).rejects.toMatchObject({ statusCode, body });
});

test("a login page with status 200 is not an empty list", async () => {
  mock.handler = (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<form>");
  await expect(pods.list()).rejects.toThrow("is not a list");
});

test("no error or client shows the token or a Secret", async () => {
  mock.handler = ({ headers, body }, response) => response.writeHead(500).end(JSON.stringify({ headers, body }));
  const secrets = core.secrets().namespace("ns");
  const errors = [await pods.list().catch((e) => e), await secrets.post({ stringData: { a: "hush" } }).catch((e) => e)];
  mock.handler = (_, response) => response.openStream().end('{"data":{"a":"hush"},}');
  errors.push(await secrets.get("s").catch((e) => e));
  await mock.close();
  errors.push(await pods.list().catch((e) => e));

  expect(errors.map((error) => error.statusCode ?? error.code)).toEqual([
    500,
    500,
    "ERR_INVALID_RESPONSE",
    "ECONNREFUSED",
  ]);
  expect(inspect([errors, pods], { depth: Infinity, showHidden: true })).not.toMatch(/test-token|hush/);
});

test("selectors convert to and from text", () => {
  const selector = { a: "1", b: { operator: "!=", values: ["2"] }, c: { operator: "in", values: ["x", "y"] } };
  expect(selectorToString(selector)).toBe("a=1;b!=2;c in (x,y)");
  expect(parseLabelSelector("a == 1; b!=2, c in (x, y)")).toStrictEqual(selector);
  expect(() => parseLabelSelector("a!=1;a!=2")).toThrow("has two");
});

test("redactResponseBodyForLogging hides the values of Secrets", () => {
  const { redactResponseBodyForLogging: redact } = require("ferrokube/security");
  const secret = { kind: "Secret", data: { a: "hush" } };
  expect([redact(secret).data, secret.data]).toEqual([{ a: "[REDACTED]" }, { a: "hush" }]);
  expect(JSON.stringify(redact({ kind: "SecretList", items: [secret] }))).not.toContain("hush");
  expect([redact({ kind: "Secret" }), redact(null)]).toEqual([{ kind: "Secret" }, null]);
});
