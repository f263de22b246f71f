const { getting, listing } = require("../rig/scenarios");

const common = { dataset: "pods", metrics: ["wall", "thread"], goals: { wall: 2 }, clients: ["ferrokube", "mittwald"] };

function monitored(rest, { MonitoringKubernetesRESTClient }) {
  const { Registry } = require("prom-client");
  return new MonitoringKubernetesRESTClient(rest, new Registry());
}

/** The default limiter allows five requests a second, which would hide both clients. */
function rateLimited(rest, { RatelimitedKubernetesRESTClient }) {
  const Bottleneck = require("bottleneck");
  return new RatelimitedKubernetesRESTClient(rest, new Bottleneck({ maxConcurrent: 64 }));
}

function forwarded(rest) {
  const methods = ["get", "post", "put", "patch", "delete", "watch"];
  return Object.fromEntries(methods.map((method) => [method, async (...args) => await rest[method](...args)]));
}

module.exports = [
  {
    ...common,
    id: "get-monitored",
    title: "get through MonitoringKubernetesRESTClient",
    run: getting(1, { decorate: monitored }),
  },
  {
    ...common,
    id: "get-ratelimited",
    title: "get through RatelimitedKubernetesRESTClient with a Bottleneck, 64 at once",
    // Bottleneck's own timers bound this job, not the client.
    goals: {},
    run: getting(64, { decorate: rateLimited }),
  },
  {
    ...common,
    id: "get-decorated",
    title: "get through a JavaScript decorator",
    optional: true,
    run: getting(1, { decorate: forwarded }),
  },
  {
    ...common,
    id: "list-decorated",
    title: "list of 10,000 pods through a JavaScript decorator",
    optional: true,
    run: listing({ decorate: forwarded }),
  },
];
