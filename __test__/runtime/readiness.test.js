const { GenericClientConfig, KubernetesAPI, KubernetesRESTClient } = require("ferrokube");
const { Controller, LeaderElector } = require("ferrokube/runtime");
const { cluster, createNamespace, request } = require("../support/cluster");
const { kubeconfigFor } = require("../support/kubeconfig");
const { until } = require("../support/until");

let namespace, controller;

beforeEach(async () => (namespace = await createNamespace("readiness")));
afterEach(async () => {
  await controller?.stop();
  jest.restoreAllMocks();
});

const rbac = () => `/apis/rbac.authorization.k8s.io/v1/namespaces/${namespace}`;
const rulesFor = (verbs) => [
  { apiGroups: [""], resources: ["configmaps"], verbs: ["list", "watch"] },
  { apiGroups: ["", "coordination.k8s.io"], resources: ["secrets", "leases"], verbs },
];
const allow = (verbs) => request("PATCH", `${rbac()}/roles/operator`, { rules: rulesFor(verbs) });

/** The API of a service account that may read ConfigMaps, and use `verbs` on Secrets and Leases. */
async function apiWith(verbs) {
  const [metadata, accounts] = [{ name: "operator" }, `/api/v1/namespaces/${namespace}/serviceaccounts`];
  await request("POST", accounts, { metadata });
  await request("POST", `${rbac()}/roles`, { metadata, rules: rulesFor(verbs) });
  const subjects = [{ kind: "ServiceAccount", ...metadata, namespace }];
  await request("POST", `${rbac()}/rolebindings`, { metadata, subjects, roleRef: { kind: "Role", ...metadata } });
  const { token } = (await request("POST", `${accounts}/operator/token`, { spec: {} })).status;
  const config = new GenericClientConfig(kubeconfigFor({ ...cluster, token }));
  const api = new KubernetesAPI(new KubernetesRESTClient(config));
  await until(() => api.core().v1().configMaps().namespace(namespace).list());
  return api;
}

test("is not ready while a watch is refused, and prints which", async () => {
  const print = jest.spyOn(console, "error").mockImplementation(() => {});
  const core = (await apiWith(["list"])).core().v1();
  controller = new Controller(core.configMaps().namespace(namespace), () => {});
  await controller.owns(core.secrets().namespace(namespace)).start();
  const line = (await until(() => print.mock.calls[0])).join(" ");
  expect(line).toContain(`the watch on /api/v1/namespaces/${namespace}/secrets (which is retried) failed: 403`);
  expect(controller.health()).toMatchObject({ live: true, ready: false });
  await allow(["list", "watch"]);
  await until(() => controller.health().ready);
});

test("is not ready while the Lease is refused", async () => {
  const [api, onError] = [await apiWith(["get"]), jest.fn()];
  const leader = new LeaderElector(api, { namespace, name: "lock", retryPeriodMs: 100, onError });
  controller = new Controller(api.core().v1().configMaps().namespace(namespace), () => {}, { leader });
  await controller.start();
  await until(() => onError.mock.calls[0]);
  expect(controller.health()).toMatchObject({ live: true, ready: false, active: false });
  await allow(["get", "create", "update"]);
  await until(() => controller.health().active);
  expect(controller.health().ready).toBe(true);
});
