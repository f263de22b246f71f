// `ferrokube types`
const fs = require("node:fs");
const path = require("node:path");
const { cluster, installCRD, request } = require("../support/cluster");
const { createProject, root } = require("./project");

const main = path.join(root, require("ferrokube/package.json").bin.ferrokube);
let project;

beforeEach(() => (project = createProject()));
afterEach(() => project.remove());

const ferrokube = (args, input) => project.node([main, ...args], { input });

const WIDGET = `# An operator's install file.
apiVersion: v1
kind: Namespace
metadata: { name: widgets }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: { kind: Widget, plural: widgets }
  versions:
    - { name: v1alpha1, served: false, storage: false }
    - { name: v1beta1, served: true, storage: false }
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: Never copied.
          required: [spec]
          properties:
            metadata: { type: object }
            spec:
              type: object
              required: [size]
              properties:
                size: { type: string, enum: [small, large] }
                port: { x-kubernetes-int-or-string: true, anyOf: [{ type: integer }, { type: string }] }
                weights: { type: array, items: { type: number, nullable: true } }
                labels: { type: object, additionalProperties: { type: string } }
                anything: { x-kubernetes-preserve-unknown-fields: true }
                tls-options:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties: { enabled: { type: boolean } }
`;

const WIDGET_TYPES = `// Written by \`ferrokube types\`.
import type * as meta from "ferrokube/types/meta/v1";

export interface Widget {
  apiVersion?: "example.com/v1";
  kind?: "Widget";
  metadata: meta.ObjectMeta;
  spec: WidgetSpec;
}

export interface WidgetSpec {
  anything?: unknown;
  labels?: { [key: string]: string };
  port?: number | string;
  size: "small" | "large";
  "tls-options"?: {
    enabled?: boolean;
    [key: string]: unknown;
  };
  weights?: (number | null)[];
}

export interface WidgetV1beta1 {
  apiVersion?: "example.com/v1beta1";
  kind?: "Widget";
  metadata: meta.ObjectMeta;
  [key: string]: unknown;
}
`;

function definition(kind, group, spec = { type: "object" }) {
  const schema = { openAPIV3Schema: { type: "object", properties: { spec } } };
  const versions = [{ name: "v1", served: true, storage: true, schema }];
  const object = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition" };
  return JSON.stringify({ ...object, spec: { group, names: { kind }, versions } });
}

test("a file, a folder and standard input give the same types, however the file was saved", () => {
  project.write("crds/widget.yaml", `\ufeff${WIDGET}---\n`.replaceAll("\n", "\r\n"));
  project.write("crds/README.md", "Not: a: manifest");
  for (const args of [["crds/widget.yaml"], ["crds"], ["-"], ["crds", "-"]]) {
    expect(ferrokube(["types", ...args], WIDGET)).toMatchObject({ status: 0, stdout: WIDGET_TYPES, stderr: "" });
  }
});

test("the other files of a project's folder are passed over, unless they are named or are broken definitions", () => {
  project.write("widget.yaml", WIDGET);
  project.write("package-lock.json", '{ "name": "x", "packages": {} }');
  project.write("tsconfig.json", '{\n  // strict\n  "compilerOptions": {}, /* } */\n}');
  project.write("compose.yaml", "services: {}\n");
  project.write(".goreleaser.yaml", "name: {{ .Name }}_{{ .Version }}\n");
  project.write("folder.json/a.yaml", "kind: [");
  expect(ferrokube(["types", "."])).toMatchObject({ status: 0, stdout: WIDGET_TYPES, stderr: "" });
  expect(ferrokube(["types", ".", "compose.yaml"]).status).toBe(1);
  project.write("broken.yaml", `${WIDGET}a: [`);
  expect(ferrokube(["types", "."])).toMatchObject({ status: 1, stderr: expect.stringContaining("broken.yaml") });
});

test("names that clash or are no identifiers still compile", () => {
  const odd = ['"; throw 1; "', "*/", "1st", "", "a\u2028b", "__proto__", "new"];
  const properties = Object.fromEntries(odd.map((name) => [name, { type: "string", enum: odd }]));
  const input = [
    definition("Record", "a.example.com", { type: "object", properties }),
    definition("Record", "b.example.com"),
    definition("Array", "example.com", { type: "array", items: { $ref: "#/a; b" } }),
    definition("ArraySpec", "example.com"),
    definition("my-kind", "example.com"),
  ].join("\n");
  expect(ferrokube(["types", "-", "--out", "src/crds.ts"], input)).toMatchObject({ status: 0, stdout: "" });
  const source = `
    import type { Array, ArraySpec, MyKind, RecordAExampleCom, RecordBExampleCom } from "./src/crds";
    const metadata = { name: "a" };
    export const all: [Array, ArraySpec, MyKind, RecordAExampleCom, RecordBExampleCom] = [
      { metadata, spec: [] },
      { metadata, kind: "ArraySpec" },
      { metadata, kind: "my-kind" },
      { metadata, spec: { "*/": "1st" } },
      { metadata, apiVersion: "b.example.com/v1" },
    ];`;
  expect(project.compile({ "use.ts": source })).toBe("");
});

test("types from a cluster fit the objects that it serves", async () => {
  const spec = { type: "object", properties: { size: { type: "integer", default: 3 } } };
  const crd = await installCRD({ scope: "Cluster", schema: { type: "object", properties: { spec } } });
  const { apiVersion, kind } = crd;
  const created = await request("POST", `${crd.apiBase}/${crd.plural}`, {
    apiVersion,
    kind,
    metadata: { name: "a" },
    spec: {},
  });
  const fromCluster = (...words) => ferrokube(["types", "--cluster", "--kubeconfig", cluster.kubeconfigPath, ...words]);

  const { stdout } = fromCluster(crd.group);
  expect(fromCluster(crd.name).stdout).toBe(stdout);
  expect(fromCluster().stdout).toContain(`apiVersion?: "${apiVersion}"`);
  expect(fromCluster("absent")).toMatchObject({ status: 1, stderr: expect.stringContaining("name or group absent") });
  const use = `
    export const created: Widget = ${JSON.stringify(created)};
    // @ts-expect-error
    export const wrong: WidgetSpec = { size: "3" };`;
  expect(project.compile({ "widget.ts": stdout + use })).toBe("");
  await crd.remove();
});

test.each([
  ["kind: [", /standard input: document 1, line \d: invalid YAML/],
  ["apiVersion: v1\nkind: Pod", /no CustomResourceDefinition/],
  [WIDGET.replace("k8s.io/v1", "k8s.io/v1beta1"), /document 2, line 6: only .* not of "apiextensions.k8s.io\/v1beta1"/],
  [WIDGET.replace("group:", "groop:"), /missing field `group`/],
  [`${WIDGET}---\n${WIDGET.replace("small", "tiny")}`, /Widget of example.com was already defined differently/],
])("bad input %# is named, and the output file is left alone", (input, message) => {
  project.write("out.ts", "earlier");
  expect(ferrokube(["types", "-", "-o", "out.ts"], input)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(fs.readFileSync(path.join(project.folder, "out.ts"), "utf8")).toBe("earlier");
});

test.each([
  [[], 2, /Usage: ferrokube <command>/],
  [["constructor"], 2, /there is no command "constructor"/],
  [["types"], 2, /name files to read, or pass --cluster/],
  [["types", "--nope"], 2, /Unknown option '--nope'/],
  [["types", "a.yaml", "--context", "b"], 2, /need --cluster/],
  [["types", "absent.yaml"], 1, /no such file.*absent\.yaml/],
  [["types", "--help"], 0, /--kubeconfig/],
  [["--version"], 0, /^\d+\.\d+\.\d+/],
])("ferrokube %j exits with %i", (args, status, message) => {
  const stream = status === 0 ? "stdout" : "stderr";
  expect(ferrokube(args)).toMatchObject({ status, [stream]: expect.stringMatching(message) });
});
