export type { ListWatchOptions } from "./resource_listwatch";
export { CustomResourceClient } from "./resource_clients/custom";
export type { INamespacedResourceClient, IResourceClient, WriteOptions } from "./resource_clients/interfaces";
export { NamespacedResourceClient, ResourceClient } from "./resource_clients/resource";
export type {
  AppliedObject,
  Change,
  EventsOptions,
  IterateOptions,
  ServerSideApplyOptions,
  StatusPatch,
  WaitOptions,
} from "./resource_clients/options";
export { ServiceAccountClient } from "./resource_clients/service_accounts";
