const { spawn } = require("node:child_process");
const path = require("node:path");

const root = path.join(__dirname, "../..");

/**
 * Starts `script` in a new Node process, where `require("ferrokube")` works. It is source text, or a function that
 * uses nothing from its closure and is called with `input` (JSON). What the function resolves with becomes `result`.
 *
 * `output` fills as the child writes. `exited` resolves with `{ code, signal, stdout, stderr, result }`.
 */
function startScript(script, { input, env, nodeArgs = [], timeoutMs = 25_000 } = {}) {
  const report = `(result) => require("node:fs").writeSync(3, JSON.stringify(result) ?? "")`;
  const source =
    typeof script === "function" ? `Promise.resolve((${script})(${JSON.stringify(input)})).then(${report})` : script;
  const child = spawn(process.execPath, [...nodeArgs, "--eval", source], {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    timeout: timeoutMs,
    killSignal: "SIGKILL",
  });
  const output = { stdout: "", stderr: "", result: "" };
  for (const [index, name] of Object.keys(output).entries()) {
    child.stdio[index + 1].setEncoding("utf8").on("data", (text) => (output[name] += text));
  }
  const exited = new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, signal) =>
      resolve({ code, signal, ...output, result: output.result ? JSON.parse(output.result) : undefined }),
    );
  });
  return { child, output, exited };
}

/** Like `startScript`, and waits for the end. Rejects unless the child exits by itself, with code 0. */
async function runScript(script, options) {
  const outcome = await startScript(script, options).exited;
  if (outcome.code === 0) return outcome;
  throw new Error(`the script ended with ${outcome.signal ?? outcome.code}:\n${outcome.stdout}${outcome.stderr}`);
}

module.exports = { runScript, startScript };
