// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.batch.v1.CronJob` in the Kubernetes API. */
export interface CronJob {
  apiVersion?: "batch/v1";
  kind?: "CronJob";
  metadata: metaV1.ObjectMeta;
  spec: CronJobSpec;
  status?: CronJobStatus;
}

/** `io.k8s.api.batch.v1.CronJobSpec` in the Kubernetes API. */
export interface CronJobSpec {
  concurrencyPolicy?: "Allow" | "Forbid" | "Replace" | (string & {});
  failedJobsHistoryLimit?: number;
  jobTemplate: JobTemplateSpec;
  schedule: string;
  startingDeadlineSeconds?: number;
  successfulJobsHistoryLimit?: number;
  suspend?: boolean;
  timeZone?: string;
}

/** `io.k8s.api.batch.v1.CronJobStatus` in the Kubernetes API. */
export interface CronJobStatus {
  active?: coreV1.ObjectReference[];
  lastScheduleTime?: string | null;
  lastSuccessfulTime?: string | null;
}

/** `io.k8s.api.batch.v1.Job` in the Kubernetes API. */
export interface Job {
  apiVersion?: "batch/v1";
  kind?: "Job";
  metadata: metaV1.ObjectMeta;
  spec: JobSpec;
  status?: JobStatus;
}

/** `io.k8s.api.batch.v1.JobCondition` in the Kubernetes API. */
export interface JobCondition {
  lastProbeTime?: string | null;
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.batch.v1.JobSpec` in the Kubernetes API. */
export interface JobSpec {
  activeDeadlineSeconds?: number;
  backoffLimit?: number;
  backoffLimitPerIndex?: number;
  completionMode?: "Indexed" | "NonIndexed" | (string & {});
  completions?: number;
  managedBy?: string;
  manualSelector?: boolean;
  maxFailedIndexes?: number;
  parallelism?: number;
  podFailurePolicy?: PodFailurePolicy;
  podReplacementPolicy?: "Failed" | "TerminatingOrFailed" | (string & {});
  selector?: metaV1.LabelSelector;
  successPolicy?: SuccessPolicy;
  suspend?: boolean;
  template: coreV1.PodTemplateSpec;
  ttlSecondsAfterFinished?: number;
}

/** `io.k8s.api.batch.v1.JobStatus` in the Kubernetes API. */
export interface JobStatus {
  active?: number;
  completedIndexes?: string;
  completionTime?: string | null;
  conditions?: JobCondition[];
  failed?: number;
  failedIndexes?: string;
  ready?: number;
  startTime?: string | null;
  succeeded?: number;
  terminating?: number;
  uncountedTerminatedPods?: UncountedTerminatedPods;
}

/** `io.k8s.api.batch.v1.JobTemplateSpec` in the Kubernetes API. */
export interface JobTemplateSpec {
  metadata?: metaV1.PartialObjectMeta;
  spec: JobSpec;
}

/** `io.k8s.api.batch.v1.PodFailurePolicy` in the Kubernetes API. */
export interface PodFailurePolicy {
  rules: PodFailurePolicyRule[];
}

/** `io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement` in the Kubernetes API. */
export interface PodFailurePolicyOnExitCodesRequirement {
  containerName?: string;
  operator: "In" | "NotIn" | (string & {});
  values: number[];
}

/** `io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern` in the Kubernetes API. */
export interface PodFailurePolicyOnPodConditionsPattern {
  status: string;
  type: string;
}

/** `io.k8s.api.batch.v1.PodFailurePolicyRule` in the Kubernetes API. */
export interface PodFailurePolicyRule {
  action: "Count" | "FailIndex" | "FailJob" | "Ignore" | (string & {});
  onExitCodes?: PodFailurePolicyOnExitCodesRequirement;
  onPodConditions?: PodFailurePolicyOnPodConditionsPattern[];
}

/** `io.k8s.api.batch.v1.SuccessPolicy` in the Kubernetes API. */
export interface SuccessPolicy {
  rules: SuccessPolicyRule[];
}

/** `io.k8s.api.batch.v1.SuccessPolicyRule` in the Kubernetes API. */
export interface SuccessPolicyRule {
  succeededCount?: number;
  succeededIndexes?: string;
}

/** `io.k8s.api.batch.v1.UncountedTerminatedPods` in the Kubernetes API. */
export interface UncountedTerminatedPods {
  failed?: string[];
  succeeded?: string[];
}
