// A TypeScript project outside the checkout, as a user of the package would have.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const root = path.join(__dirname, "../..");
const installed = (name) => fs.realpathSync(path.join(root, "node_modules", name));

/** `links` are symlinked into its node_modules, beside what every user has. Call `remove` when done. */
function createProject(links = { ferrokube: root }) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "ferrokube-types-")));
  const shared = ["@types/node", "bottleneck", "cdk8s", "constructs", "debug", "prom-client"];
  const place = (file) => {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    return path.join(folder, file);
  };
  for (const [name, target] of [...shared.map((name) => [name, installed(name)]), ...Object.entries(links)]) {
    fs.symlinkSync(target, place(`node_modules/${name}`), "junction");
  }
  const write = (file, text) => fs.writeFileSync(place(file), text);
  const node = (args, options) => spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8", ...options });

  /** Checks `sources` (text by file name) under `strict`, and returns what the compiler printed. */
  function compile(sources, options = {}, compiler = "typescript") {
    for (const [file, text] of Object.entries(sources)) write(file, text);
    const defaults = { strict: true, noEmit: true, skipLibCheck: true, target: "es2021", module: "node16" };
    const compilerOptions = { ...defaults, types: ["node"], ...options };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files: Object.keys(sources) }));
    const { status, stdout, stderr } = node([path.join(installed(compiler), "bin/tsc"), "--pretty", "false"]);
    return stdout + stderr || (status === 0 ? "" : `tsc exited with ${status}`);
  }

  return { folder, write, node, compile, remove: () => fs.rmSync(folder, { recursive: true, force: true }) };
}

/** The declaration files of a package, relative to `folder`, with forward slashes. */
function declarationFiles(folder) {
  const files = fs.readdirSync(folder, { recursive: true }).map((file) => file.replaceAll(path.sep, "/"));
  return files.filter((file) => file.endsWith(".d.ts") && !file.includes("node_modules"));
}

/** Every path that can be imported from the original package, such as `/types/core/v1/pod` and `/cache/index`. */
const originalPaths = declarationFiles(installed("mittwald-kubernetes")).map((file) => `/${file.slice(0, -5)}`);

module.exports = { createProject, declarationFiles, installed, originalPaths, root };
