import type { ObjectMeta } from "./meta/v1";

/** The two fields that say what an object is. */
export interface Resource<K = string, V = "v1"> {
  apiVersion: V;
  kind: K;
}

/** Where a list stands: its version, and the token for its next page. */
export interface ResourceListMeta {
  continue: string;
  remainingItemCount?: number;
  resourceVersion: string;
}

/** The server's answer to a list request. */
export type ResourceList<R, K = string, V = "v1"> = Resource<K, V> & { metadata: ResourceListMeta; items: R[] | null };

/** Anything that has `metadata`. */
export interface MetadataObject<M = ObjectMeta> {
  metadata: M;
}

/** An object as the server sends it. */
export type APIObject<K = string, V = "v1"> = Resource<K, V> & MetadataObject;

/** An object as a caller writes it: `apiVersion` and `kind` may be left out. */
export type InputAPIObject<K = string, V = "v1"> = Partial<Resource<K, V>> & MetadataObject;

/** What the server sends in place of an object, mostly to report a failure. */
export type Status = Resource<"Status", "v1"> & {
  code: number;
  details: any;
  message: string;
  reason:
    | "AlreadyExists"
    | "BadRequest"
    | "Conflict"
    | "Forbidden"
    | "InternalError"
    | "Invalid"
    | "MethodNotAllowed"
    | "NotFound"
    | "ServerTimeout"
    | "Timeout"
    | "Unauthorized";
  status: "Success" | "Failure";
};

/** Whether a response body is a `Status`. */
export function isStatus(body: { kind: string } | undefined): body is Status {
  return body?.kind === "Status";
}

/** The resources that one group-version serves, as discovery reports them. */
export interface APIResourceList {
  kind: "APIResourceList";
  groupVersion: string;
  resources: Array<{
    categories?: string[];
    group?: string;
    kind: string;
    name: string;
    namespaced: boolean;
    shortNames?: string[];
    singularName?: string;
    verbs: string[];
    version?: string;
  }>;
}
