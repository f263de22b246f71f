// The full chaos test: node bench/chaos.js [--peers] [--seed N] [--writes N]
const { parseArgs } = require("node:util");
const { runChaos } = require("../__test__/support/chaos");
const { consumers, peerConsumers } = require("../__test__/support/chaos/consumers");
const { table } = require("./rig/report");

const SETTLE_SECONDS = 75;

function row({ name, crash, events, wrongObjects, lostDeletes, outOfOrder, convergedAfterMs }) {
  if (crash) return [name, `crashed: ${crash}`, "", "", "", ""];
  const end = wrongObjects === 0 ? `after ${(convergedAfterMs / 1000).toFixed(1)} s` : `not in ${SETTLE_SECONDS} s`;
  return [name, end, wrongObjects, lostDeletes, outOfOrder, events];
}

async function main() {
  const { values } = parseArgs({
    options: {
      peers: { type: "boolean" },
      seed: { type: "string", default: "1" },
      writes: { type: "string", default: "10000" },
    },
  });
  const { tally, verdicts } = await runChaos({
    seed: values.seed,
    writes: Number(values.writes),
    outages: 3,
    faultEvery: 200,
    consumerNames: Object.keys({ ...consumers, ...(values.peers && peerConsumers) }),
    settleMs: SETTLE_SECONDS * 1000,
  });

  console.log(
    `Seed ${values.seed}, Node ${process.versions.node}, default client settings. ${tally.writes} confirmed writes ` +
      `(${tally.failedWrites} attempts failed), ${tally.resets} resets, ${tally.stalls} stalls, ${tally.silences} ` +
      `silences, chunk splitting switched ${tally.splits} times, ${tally.outages} restarts with compaction.\n`,
  );
  const header = ["Consumer", "Equal to the server", "Wrong objects", "Deletes lost", "Out of order", "Objects seen"];
  console.log(table(header, verdicts.map(row)));
  const failed = ({ crash, wrongObjects, lostDeletes, outOfOrder }) => crash || wrongObjects + lostDeletes + outOfOrder;
  if (verdicts.some((verdict) => verdict.name in consumers && failed(verdict))) process.exitCode = 1;
}

void main();
