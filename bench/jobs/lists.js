const assert = require("node:assert");
const { COPIES, FEW, TENFOLD, placed } = require("../rig/derived");
const { listing, warmedUp } = require("../rig/scenarios");
const { countScalars, verifyObjects } = require("../rig/verify");

const metrics = ["wall", "thread", "cpu", "stall", "heap", "rss"];
const otherSize = {
  dataset: "pods",
  optional: true,
  replayOnly: true,
  goals: { wall: 2 },
  clients: ["ferrokube", "mittwald", "official", "bare"],
};

module.exports = [
  {
    id: "list",
    title: "list of 10,000 pods",
    dataset: "pods",
    metrics,
    goals: { wall: 3, thread: 6, stall: 25, heap: 3 },
    headline: {
      wall: "list of 10,000 pods",
      thread: "list: JS-thread time",
      stall: "list: longest stall",
      heap: "list: retained heap",
    },
    run: listing(),
  },
  {
    id: "list-read",
    title: "the same, then every field read",
    dataset: "pods",
    metrics,
    goals: { wall: 1 },
    clients: ["ferrokube", "mittwald", "official", "bare"],
    async run(context) {
      const resource = await warmedUp(context);
      const { items, scalars } = await context.meter.once(async () => {
        const listed = await resource.list();
        return { items: listed, scalars: countScalars(listed) };
      });
      verifyObjects(resource, items, context.data.items);
      assert.equal(scalars, context.data.items.scalars, "fields are missing");
    },
  },
  {
    ...otherSize,
    id: "list-10",
    title: `list of ${FEW.count} pods`,
    metrics: ["wall", "thread"],
    async run(context) {
      const resource = await warmedUp(placed(context, FEW));
      await context.meter.repeat(async () => assert.equal((await resource.list()).length, FEW.count));
    },
  },
  {
    ...otherSize,
    id: "list-100k",
    title: "list of 100,000 pods, in one response",
    metrics,
    async run(context) {
      const { items } = context.data;
      const resource = await warmedUp(placed(context, TENFOLD));
      const listed = await context.meter.once(resource.list);
      verifyObjects(resource, listed.slice((COPIES - 1) * items.count), items);
    },
  },
];
