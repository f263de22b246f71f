// Runs one consumer. The first message starts it; each later one holds the server's objects and asks for a verdict.
const { consumers, peerConsumers } = require("./consumers");

const latestVersions = new Map();
const liveUIDs = new Set();
let events = 0;
let outOfOrder = 0;

function see({ metadata: { name, resourceVersion } }) {
  events++;
  // A relist may repeat a version, and a delete found by one carries the last version seen. None may go back.
  if (Number(resourceVersion) < latestVersions.get(name)) outOfOrder++;
  else latestVersions.set(name, Number(resourceVersion));
}

const ledger = {
  stored(object) {
    see(object);
    liveUIDs.add(object.metadata.uid);
  },
  removed(object) {
    see(object);
    liveUIDs.delete(object.metadata.uid);
  },
};

const essenceOf = (object) => JSON.stringify([object?.metadata.uid, object?.metadata.resourceVersion, object?.data]);

async function judge(lookUp, objects) {
  const onServer = new Map(objects.map((object) => [object.metadata.name, object]));
  let wrongObjects = 0;
  for (const name of new Set([...onServer.keys(), ...latestVersions.keys()])) {
    if (essenceOf(await lookUp(name)) !== essenceOf(onServer.get(name))) wrongObjects++;
  }
  const serverUIDs = new Set(objects.map((object) => object.metadata.uid));
  const lostDeletes = [...liveUIDs].filter((uid) => !serverUIDs.has(uid)).length;
  return { events, wrongObjects, lostDeletes, outOfOrder };
}

process.on("disconnect", () => process.exit());
process.on("uncaughtException", (error) => process.send({ crash: String(error).split("\n")[0] }, () => process.exit()));
process.once("message", async ({ name, target }) => {
  const lookUp = await { ...consumers, ...peerConsumers }[name](target, ledger);
  process.on("message", async (objects) => process.send(await judge(lookUp, objects)));
  process.send({});
});
