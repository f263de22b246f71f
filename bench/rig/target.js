// What the clients talk to. Either way the result is `{ folder, plain, gzip, stop }`, the middle two being kubeconfigs.
const { fork } = require("node:child_process");
const path = require("node:path");
const { startTestCluster } = require("ferrokube/testing");
const { scratchFolder } = require("../workload/files");
const { isRecorded, record } = require("./record");

const datasetsOf = (jobs) => [...new Set(jobs.flatMap((job) => job.dataset ?? []))];

async function startReplay(jobs) {
  const folder = process.env.FERROKUBE_BENCH_CACHE ?? path.join(__dirname, "../recordings");
  const names = datasetsOf(jobs);
  const missing = names.filter((name) => !isRecorded(folder, name));
  if (missing.length > 0) {
    const cluster = await startTestCluster();
    await record(cluster, missing, folder).finally(cluster.stop);
  }
  const server = fork(path.join(__dirname, "replay.js"));
  server.send({ folder, names, gzipNames: datasetsOf(jobs.filter((job) => job.gzip)) });
  const kubeconfigs = await new Promise((resolve, reject) =>
    server.on("message", resolve).on("exit", () => reject(new Error("the replay server did not start"))),
  );
  return { folder, ...kubeconfigs, stop: () => server.disconnect() };
}

async function startReal(jobs) {
  const cluster = await startTestCluster();
  const folder = scratchFolder();
  await record(cluster, datasetsOf(jobs), folder);
  const { server, token, ca, kubeconfigPath, binDir } = cluster;
  return {
    folder,
    plain: cluster.kubeconfig,
    cluster: { server, token, ca, kubeconfigPath, binDir },
    stop: cluster.stop,
  };
}

module.exports = { startReal, startReplay };
