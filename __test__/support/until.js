// These timers are real even while jest's are faked.
const { setTimeout: sleep } = require("node:timers/promises");

/** Resolves with the first truthy result of `condition`. A throw counts as "not yet", and is shown on time-out. */
async function until(condition, { timeoutMs = 15_000, intervalMs = 20 } = {}) {
  const deadline = AbortSignal.timeout(timeoutMs);
  for (;;) {
    let cause;
    try {
      const result = await condition();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    if (deadline.aborted) throw new Error(`not true after ${timeoutMs} ms: ${condition}\n${cause ?? ""}`);
    await sleep(intervalMs);
  }
}

module.exports = { sleep, until };
