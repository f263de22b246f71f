const { warmedUp } = require("../rig/scenarios");
const { verifyObjects } = require("../rig/verify");

module.exports = [
  {
    id: "informer",
    title: "Informer on 10,000 pods",
    dataset: "pods",
    metrics: ["wall", "thread", "stall", "heap", "rss"],
    goals: { heap: 3 },
    clients: ["ferrokube", "mittwald", "official"],
    async run(context) {
      const resource = await warmedUp(context);
      const lookUp = await context.meter.once(resource.inform);
      verifyObjects(resource, await Promise.all(context.data.names.map((name) => lookUp(name))), context.data.items);
    },
  },
];
