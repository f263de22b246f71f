const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript-5");
const { createProject, root } = require("./project");

const pages = ["README.md", ...fs.readdirSync(path.join(root, "docs")).map((file) => `docs/${file}`)]
  .filter((page) => page.endsWith(".md"))
  .map((page) => [page, fs.readFileSync(path.join(root, page), "utf8")]);

test("every TypeScript sample compiles on its own", () => {
  const samples = pages.flatMap(([page, text]) =>
    [...text.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], index) => [
      `${path.basename(page)}.${index + 1}.mts`,
      code,
    ]),
  );
  expect(samples.length).toBeGreaterThan(10);
  const project = createProject();
  try {
    expect(project.compile(Object.fromEntries(samples), { target: "es2022" })).toBe("");
  } finally {
    project.remove();
  }
});

test("every link leads to a file and a heading that exist", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, "")
      .replaceAll(" ", "-");
  const isBroken = (page, link) => {
    const [file, fragment] = link.split("#");
    const target = file ? path.join(root, path.dirname(page), file) : path.join(root, page);
    if (!fs.existsSync(target)) return true;
    return (
      fragment &&
      !fs
        .readFileSync(target, "utf8")
        .match(/^#+ .*/gm)
        .map(anchor)
        .includes(fragment)
    );
  };
  const links = pages.flatMap(([page, text]) =>
    [...text.matchAll(/\]\(([^):\s]+)\)/g)].map(([, link]) => [page, link]),
  );
  expect(links.filter(([page, link]) => isBroken(page, link))).toEqual([]);
});

test("every name that an entry point exports has a doc comment, and so has each method of its classes", () => {
  const entries = ["index", "runtime/index", "testing/index", "cdk8s/index", "sync", "dashboard", "kinds"];
  const files = entries.map((entry) => path.join(root, "dist", `${entry}.d.ts`));
  const program = ts.createProgram(files, { module: ts.ModuleKind.Node16, types: [] });
  const checker = program.getTypeChecker();
  const isBare = (symbol) => symbol.getDocumentationComment(checker).length === 0;
  const isOwnPublic = ({ valueDeclaration: declaration }) =>
    declaration?.getSourceFile().fileName.includes("/dist/") &&
    declaration.name?.kind !== ts.SyntaxKind.PrivateIdentifier &&
    !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private);
  const bare = files.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).flatMap((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const members = symbol.flags & ts.SymbolFlags.Class ? [...symbol.members.values()].filter(isOwnPublic) : [];
      return [
        ...(isBare(exported) && isBare(symbol) ? [exported.name] : []),
        ...members.filter(isBare).map((member) => `${exported.name}.${member.name}`),
      ];
    }),
  );
  expect(bare).toEqual([]);
});
