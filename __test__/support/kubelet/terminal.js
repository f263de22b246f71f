// A real terminal for a process, through script(1) of util-linux or BSD.
const { execFileSync, spawn } = require("node:child_process");
const { readFileSync } = require("node:fs");
const path = require("node:path");
const { until } = require("../until");

const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/** Like `spawn`, with `resize(columns, rows)` on the child. */
function spawnOnTerminal(command, options) {
  const note = path.join(options.cwd, `.terminal-${process.hrtime.bigint()}`);
  const line = `tty > ${quoted(note)}; exec ${command.map(quoted).join(" ")}`;
  const linux = process.platform === "linux";
  const child = spawn("script", linux ? ["-qec", line, "/dev/null"] : ["-q", "/dev/null", "sh", "-c", line], options);
  child.resize = async (columns, rows) => {
    const device = await until(() => readFileSync(note, "utf8").trim());
    execFileSync("stty", [linux ? "-F" : "-f", device, "cols", String(columns), "rows", String(rows)]);
  };
  return child;
}

module.exports = { spawnOnTerminal };
