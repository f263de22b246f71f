import type { INamespacedResourceClient } from "../resource";
import type * as v1beta1 from "../types/policy/v1beta1";

/** The versions of the `policy` group that every `IKubernetesAPI` has. */
export interface PolicyAPI {
  v1beta1(): PolicyV1beta1API;
}

/** The resources of `policy/v1beta1` that every `IKubernetesAPI` has. */
export interface PolicyV1beta1API {
  podDisruptionBudgets(): INamespacedResourceClient<
    v1beta1.PodDisruptionBudget,
    "PodDisruptionBudget",
    "policy/v1beta1"
  >;
}
