import type * as api from "../../generated/autoscaling/v1";
import type { Compat, CompatKind } from "../compat";

/** Scales a workload by its CPU use. */
export interface HorizontalPodAutoscaler extends CompatKind<
  api.HorizontalPodAutoscaler,
  { spec: HorizontalPodAutoscalerSpec }
> {}

/** What to scale, and within which bounds. */
export interface HorizontalPodAutoscalerSpec extends Compat<
  api.HorizontalPodAutoscalerSpec,
  "maxReplicas",
  { scaleTargetRef: CrossVersionObjectReference }
> {}

/** Points to the workload to scale. */
export interface CrossVersionObjectReference extends Compat<
  api.CrossVersionObjectReference,
  "apiVersion" | "kind" | "name"
> {}
