// Steady work and occasional faults, while memory is sampled: node --expose-gc bench/soak.js [--minutes N]
const assert = require("node:assert");
const { parseArgs } = require("node:util");
const { GenericClientConfig, Informer, KubernetesAPI, KubernetesRESTClient } = require("ferrokube");
const { startTestCluster } = require("ferrokube/testing");
const { adminOf } = require("../__test__/support/admin");
const { startFaultProxy } = require("../__test__/support/fault-proxy");
const { sleep, until } = require("../__test__/support/until");
const { median, table } = require("./rig/report");
const { neverRepeating } = require("./workload/untuned");

const SAMPLES = 20;
const LIVE_OBJECTS = 100;
const STEP_PAUSE_MS = 100;
const STEPS_PER_LIST = 20;
const STEPS_PER_RESET = 150;
const ALLOWED_GROWTH = 0.05;

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const nameOf = (step) => neverRepeating(step).metadata.name;

/** No name, key or value repeats, so any table that remembers them would grow. */
async function work(configMaps, proxy, step) {
  await configMaps.post(neverRepeating(step));
  await configMaps.patchMerge(nameOf(step), { data: { step: String(step) } });
  assert.equal((await configMaps.get(nameOf(step))).data.step, String(step));
  if (step >= LIVE_OBJECTS) await configMaps.delete(nameOf(step - LIVE_OBJECTS));
  if (step % STEPS_PER_LIST === 0) {
    const passing = configMaps.listWatch(() => {});
    await passing.initialized;
    passing.stop();
  }
  if (step % STEPS_PER_RESET === STEPS_PER_RESET - 1) {
    proxy.reset();
    // A read meets the broken connection first, because a write that did would rightly fail.
    await configMaps.get(nameOf(step));
  }
}

async function main() {
  const { values } = parseArgs({ options: { minutes: { type: "string", default: "10" } } });
  const cluster = await startTestCluster();
  const proxy = await startFaultProxy(cluster);
  const namespace = await adminOf(cluster).createNamespace("soak");
  const api = new KubernetesAPI(new KubernetesRESTClient(new GenericClientConfig(proxy.kubeconfig)));
  const configMaps = api.core().v1().configMaps().namespace(namespace);
  let events = 0;
  const informer = new Informer(configMaps);
  const followers = [informer.start(), configMaps.listWatch(() => void events++)];

  const start = Date.now();
  const samples = [];
  let step = 0;
  while (samples.length < SAMPLES) {
    await work(configMaps, proxy, step++);
    await sleep(STEP_PAUSE_MS);
    const seconds = (Date.now() - start) / 1000;
    if (seconds < (Number(values.minutes) * 60 * (samples.length + 1)) / SAMPLES) continue;
    globalThis.gc();
    samples.push({ seconds, events, ...process.memoryUsage() });
    console.error(`${seconds.toFixed(0)} s: RSS ${megabytes(samples.at(-1).rss)} MB`);
  }
  await until(() => informer.store.get(namespace, nameOf(step - 1)));
  for (const follower of followers) follower.stop();
  await Promise.all([proxy.close(), cluster.stop()]);

  const rows = samples.map((at) => [at.seconds.toFixed(0), at.events, megabytes(at.rss), megabytes(at.heapUsed)]);
  console.log(table(["Seconds", "Events", "RSS (MB)", "Heap (MB)"], rows));
  // The first quarter is left out: heaps and allocators are still finding their size.
  const quarter = (n) => median(samples.slice(((n - 1) * SAMPLES) / 4, (n * SAMPLES) / 4).map(({ rss }) => rss));
  console.log(
    `\nMedian RSS: ${megabytes(quarter(2))} MB in the second quarter, ${megabytes(quarter(4))} MB in the last.`,
  );
  if (quarter(4) > quarter(2) * (1 + ALLOWED_GROWTH)) process.exitCode = 1;
}

void main();
