/** What the module of a subcommand exports. */
export interface Command {
  /** The text of `--help`. */
  usage: string;
  /** Runs with the arguments after the subcommand's name. May resolve with an exit code. */
  run(args: string[]): Promise<number | void>;
}

/** The command line is wrong. */
export class UsageError extends Error {}

/** Whether `error` is a `UsageError`, or comes from `parseArgs`. */
export function isUsageError(error: unknown): boolean {
  return error instanceof UsageError || String((error as { code?: unknown } | null)?.code).startsWith("ERR_PARSE_ARGS");
}
