// The entry point of the process that owns a test cluster. Its IPC channel closes however the parent ends.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ControlPlane } from "./control_plane";
import { Program } from "./program";
import type { Command, Reply } from "./types";

const directory = mkdtempSync(join(tmpdir(), "ferrokube-cluster-"));
const controlPlane = new ControlPlane(directory);

function execute(command: Command): Promise<unknown> {
  return command.name === "start" ? controlPlane.start(command.options) : controlPlane[command.name]();
}

async function shutDown(): Promise<void> {
  await Program.killAll();
  process.exit();
}

let queue = Promise.resolve();
process.on("message", (command: Command) => {
  queue = queue.then(async () => {
    const reply: Reply = await execute(command).then(
      (result) => ({ json: JSON.stringify(result) }),
      (error: Error) => ({ error: error.message }),
    );
    // Sending fails only when the parent is gone, which "disconnect" handles.
    process.send?.(reply, () => {});
  });
});
process.on("exit", () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP", "uncaughtException"]) process.on(event, shutDown);
if (!process.connected) void shutDown();
