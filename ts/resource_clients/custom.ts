import type { JSONPatchElement, RecursivePartial } from "../api_patch";
import type {
  ListOptions,
  MandatorySelectorOptions,
  RequestOptions,
  WatchOptions,
  WatchResult,
  WithAnySelector,
} from "../client";
import type { ListWatchOptions } from "../resource_listwatch";
import type { APIObject, MetadataObject } from "../types/meta";
import type { DeleteOptions, WatchEvent } from "../types/meta/v1";
import type { WatchHandle } from "../watch";
import type { INamespacedResourceClient, WriteOptions } from "./interfaces";
import type { NamespacedResourceClient } from "./resource";

/**
 * Wraps a client and fills in `kind` and `apiVersion`, which the server requires of custom resources.
 * Its methods are those of `NamespacedResourceClient`.
 */
export class CustomResourceClient<R extends MetadataObject, K, V, O extends R = R> implements INamespacedResourceClient<
  R,
  K,
  V,
  O
> {
  private inner: NamespacedResourceClient<R, K, V, O>;

  public constructor(
    inner: INamespacedResourceClient<R, K, V, O>,
    private kind: K,
    private apiVersion: V,
  ) {
    // Options that the interface lacks are only passed on when the caller gave them.
    this.inner = inner as NamespacedResourceClient<R, K, V, O>;
  }

  /** All objects that the selectors match. */
  public list(listOptions?: WithAnySelector<ListOptions>): Promise<Array<APIObject<K, V> & O>> {
    return this.inner.list(listOptions);
  }

  /** The object of that name, or `undefined`. */
  public get(name: string, ...opts: [RequestOptions?]): Promise<(APIObject<K, V> & O) | undefined> {
    return this.inner.get(name, ...opts);
  }

  /** Replaces the object, or creates it. */
  public apply(resource: R, ...opts: [WriteOptions?]): Promise<APIObject<K, V> & O> {
    return this.inner.apply(this.typed(resource), ...opts);
  }

  /** Replaces an existing object. */
  public put(resource: R, ...opts: [WriteOptions?]): Promise<APIObject<K, V> & O> {
    return this.inner.put(this.typed(resource), ...opts);
  }

  /** Creates an object. */
  public post(resource: R, ...opts: [WriteOptions?]): Promise<APIObject<K, V> & O> {
    return this.inner.post(this.typed(resource), ...opts);
  }

  /** Deletes one object. */
  public delete(resourceOrName: string | R, deleteOptions?: DeleteOptions): Promise<void> {
    return this.inner.delete(resourceOrName, deleteOptions);
  }

  /** Deletes the objects that the selectors match. */
  public deleteMany(opts: WithAnySelector<MandatorySelectorOptions & DeleteOptions>): Promise<void> {
    return this.inner.deleteMany(opts);
  }

  /** Runs one watch until the server ends it. */
  public watch(
    handler: (event: WatchEvent<O>) => any,
    errorHandler?: (error: any) => any,
    opts?: WithAnySelector<WatchOptions>,
  ): Promise<WatchResult> {
    return this.inner.watch(handler, errorHandler, opts);
  }

  /** Lists, then watches until stopped. */
  public listWatch(
    handler: (event: WatchEvent<O>) => any,
    errorHandler?: (error: any) => any,
    opts?: WithAnySelector<ListWatchOptions<O>>,
  ): WatchHandle {
    return this.inner.listWatch(handler, errorHandler, opts);
  }

  /** Sends a JSON patch (RFC 6902). */
  public patchJSON(resourceOrName: string | R, patch: JSONPatchElement[], ...opts: [WriteOptions?]): Promise<R> {
    return this.inner.patchJSON(resourceOrName, patch, ...opts);
  }

  /** Sends a strategic merge patch, which the server refuses for kinds that a CRD defines. */
  public patchStrategic(
    resourceOrName: string | R,
    patch: RecursivePartial<R>,
    ...opts: [WriteOptions?]
  ): Promise<APIObject<K, V> & O> {
    return this.inner.patchStrategic(resourceOrName, patch, ...opts);
  }

  /** Sends a JSON merge patch (RFC 7386). */
  public patchMerge(
    resourceOrName: string | R,
    patch: RecursivePartial<R>,
    ...opts: [WriteOptions?]
  ): Promise<APIObject<K, V> & O> {
    return this.inner.patchMerge(resourceOrName, patch, ...opts);
  }

  /** A client for one namespace, or for all if `ns` is empty. */
  public namespace(ns: string): CustomResourceClient<R, K, V, O> {
    return new CustomResourceClient(this.inner.namespace(ns), this.kind, this.apiVersion);
  }

  /** A client for all namespaces. */
  public allNamespaces(): CustomResourceClient<R, K, V, O> {
    return new CustomResourceClient(this.inner.allNamespaces(), this.kind, this.apiVersion);
  }

  /** @internal What is no object is left for the inner client to refuse. */
  private typed<T>(resource: T): T {
    const isObject = typeof resource === "object" && resource !== null && !Array.isArray(resource);
    return isObject ? { ...resource, kind: this.kind, apiVersion: this.apiVersion } : resource;
  }
}
