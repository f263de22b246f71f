const assert = require("node:assert");
const { warmedUp } = require("../rig/scenarios");
const { verifyName } = require("../rig/verify");
const { deployment } = require("../workload/untuned");

const clients = ["ferrokube", "official"];

/** Makes the collection seem `laps` times as long, by pointing its last page back at its first. */
const repeating = (laps) => (rest) => ({
  async get(...args) {
    const page = await rest.get(...args);
    if (page.items && !page.metadata.continue && --laps > 0) page.metadata.continue = "0";
    return page;
  },
});

const iterating = (id, title, laps) => ({
  id,
  title,
  dataset: "pods",
  metrics: ["wall", "stall", "heap", "rss"],
  clients: ["ferrokube"],
  replayOnly: true,
  async run(context) {
    const { names } = context.data;
    const { client } = await warmedUp(context, { decorate: repeating(laps) });
    let count = 0;
    await context.meter.once(async () => {
      for await (const { metadata } of client.iterate()) assert.equal(metadata.name, names[count++ % names.length]);
    });
    assert.equal(count, laps * names.length);
  },
});

module.exports = [
  {
    id: "apply",
    title: "server-side apply of a Deployment",
    dataset: "deployments",
    metrics: ["wall", "thread", "cpu"],
    goals: { wall: 2 },
    clients,
    async run({ open, data, meter }) {
      const resource = await open();
      const objects = data.names.map((_, i) => deployment(i));
      await meter.repeat(async (i) => {
        const object = objects[i % objects.length];
        verifyName(resource, await resource.serverSideApply(object), object.metadata.name);
      });
    },
  },
  {
    id: "manifests",
    title: "a YAML manifest of 100 Deployments, applied 32 at once",
    dataset: "deployments",
    metrics: ["wall", "thread", "cpu"],
    goals: { wall: 2 },
    clients,
    async run({ open, data, meter }) {
      const resource = await open();
      const objects = data.names.map((_, i) => deployment(i));
      const text = require("cdk8s").Yaml.stringify(...objects);
      await meter.repeat(async () => {
        const applied = await resource.applyManifests(text, 32);
        objects.forEach(({ metadata }, i) => verifyName(resource, applied[i], metadata.name));
      });
    },
  },
  iterating("iterate", "iterate over 10,000 pods", 1),
  iterating("iterate-100k", "iterate over 100,000 pods", 10),
];
