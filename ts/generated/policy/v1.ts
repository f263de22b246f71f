// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.policy.v1.Eviction` in the Kubernetes API. */
export interface Eviction {
  apiVersion?: "policy/v1";
  deleteOptions?: metaV1.DeleteOptions;
  kind?: "Eviction";
  metadata: metaV1.ObjectMeta;
}

/** `io.k8s.api.policy.v1.PodDisruptionBudget` in the Kubernetes API. */
export interface PodDisruptionBudget {
  apiVersion?: "policy/v1";
  kind?: "PodDisruptionBudget";
  metadata: metaV1.ObjectMeta;
  spec?: PodDisruptionBudgetSpec;
  status?: PodDisruptionBudgetStatus;
}

/** `io.k8s.api.policy.v1.PodDisruptionBudgetSpec` in the Kubernetes API. */
export interface PodDisruptionBudgetSpec {
  maxUnavailable?: number | string;
  minAvailable?: number | string;
  selector?: metaV1.LabelSelector;
  unhealthyPodEvictionPolicy?: "AlwaysAllow" | "IfHealthyBudget" | (string & {});
}

/** `io.k8s.api.policy.v1.PodDisruptionBudgetStatus` in the Kubernetes API. */
export interface PodDisruptionBudgetStatus {
  conditions?: metaV1.Condition[];
  currentHealthy: number;
  desiredHealthy: number;
  disruptedPods?: { [key: string]: string | null };
  disruptionsAllowed: number;
  expectedPods: number;
  observedGeneration?: number;
}
