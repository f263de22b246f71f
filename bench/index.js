const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { parseArgs } = require("node:util");
const { clients } = require("./clients");
const { jobs: allJobs } = require("./jobs");
const { chart } = require("./rig/chart");
const { askProcess } = require("./rig/process");
const { manifestPath } = require("./rig/record");
const { markdown, summarize } = require("./rig/report");
const { startReal, startReplay } = require("./rig/target");

const SAMPLE_TIMEOUT_MS = 45_000;

const usage = `Usage: npm run bench -- [options]

  --rows LIST     jobs or families, separated by commas; or "default" or "all"
  --clients LIST  of ${Object.keys(clients).join(", ")} (default: all)
  --rounds N      samples of each job and client (default: 3)
  --real          run against a real API server, not on recorded responses
  --out FOLDER    where the Markdown, JSON and SVG files go (default: bench/results)

Recordings are kept in FERROKUBE_BENCH_CACHE (default: bench/recordings).

Jobs (* only when asked for):
${allJobs.map((job) => `  ${`${job.id}${job.optional ? " *" : ""}`.padEnd(20)}${job.family.padEnd(12)}${job.title}`).join("\n")}`;

const canDo = (id, job) => job.clients?.includes(id) ?? "open" in clients[id];

function parseOptions() {
  const { values } = parseArgs({
    options: {
      rows: { type: "string", default: "default" },
      clients: { type: "string", default: Object.keys(clients).join() },
      rounds: { type: "string", default: "3" },
      real: { type: "boolean", default: false },
      out: { type: "string", default: path.join(__dirname, "results") },
      help: { type: "boolean" },
    },
  });
  const [rows, clientIds, rounds] = [values.rows.split(","), values.clients.split(","), Number(values.rounds)];
  const matches = (job, row) => [job.id, job.family, "all", job.optional ? "all" : "default"].includes(row);
  const unknown = [
    ...rows.filter((row) => !allJobs.some((job) => matches(job, row))),
    ...clientIds.filter((id) => !clients[id]),
  ];
  if (unknown.length > 0) throw new Error(`unknown: ${unknown.join(", ")}. See --help`);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error("--rounds takes a whole number from 1");
  const jobs = allJobs.filter(
    (job) => rows.some((row) => matches(job, row)) && !(values.real ? job.replayOnly : job.realOnly),
  );
  if (jobs.length === 0) throw new Error(`these rows do not run ${values.real ? "with" : "without"} --real`);
  return { ...values, jobs, clientIds: clientIds.filter((id) => jobs.some((job) => canDo(id, job))), rounds };
}

/** Clients take turns, starting with another each round, so that a slow spell of the machine hits all alike. */
async function runJob(job, target, { clientIds, rounds, real }) {
  const ids = clientIds.filter((id) => canDo(id, job));
  const runs = Object.fromEntries(ids.map((id) => [id, { samples: [] }]));
  const kubeconfig = job.gzip ? target.gzip : target.plain;
  const input = {
    jobId: job.id,
    kubeconfig,
    manifestPath: job.dataset && manifestPath(target.folder, job.dataset),
    real,
    cluster: target.cluster,
  };
  const limits = { timeoutMs: SAMPLE_TIMEOUT_MS, oneCore: job.oneCore };
  for (let round = 0; round < rounds; round++) {
    console.error(`${job.id}: round ${round + 1} of ${rounds}`);
    for (let turn = 0; turn < ids.length; turn++) {
      const clientId = ids[(round + turn) % ids.length];
      const run = runs[clientId];
      if (run.failure) continue;
      const { sample, failure } = await askProcess(require.resolve("./rig/worker"), { ...input, clientId }, limits);
      if (sample) run.samples.push(sample);
      else run.failure = failure;
    }
  }
  return { id: job.id, title: (real && job.realTitle) || job.title, runs, rows: summarize(job, runs) };
}

async function main() {
  const options = parseOptions();
  const { jobs, clientIds, rounds, real, out, help } = options;
  if (help) return console.log(usage);

  const target = await (real ? startReal : startReplay)(jobs);
  const results = [];
  try {
    for (const job of jobs) results.push(await runJob(job, target, options));
  } finally {
    await target.stop();
  }

  const method =
    `${real ? "A real API server" : "Recorded responses, replayed over TLS"}. Node ${process.versions.node} on ` +
    `${os.availableParallelism()} cores (${os.cpus()[0]?.model}, ${process.platform}). Medians of ${rounds} rounds.`;
  const report = { method, real, clientIds, results };
  const file = path.join(out, real ? "real" : "replay");
  fs.mkdirSync(out, { recursive: true });
  fs.writeFileSync(`${file}.md`, markdown(report));
  fs.writeFileSync(`${file}.json`, JSON.stringify(report, undefined, 2));
  fs.writeFileSync(`${file}.svg`, chart(results));
  console.log(markdown(report));
  console.error(`wrote ${file}.{md,json,svg}`);
  if (results.some(({ runs }) => runs.ferrokube?.failure)) process.exitCode = 1;
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
