export * from "./informer";
export * from "./store";
