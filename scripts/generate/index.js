// Writes ts/generated from a test cluster's OpenAPI and discovery. `--check` changes nothing, and fails if it would.
const fs = require("node:fs");
const path = require("node:path");
const { parseArgs } = require("node:util");
const { startTestCluster } = require("ferrokube/testing");
const { adminOf } = require("../../__test__/support/admin");
const { typegen } = require("../../dist/cli/typegen");
const { accessorTable, accessorTypes } = require("./accessors");
const { kindSchemas } = require("./schemas");

const folder = path.join(__dirname, "../../ts/generated");
const HEADER = "// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.\n";

/** The stable group-versions that the server has built in, each with its resources and schemas. */
async function discover(get) {
  const builtIn = "labelSelector=kube-aggregator.kubernetes.io/automanaged%3Donstart";
  const services = await get(`/apis/apiregistration.k8s.io/v1/apiservices?${builtIn}`);
  // The group that registers the others does not register itself.
  const served = [...services.items.map(({ spec }) => spec), { group: "apiregistration.k8s.io", version: "v1" }];
  const stable = served.filter(({ version }) => /^v\d+$/.test(version));
  return Promise.all(
    stable.map(async ({ group = "", version }) => {
      const base = group ? `/apis/${group}/${version}` : `/api/${version}`;
      const [{ groupVersion, resources }, openAPI] = await Promise.all([get(base), get(`/openapi/v3${base}`)]);
      return { group, version, groupVersion, base, resources, schemas: openAPI.components.schemas };
    }),
  );
}

/** The files of ts/generated that differ from what `cluster` gives, with their right text; `undefined` if surplus. */
async function staleFiles(cluster) {
  const { request } = adminOf(cluster);
  const groupVersions = await discover((url) => request("GET", url));
  const modules = {
    ...typegen.builtInTypes(JSON.stringify(kindSchemas(groupVersions))),
    accessor_table: accessorTable(groupVersions),
    accessor_types: accessorTypes(groupVersions),
  };
  const wanted = new Map(Object.entries(modules).map(([name, text]) => [path.normalize(`${name}.ts`), HEADER + text]));
  const present = fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const current = new Map(present.map((file) => [file, fs.readFileSync(path.join(folder, file), "utf8")]));
  const files = [...new Set([...wanted.keys(), ...present])];
  return files.filter((file) => wanted.get(file) !== current.get(file)).map((file) => [file, wanted.get(file)]);
}

async function main() {
  const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
  const cluster = await startTestCluster();
  for (const [file, text] of await staleFiles(cluster).finally(() => cluster.stop())) {
    const target = path.join(folder, file);
    console.log(`${check ? "out of date" : "updated"}: ts/generated/${file}`);
    if (check) {
      process.exitCode = 1;
    } else if (text === undefined) {
      fs.rmSync(target);
    } else {
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, text);
    }
  }
}

if (require.main === module) void main();

module.exports = { staleFiles };
