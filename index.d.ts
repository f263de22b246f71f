export * from "./dist/index";
