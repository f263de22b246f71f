#!/usr/bin/env node
import { type Command, isUsageError } from "./command";

/** Each subcommand is loaded only when it is run. */
const commands: Record<string, { summary: string; load(): Command }> = {
  sync: { summary: "Sync the manifests of a git repository to a cluster", load: () => require("./sync") as Command },
  types: { summary: "Write TypeScript types for custom resources", load: () => require("./types") as Command },
};

const usage = `Usage: ferrokube <command> [options]

${Object.entries(commands)
  .map(([name, { summary }]) => `  ${name.padEnd(8)}${summary}`)
  .join("\n")}

"ferrokube <command> --help" lists a command's options.`;

/** Resolves with the exit code: 1 for a failure, 2 for a wrong command line. */
async function main([name, ...args]: string[]): Promise<number> {
  if (name === "--help" || name === "-h") {
    console.log(usage);
    return 0;
  }
  if (name === "--version") {
    console.log((require("../../package.json") as { version: string }).version);
    return 0;
  }
  if (!Object.hasOwn(commands, name)) {
    console.error(name === undefined ? usage : `ferrokube: there is no command ${JSON.stringify(name)}\n\n${usage}`);
    return 2;
  }
  try {
    const command = commands[name].load();
    if (!args.includes("--help") && !args.includes("-h")) return (await command.run(args)) ?? 0;
    console.log(command.usage);
    return 0;
  } catch (error) {
    console.error(`ferrokube ${name}: ${error instanceof Error ? error.message : String(error)}`);
    if (!isUsageError(error)) return 1;
    console.error(`"ferrokube ${name} --help" lists the options.`);
    return 2;
  }
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
