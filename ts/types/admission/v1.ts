import type { OneOf } from "../compat";
import type { Resource } from "../meta";
import type { GroupVersionKind, GroupVersionResource, Status } from "../meta/v1";

/** The `apiVersion` of an AdmissionReview. */
export const apiGroup = "admission.k8s.io/v1";

/** The `kind` of an AdmissionReview. */
export const admissionReviewKind = "AdmissionReview";

/** What an admission webhook receives, or answers. */
export type AdmissionReview<TObject> = Resource<typeof admissionReviewKind, typeof apiGroup> &
  OneOf<{ request: AdmissionRequest<TObject>; response: AdmissionResponse }>;

/** The change that a webhook is asked about. */
export interface AdmissionRequest<TObject, TOptions = unknown> {
  dryRun?: boolean;
  kind: GroupVersionKind;
  name?: string;
  namespace?: string;
  object?: TObject;
  oldObject?: TObject;
  operation: Operation;
  options?: TOptions;
  requestKind?: GroupVersionKind;
  requestResource?: GroupVersionResource;
  requestSubResource?: string;
  resource: GroupVersionResource;
  subResource?: string;
  uid: string;
  userInfo: unknown;
}

/** A webhook's verdict. `patch` is base64. */
export interface AdmissionResponse {
  allowed: boolean;
  auditAnnotations?: Record<string, string>;
  patch?: string;
  patchType?: PatchType;
  status?: Status;
  uid: string;
  warnings?: string[];
}

/** The sort of change under review. */
export enum Operation {
  Create = "CREATE",
  Update = "UPDATE",
  Delete = "DELETE",
  Connect = "CONNECT",
}

/** The format of a webhook's patch. */
export enum PatchType {
  JSONPath = "JSONPatch",
}
