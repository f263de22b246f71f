// Installs examples/service outside the checkout and runs it, unchanged, on three builds of its Kubernetes client:
// the original, this package's tarball under the original's name, and this repository's HEAD from a git URL.
const assert = require("node:assert");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { startTestCluster } = require("ferrokube/testing");

const ALIAS = "@mittwald/kubernetes";
const root = path.join(__dirname, "..");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ferrokube-drop-in-"));
const kubeconfigPath = path.join(folder, "kubeconfig");

// `npm run` exports this project's settings, which must not reach another project's npm.
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
);

function run(command, args, env) {
  const options = { cwd: folder, env: { ...userEnv, ...env }, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  return execFileSync(command, args, options);
}

const install = (args, env) => run("npm", ["install", "--no-audit", "--no-fund", "--loglevel=error", ...args], env);

function check(title, packageName) {
  console.log(`\nexamples/service on ${title}`);
  assert.equal(JSON.parse(fs.readFileSync(path.join(folder, "node_modules", ALIAS, "package.json"))).name, packageName);
  run("npm", ["run", "-s", "build"]);
  run("npm", ["test", "-s", "--", "--no-cache"]);
  const output = run(process.execPath, ["dist/main.js"], { KUBECONFIG: kubeconfigPath });
  assert.equal(output, "search: on\nsearch: off\n");
}

/** A PATH on which the Rust tools fail. */
function withoutRust() {
  const shims = fs.mkdtempSync(path.join(folder, ".no-rust-"));
  for (const tool of ["cargo", "rustc"])
    fs.writeFileSync(path.join(shims, tool), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  return { PATH: shims + path.delimiter + process.env.PATH };
}

async function main() {
  const cluster = await startTestCluster();
  try {
    fs.cpSync(path.join(root, "examples/service"), folder, { recursive: true });
    // The original cannot read the cluster's own file, which is JSON.
    fs.writeFileSync(kubeconfigPath, require("yaml").stringify(cluster.kubeconfig, { lineWidth: 0 }));
    install([]);
    check("the original", ALIAS);

    const tarball = run("npm", ["pack", root, "--ignore-scripts", "--silent"]).trim().split("\n").at(-1);
    install([`${ALIAS}@file:${tarball}`], withoutRust());
    check("the tarball", "ferrokube");

    // Sharing the checkout's target folder only spares compiling the dependencies again.
    const gitURL = `git+${pathToFileURL(root)}#${run("git", ["-C", root, "rev-parse", "HEAD"]).trim()}`;
    install([`${ALIAS}@${gitURL}`], { CARGO_TARGET_DIR: path.join(root, "target") });
    check("the git URL", "ferrokube");
  } finally {
    await cluster.stop();
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

void main();
