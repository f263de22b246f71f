// What the fault tests share. Everything started here is stopped after each test.
const { GenericClientConfig, KubernetesAPI, KubernetesRESTClient } = require("ferrokube");
const { startFaultProxy } = require("./fault-proxy");
const { startMockServer } = require("./mock-server");

const cleanUps = [];
afterEach(async () => {
  while (cleanUps.length > 0) await cleanUps.pop()();
});

const afterTest = (cleanUp) => void cleanUps.push(cleanUp);

const configMap = (name, version, uid = `uid-${name}`) => ({
  metadata: { name, namespace: "default", uid, resourceVersion: String(version) },
});

const listOf = (version, ...items) => ({
  kind: "ConfigMapList",
  apiVersion: "v1",
  metadata: { resourceVersion: String(version) },
  items,
});

function configMapsAt(kubeconfig, clientOptions, namespace = "default") {
  const rest = new KubernetesRESTClient(new GenericClientConfig(kubeconfig), clientOptions);
  return new KubernetesAPI(rest).core().v1().configMaps().namespace(namespace);
}

/** A mock whose `handler(request, response, index)` also gets the count of earlier requests, and a client of it. */
async function serve(handler, { client, ...serverOptions } = {}) {
  let count = 0;
  const mock = await startMockServer((request, response) => handler(request, response, count++), serverOptions);
  afterTest(mock.close);
  return { mock, configMaps: configMapsAt(mock.kubeconfig, client) };
}

/** Like `serve`, with `list(response, index)` and `watch(response, index)` apart. The result names their requests. */
async function serveListWatch({ list = (response) => response.json(listOf(1)), watch }, options) {
  const [lists, watches] = [[], []];
  const served = await serve((request, response) => {
    const [requests, answer] = request.query.watch ? [watches, watch] : [lists, list];
    return answer(response, requests.push(request) - 1);
  }, options);
  return { ...served, lists, watches };
}

/** A fault proxy in front of a mock or a cluster. */
async function proxyTo({ url, server, ca, token }) {
  const proxy = await startFaultProxy({ server: url ?? server, ca, token });
  afterTest(proxy.close);
  return proxy;
}

/** Starts a list-watch that notes its events as "TYPE name@version", and its errors. */
function follow(configMaps, options) {
  const [events, errors] = [[], []];
  const note = ({ type, object }) => events.push(`${type} ${object.metadata.name}@${object.metadata.resourceVersion}`);
  const onError = (error) => errors.push(error);
  const handle = configMaps.listWatch(note, onError, { onError, ...options });
  afterTest(() => handle.stop());
  return { events, errors, ...handle };
}

/** Answers with `chunk`, again and again, as fast as the client reads and until it hangs up. */
function pour(response, chunk) {
  const fill = () => {
    while (response.write(chunk));
  };
  response.on("drain", fill);
  fill();
}

module.exports = { afterTest, configMap, configMapsAt, follow, listOf, pour, proxyTo, serve, serveListWatch };
