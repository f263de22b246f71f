// The add-on's CustomResourceDefinition is no part of an API server, so these types are not generated.
import type { CrossVersionObjectReference } from "../../generated/autoscaling/v1";
import type { ObjectMeta } from "../../generated/meta/v1";

/** Recommends or sets the resource requests of a workload's pods. */
export interface VerticalPodAutoscaler {
  apiVersion?: "autoscaling.k8s.io/v1";
  kind?: "VerticalPodAutoscaler";
  metadata: ObjectMeta;
  spec: VerticalPodAutoscalerSpec;
  status?: VerticalPodAutoscalerStatus;
}

/** The workload to size, and the bounds to keep to. */
export interface VerticalPodAutoscalerSpec {
  recommenders?: Array<{ name: string }>;
  resourcePolicy?: { containerPolicies?: ContainerResourcePolicy[] };
  targetRef: CrossVersionObjectReference;
  updatePolicy?: PodUpdatePolicy;
}

/** When recommendations are applied. */
export interface PodUpdatePolicy {
  evictionRequirements?: Array<{
    changeRequirement: "TargetHigherThanRequests" | "TargetLowerThanRequests";
    resources: string[];
  }>;
  minReplicas?: number;
  updateMode?: "Auto" | "Initial" | "InPlaceOrRecreate" | "Off" | "Recreate";
}

/** The bounds for one container, or for all if `containerName` is `*`. */
export interface ContainerResourcePolicy {
  containerName?: string;
  controlledResources?: string[];
  controlledValues?: "RequestsAndLimits" | "RequestsOnly";
  maxAllowed?: Record<string, number | string>;
  minAllowed?: Record<string, number | string>;
  mode?: "Auto" | "Off";
}

/** The latest recommendation. */
export interface VerticalPodAutoscalerStatus {
  conditions?: Array<{ lastTransitionTime?: string; message?: string; reason?: string; status: string; type: string }>;
  recommendation?: { containerRecommendations?: RecommendedContainerResources[] };
}

/** The recommendation for one container. */
export interface RecommendedContainerResources {
  containerName?: string;
  lowerBound?: Record<string, string>;
  target: Record<string, string>;
  uncappedTarget?: Record<string, string>;
  upperBound?: Record<string, string>;
}
