const { createProject } = require("../types/project");

test("a query takes undefined under exactOptionalPropertyTypes, and a handler may return nothing", () => {
  const project = createProject();
  const source = `
    import type { ICustomResourceProviderHandler } from "ferrokube/cdk8s";
    import type { CacheQuery } from "ferrokube/runtime";
    export const query: CacheQuery = { namespace: undefined, labelSelector: undefined };
    export const handler: ICustomResourceProviderHandler = { apply() {} };`;
  const printed = project.compile({ "main.ts": source }, { exactOptionalPropertyTypes: true });
  project.remove();
  expect(printed).toBe("");
});
