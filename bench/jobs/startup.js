const { verifyName } = require("../rig/verify");

module.exports = [
  {
    id: "startup",
    title: "load the package and finish a first request",
    dataset: "pods",
    metrics: ["wall", "thread", "heap", "rss"],
    goals: { wall: 3 },
    headline: { wall: "load and first request" },
    clients: ["ferrokube", "mittwald", "official", "bare"],
    run: ({ open, data: { names }, meter }) =>
      meter.once(async () => {
        const resource = await open();
        verifyName(resource, await resource.get(names[0]), names[0]);
      }),
  },
];
