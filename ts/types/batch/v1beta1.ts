import type * as api from "../../generated/batch/v1";
import type { Compat, CompatKind } from "../compat";
import type { ObjectMeta } from "../meta/v1";
import type { JobSpec } from "./v1";

/** A CronJob in a version that Kubernetes 1.25 removed. */
export interface CronJob extends CompatKind<api.CronJob, { spec: CronJobSpec }> {}

/** What a CronJob runs, and when. */
export interface CronJobSpec extends Compat<
  api.CronJobSpec,
  "schedule",
  { concurrencyPolicy?: "Allow" | "Forbid" | "Replace"; jobTemplate: JobTemplateSpec }
> {}

/** The Jobs that a CronJob creates. */
export interface JobTemplateSpec {
  metadata: ObjectMeta;
  spec: JobSpec;
}
