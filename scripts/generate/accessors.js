// The accessors of the built-in kinds: a table for run time, and their types.
const { schemaNameOf } = require("./schemas");

/** The groups whose method on `KubernetesAPI` is not the first label of their name. */
const METHOD_NAMES = {
  "": "core",
  "admissionregistration.k8s.io": "admissionRegistration",
  "apiregistration.k8s.io": "apiRegistration",
  "flowcontrol.apiserver.k8s.io": "flowControl",
  // `resource` looks up any kind by discovery.
  "resource.k8s.io": "dynamicResources",
};

/** `csidrivers` of the kind `CSIDriver` is `csiDrivers`. Lower-casing it gives the plural back. */
function accessorName({ name: plural, kind }) {
  const cased = [...plural].map((letter, at) => (kind[at]?.toLowerCase() === letter ? kind[at] : letter)).join("");
  return cased.replace(/^[A-Z]+(?=[A-Z][a-z])|^[A-Z]/, (start) => start.toLowerCase());
}

/** Nests the lines that `describe` gives for each group-version under its method and version. */
function nest(groupVersions, describe, separator) {
  const methodOf = ({ group }) => METHOD_NAMES[group] ?? group.split(".")[0];
  const block = (name, lines) => [`${name}: {`, ...lines.map((line) => `  ${line}`), `}${separator}`];
  const versionBlock = (groupVersion) => {
    const resources = groupVersion.resources.filter(({ name }) => !name.includes("/"));
    return block(groupVersion.version, describe(groupVersion, resources));
  };
  const methods = [...new Set(groupVersions.map(methodOf))].toSorted();
  const versionsOf = (method) => groupVersions.filter((groupVersion) => methodOf(groupVersion) === method);
  const lines = methods.flatMap((method) => block(method, versionsOf(method).flatMap(versionBlock)));
  return lines.map((line) => `  ${line}\n`).join("");
}

function accessorTable(groupVersions) {
  const describe = ({ base }, resources) => {
    const names = (namespaced) =>
      resources.filter((r) => r.namespaced === namespaced).map((r) => `"${accessorName(r)}"`);
    return [`base: "${base}",`, `cluster: [${names(false).join(", ")}],`, `namespaced: [${names(true).join(", ")}],`];
  };
  return `\nexport const builtInAccessors = {\n${nest(groupVersions, describe, ",")}};\n`;
}

function accessorTypes(groupVersions) {
  const imports = new Set();
  const describe = (groupVersion, resources) =>
    resources.map((resource) => {
      const [group, version, name] = schemaNameOf(groupVersion, resource).split(".").slice(-3);
      const alias = group + version.toUpperCase();
      imports.add(`import type * as ${alias} from "./${group}/${version}";\n`);
      const scope = resource.namespaced ? "Namespaced" : "Cluster";
      const client = `${scope}${resource.verbs.includes("list") ? "" : "Post"}Client`;
      return `${accessorName(resource)}: clients.${client}<${alias}.${name}>;`;
    });
  const body = nest(groupVersions, describe, ";");
  const head = `import type * as clients from "../apis/clients";\n${[...imports].toSorted().join("")}`;
  return `${head}\nexport interface BuiltInClients {\n${body}}\n`;
}

module.exports = { accessorTable, accessorTypes };
