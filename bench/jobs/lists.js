const assert = require("node:assert");
const { listing, warmedUp } = require("../rig/scenarios");
const { countScalars, verifyObjects } = require("../rig/verify");

const metrics = ["wall", "thread", "cpu", "stall", "heap", "rss"];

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
];
