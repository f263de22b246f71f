import type { INamespacedResourceClient, IResourceClient } from "../resource";
import type * as v1 from "../types/core/v1";

/** The versions of the core group that every `IKubernetesAPI` has. */
export interface CoreAPI {
  v1(): CoreV1API;
}

/** The resources of `v1` that every `IKubernetesAPI` has. */
export interface CoreV1API {
  configMaps(): INamespacedResourceClient<v1.ConfigMap, "ConfigMap", "v1">;
  endpoints(): INamespacedResourceClient<v1.Endpoint, "Endpoint", "v1">;
  namespaces(): IResourceClient<v1.Namespace, "Namespace", "v1">;
  nodes(): IResourceClient<v1.Node, "Node", "v1">;
  persistentVolumeClaims(): INamespacedResourceClient<v1.PersistentVolumeClaim, "PersistentVolumeClaim", "v1">;
  persistentVolumes(): IResourceClient<v1.PersistentVolume, "PersistentVolume", "v1">;
  pods(): INamespacedResourceClient<v1.Pod, "Pod", "v1", v1.PodWithStatus>;
  secrets(): INamespacedResourceClient<v1.Secret, "Secret", "v1">;
  serviceAccounts(): INamespacedResourceClient<v1.ServiceAccount, "ServiceAccount", "v1">;
  services(): INamespacedResourceClient<v1.Service, "Service", "v1">;
}
