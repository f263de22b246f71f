import type { SelectorOptions } from "../../client";
import type * as api from "../../generated/meta/v1";

export type { Condition, LabelSelectorRequirement, ManagedFieldsEntry, OwnerReference } from "../../generated/meta/v1";

/** The metadata of a stored object. */
export interface ObjectMeta extends api.ObjectMeta {}

/** The metadata of a list. */
export interface ListMeta {
  continue: string;
  remainingItemCount?: number;
  resourceVersion: string;
}

/** A label query inside an object, such as a Deployment's `spec.selector`. */
export interface LabelSelector extends api.LabelSelector {}

/** Names a kind. */
export interface GroupVersionKind {
  group: string;
  version: string;
  kind: string;
}

/** Names a resource, by its plural. */
export interface GroupVersionResource {
  group: string;
  version: string;
  resource: string;
}

/** One change that a watch reports. */
export interface WatchEvent<O> {
  type: "ADDED" | "MODIFIED" | "DELETED" | "ERROR";
  object: O;
}

/** What must be true of an object for its deletion to go ahead. */
export interface Preconditions {
  uid: string;
  resourceVersion?: string;
}

interface CommonDeleteOptions {
  /** `["All"]` or `true` has the server check the request and delete nothing. */
  dryRun?: string[] | boolean;
  gracePeriodSeconds?: number;
  preconditions?: Preconditions;
}

/** Delete options with `orphanDependents`, which `propagationPolicy` replaces. */
export interface DeprecatedDeleteOptions extends CommonDeleteOptions {
  orphanDependents?: boolean;
}

/** Delete options with `propagationPolicy`. */
export interface NewDeleteOptions extends CommonDeleteOptions {
  propagationPolicy?: "Orphan" | "Background" | "Foreground";
}

/** The options of `delete` and `deleteMany`. */
export type DeleteOptions = SelectorOptions & (DeprecatedDeleteOptions | NewDeleteOptions);

/** The outcome of an operation, as an admission webhook reports it. */
export interface Status {
  code?: number;
  details?: StatusDetails;
  message?: string;
  metadata?: ListMeta;
  reason?: StatusReason;
  status?: string;
}

/** The object that a `Status` is about, and what was wrong with it. */
export interface StatusDetails {
  causes?: StatusCause[];
  group?: string;
  kind?: string;
  name?: string;
  retryAfterSeconds?: number;
  uid?: string;
}

/** One fault in a request. The server sends the cause in `reason`, never in `type`. */
export interface StatusCause {
  field?: string;
  message?: string;
  reason?: string;
  type?: CauseType;
}

/** The sorts of fault that a `StatusCause` names. */
export enum CauseType {
  FieldValueNotFound = "FieldValueNotFound",
  FieldValueRequired = "FieldValueRequired",
  FieldValueDuplicate = "FieldValueDuplicate",
  FieldValueInvalid = "FieldValueInvalid",
  FieldValueNotSupported = "FieldValueNotSupported",
  UnexpectedServerResponse = "UnexpectedServerResponse",
  FieldManagerConflict = "FieldManagerConflict",
}

/** Why a request failed. */
export enum StatusReason {
  Unknown = "",
  Unauthorized = "Unauthorized",
  Forbidden = "Forbidden",
  NotFound = "NotFound",
  AlreadyExists = "AlreadyExists",
  Conflict = "Conflict",
  Invalid = "Invalid",
  ServerTimeout = "ServerTimeout",
  Timeout = "Timeout",
  TooManyRequests = "TooManyRequests",
  BadRequest = "BadRequest",
  MethodNotAllowed = "MethodNotAllowed",
  NotAcceptable = "NotAcceptable",
  RequestEntityTooLarge = "RequestEntityTooLarge",
  UnsupportedMediaType = "UnsupportedMediaType",
  InternalError = "InternalError",
  Expired = "Expired",
  ServiceUnavailable = "ServiceUnavailable",
}
