import type * as api from "../../generated/batch/v1";
import type { Compat, CompatKind } from "../compat";
import type { PodTemplateSpec } from "../core/v1";
import type { ResourceList } from "../meta";
import type { LabelSelector } from "../meta/v1";

/** Pods that run to completion, as a caller writes them. */
export interface Job extends CompatKind<api.Job, { spec: JobSpec; status?: Partial<JobStatus> }> {}

/** A Job, as the server sends it. */
export type JobWithStatus = Job & { status: JobStatus };

/** A list of Jobs. */
export type JobList = ResourceList<Job, "Job", "batch/v1">;

/** What a Job runs, and how often. */
export interface JobSpec extends Compat<api.JobSpec, never, { selector?: LabelSelector; template: PodTemplateSpec }> {}

/** The progress of a Job. */
export interface JobStatus extends Compat<
  api.JobStatus,
  "active" | "failed",
  { completionTime?: string; conditions?: JobCondition[]; startTime: string }
> {}

/** One condition of a Job. The server sends `status` as "True" or "False", never as a boolean. */
export interface JobCondition extends Compat<
  api.JobCondition,
  never,
  { lastProbeTime?: string; lastTransitionTime?: string; status?: boolean | "Unknown" }
> {}
