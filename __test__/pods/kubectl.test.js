// The stand-in kubelet is only worth testing against if the real kubectl works with it.
const { execFile, spawn } = require("node:child_process");
const { randomBytes } = require("node:crypto");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { cluster } = require("../support/cluster");
const { startKubelet } = require("../support/kubelet");
const { until } = require("../support/until");

let kubelet;
beforeAll(async () => (kubelet = await startKubelet(cluster)));
afterAll(() => kubelet.stop());

const program = path.join(cluster.binDir, "kubectl");
const scoped = (args) => [`--kubeconfig=${cluster.kubeconfigPath}`, `--namespace=${kubelet.namespace}`, ...args];

function kubectl(args, input) {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr });
    execFile(program, scoped(args), { timeout: 20_000 }, done).stdin.end(input);
  });
}

test("logs", async () => {
  const pod = await kubelet.runPod({ main: ["sh", "-c", "echo one; sleep 0.3; echo two"] });
  expect(await kubectl(["logs", "--follow", pod.name])).toEqual({ code: 0, stdout: "one\ntwo\n", stderr: "" });
  expect((await kubectl(["logs", "--tail=1", pod.name])).stdout).toBe("two\n");
});

test("exec, with stdin, both outputs and an exit code", async () => {
  const pod = await kubelet.runPod();
  const result = await kubectl(["exec", "-i", pod.name, "--", "sh", "-c", "tr a-z A-Z; echo oh >&2; exit 7"], "hello");
  expect(result).toEqual({ code: 7, stdout: "HELLO", stderr: "oh\ncommand terminated with exit code 7\n" });
});

test("attach", async () => {
  const pod = await kubelet.runPod({ main: ["tr", "a-z", "A-Z"] });
  expect(await kubectl(["attach", "-iq", pod.name], "hello")).toMatchObject({ code: 0, stdout: "HELLO" });
});

test("cp, in both directions", async () => {
  const [pod, { root: here }] = [await kubelet.runPod(), await kubelet.runPod()];
  const content = randomBytes(1 << 20);
  fs.writeFileSync(path.join(here, "sent"), content);
  expect(await kubectl(["cp", path.join(here, "sent"), `${pod.name}:there`])).toMatchObject({ code: 0 });
  expect(fs.readFileSync(path.join(pod.root, "there")).equals(content)).toBe(true);
  expect(await kubectl(["cp", `${pod.name}:there`, path.join(here, "back")])).toMatchObject({ code: 0 });
  expect(fs.readFileSync(path.join(here, "back")).equals(content)).toBe(true);
});

test("port-forward, which reaches the kubelet as SPDY", async () => {
  const server = http.createServer((request, response) => response.end(`got ${request.url}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const pod = await kubelet.runPod(undefined, { ports: [port] });
  const child = spawn(program, scoped(["port-forward", "--address=127.0.0.1", pod.name, `:${port}`]));
  try {
    let output = "";
    child.stdout.on("data", (text) => (output += text));
    const [address] = await until(() => output.match(/127\.0\.0\.1:\d+(?= )/));
    expect(await (await fetch(`http://${address}/it`)).text()).toBe("got /it");
    expect(kubelet.requests.at(-1)).toMatchObject({ kind: "portForward", protocol: "SPDY/3.1" });
  } finally {
    child.kill();
    server.close().closeAllConnections();
  }
});
