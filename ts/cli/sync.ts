import { parseArgs } from "node:util";
import { KubernetesAPI } from "../api";
import { type SyncedObject, type SyncRepositoryOptions, syncRepository } from "../sync";
import { UsageError } from "./command";

/** The text of `ferrokube sync --help`. */
export const usage = `Usage: ferrokube sync [options] [folder]

Brings a cluster from one commit of the manifests in a folder (default: the current one) to another.

  --from <revision>      The commit that was last synced. Without it, nothing is deleted
  --to <revision>        The commit to sync (default: HEAD)
  --name <name>          This syncer's name in ignore annotations (default: ferrokube)
  -n, --namespace <name> For objects that name none (default: the context's)
  --dry-run              Write nothing, and show a diff from the live objects
  --exit-code            With --dry-run: exit with 3 if the cluster would change
  --kubeconfig <file>    The kubeconfig to use
  --context <name>       The context to use

Exit codes: 0 done, 1 the cluster failed a request, 2 bad arguments or files and nothing written.
Output to a terminal is coloured. NO_COLOR and FORCE_COLOR override that.`;

const REFUSED = 2;
const WOULD_CHANGE = 3;
const MOST_FAILURES_SHOWN = 50;

/** The ANSI style of a diff's line, by its first character. */
const styles: Record<string, number> = { "+": 32, "-": 31, "@": 36 };
const BOLD = 1;

/** Runs `ferrokube sync`. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      from: { type: "string" },
      to: { type: "string" },
      name: { type: "string" },
      namespace: { type: "string", short: "n" },
      "dry-run": { type: "boolean" },
      "exit-code": { type: "boolean" },
      kubeconfig: { type: "string" },
      context: { type: "string" },
    },
  });
  const { from, to = "HEAD", name, namespace, "dry-run": dryRun, kubeconfig, context } = values;
  if (positionals.length > 1) throw new UsageError("name one folder at most");
  if (values["exit-code"] && !dryRun) throw new UsageError("--exit-code needs --dry-run");
  // An unset variable in a script must not widen the run to another folder or cluster.
  if (from === "") {
    throw new UsageError("--from is empty; is a variable unset? For a first sync, which deletes nothing, leave it out");
  }
  const empty = Object.entries(values).find(([, value]) => value === "")?.[0];
  if (empty || positionals[0] === "") {
    throw new UsageError(`${empty ? `--${empty}` : "the folder's name"} is empty; is a variable unset?`);
  }

  const api = connect(kubeconfig, context);
  try {
    const { sha, changes, warnings } = await withProgress((onProgress) =>
      syncRepository({ baseDir: positionals[0] ?? "." }, { api, name, namespace, from, to, dryRun, onProgress }),
    );
    for (const text of warnings) warn(text);
    const shown = changes.filter(({ diff }) => diff !== "");
    const count = (change: string): number => shown.filter((each) => each.change === change).length;
    const summary = dryRun
      ? `Dry run of ${sha}: ${count("apply")} to apply, ${count("delete")} to delete, ` +
        `${changes.length - shown.length} unchanged`
      : `Synced ${sha}: ${count("apply")} applied, ${count("delete")} deleted`;
    console.log([...shown.map(describe), summary].join("\n"));
    return values["exit-code"] && shown.length > 0 ? WOULD_CHANGE : 0;
  } catch (error) {
    const { code, errors = [], changes } = error as { code?: unknown; errors?: Error[]; changes?: SyncedObject[] };
    if (changes) console.log([...changes.map(describe), "The sync failed after making these changes"].join("\n"));
    // The error itself names the first.
    for (const { message } of errors.slice(1, 1 + MOST_FAILURES_SHOWN)) console.error(message);
    if (code !== "ERR_SYNC_REFUSED") throw error;
    console.error(`ferrokube sync: ${(error as Error).message}\nNothing was written.`);
    return REFUSED;
  }
}

function warn(text: string): void {
  console.error(`warning: ${text}`);
}

/** Sends nothing yet, so a failure is one of the arguments or the kubeconfig. */
function connect(path: string | undefined, context: string | undefined): KubernetesAPI {
  try {
    return KubernetesAPI.connect({ path, context, onWarning: warn });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** Reports to standard error once a run takes long: on one line of a terminal, or a line at a time in a log. */
async function withProgress<T>(work: (onProgress: SyncRepositoryOptions["onProgress"]) => Promise<T>): Promise<T> {
  const { isTTY } = process.stderr;
  const erase = isTTY ? "\r\u001b[K" : "";
  let status = "Planning";
  const timer = setInterval(() => process.stderr.write(isTTY ? erase + status : `${status}\n`), isTTY ? 250 : 2000);
  try {
    return await work(({ done, total }) => (status = `${done} of ${total} objects`));
  } finally {
    clearInterval(timer);
    process.stderr.write(erase);
  }
}

function describe({ change, kind, namespace, name, path, line, diff }: SyncedObject): string {
  const title = `${change} ${kind} ${namespace ? `${namespace}/` : ""}${name} (${path}:${line})`;
  const printable = title.replace(/\p{Cc}/gu, "?");
  if (diff === undefined) return printable;
  return [paint(printable, BOLD), ...diff.split("\n").map((text) => paint(text, styles[text[0]]))].join("\n");
}

function paint(text: string, style: number | undefined): string {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  const coloured = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && !NO_COLOR;
  return coloured && style ? `\u001b[${style}m${text}\u001b[0m` : text;
}
