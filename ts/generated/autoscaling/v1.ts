// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.autoscaling.v1.CrossVersionObjectReference` in the Kubernetes API. */
export interface CrossVersionObjectReference {
  apiVersion?: string;
  kind: string;
  name: string;
}

/** `io.k8s.api.autoscaling.v1.HorizontalPodAutoscaler` in the Kubernetes API. */
export interface HorizontalPodAutoscaler {
  apiVersion?: "autoscaling/v1";
  kind?: "HorizontalPodAutoscaler";
  metadata: metaV1.ObjectMeta;
  spec: HorizontalPodAutoscalerSpec;
  status?: HorizontalPodAutoscalerStatus;
}

/** `io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerSpec` in the Kubernetes API. */
export interface HorizontalPodAutoscalerSpec {
  maxReplicas: number;
  minReplicas?: number;
  scaleTargetRef: CrossVersionObjectReference;
  targetCPUUtilizationPercentage?: number;
}

/** `io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerStatus` in the Kubernetes API. */
export interface HorizontalPodAutoscalerStatus {
  currentCPUUtilizationPercentage?: number;
  currentReplicas: number;
  desiredReplicas: number;
  lastScaleTime?: string | null;
  observedGeneration?: number;
}

/** `io.k8s.api.autoscaling.v1.Scale` in the Kubernetes API. */
export interface Scale {
  apiVersion?: "autoscaling/v1";
  kind?: "Scale";
  metadata: metaV1.ObjectMeta;
  spec?: ScaleSpec;
  status?: ScaleStatus;
}

/** `io.k8s.api.autoscaling.v1.ScaleSpec` in the Kubernetes API. */
export interface ScaleSpec {
  replicas?: number;
}

/** `io.k8s.api.autoscaling.v1.ScaleStatus` in the Kubernetes API. */
export interface ScaleStatus {
  replicas: number;
  selector?: string;
}
