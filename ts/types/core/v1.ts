export * from "./container";
export * from "./network";
export * from "./objects";
export * from "./pod";
export * from "./scheduling";
export * from "./storage";
