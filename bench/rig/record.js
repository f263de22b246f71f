// Writes datasets to a real API server, and saves what it answers. For each dataset:
//   NAME.list    the body of a list, byte for byte
//   NAME.events  the body of a watch, if the dataset asks for one
//   NAME.json    where each item lies in the list, and what a client must have received. Written last.
const fs = require("node:fs");
const https = require("node:https");
const path = require("node:path");
const readline = require("node:readline");
const { buffer } = require("node:stream/consumers");
const { adminOf } = require("../../__test__/support/admin");
const { until } = require("../../__test__/support/until");
const { dataset } = require("../workload/datasets");
const { fingerprint } = require("./verify");

const WRITERS = 8;

const manifestPath = (folder, name) => path.join(folder, `${name}.json`);
const isRecorded = (folder, name) => fs.existsSync(manifestPath(folder, name));

function open({ server, token, ca }, url) {
  const options = { ca, headers: { authorization: `Bearer ${token}` } };
  return new Promise((resolve, reject) => https.get(server + url, options, resolve).on("error", reject));
}

async function write(admin, { location, count, make, patch, patchPath = "" }) {
  let next = 0;
  async function writer() {
    for (let i; (i = next++) < count;) {
      const object = make(i, location.namespace);
      await admin.request("POST", `${location.path}?fieldManager=kube-controller-manager`, object);
      const url = `${location.path}/${object.metadata.name}${patchPath}?fieldManager=kubelet`;
      if (patch) await admin.request("PATCH", url, patch(i));
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, writer));
}

async function writeAndWatch(cluster, admin, definition) {
  const { location, count, patch } = definition;
  const { resourceVersion } = (await admin.request("GET", location.path)).metadata;
  const watch = await open(cluster, `${location.path}?watch=true&resourceVersion=${resourceVersion}`);
  const lines = [];
  readline
    .createInterface({ input: watch })
    .on("line", (line) => lines.push(line))
    .on("error", () => {});
  await write(admin, definition);
  await until(() => lines.length === count * (patch ? 2 : 1));
  watch.destroy();
  return { resourceVersion, lines };
}

/** The start and end of each object in `items`, which is the only array at the top of a list. */
function itemRanges(list) {
  const [quote, backslash, openBrace, closeBrace, openBracket, closeBracket] = Buffer.from('"\\{}[]');
  const ranges = [];
  let depth = 0;
  for (let at = 0; at < list.length; at++) {
    const byte = list[at];
    if (byte === quote) {
      for (at++; list[at] !== quote; at++) if (list[at] === backslash) at++;
    } else if (byte === openBrace || byte === openBracket) {
      if (++depth === 3) ranges.push([at]);
    } else if ((byte === closeBrace || byte === closeBracket) && depth-- === 3) {
      ranges.at(-1).push(at + 1);
    }
  }
  return ranges;
}

/** Fills `cluster` with the named datasets, and records them in `folder`. */
async function record(cluster, names, folder) {
  const admin = adminOf(cluster);
  const watches = new Map();
  const definitions = names.map(dataset);
  fs.mkdirSync(folder, { recursive: true });
  for (const definition of definitions) {
    const { namespace } = definition.location;
    console.error(`writing ${definition.count} ${definition.name} to a real API server`);
    if (namespace) await admin.request("POST", "/api/v1/namespaces", { metadata: { name: namespace } });
    await definition.before?.(admin);
    if (definition.recordEvents) watches.set(definition, await writeAndWatch(cluster, admin, definition));
    else await write(admin, definition);
    await definition.after?.(admin);
  }
  for (const definition of definitions) {
    const { name, location } = definition;
    const list = await buffer(await open(cluster, location.path));
    const { items, metadata } = JSON.parse(list);
    const manifest = {
      ...location,
      resourceVersion: metadata.resourceVersion,
      bytes: list.length,
      names: items.map((item) => item.metadata.name),
      ranges: itemRanges(list),
      items: fingerprint(items),
    };
    fs.writeFileSync(path.join(folder, `${name}.list`), list);
    const watch = watches.get(definition);
    if (watch) {
      const objects = watch.lines.map((line) => JSON.parse(line).object);
      manifest.events = { since: watch.resourceVersion, ...fingerprint(objects) };
      fs.writeFileSync(path.join(folder, `${name}.events`), `${watch.lines.join("\n")}\n`);
    }
    fs.writeFileSync(manifestPath(folder, name), JSON.stringify(manifest));
  }
}

module.exports = { isRecorded, manifestPath, record };
