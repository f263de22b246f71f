import type { INamespacedResourceClient } from "../resource";
import type * as v1 from "../types/autoscaling/v1";

/** The versions of the `autoscaling` group that every `IKubernetesAPI` has. */
export interface AutoscalingAPI {
  v1(): AutoscalingV1API;
}

/** The resources of `autoscaling/v1` that every `IKubernetesAPI` has. */
export interface AutoscalingV1API {
  horizontalPodAutoscalers(): INamespacedResourceClient<
    v1.HorizontalPodAutoscaler,
    "HorizontalPodAutoscaler",
    "autoscaling/v1"
  >;
}
