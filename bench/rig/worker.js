// One sample: one job on one client, in a process of its own.
const { readFileSync } = require("node:fs");
const { clients } = require("../clients");
const { jobs } = require("../jobs");
const { Meter } = require("./meter");

function finish(outcome) {
  process.send(outcome, () => process.exit());
}

process.on("uncaughtException", (error) => finish({ failure: String(error?.message ?? error).split("\n")[0] }));
process.on("disconnect", () => process.exit());
process.once("message", async ({ jobId, clientId, kubeconfig, manifestPath, real, cluster }) => {
  const data = manifestPath && JSON.parse(readFileSync(manifestPath, "utf8"));
  const meter = new Meter();
  const open = (options = {}, elsewhere) => clients[clientId].open(kubeconfig, { ...data, ...elsewhere }, options);
  await jobs.find((job) => job.id === jobId).run({ open, data, meter, real, clientId, cluster });
  finish({ sample: meter.sample });
});
