// Seeded writes and faults against a real API server, while consumers in processes of their own try to keep up.
// The seed fixes which write is followed by which fault; the timing is the machine's.
const { fork } = require("node:child_process");
const { GenericClientConfig, KubernetesAPI, KubernetesRESTClient } = require("ferrokube");
const { startTestCluster } = require("ferrokube/testing");
const { adminOf } = require("../admin");
const { startFaultProxy } = require("../fault-proxy");
const { seededRandom } = require("../random");
const { sleep, until } = require("../until");

const OBJECTS = 200;
const WRITERS = 4;
const WRITES_WHILE_OFFLINE = 100;

function startConsumer(name, target) {
  const child = fork(require.resolve("./consumer-process"), {
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const crashed = new Promise((resolve) => {
    child.on("message", (message) => message.crash && resolve(message));
    child.on("close", (code, signal) => resolve({ crash: `the process ended with ${signal ?? code}` }));
  });
  const answerTo = (message) => new Promise((resolve) => child.once("message", resolve).send(message, () => {}));
  const ask = (message) => Promise.race([crashed, answerTo(message)]);
  return { name, ready: ask({ name, target }), judge: ask, stop: () => child.kill("SIGKILL") };
}

/** Gives `write(index, deletes)`, which tries until the server has confirmed one create, update or delete. */
function createWriter(kubeconfig, namespace, tally) {
  const api = new KubernetesAPI(new KubernetesRESTClient(new GenericClientConfig(kubeconfig)));
  const configMaps = api.core().v1().configMaps().namespace(namespace);
  const existing = new Set();
  async function attempt(name, deletes) {
    const data = { write: String(tally.writes + tally.failedWrites), text: "Grüße, 世界 🚀" };
    if (!existing.has(name)) await configMaps.post({ metadata: { name }, data });
    else if (deletes) await configMaps.delete(name);
    else await configMaps.patchMerge(name, { data });
    if (!(deletes && existing.delete(name))) existing.add(name);
  }
  return (index, deletes) =>
    until(
      async () => {
        const name = `object-${index}`;
        try {
          await attempt(name, deletes);
          return ++tally.writes;
        } catch (error) {
          // An earlier write that failed may have reached the server after all.
          if (error.statusCode === 409) existing.add(name);
          if (error.statusCode === 404) existing.delete(name);
          tally.failedWrites++;
          throw error;
        }
      },
      { timeoutMs: 60_000 },
    );
}

function injectFault(random, { readers, writers }, tally) {
  const kind = random.pick(["resets", "resets", "resets", "stalls", "stalls", "splits", "splits", "silences"]);
  tally[kind]++;
  // Silence would only make the writer wait, and the run longer.
  const proxy = kind === "silences" || random.chance(0.7) ? readers : writers;
  if (kind === "resets") proxy.reset();
  else if (kind === "stalls") proxy.stall(random.int(500));
  else if (kind === "splits") proxy.splitting = !proxy.splitting;
  else proxy.silence();
}

async function writeWithFaults(count, { random, write, faultEvery, proxies, tally }) {
  const steps = Array.from({ length: count }, () => ({
    index: random.int(OBJECTS),
    deletes: random.chance(0.3),
    faultSeed: random.chance(1 / faultEvery) ? random.next() : undefined,
  })).values();
  async function writer() {
    for (const { index, deletes, faultSeed } of steps) {
      await write(index, deletes);
      if (faultSeed !== undefined) injectFault(seededRandom(faultSeed), proxies, tally);
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, writer));
}

/** Asks for verdicts until the consumer equals the server, has crashed, or has run out of time. */
async function settle(consumer, listObjects, timeoutMs) {
  const start = Date.now();
  for (;;) {
    const verdict = await consumer.judge(await listObjects());
    const elapsedMs = Date.now() - start;
    if (verdict.wrongObjects === 0) return { name: consumer.name, ...verdict, convergedAfterMs: elapsedMs };
    if (verdict.crash || elapsedMs > timeoutMs) return { name: consumer.name, ...verdict };
    await sleep(500);
  }
}

/**
 * Resolves with `{ tally, verdicts }`: what was done to the server and the network, and how each consumer ended.
 * In each of the `outages` the consumers are cut off and miss writes, etcd is compacted and the API server restarts.
 */
async function runChaos({ seed, writes, outages, faultEvery, consumerNames, watchOptions, settleMs }) {
  const tally = { writes: 0, failedWrites: 0, resets: 0, stalls: 0, splits: 0, silences: 0, outages };
  const cluster = await startTestCluster();
  const proxies = {
    readers: await startFaultProxy(cluster, { seed }),
    writers: await startFaultProxy(cluster, { seed }),
  };
  let consumers = [];
  try {
    const admin = adminOf(cluster);
    const namespace = await admin.createNamespace("chaos");
    const target = { kubeconfig: proxies.readers.kubeconfig, namespace, watchOptions };
    consumers = consumerNames.map((name) => startConsumer(name, target));
    await Promise.all(consumers.map((consumer) => consumer.ready));

    const write = createWriter(proxies.writers.kubeconfig, namespace, tally);
    const context = { random: seededRandom(seed), write, faultEvery, proxies, tally };
    for (let outage = 1; outage <= outages; outage++) {
      await writeWithFaults(Math.floor((writes * outage) / (outages + 1)) - tally.writes, context);
      proxies.readers.offline = true;
      proxies.readers.reset();
      await writeWithFaults(WRITES_WHILE_OFFLINE, context);
      await cluster.compactEtcd();
      await cluster.restartApiServer();
      proxies.readers.offline = false;
    }
    await writeWithFaults(writes - tally.writes, context);

    const listObjects = async () => (await admin.request("GET", `/api/v1/namespaces/${namespace}/configmaps`)).items;
    return { tally, verdicts: await Promise.all(consumers.map((each) => settle(each, listObjects, settleMs))) };
  } finally {
    for (const consumer of consumers) consumer.stop();
    await Promise.all([proxies.readers.close(), proxies.writers.close(), cluster.stop()]);
  }
}

module.exports = { runChaos };
