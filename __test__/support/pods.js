const { WebSocketServer } = require("ws");
const { GenericClientConfig, KubernetesAPI, KubernetesRESTClient } = require("ferrokube");
const { startMockServer } = require("./mock-server");

/** The pods of a namespace, through a new REST client that `decorate` may wrap. */
function podsOf(kubeconfig, namespace = "default", decorate = (client) => client) {
  const client = decorate(new KubernetesRESTClient(new GenericClientConfig(kubeconfig)));
  return new KubernetesAPI(client).core().v1().pods().namespace(namespace);
}

/** Runs `test(pods, mock)` against a server that calls `script(ws, request)`. `ws` gains two shortcuts. */
async function withScriptedSocket(script, test, options) {
  const mock = await startMockServer((_, response) => response.fail(404, "NotFound"), { protocol: "https" });
  new WebSocketServer({ server: mock.server, ...options }).on("connection", (ws, request) => {
    ws.channel = (number, data) => ws.send(Buffer.concat([Buffer.of(number), Buffer.from(data)]));
    ws.succeed = () => [ws.channel(3, '{"status":"Success"}'), ws.close()];
    script(
      ws.on("error", () => {}),
      request,
    );
  });
  try {
    await test(podsOf(mock.kubeconfig), mock);
  } finally {
    await mock.close();
  }
}

module.exports = { podsOf, withScriptedSocket };
