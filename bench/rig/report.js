// Turns samples into rows of medians and ratios, and rows into Markdown.
const { clients } = require("../clients");

const digits = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
const duration = (ms) => (ms < 1 ? `${digits(ms * 1000)} µs` : `${digits(ms)} ms`);
const size = (bytes) => `${digits(bytes / 1e6)} MB`;
const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;

const metrics = {
  wall: { title: "wall", format: duration },
  thread: { title: "JS thread", format: duration },
  cpu: { title: "all threads", format: duration },
  stall: { title: "longest stall", format: duration },
  heap: { title: "retained heap", format: size },
  rss: { title: "RSS", format: size },
  addedRss: { title: "added RSS", format: size },
};

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

/** One row per metric. `runs` holds `{ samples, failure }` by client. A client that failed once has no figure. */
function summarize(job, runs) {
  return job.metrics.map((metric) => {
    const medians = {};
    for (const [id, { samples, failure }] of Object.entries(runs)) {
      const values = samples.map((sample) => sample[metric]);
      if (!failure && values.every(Number.isFinite)) medians[id] = median(values);
    }
    const over = (other) => (Number.isFinite(other) && medians.ferrokube > 0 ? other / medians.ferrokube : undefined);
    const peers = Object.keys(medians).filter((id) => clients[id].peer);
    return {
      metric,
      medians,
      ratio: over(Math.min(...peers.map((id) => medians[id]))),
      goal: job.goals?.[metric],
      bareRatio: over(medians.bare),
      bareGoal: job.bareGoals?.[metric],
      headline: job.headline?.[metric],
    };
  });
}

function verdict({ ratio, goal, bareRatio, bareGoal }) {
  const judge = (actual, wanted) => (actual === undefined ? "not compared" : actual >= wanted ? "met" : "**missed**");
  const verdicts = [];
  if (goal) verdicts.push(`${goal}x: ${judge(ratio, goal)}`);
  if (bareGoal) verdicts.push(`${bareGoal}x bare: ${judge(bareRatio, bareGoal)}`);
  if (bareGoal && bareRatio) verdicts.push(`${verdicts.pop()} (${times(bareRatio)})`);
  return verdicts.join("; ");
}

function table(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The goals are set for replay, where the client is the only cost. */
function markdown({ method, clientIds, results, real }) {
  const lines = results.flatMap(({ title, runs, rows }) =>
    rows.map((row, index) => [
      index === 0 ? title : "",
      metrics[row.metric].title,
      ...clientIds.map((id) => {
        if (runs[id]?.failure) return index === 0 ? "did not complete" : "";
        return id in row.medians ? metrics[row.metric].format(row.medians[id]) : "";
      }),
      row.ratio === undefined ? "" : times(row.ratio),
      ...(real ? [] : [verdict(row)]),
    ]),
  );
  const titles = clientIds.map((id) => clients[id].title);
  const header = ["Job", "Metric", ...titles, "Over the better peer", ...(real ? [] : ["Goal"])];
  const failed = results.flatMap(({ id: job, runs }) =>
    Object.entries(runs)
      .filter(([, run]) => run.failure)
      .map(([id, run]) => ({ job, note: `${clients[id].title}: ${run.failure}` })),
  );
  const notes = [...new Set(failed.map(({ note }) => note))].map((note) => {
    const jobs = failed.filter((entry) => entry.note === note).map(({ job }) => job);
    return `- ${note} (${jobs.join(", ")})`;
  });
  return `${[method, table(header, lines), notes.join("\n")].filter(Boolean).join("\n\n")}\n`;
}

module.exports = { markdown, median, summarize, table, times };
