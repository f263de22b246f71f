const { createHash } = require("node:crypto");

/** Random choices that repeat exactly for the same seed. */
function seededRandom(seed) {
  let block = Buffer.from(String(seed));
  let offset = block.length;
  const next = () => {
    if (offset === block.length) [block, offset] = [createHash("sha512").update(block).digest(), 0];
    offset += 4;
    return block.readUInt32LE(offset - 4) / 2 ** 32;
  };
  const int = (below) => Math.floor(next() * below);
  return {
    /** From 0 up to, but not including, 1. */
    next,
    /** An integer from 0 up to, but not including, `below`. */
    int,
    chance: (probability) => next() < probability,
    pick: (items) => items[int(items.length)],
  };
}

module.exports = { seededRandom };
