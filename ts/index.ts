export * from "./api";
export * from "./apis";
export * from "./cache";
export * from "./client";
export * from "./client_monitoring";
export * from "./client_ratelimit";
export * from "./config";
export * from "./errors";
export * from "./label";
export * from "./manifests";
export type { PodClient, PodOrName } from "./pods/client";
export type {
  ContainerOptions,
  CopyOptions,
  CopyResult,
  ExecAndWaitOptions,
  ExecOptions,
  ExecResult,
  LogOptions,
  PodProcess,
  PodStreamOptions,
  PortForwardOptions,
  PortListener,
  PortListenerOptions,
} from "./pods/types";
export * from "./resource";
export * from "./resource_listwatch_error";
export type { WatchHandle } from "./watch";
