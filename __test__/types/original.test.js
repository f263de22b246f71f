// Every export of @mittwald/kubernetes has a namesake here, at the same path and of the same type.
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript-5");
const { createProject, declarationFiles, installed, originalPaths, root } = require("./project");

const original = installed("mittwald-kubernetes");

test("every value is exported at its path, and enums and constants are equal", () => {
  expect(originalPaths.length).toBeGreaterThan(100);
  for (const subpath of originalPaths) {
    const ours = require(`ferrokube${subpath}`);
    for (const [name, theirs] of Object.entries(require(`mittwald-kubernetes${subpath}`))) {
      const isFunction = typeof theirs === "function";
      const expected = isFunction ? "function" : JSON.stringify(theirs).replace("stategic", "strategic");
      const actual = isFunction ? typeof ours[name] : JSON.stringify(ours[name]);
      expect({ subpath, name, value: actual }).toEqual({ subpath, name, value: expected });
    }
  }
});

test("isStatus answers as the original does", () => {
  const bodies = [undefined, {}, { kind: "Pod" }, { kind: "Status" }];
  const answers = (library) => bodies.map((body) => require(`${library}/types/meta`).isStatus(body));
  expect(answers("ferrokube")).toEqual(answers("mittwald-kubernetes"));
});

/** Private members make a class nominal, so that no other package's class could be compared with it. */
function withoutPrivateMembers(text) {
  const hidden = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;
  const classes = ts.createSourceFile("a.d.ts", text, "latest").statements.filter(ts.isClassDeclaration);
  const members = classes.flatMap((declaration) => [...declaration.members]);
  return members
    .filter((member) => ts.getCombinedModifierFlags(member) & hidden)
    .reduceRight((rest, { pos, end }) => rest.slice(0, pos) + rest.slice(end), text);
}

function copyDeclarations(project, from, to, edit) {
  for (const file of declarationFiles(from)) {
    const text = withoutPrivateMembers(fs.readFileSync(path.join(from, file), "utf8"));
    project.write(`node_modules/${to}/${file}`, edit(text, file));
  }
}

/** Methods that return a subtype of what the original's do, so that the newer methods can be reached. */
const NARROWED = `"namespace" | "allNamespaces" | keyof import("theirs").IKubernetesAPI`;

const PRELUDE = `
import type { Pod, PodWithStatus } from "theirs/types/core/v1";
type Keys<T> = T extends object ? keyof T : never;
declare function value<T>(): T;
`;

/** Statements that compile only if the export and its namesake are interchangeable. */
function assertionsFor(symbol, ours, theirs) {
  const assignable = (from, to) => `{ const _: ${to} = value<${from}>(); }`;
  const bothWays = (a, b) => [assignable(a, b), assignable(b, a)];
  const samples = { K: '"Pod"', V: '"v1"', O: "PodWithStatus" };
  const parameters = symbol.declarations[0].typeParameters?.map(({ name }) => samples[name.text] ?? "Pod");
  const suffix = parameters ? `<${parameters.join(", ")}>` : "";
  const [a, b] = [ours + suffix, theirs + suffix];
  if (symbol.flags & ts.SymbolFlags.Class) {
    return [assignable(`typeof ${a}`, `typeof ${b}`), assignable(b, `Pick<${a}, Exclude<keyof ${b}, ${NARROWED}>>`)];
  }
  // A function may accept more than the original's does, and `PatchKind` still admits the misspelt content type.
  if (symbol.flags & ts.SymbolFlags.Function || symbol.name === "selectorToQueryString")
    return [assignable(`typeof ${ours}`, `typeof ${theirs}`)];
  if (symbol.name === "PatchKind") return [assignable(b, a)];
  if (!(symbol.flags & ts.SymbolFlags.Type)) return bothWays(`typeof ${ours}`, `typeof ${theirs}`);
  // Assignability alone would overlook a missing optional field.
  return [...bothWays(a, b), assignable(`Keys<${b}>`, `Keys<${a}>`)];
}

test("every type is assignable to its namesake and from it", () => {
  const project = createProject(Object.fromEntries(["axios", "jsonschema"].map((name) => [name, installed(name)])));
  try {
    copyDeclarations(project, original, "theirs", (text) => text.replace("stategic", "strategic"));
    // These two return classes. Those are compared on their own, and no fake can implement them.
    copyDeclarations(project, path.join(root, "dist"), "ours/dist", (text, file) =>
      file === "apis/apps.d.ts" ? text.replace("./apps/v1beta1", "theirs/apis/apps/v1beta1") : text,
    );
    project.write("node_modules/ours/package.json", fs.readFileSync(path.join(root, "package.json")));

    const files = originalPaths.map((subpath) => path.join(original, `${subpath}.d.ts`));
    const program = ts.createProgram(files, { noLib: true, noResolve: true, types: [] });
    const checker = program.getTypeChecker();
    const lines = originalPaths.flatMap((subpath, at) => {
      const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(files[at])));
      return [
        `import type * as ours${at} from "ours${subpath}"; import type * as theirs${at} from "theirs${subpath}";`,
        ...symbols
          .flatMap((symbol) => assertionsFor(symbol, `ours${at}.${symbol.name}`, `theirs${at}.${symbol.name}`))
          .map((line) => `${line} // ${subpath}`),
      ];
    });
    expect(lines.length).toBeGreaterThan(1500);

    const source = [...lines, PRELUDE].join("\n");
    const output = project.compile({ "compare.ts": source });
    expect(output.replace(/^compare\.ts\((\d+),\d+\)/gm, (_, line) => `${lines[line - 1]}\n`)).toBe("");
  } finally {
    project.remove();
  }
});
