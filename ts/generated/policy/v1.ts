// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

export interface Eviction {
  apiVersion?: "policy/v1";
  deleteOptions?: metaV1.DeleteOptions;
  kind?: "Eviction";
  metadata: metaV1.ObjectMeta;
}

export interface PodDisruptionBudget {
  apiVersion?: "policy/v1";
  kind?: "PodDisruptionBudget";
  metadata: metaV1.ObjectMeta;
  spec?: PodDisruptionBudgetSpec;
  status?: PodDisruptionBudgetStatus;
}

export interface PodDisruptionBudgetSpec {
  maxUnavailable?: number | string;
  minAvailable?: number | string;
  selector?: metaV1.LabelSelector;
  unhealthyPodEvictionPolicy?: "AlwaysAllow" | "IfHealthyBudget" | (string & {});
}

export interface PodDisruptionBudgetStatus {
  conditions?: metaV1.Condition[];
  currentHealthy: number;
  desiredHealthy: number;
  disruptedPods?: { [key: string]: string | null };
  disruptionsAllowed: number;
  expectedPods: number;
  observedGeneration?: number;
}
