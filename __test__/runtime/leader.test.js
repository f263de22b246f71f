const { spawn } = require("node:child_process");
const { once } = require("node:events");
const path = require("node:path");
const {
  GenericClientConfig,
  KubernetesAPI,
  KubernetesRESTClient,
  RatelimitedKubernetesRESTClient,
} = require("ferrokube");
const { Controller, LeaderElector } = require("ferrokube/runtime");
const { runScript, startScript } = require("../support/child");
const { cluster, createAPI, createNamespace, createRESTClient, request } = require("../support/cluster");
const { kubeconfigFor } = require("../support/kubeconfig");
const { startMockServer } = require("../support/mock-server");
const { sleep, until } = require("../support/until");

const timing = { leaseDurationMs: 3000, renewDeadlineMs: 2000, retryPeriodMs: 100 };
const cleanups = [];
let namespace;

beforeEach(async () => (namespace = await createNamespace("leader")));
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

const leasePath = () => `/apis/coordination.k8s.io/v1/namespaces/${namespace}/leases/lock`;
const lease = async () => (await request("GET", leasePath())).spec;
const block = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

/** An elector that notes its terms in `log`. */
function candidate(identity, log = [], options = {}, api = createAPI()) {
  const elector = new LeaderElector(api, {
    namespace,
    name: "lock",
    identity,
    ...timing,
    onStartedLeading: () => log.push(`${identity} won`),
    onStoppedLeading: () => log.push(`${identity} lost`),
    ...options,
  });
  cleanups.push(() => elector.stop());
  return elector;
}

async function leading(elector) {
  await elector.start();
  await until(() => elector.isLeader);
  return elector;
}

test("one candidate leads, releases on stop, and can stand again", async () => {
  const [log, onNewLeader] = [[], jest.fn()];
  const a = await leading(candidate("a", log, { leaseDurationMs: 60_000 }));
  const b = candidate("b", log, { leaseDurationMs: 60_000, onNewLeader });
  await b.start();
  await until(() => b.leader === "a");
  await a.stop();
  await until(() => b.isLeader);
  await a.start();
  await b.stop();
  await until(() => a.isLeader);
  expect(log).toEqual(["a won", "a lost", "b won", "b lost", "a won"]);
  expect(onNewLeader.mock.calls).toEqual([["a"], ["b"]]);
  expect(await lease()).toMatchObject({ holderIdentity: "a", leaseTransitions: 2, leaseDurationSeconds: 60 });
});

test("of stop(), start() and stop() in a row, the last counts", async () => {
  const a = await leading(candidate("a"));
  const outcomes = await Promise.allSettled([a.stop(), a.start(), a.stop()]);
  expect(outcomes[1].reason?.name).toBe("AbortError");
  expect([a.isLeader, (await lease()).holderIdentity]).toEqual([false, ""]);
});

test("a standby stops without the server", async () => {
  await leading(candidate("a", [], { leaseDurationMs: 60_000 }));
  const rest = createRESTClient();
  const get = jest.fn((url) => rest.get(url));
  const b = candidate(
    "b",
    [],
    { retryPeriodMs: 30_000, renewDeadlineMs: 40_000, leaseDurationMs: 60_000 },
    new KubernetesAPI({ get }),
  );
  await b.start();
  await until(() => b.leader === "a");
  get.mockClear();
  await b.stop();
  expect(get).not.toHaveBeenCalled();
});

test("stop ends a first read that has no answer", async () => {
  const mock = await startMockServer(() => {});
  cleanups.push(mock.close);
  const api = new KubernetesAPI(new KubernetesRESTClient(new GenericClientConfig(mock.kubeconfig)));
  const elector = candidate("a", [], {}, api);
  const started = elector.start().catch((error) => error.name);
  await until(() => mock.requests.length === 1);
  await elector.stop();
  expect(await started).toBe("AbortError");
  await until(() => !mock.requests[0].open, { timeoutMs: 5000 });
});

test("a busy JS thread keeps the lease, also behind a decorator", async () => {
  const log = [];
  const api = new KubernetesAPI(new RatelimitedKubernetesRESTClient(createRESTClient()));
  const a = await leading(candidate("a", log, {}, api));
  await candidate("b", log).start();
  block(timing.leaseDurationMs + 500);
  expect(a.isLeader).toBe(true);
  expect([log, (await lease()).holderIdentity]).toEqual([["a won"], "a"]);
});

test("a stuck JS thread gives the lease up, and knows so before it hears of it", async () => {
  const log = [];
  const a = await leading(candidate("a", log, { stuckAfterMs: 200, leaseDurationMs: 1000, renewDeadlineMs: 900 }));
  const b = candidate("b", log);
  await b.start();
  block(2500);
  expect(a.isLeader).toBe(false);
  await until(() => log.length === 3);
  // Both were blocked, so either may hear its news first.
  expect([log.toSorted(), b.isLeader]).toEqual([["a lost", "a won", "b won"], true]);
});

test("works through a REST client that is not ours, and through node:http", async () => {
  const rest = createRESTClient();
  const foreign = {
    get: (url) => rest.get(url),
    post: (...args) => rest.post(...args),
    put: jest.fn((...args) => rest.put(...args)),
  };
  const a = await leading(candidate("a", [], {}, new KubernetesAPI(foreign)));
  await until(() => foreign.put.mock.calls.length >= 2);
  await a.stop();
  expect((await lease()).holderIdentity).toBe("");
  const node = new KubernetesRESTClient(new GenericClientConfig(cluster.kubeconfig), { transport: "node" });
  await leading(candidate("b", [], {}, new KubernetesAPI(node)));
  expect((await lease()).holderIdentity).toBe("b");
});

test("a controller works only while it leads, and drains before the lease is released", async () => {
  const configMaps = createAPI().core().v1().configMaps().namespace(namespace);
  await configMaps.post({ metadata: { name: "x" } });
  const calls = [];
  const [a, b] = ["a", "b"].map((identity) => {
    const reconcile = (_, { signal }) => new Promise((finish) => calls.push({ identity, signal, finish }));
    return new Controller(configMaps, reconcile, { leader: candidate(identity) });
  });
  await a.start();
  await until(() => calls[0]);
  await b.start();
  expect(b.health()).toMatchObject({ ready: true, active: false });

  // Losing the lease aborts the reconcile, and winning it back does not run the object beside that one.
  await request("PATCH", leasePath(), { spec: { holderIdentity: "thief", leaseDurationSeconds: 60 } });
  await until(() => calls[0].signal.aborted);
  await request("PATCH", leasePath(), { spec: { holderIdentity: "a" } });
  await until(() => a.health().active);
  expect(calls).toHaveLength(1);
  calls[0].finish();
  await until(() => calls[1]);

  const stopping = a.stop();
  await sleep(4 * timing.retryPeriodMs);
  expect([(await lease()).holderIdentity, calls.length]).toEqual(["a", 2]);
  calls[1].finish();
  await stopping;
  (await until(() => calls[2])).finish();
  await b.stop();
  expect(calls.map(({ identity }) => identity)).toEqual(["a", "a", "b"]);
  expect((await lease()).holderIdentity).toBe("");
});

test("shares a Lease with kube-controller-manager, in both directions", async () => {
  const a = await leading(candidate("a"));
  const manager = spawn(path.join(cluster.binDir, "kube-controller-manager"), [
    `--kubeconfig=${cluster.kubeconfigPath}`,
    "--controllers=ttl",
    "--secure-port=0",
    `--leader-elect-resource-namespace=${namespace}`,
    "--leader-elect-resource-name=lock",
    "--leader-elect-lease-duration=3s",
    "--leader-elect-renew-deadline=2s",
    "--leader-elect-retry-period=200ms",
  ]);
  const exited = once(manager, "exit");
  cleanups.push(() => (manager.kill("SIGKILL"), exited));
  let output = "";
  manager.stderr.on("data", (text) => (output += text));
  await until(() => /attempting to acquire leader lease/i.test(output));
  await sleep(3500);
  expect([a.isLeader, (await lease()).leaseTransitions]).toEqual([true, 0]);

  await a.stop();
  await until(() => /successfully acquired lease/i.test(output));
  await a.start();
  await sleep(3500);
  expect([a.isLeader, a.leader]).toEqual([false, (await lease()).holderIdentity]);

  manager.kill("SIGKILL");
  await until(() => a.isLeader);
  expect(await lease()).toMatchObject({ holderIdentity: "a", leaseTransitions: 2 });
});

test("refuses timing that would allow two leaders, and rejects start() if it may not read the Lease", async () => {
  expect(() => candidate("a", [], { renewDeadlineMs: 3000 })).toThrow("renewDeadlineMs < leaseDurationMs");
  expect(() => candidate("a", [], { namespace: undefined })).toThrow("namespace must be a string");
  const kubeconfig = structuredClone(cluster.kubeconfig);
  kubeconfig.users[0].user.as = "nobody";
  const api = new KubernetesAPI(new KubernetesRESTClient(new GenericClientConfig(kubeconfig)));
  await expect(candidate("a", [], {}, api).start()).rejects.toMatchObject({ statusCode: 403 });
});

test("a leader that was paused starts no reconcile when it resumes", async () => {
  await request("POST", `/api/v1/namespaces/${namespace}/configmaps`, { metadata: { name: "x" } });
  const script = async (input) => {
    const ferrokube = require("ferrokube");
    const runtime = require("ferrokube/runtime");
    const rest = new ferrokube.KubernetesRESTClient(new ferrokube.GenericClientConfig(input.kubeconfig));
    const api = new ferrokube.KubernetesAPI(rest);
    const leader = new runtime.LeaderElector(api, { ...input.options, onStoppedLeading: () => controller.stop() });
    const starts = [];
    const reconcile = (_, { signal }) => {
      if (starts.push(signal.aborted) === 1) process.kill(process.pid, "SIGSTOP");
      return { requeueAfterMs: 0 };
    };
    const controller = new runtime.Controller(
      api.core().v1().configMaps().namespace(input.options.namespace),
      reconcile,
      { leader },
    );
    await controller.start();
    await require("node:events").once(process, "beforeExit");
    return starts;
  };
  const input = { kubeconfig: cluster.kubeconfig, options: { namespace, name: "lock", identity: "a", ...timing } };
  const { child, exited } = startScript(script, { input });
  await until(lease);
  await leading(candidate("b"));
  child.kill("SIGCONT");
  expect(await exited).toMatchObject({ code: 0, result: [false] });
  expect((await lease()).holderIdentity).toBe("b");
});

test("nock sees an elector acquire, renew and release", async () => {
  const script = async (kubeconfig) => {
    const nock = require("nock-14");
    const ferrokube = require("ferrokube");
    nock.disableNetConnect();
    const leases = "/apis/coordination.k8s.io/v1/namespaces/n/leases";
    const written = [];
    const store = (_, lease) => [200, written[written.push(lease) - 1]];
    const scope = nock(kubeconfig.clusters[0].cluster.server).persist();
    scope.get(`${leases}/lock`).reply(() => (written.length > 0 ? [200, written.at(-1)] : [404, {}]));
    scope.post(leases).reply(store).put(`${leases}/lock`).reply(store);

    const rest = new ferrokube.KubernetesRESTClient(new ferrokube.GenericClientConfig(kubeconfig));
    const options = { namespace: "n", name: "lock", identity: "a", retryPeriodMs: 20 };
    const elector = new (require("ferrokube/runtime").LeaderElector)(new ferrokube.KubernetesAPI(rest), options);
    await elector.start();
    await require("./__test__/support/until").until(() => elector.isLeader && written.length >= 3);
    await elector.stop();
    return [...new Set(written.map(({ spec }) => spec.holderIdentity))];
  };
  const { result } = await runScript(script, { input: kubeconfigFor({ server: cluster.server }) });
  expect(result).toEqual(["a", ""]);
});
