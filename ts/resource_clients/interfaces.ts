import type { JSONPatch, RecursivePartial } from "../api_patch";
import type { ListOptions, MandatorySelectorOptions, RequestOptions, WatchOptions, WatchResult } from "../client";
import type { ListWatchOptions } from "../resource_listwatch";
import type { APIObject, MetadataObject } from "../types/meta";
import type { DeleteOptions, WatchEvent } from "../types/meta/v1";
import type { WatchHandle } from "../watch";

/** What every write takes. */
export interface WriteOptions extends RequestOptions {
  /** Has the server check the write and answer as if it were done, but store nothing. */
  dryRun?: boolean | "All" | string[];
  /** The name under which `managedFields` records the write. */
  fieldManager?: string;
  /** What the server does about unknown and duplicate fields. Its default is `"Warn"`. */
  fieldValidation?: "Ignore" | "Warn" | "Strict";
}

/** A client for one kind: `R` is what is written, `O` what is read, `K` and `V` are its kind and API version. */
export interface IResourceClient<R extends MetadataObject, K, V, O extends R = R> {
  list(listOptions?: ListOptions): Promise<Array<APIObject<K, V> & O>>;
  get(name: string): Promise<(APIObject<K, V> & O) | undefined>;
  apply(resource: R): Promise<APIObject<K, V> & O>;
  put(resource: R): Promise<APIObject<K, V> & O>;
  post(resource: R): Promise<APIObject<K, V> & O>;
  patchStrategic(resourceOrName: R | string, patch: RecursivePartial<R>): Promise<APIObject<K, V> & O>;
  patchMerge(resourceOrName: R | string, patch: RecursivePartial<R>): Promise<APIObject<K, V> & O>;
  patchJSON(resourceOrName: R | string, patch: JSONPatch): Promise<R>;
  delete(resourceOrName: R | string, deleteOptions?: DeleteOptions): Promise<void>;
  deleteMany(opts: MandatorySelectorOptions & DeleteOptions): Promise<void>;
  watch(
    handler: (event: WatchEvent<O>) => any,
    errorHandler?: (error: any) => any,
    opts?: WatchOptions,
  ): Promise<WatchResult>;
  listWatch(
    handler: (event: WatchEvent<O>) => any,
    errorHandler?: (error: any) => any,
    opts?: ListWatchOptions<O>,
  ): WatchHandle;
}

/** A client for a kind whose objects live in namespaces. */
export interface INamespacedResourceClient<R extends MetadataObject, K, V, O extends R = R> extends IResourceClient<
  R,
  K,
  V,
  O
> {
  namespace(ns: string): INamespacedResourceClient<R, K, V, O>;
  allNamespaces(): INamespacedResourceClient<R, K, V, O>;
}
