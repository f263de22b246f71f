const assert = require("node:assert");
const { Writable } = require("node:stream");
const { TOTAL_BYTES } = require("../rig/pod-streams");
const { warmedUp } = require("../rig/scenarios");

const common = {
  dataset: "pods",
  metrics: ["wall", "thread", "cpu", "rss"],
  goals: { wall: 2 },
  clients: ["ferrokube", "official", "floor"],
  replayOnly: true,
};

/** Measures `resource[method](name, sink)` until the sink has had all the output. */
const streaming = (method) => async (context) => {
  const resource = await warmedUp(context);
  let bytes = 0;
  const sink = new Writable({
    write(chunk, _encoding, done) {
      bytes += chunk.length;
      done();
    },
  });
  await context.meter.once(() => resource[method](context.data.names[0], sink));
  assert.equal(bytes, TOTAL_BYTES);
};

module.exports = [
  { ...common, id: "log", title: `log stream, ${TOTAL_BYTES >> 20} MiB`, run: streaming("log") },
  { ...common, id: "exec", title: `exec, ${TOTAL_BYTES >> 20} MiB of output`, run: streaming("exec") },
];
