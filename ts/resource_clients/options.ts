// The arguments of the methods that only this package's classes have.
import type { JSONPatch, RecursivePartial } from "../api_patch";
import type { ListOptions, WatchOptions } from "../client";
import type { ListWatchOptions } from "../resource_listwatch";
import type { InputAPIObject } from "../types/meta";
import type { WriteOptions } from "./interfaces";

/** An object with only the fields that its writer wants to own. */
export type AppliedObject<R, K, V> = RecursivePartial<R> & InputAPIObject<K, V>;

/** The options of `serverSideApply`. */
export interface ServerSideApplyOptions extends WriteOptions {
  /** Who owns the applied fields: a name that only this writer uses. */
  fieldManager: string;
  /** Takes over the fields that another manager owns, instead of failing with a conflict. */
  force?: boolean;
}

/** Edits the object in place, or returns the one to write instead. It runs again after each conflict. */
export type Change<O, R = O> = (object: O) => R | void | Promise<R | void>;

/** A merge patch with a `status`, or a JSON patch. */
export type StatusPatch<O> = RecursivePartial<O> | { status: object | null } | JSONPatch;

/** The options of `iterate`. `timeoutMs` is the deadline for each page. */
export interface IterateOptions extends ListOptions {
  /** How many objects one request fetches. Default: 500. */
  pageSize?: number;
}

/** The options of `events`. Without `onError`, the errors from which it recovers are printed. */
export type EventsOptions = Omit<WatchOptions, "resourceVersion"> & Pick<ListWatchOptions<never>, "errorStrategy">;

/** The options of `waitFor`. */
export interface WaitOptions {
  /** The deadline for the whole wait. Default: 5 minutes. */
  timeoutMs?: number;
  /** Aborting it rejects the wait with the signal's reason. */
  signal?: AbortSignal;
}
