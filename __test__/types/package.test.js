// The package as `npm pack` makes it, installed outside the checkout.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { createProject, installed, originalPaths, root } = require("./project");

const ALIAS = "@mittwald/kubernetes";
// The root's files are its entry points, and so are the folders that `exports` names.
const entryPoints = ["", "/kinds", "/kinds/apps/v1", "/testing", "/runtime", "/cdk8s", "/sync", "/dashboard"].filter(
  (entry) =>
    ["", "/kinds/apps/v1"].includes(entry) || ["", ".ts"].some((end) => fs.existsSync(`${root}/ts${entry}${end}`)),
);
const deepPaths = originalPaths.flatMap((subpath) => [subpath, `${subpath}.js`, subpath.replace(/\/index$/, "")]);
const specifiers = [...new Set([...entryPoints, ...deepPaths])].map((subpath) => ALIAS + subpath);

let project;
let tarball;

beforeAll(() => {
  project = createProject({});
  const options = { cwd: root, encoding: "utf8", stdio: "pipe", shell: process.platform === "win32" };
  execFileSync("npm", ["pack", "--ignore-scripts", "--pack-destination", project.folder], options);
  tarball = path.join(project.folder, `ferrokube-${require("ferrokube/package.json").version}.tgz`);
  const target = path.join(project.folder, "node_modules", ALIAS);
  fs.mkdirSync(target, { recursive: true });
  execFileSync("tar", ["-xzf", tarball, "-C", target, "--strip-components=1"]);
}, 120_000);

afterAll(() => project.remove());

test("installing it runs no script", () => {
  const hooks = Object.keys(require("ferrokube/package.json").scripts).filter((name) => name.endsWith("install"));
  expect(hooks).toEqual([]);
});

test("every path loads with require, and gives the same names with import", () => {
  const script = `
    import { createRequire } from "node:module";
    const missing = [];
    for (const specifier of ${JSON.stringify(specifiers)}) {
      const required = createRequire(import.meta.url)(specifier);
      const imported = await import(specifier);
      for (const name in required) if (imported[name] !== required[name]) missing.push(specifier + " " + name);
    }
    console.log(JSON.stringify(missing));`;
  project.write("load.mjs", script);
  expect(project.node(["load.mjs"])).toMatchObject({ stdout: "[]\n", stderr: "" });
});

test("making a client loads neither prom-client nor a module that has only types", () => {
  const script = `
    const { KubernetesAPI } = require("${ALIAS}");
    new KubernetesAPI({}).core().v1().pods().namespace("default");
    console.log(Object.keys(require.cache).filter((file) => /prom-client|[\\\\/]v1\\.js$/.test(file)));`;
  expect(project.node(["--eval", script])).toMatchObject({ stdout: "[]\n", stderr: "" });
});

const usage = `
  import { KubernetesAPI, IKubernetesAPI, IKubernetesRESTClient } from "${ALIAS}";
  import { Pod } from "${ALIAS}/types/core/v1/pod";
  import { CronJob, PersistentVolumeClaim } from "${ALIAS}/kinds";
  declare const client: IKubernetesRESTClient;
  export const api = new KubernetesAPI(client);
  export const core = api.core().v1();
  export const leases = api.coordination().v1().leases().namespace("default");
  export const plain: IKubernetesAPI = api;
  export const pods: Promise<Pod[]> = core.pods().list();
  export const cronJobs: Promise<CronJob[]> = api.batch().v1().cronJobs().list();
  export const claims = core.persistentVolumeClaims<PersistentVolumeClaim>().namespace("default");
  // @ts-expect-error
  export const wrong: Promise<Pod[]> = api.batch().v1().cronJobs().list();
`;
const importsOf = (paths) => paths.map((specifier, at) => `import * as m${at} from "${specifier}";`).join("\n");
const source = usage + importsOf(specifiers);
// Emitting declarations fails if a type that users infer has no name that they can import.
const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, outDir: "out" };

test.each([
  ["node10", "typescript-5", { module: "commonjs", moduleResolution: "node10" }, { "a.ts": source }],
  ["node16", "typescript", { module: "node16", skipLibCheck: false }, { "a.cts": source, "a.mts": source }],
  ["bundler", "typescript", { module: "esnext", moduleResolution: "bundler" }, { "a.ts": source }],
])("every path has types under %s resolution", (_, compiler, options, sources) => {
  expect(project.compile(sources, { ...emit, ...options }, compiler)).toBe("");
});

test("the declarations hold under exactOptionalPropertyTypes", () => {
  const options = { exactOptionalPropertyTypes: true, skipLibCheck: false };
  expect(project.compile({ "exact.ts": source }, options)).toBe("");
});

test("TypeScript 4.5 reads the declarations", () => {
  // Its command line would stop at the syntax of today's @types/node.
  project.write("old.ts", source);
  const script = `
    const ts = require(${JSON.stringify(installed("typescript-4"))});
    const options = { strict: true, target: ts.ScriptTarget.ES2021, module: ts.ModuleKind.CommonJS, types: ["node"] };
    const program = ts.createProgram(["old.ts"], options);
    const ours = program.getSourceFiles().filter(({ fileName }) => /^old|@mittwald/.test(fileName));
    const faults = ours.flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
    console.log(ts.formatDiagnostics(faults, ts.createCompilerHost(options)) || ours.length > 50);`;
  expect(project.node(["--eval", script])).toMatchObject({ stdout: "true\n", stderr: "" });
});

function runTool(name, args) {
  const { bin } = JSON.parse(fs.readFileSync(path.join(installed(name), "package.json"), "utf8"));
  const { status, stdout, stderr } = project.node([path.join(installed(name), Object.values(bin)[0]), ...args]);
  return status === 0 ? "passed" : stdout + stderr;
}

test("publint finds nothing to warn of", () => {
  expect(runTool("publint", [tarball, "--strict"])).toBe("passed");
});

test("arethetypeswrong finds no problem", () => {
  const entries = [...entryPoints, "/api", "/cache", "/types/core/v1/pod"].map((entry) => `.${entry}`);
  const args = [tarball, "--no-definitely-typed", "--format", "ascii", "--entrypoints", ...entries];
  expect(runTool("@arethetypeswrong/cli", args)).toBe("passed");
}, 120_000);

test("the command writes types that import from the name it is installed under", () => {
  const { bin } = require("ferrokube/package.json");
  const spec = { group: "a.b", names: { kind: "A" }, versions: [{ name: "v1", served: true, storage: true }] };
  const input = JSON.stringify({ apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", spec });
  const { stdout } = project.node([path.join("node_modules", ALIAS, bin.ferrokube), "types", "-"], { input });
  expect(stdout).toContain(`from "${ALIAS}/types/meta/v1"`);
});
