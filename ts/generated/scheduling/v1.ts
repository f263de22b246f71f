// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.scheduling.v1.PriorityClass` in the Kubernetes API. */
export interface PriorityClass {
  apiVersion?: "scheduling.k8s.io/v1";
  description?: string;
  globalDefault?: boolean;
  kind?: "PriorityClass";
  metadata: metaV1.ObjectMeta;
  preemptionPolicy?: "Never" | "PreemptLowerPriority" | (string & {});
  value: number;
}
