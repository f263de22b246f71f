// Builds the addon and the TypeScript glue. `--debug` builds faster and runs slower.
const { execFileSync } = require("node:child_process");
const { copyFileSync, rmSync } = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..");
const run = (command, args, stdout = "inherit") =>
  execFileSync(command, args, { cwd: root, stdio: ["ignore", stdout, "inherit"], maxBuffer: Infinity });

rmSync(path.join(root, "dist"), { recursive: true, force: true });
run(process.execPath, [path.join(require.resolve("typescript/package.json"), "../bin/tsc")]);

const profile = process.argv.includes("--debug") ? "dev" : "release";
const messages = run("cargo", ["build", "--profile", profile, "--message-format=json-render-diagnostics"], "pipe");
const library = String(messages)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .findLast((message) => message.target?.kind.includes("cdylib")).filenames[0];

const addon = path.join(root, require("../dist/bridge/platform").addonFileName());
// Overwriting a library in place crashes the processes that have it loaded.
rmSync(addon, { force: true });
copyFileSync(library, addon);
