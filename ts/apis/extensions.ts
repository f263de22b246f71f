import type { INamespacedResourceClient } from "../resource";
import type * as v1beta1 from "../types/extensions/v1beta1";

/** The versions of the `extensions` group that every `IKubernetesAPI` has. */
export interface ExtensionsAPI {
  v1beta1(): ExtensionsV1beta1API;
}

/** The resources of `extensions/v1beta1` that every `IKubernetesAPI` has. */
export interface ExtensionsV1beta1API {
  daemonSets(): INamespacedResourceClient<v1beta1.DaemonSet, "DaemonSet", "extensions/v1beta1">;
  deployments(): INamespacedResourceClient<v1beta1.Deployment, "Deployment", "extensions/v1beta1">;
  ingresses(): INamespacedResourceClient<v1beta1.Ingress, "Ingress", "extensions/v1beta1">;
  networkPolicies(): INamespacedResourceClient<v1beta1.NetworkPolicy, "NetworkPolicy", "extensions/v1beta1">;
  replicaSets(): INamespacedResourceClient<v1beta1.ReplicaSet, "ReplicaSet", "extensions/v1beta1">;
}
