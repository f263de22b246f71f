// The owners are PodDisruptionBudgets, which have a generation and conditions. The garbage collector would take half
// a minute to notice a new CRD.
const { spawnSync } = require("node:child_process");
const { mkdtempSync, readFileSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { KubernetesAPI } = require("ferrokube");
const { getCondition } = require("ferrokube/runtime");
const { startTestCluster } = require("ferrokube/testing");
const { startScript } = require("../support/child");
const { until } = require("../support/until");

const OBJECTS = 500;
const DELETED = 20;

/** One replica. It appends the start and end of each reconcile to a file that all share, whose order is that of time. */
async function replica({ kubeconfigPath, identity, journalPath, fatalName }) {
  const { existsSync, openSync, writeFileSync, writeSync } = require("node:fs");
  const runtime = require("ferrokube/runtime");
  const api = await require("ferrokube").KubernetesAPI.connect({ path: kubeconfigPath });
  const budgets = api.policy().v1().podDisruptionBudgets().namespace("default");
  const configMaps = api.core().v1().configMaps().namespace("default");
  const journal = openSync(journalPath, "a");
  const note = (what, { metadata }) => void writeSync(journal, `${what} ${identity} ${metadata.name}\n`);

  const reconcile = runtime.withFinalizer(budgets, "example.com/cleanup", {
    async apply(budget, { signal }) {
      const child = { metadata: { name: budget.metadata.name }, data: { wanted: String(budget.spec.minAvailable) } };
      await configMaps.serverSideApply(runtime.withOwner(child, budget), { fieldManager: "test", signal });
      await runtime.patchCondition(budgets, budget, { type: "Copied", status: true, reason: "Done" }, { signal });
    },
    cleanup: (budget) => note("cleanup", budget),
  });
  const journalled = (budget, context) => {
    note("start", budget);
    // The first leader to come here is killed, with this and other reconciles under way.
    if (budget.metadata.name === fatalName && budget.spec.minAvailable === 2 && !existsSync(`${journalPath}.killed`)) {
      writeFileSync(`${journalPath}.killed`, "");
      process.kill(process.pid, "SIGKILL");
    }
    return reconcile(budget, context).finally(() => note("end", budget));
  };
  const timing = { leaseDurationMs: 6000, renewDeadlineMs: 5000, retryPeriodMs: 250 };
  const leader = new runtime.LeaderElector(api, { namespace: "default", name: "lock", identity, ...timing });
  await new runtime.Controller(budgets, journalled, { leader, concurrency: 16 }).owns(configMaps).start();
}

const cleanups = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

test("when the leader is killed among changing objects, all converge and none is reconciled by two at once", async () => {
  const cluster = await startTestCluster({ controllerManager: true });
  const folder = mkdtempSync(path.join(tmpdir(), "ferrokube-failover-"));
  const journalPath = path.join(folder, "journal");
  const replicas = {};
  for (const identity of ["a", "b", "c"]) {
    const input = { kubeconfigPath: cluster.kubeconfigPath, identity, journalPath, fatalName: `object-${OBJECTS / 2}` };
    replicas[identity] = startScript(replica, { input, timeoutMs: 180_000 });
  }
  cleanups.push(async () => {
    await Promise.all(Object.values(replicas).map(({ child, exited }) => (child.kill("SIGKILL"), exited)));
    rmSync(folder, { recursive: true });
    await cluster.stop();
  });

  const api = await KubernetesAPI.connect({ path: cluster.kubeconfigPath });
  const budgets = api.policy().v1().podDisruptionBudgets().namespace("default");
  const configMaps = api.core().v1().configMaps().namespace("default");
  const names = Array.from({ length: OBJECTS }, (_, at) => `object-${at}`);
  const journal = () =>
    readFileSync(journalPath, "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => line.split(" "));
  async function forAll(change) {
    const left = [...names];
    const worker = async () => {
      while (left.length > 0) await change(left.shift());
    };
    await Promise.all(Array.from({ length: 8 }, worker));
  }

  await until(() => journal(), { timeoutMs: 60_000 });
  await forAll((name) => budgets.post({ metadata: { name }, spec: { minAvailable: 1 } }));
  const [, killed] = await until(() => journal().find(([what]) => what === "start"));
  await forAll((name) => budgets.patchMerge(name, { spec: { minAvailable: 2 } }));
  expect((await replicas[killed].exited).signal).toBe("SIGKILL");
  const finalized = (await budgets.list()).filter(({ metadata }) => metadata.finalizers).slice(0, DELETED);
  const deleted = finalized.map(({ metadata }) => metadata.name);
  await Promise.all(deleted.map((name) => budgets.delete(name)));

  const kept = names.filter((name) => !deleted.includes(name)).toSorted();
  const converged = async () => {
    const conditions = (await budgets.list()).map((it) => [
      it.metadata.name,
      getCondition(it, "Copied")?.observedGeneration,
    ]);
    expect(conditions).toEqual(kept.map((name) => [name, 2]));
    const children = (await configMaps.list()).map(({ metadata, data }) => [metadata.name, data.wanted]);
    expect(children).toEqual(kept.map((name) => [name, "2"]));
    return true;
  };
  await until(converged, { timeoutMs: 120_000, intervalMs: 1000 });

  const entries = journal();
  const workers = entries.map(([, identity]) => identity).filter((identity, at, all) => identity !== all[at - 1]);
  expect(workers).toEqual([killed, expect.not.stringMatching(killed)]);
  for (const worker of workers) {
    const open = new Set();
    const overlaps = entries.filter(([what, identity, name]) => {
      if (identity !== worker || what === "cleanup") return false;
      return what === "start" ? open.size === open.add(name).size : !open.delete(name);
    });
    expect(overlaps).toEqual([]);
  }
  const cleanedUp = entries.filter(([what]) => what === "cleanup").map(([, , name]) => name);
  expect([deleted.length, new Set(cleanedUp)]).toEqual([DELETED, new Set(deleted)]);
}, 180_000);

test("the example operator runs through its scenario", () => {
  const example = path.join(__dirname, "../../examples/operator");
  const { status, stdout, stderr } = spawnSync(process.execPath, [example], {
    encoding: "utf8",
    timeout: 100_000,
    env: process.env,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const name of ["replica-1", "replica-2"]) expect(stdout).toContain(`[${name}] leading`);
}, 120_000);
