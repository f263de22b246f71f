const assert = require("node:assert");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const { LINE_BYTES, PORTS, TOTAL_BYTES } = require("../rig/pod-streams");
const { warmedUp } = require("../rig/scenarios");
const { FILES, FILE_BYTES, isWholeSite, scratchFolder, writeSite } = require("../workload/files");

/** As a file is read. */
const CHUNK_BYTES = 64 << 10;
const total = `${TOTAL_BYTES >> 20} MiB`;
const site = `${FILES.toLocaleString("en-US")} files of ${FILE_BYTES >> 10} KiB`;

const common = {
  dataset: "pods",
  metrics: ["wall", "thread", "cpu", "rss"],
  goals: { wall: 2 },
  clients: ["ferrokube", "official", "floor"],
  replayOnly: true,
};
const further = { ...common, optional: true, metrics: ["wall", "thread", "rss"], clients: ["ferrokube", "official"] };

/** Calls `start(sink)`, and resolves once the sink has had `expected` bytes. */
const receive = (expected, start) =>
  new Promise((resolve, reject) => {
    let bytes = 0;
    function write(chunk, _encoding, done) {
      bytes += chunk.length;
      if (bytes === expected) resolve();
      done();
    }
    start(new Writable({ write })).catch(reject);
  });

/** Measures `start(resource, name, sink)`. */
const streaming = (expected, start) => async (context) => {
  const resource = await warmedUp(context);
  await context.meter.once(() => receive(expected, (sink) => start(resource, context.data.names[0], sink)));
};
const output = (method) => streaming(TOTAL_BYTES, (resource, name, sink) => resource[method](name, sink));
const input = () => Readable.from(Array(TOTAL_BYTES / CHUNK_BYTES).fill(Buffer.alloc(CHUNK_BYTES, "x")));

module.exports = [
  { ...common, id: "log", title: `log stream, ${total}`, run: output("log") },
  { ...common, id: "exec", title: `exec, ${total} of output`, run: output("exec") },
  { ...further, id: "attach", title: `attach, ${total} of output`, run: output("attach") },
  {
    ...further,
    id: "exec-short",
    title: "exec, one line of output",
    metrics: ["wall", "thread"],
    async run(context) {
      const resource = await warmedUp(context);
      const start = (sink) => resource.exec(context.data.names[0], sink, ["true"]);
      await context.meter.repeat(() => receive(LINE_BYTES, start));
    },
  },
  {
    ...further,
    id: "port-from",
    title: `port forwarding, ${total} from the pod`,
    run: streaming(TOTAL_BYTES, (resource, name, sink) =>
      resource.portForward(name, PORTS.sending, new Readable({ read() {} }), sink),
    ),
  },
  {
    ...further,
    id: "port-to",
    title: `port forwarding, ${total} to the pod`,
    run: streaming(LINE_BYTES, (resource, name, sink) => resource.portForward(name, PORTS.receiving, input(), sink)),
  },
  {
    ...further,
    id: "copy-from",
    title: `copy of ${site} from a pod`,
    async run(context) {
      const [resource, folder] = [await warmedUp(context), scratchFolder()];
      await context.meter.once(() => resource.copyFrom(context.data.names[0], "site", folder));
      assert(isWholeSite(path.join(folder, "site")), "files are missing or wrong");
    },
  },
  {
    ...further,
    id: "copy-to",
    title: `copy of ${site} to a pod`,
    async run(context) {
      const [resource, folder] = [await warmedUp(context), writeSite()];
      await context.meter.once(() => resource.copyTo(context.data.names[0], folder, "/srv"));
    },
  },
];
