import type { INamespacedResourceClient } from "../resource";
import type * as v1 from "../types/batch/v1";
import type * as v1beta1 from "../types/batch/v1beta1";

/** The versions of the `batch` group that every `IKubernetesAPI` has. */
export interface BatchAPI {
  v1(): BatchV1API;
  v1beta1(): BatchV1beta1API;
}

/** The resources of `batch/v1` that every `IKubernetesAPI` has. */
export interface BatchV1API {
  jobs(): INamespacedResourceClient<v1.Job, "Job", "batch/v1", v1.JobWithStatus>;
}

/** The resources of `batch/v1beta1` that every `IKubernetesAPI` has. */
export interface BatchV1beta1API {
  cronJobs(): INamespacedResourceClient<v1beta1.CronJob, "CronJob", "batch/v1beta1">;
}
