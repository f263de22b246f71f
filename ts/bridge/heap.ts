// V8 aborts the process when its old generation is full, so a long list is given up before that.

const MB = 1 << 20;

/**
 * V8 only tells the limit of both generations together. That is close to the old one's unless the program has set a
 * small one.
 */
function configuredLimit(): number {
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(" ");
  const flagged = Number([...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1]);
  const { resourceLimits } = require("node:worker_threads") as typeof import("node:worker_threads");
  return (flagged || resourceLimits.maxOldGenerationSizeMb || Infinity) * MB;
}

let limit: number | undefined;

/** Whether more objects would bring V8 close to aborting the process. */
export function heapIsFull(): boolean {
  const heap = (require("node:v8") as typeof import("node:v8")).getHeapStatistics();
  limit ??= configuredLimit();
  return heap.used_heap_size > Math.min(limit, heap.heap_size_limit) * 0.75;
}
