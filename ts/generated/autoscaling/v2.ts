// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.autoscaling.v2.ContainerResourceMetricSource` in the Kubernetes API. */
export interface ContainerResourceMetricSource {
  container: string;
  name: string;
  target: MetricTarget;
}

/** `io.k8s.api.autoscaling.v2.ContainerResourceMetricStatus` in the Kubernetes API. */
export interface ContainerResourceMetricStatus {
  container: string;
  current: MetricValueStatus;
  name: string;
}

/** `io.k8s.api.autoscaling.v2.CrossVersionObjectReference` in the Kubernetes API. */
export interface CrossVersionObjectReference {
  apiVersion?: string;
  kind: string;
  name: string;
}

/** `io.k8s.api.autoscaling.v2.ExternalMetricSource` in the Kubernetes API. */
export interface ExternalMetricSource {
  metric: MetricIdentifier;
  target: MetricTarget;
}

/** `io.k8s.api.autoscaling.v2.ExternalMetricStatus` in the Kubernetes API. */
export interface ExternalMetricStatus {
  current: MetricValueStatus;
  metric: MetricIdentifier;
}

/** `io.k8s.api.autoscaling.v2.HPAScalingPolicy` in the Kubernetes API. */
export interface HPAScalingPolicy {
  periodSeconds: number;
  type: string;
  value: number;
}

/** `io.k8s.api.autoscaling.v2.HPAScalingRules` in the Kubernetes API. */
export interface HPAScalingRules {
  policies?: HPAScalingPolicy[];
  selectPolicy?: string;
  stabilizationWindowSeconds?: number;
  tolerance?: string;
}

/** `io.k8s.api.autoscaling.v2.HorizontalPodAutoscaler` in the Kubernetes API. */
export interface HorizontalPodAutoscaler {
  apiVersion?: "autoscaling/v2";
  kind?: "HorizontalPodAutoscaler";
  metadata: metaV1.ObjectMeta;
  spec: HorizontalPodAutoscalerSpec;
  status?: HorizontalPodAutoscalerStatus;
}

/** `io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerBehavior` in the Kubernetes API. */
export interface HorizontalPodAutoscalerBehavior {
  scaleDown?: HPAScalingRules;
  scaleUp?: HPAScalingRules;
}

/** `io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerCondition` in the Kubernetes API. */
export interface HorizontalPodAutoscalerCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec` in the Kubernetes API. */
export interface HorizontalPodAutoscalerSpec {
  behavior?: HorizontalPodAutoscalerBehavior;
  maxReplicas: number;
  metrics?: MetricSpec[];
  minReplicas?: number;
  scaleTargetRef: CrossVersionObjectReference;
}

/** `io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerStatus` in the Kubernetes API. */
export interface HorizontalPodAutoscalerStatus {
  conditions?: HorizontalPodAutoscalerCondition[];
  currentMetrics?: MetricStatus[] | null;
  currentReplicas?: number;
  desiredReplicas: number;
  lastScaleTime?: string | null;
  observedGeneration?: number;
}

/** `io.k8s.api.autoscaling.v2.MetricIdentifier` in the Kubernetes API. */
export interface MetricIdentifier {
  name: string;
  selector?: metaV1.LabelSelector;
}

/** `io.k8s.api.autoscaling.v2.MetricSpec` in the Kubernetes API. */
export interface MetricSpec {
  containerResource?: ContainerResourceMetricSource;
  external?: ExternalMetricSource;
  object?: ObjectMetricSource;
  pods?: PodsMetricSource;
  resource?: ResourceMetricSource;
  type: string;
}

/** `io.k8s.api.autoscaling.v2.MetricStatus` in the Kubernetes API. */
export interface MetricStatus {
  containerResource?: ContainerResourceMetricStatus;
  external?: ExternalMetricStatus;
  object?: ObjectMetricStatus;
  pods?: PodsMetricStatus;
  resource?: ResourceMetricStatus;
  type: string;
}

/** `io.k8s.api.autoscaling.v2.MetricTarget` in the Kubernetes API. */
export interface MetricTarget {
  averageUtilization?: number;
  averageValue?: string;
  type: string;
  value?: string;
}

/** `io.k8s.api.autoscaling.v2.MetricValueStatus` in the Kubernetes API. */
export interface MetricValueStatus {
  averageUtilization?: number;
  averageValue?: string;
  value?: string;
}

/** `io.k8s.api.autoscaling.v2.ObjectMetricSource` in the Kubernetes API. */
export interface ObjectMetricSource {
  describedObject: CrossVersionObjectReference;
  metric: MetricIdentifier;
  target: MetricTarget;
}

/** `io.k8s.api.autoscaling.v2.ObjectMetricStatus` in the Kubernetes API. */
export interface ObjectMetricStatus {
  current: MetricValueStatus;
  describedObject: CrossVersionObjectReference;
  metric: MetricIdentifier;
}

/** `io.k8s.api.autoscaling.v2.PodsMetricSource` in the Kubernetes API. */
export interface PodsMetricSource {
  metric: MetricIdentifier;
  target: MetricTarget;
}

/** `io.k8s.api.autoscaling.v2.PodsMetricStatus` in the Kubernetes API. */
export interface PodsMetricStatus {
  current: MetricValueStatus;
  metric: MetricIdentifier;
}

/** `io.k8s.api.autoscaling.v2.ResourceMetricSource` in the Kubernetes API. */
export interface ResourceMetricSource {
  name: string;
  target: MetricTarget;
}

/** `io.k8s.api.autoscaling.v2.ResourceMetricStatus` in the Kubernetes API. */
export interface ResourceMetricStatus {
  current: MetricValueStatus;
  name: string;
}
