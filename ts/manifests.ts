import type { RequestOptions } from "./client";
import type { WriteOptions } from "./resource_clients/interfaces";
import type { APIObject } from "./types/meta";

/** YAML or JSON, as a text or as its UTF-8 bytes; or an object, a `List`, or an array of either. */
export type Manifests = string | Uint8Array | object | readonly object[];

/** An object of a kind that is only known at run time. */
export interface DynamicObject extends APIObject<string, string> {
  [field: string]: any;
}

/** What `applyManifests` and `deleteManifests` both take. */
export interface ManifestsOptions extends RequestOptions {
  /** For the objects that name none. Default: the namespace of the configuration. */
  namespace?: string;
  /** Has the server check each request and change nothing. */
  dryRun?: NonNullable<WriteOptions["dryRun"]>;
  /** How many requests may be open at once. Default: 32. */
  concurrency?: number;
}

/** The options of `applyManifests`. */
export interface ApplyManifestsOptions extends ManifestsOptions, WriteOptions {
  /** Who owns the applied fields. Default: `"ferrokube"`. */
  fieldManager?: string;
  /** Takes over the fields that another manager owns, instead of failing with a conflict. */
  force?: boolean;
}

/** The options of `deleteManifests`. */
export interface DeleteManifestsOptions extends ManifestsOptions {
  /** What becomes of dependents. Default: `"Background"`, as in kubectl. */
  propagationPolicy?: "Orphan" | "Background" | "Foreground";
  /** How long pods get to shut down. */
  gracePeriodSeconds?: number;
}

/** What `deleteManifests` did about one object. */
export interface DeletedObject {
  apiVersion: string;
  kind: string;
  name: string;
  namespace?: string;
  /** False if it was gone already. */
  existed: boolean;
}
