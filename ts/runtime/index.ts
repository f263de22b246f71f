export * from "./cache";
export * from "./controller";
export * from "./leader";
export * from "./objects";
