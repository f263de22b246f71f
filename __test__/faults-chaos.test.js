const { runChaos } = require("./support/chaos");
const { consumers } = require("./support/chaos/consumers");

test("every consumer ends equal to the server after resets, stalls, silence, compaction and a restart", async () => {
  const consumerNames = Object.keys(consumers);
  const { tally, verdicts } = await runChaos({
    seed: 1,
    writes: 1000,
    outages: 1,
    faultEvery: 50,
    consumerNames,
    watchOptions: { pingIntervalSeconds: 1 },
    settleMs: 60_000,
  });

  expect(tally.writes).toBe(1000);
  expect(Math.min(tally.resets, tally.stalls, tally.splits, tally.silences)).toBeGreaterThan(0);
  expect(verdicts).toMatchObject(
    consumerNames.map((name) => ({ name, wrongObjects: 0, lostDeletes: 0, outOfOrder: 0 })),
  );
}, 180_000);
