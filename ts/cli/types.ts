import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { KubernetesAPI } from "../api";
import { KubernetesRESTClient } from "../client";
import { type LoadConfigOptions, loadConfig } from "../config";
import { UsageError } from "./command";
import { type Source, typegen } from "./typegen";

/** The text of `ferrokube types --help`. */
export const usage = `Usage: ferrokube types [options] <file | folder | ->...
       ferrokube types [options] --cluster [name or group]...

Writes TypeScript types for the CustomResourceDefinitions in YAML or JSON files, or in a cluster.

  -o, --out <file>       Write to a file, not to standard output
  --cluster              Read the cluster's definitions: all, or those with the given names or groups
  --kubeconfig <file>    With --cluster: the kubeconfig to use
  --context <name>       With --cluster: the context to use
  --package <name>       The name that ferrokube is installed under, for the output's import`;

/** Runs `ferrokube types`. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: "string", short: "o" },
      cluster: { type: "boolean" },
      kubeconfig: { type: "string" },
      context: { type: "string" },
      package: { type: "string" },
    },
  });
  const { out, cluster, kubeconfig, context } = values;
  if (!cluster && positionals.length === 0) throw new UsageError("name files to read, or pass --cluster");
  if (!cluster && (kubeconfig ?? context)) throw new UsageError("--kubeconfig and --context need --cluster");

  const sources = await (cluster ? fromCluster(positionals, { path: kubeconfig, context }) : fromPaths(positionals));
  const output = typegen.customResourceTypes(sources, values.package ?? installedName());
  if (out === undefined) return void process.stdout.write(output);
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, output);
}

/** `@mittwald/kubernetes` if this package was installed under that alias. */
function installedName(): string {
  const folders = __dirname.replaceAll("\\", "/");
  return /.*\/node_modules\/(.+)\/dist\/cli$/.exec(folders)?.[1] ?? "ferrokube";
}

async function fromPaths(paths: string[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const path of paths) {
    if (path === "-") sources.push({ name: "standard input", text: await text(process.stdin) });
    else if ((await stat(path)).isDirectory()) sources.push(...(await fromFolder(path)));
    else sources.push({ name: path, text: await readFile(path, "utf8") });
  }
  return sources;
}

/** Like `kubectl -f`, this does not look into the folders of a folder. */
async function fromFolder(path: string): Promise<Source[]> {
  const sources: Source[] = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    if (entry.isDirectory() || !/\.(ya?ml|json)$/i.test(entry.name)) continue;
    const name = join(path, entry.name);
    sources.push({ name, text: await readFile(name, "utf8"), isFromFolder: true });
  }
  return sources;
}

async function fromCluster(wanted: string[], search: LoadConfigOptions): Promise<Source[]> {
  const api = new KubernetesAPI(new KubernetesRESTClient(loadConfig(search)));
  const all = await api.apiextensions().v1().customResourceDefinitions().list();
  const matching = (word: string): typeof all => {
    const found = all.filter(({ metadata, spec }) => metadata.name === word || spec.group === word);
    if (found.length === 0)
      throw new Error(`the cluster has no CustomResourceDefinition with the name or group ${word}`);
    return found;
  };
  return (wanted.length === 0 ? all : wanted.flatMap(matching)).map(({ metadata, spec }) => ({
    name: metadata.name,
    text: JSON.stringify({ apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", spec }),
  }));
}
