const { spawn } = require("node:child_process");

/** Runs a script in a new process, sends it `input`, and resolves with its answer or with `{ failure }`. */
function askProcess(script, input, { timeoutMs, oneCore }) {
  const [command, ...args] = [...(oneCore ? ["taskset", "-c", "0"] : []), process.execPath, "--expose-gc", script];
  const child = spawn(command, args, { stdio: ["ignore", "ignore", "ignore", "ipc"] });
  let answer;
  const deadline = setTimeout(() => {
    answer ??= { failure: `no result after ${timeoutMs / 1000} s` };
    child.kill("SIGKILL");
  }, timeoutMs);
  child.on("spawn", () => child.send(input));
  child.on("message", (message) => (answer ??= message));
  child.on("error", (error) => (answer ??= { failure: error.message }));
  return new Promise((resolve) =>
    child.on("close", (code, signal) => {
      clearTimeout(deadline);
      resolve(answer ?? { failure: `the process ended with ${signal ?? code}` });
    }),
  );
}

module.exports = { askProcess };
