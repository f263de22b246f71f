import type { INamespacedResourceClient } from "../resource";
import type * as v1 from "../types/apps/v1";
import type { DeploymentResourceClient, StatefulSetResourceClient } from "./apps/v1beta1";

/** The versions of the `apps` group that every `IKubernetesAPI` has. */
export interface AppsAPI {
  v1(): AppsV1API;
  v1beta1(): AppsV1beta1API;
}

/** The resources of `apps/v1` that every `IKubernetesAPI` has. */
export interface AppsV1API {
  daemonSets(): INamespacedResourceClient<v1.DaemonSet, "DaemonSet", "apps/v1">;
  deployments(): INamespacedResourceClient<v1.Deployment, "Deployment", "apps/v1">;
  replicaSets(): INamespacedResourceClient<v1.ReplicaSet, "ReplicaSet", "apps/v1">;
  statefulSets(): INamespacedResourceClient<v1.StatefulSet, "StatefulSet", "apps/v1">;
}

/** The resources of `apps/v1beta1` that every `IKubernetesAPI` has. */
export interface AppsV1beta1API {
  deployments(): DeploymentResourceClient;
  statefulSets(): StatefulSetResourceClient;
}
