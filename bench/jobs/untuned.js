// Inputs and conditions that nothing was tuned to.
const { getting, listing, listingAgain } = require("../rig/scenarios");

const common = { optional: true, goals: { wall: 2 } };
const list = (id, dataset, title, more) => ({
  ...common,
  id: `list-${id}`,
  title: `list of ${title}`,
  dataset,
  metrics: ["wall", "thread", "stall", "heap"],
  run: listing(),
  ...more,
});
/** A first list also pays for compiling the tape reader and growing the heap, which matters when it is this short. */
const firstAndLater = (id, dataset, title) => [
  list(id, dataset, title),
  list(`${id}-again`, dataset, title, { title: "the same, again and again", metrics: ["wall"], run: listingAgain }),
];
const get = (id, dataset, title, more) => ({
  ...common,
  id: `get-${id}`,
  title: `get of ${title}`,
  dataset,
  metrics: ["wall", "thread"],
  run: getting(1),
  ...more,
});

module.exports = [
  list("nodes", "nodes", "1,000 Nodes"),
  ...firstAndLater("events", "events", "10,000 Events"),
  list("secrets", "secrets", "20 Secrets of 1 MB"),
  ...firstAndLater("crds", "crds", "20 CRDs with large schemas"),
  ...firstAndLater("custom", "widgets", "3,000 custom resources without managedFields"),
  list("unique", "unique", "3,000 ConfigMaps whose keys and values never repeat", { goals: { wall: 1.5, stall: 5 } }),
  list("unicode", "unicode", "2,000 ConfigMaps of non-ASCII text"),
  // The real server compresses whenever a client asks, so its plain list row is already this one.
  list("gzip", "pods", "10,000 pods, gzip on", { gzip: true, replayOnly: true, run: listing({ gzip: true }) }),
  list("one-core", "pods", "10,000 pods, on one core", { oneCore: true }),
  get("secret", "secrets", "a 1 MB Secret"),
  get("configmap", "configmaps", "a 1 MB ConfigMap"),
  get("crd", "crds", "a CRD with a large schema"),
  get("one-core", "pods", "a pod, on one core", { oneCore: true }),
];
