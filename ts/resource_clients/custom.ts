import type { JSONPatchElement, MergePatch, RecursivePartial } from "../api_patch";
import type {
  ListOptions,
  MandatorySelectorOptions,
  RequestOptions,
  WatchOptions,
  WatchResult,
  WithAnySelector,
} from "../client";
import type { Scale } from "../generated/autoscaling/v1";
import type { ListWatchOptions } from "../resource_listwatch";
import type { APIObject, MetadataObject } from "../types/meta";
import type { DeleteOptions, WatchEvent } from "../types/meta/v1";
import type { WatchHandle } from "../watch";
import type { INamespacedResourceClient, WriteOptions } from "./interfaces";
import type {
  AppliedObject,
  Change,
  EventsOptions,
  IterateOptions,
  ServerSideApplyOptions,
  StatusPatch,
  WaitOptions,
} from "./options";
import type { NamespacedResourceClient } from "./resource";

/** `inner`, once it is known to have `method`. The interface that it implements promises fewer than the class has. */
function innerWith<Client>(inner: Client, method: keyof Client & string, kind: unknown): Client {
  if (typeof inner[method] === "function") return inner;
  const cause = /^(namespace|allNamespaces)$/.test(method)
    ? "the kind is cluster-scoped"
    : "its inner client lacks that method; wrap a NamespacedResourceClient of ferrokube";
  throw new TypeError(`cannot call ${method}() on the client for ${String(kind)}: ${cause}`);
}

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
    patch: RecursivePartial<R> | MergePatch<R>,
    ...opts: [WriteOptions?]
  ): Promise<APIObject<K, V> & O> {
    return this.inner.patchStrategic(resourceOrName, patch, ...opts);
  }

  /** Sends a JSON merge patch (RFC 7386). */
  public patchMerge(
    resourceOrName: string | R,
    patch: RecursivePartial<R> | MergePatch<R>,
    ...opts: [WriteOptions?]
  ): Promise<APIObject<K, V> & O> {
    return this.inner.patchMerge(resourceOrName, patch, ...opts);
  }

  /** Applies the fields that `resource` has, on the server, and removes those that this manager applied before. */
  public async serverSideApply(
    resource: R | AppliedObject<R, K, V>,
    opts: ServerSideApplyOptions,
  ): Promise<APIObject<K, V> & O> {
    return innerWith(this.inner, "serverSideApply", this.kind).serverSideApply(this.typed(resource), opts);
  }

  /** Reads the object, lets `change` edit it and writes it back. After a conflict it starts over. */
  public async update(
    resourceOrName: R | string,
    change: Change<APIObject<K, V> & O, R>,
    opts?: WriteOptions,
  ): Promise<APIObject<K, V> & O> {
    return innerWith(this.inner, "update", this.kind).update(resourceOrName, change, opts);
  }

  /** Replaces the status of an object. */
  public async putStatus(resource: R | O, opts?: WriteOptions): Promise<APIObject<K, V> & O> {
    return innerWith(this.inner, "putStatus", this.kind).putStatus(this.typed(resource), opts);
  }

  /** Patches the status, with a merge patch such as `{ status: { ready: true } }` or with a JSON patch. */
  public async patchStatus(
    resourceOrName: R | string,
    patch: StatusPatch<O>,
    opts?: WriteOptions,
  ): Promise<APIObject<K, V> & O> {
    return innerWith(this.inner, "patchStatus", this.kind).patchStatus(resourceOrName, patch, opts);
  }

  /** Sets the number of replicas, through the `scale` subresource. */
  public async scale(resourceOrName: R | string, replicas: number, opts?: WriteOptions): Promise<Scale> {
    return innerWith(this.inner, "scale", this.kind).scale(resourceOrName, replicas, opts);
  }

  /** Deletes every object of the namespace, or of the cluster for a cluster-scoped kind. */
  public async deleteAll(opts?: WithAnySelector<DeleteOptions>): Promise<void> {
    return innerWith(this.inner, "deleteAll", this.kind).deleteAll(opts);
  }

  /** Like `list`, but the server sends only the `metadata` of each object. */
  public async listMetadata(opts?: WithAnySelector<ListOptions>): Promise<MetadataObject[]> {
    return innerWith(this.inner, "listMetadata", this.kind).listMetadata(opts);
  }

  /** The objects that the selectors match, as they were at one moment. Holds one page at a time. */
  public iterate(opts?: WithAnySelector<IterateOptions>): AsyncIterableIterator<APIObject<K, V> & O> {
    return innerWith(this.inner, "iterate", this.kind).iterate(opts);
  }

  /** The events of a list-watch, which starts at the first read, keeps the reader's pace and ends with the loop. */
  public events(opts?: WithAnySelector<EventsOptions>): AsyncIterableIterator<WatchEvent<O>> {
    return innerWith(this.inner, "events", this.kind).events(opts);
  }

  /** Resolves with the first state of an object that `predicate` accepts. An absent object is `undefined`. */
  public async waitFor(
    resourceOrName: R | string,
    predicate: (object: O | undefined) => unknown,
    opts?: WaitOptions,
  ): Promise<O | undefined> {
    return innerWith(this.inner, "waitFor", this.kind).waitFor(resourceOrName, predicate, opts);
  }

  /** A client for one namespace, or for all if `ns` is empty. */
  public namespace(ns: string): CustomResourceClient<R, K, V, O> {
    return new CustomResourceClient(
      innerWith(this.inner, "namespace", this.kind).namespace(ns),
      this.kind,
      this.apiVersion,
    );
  }

  /** A client for all namespaces. */
  public allNamespaces(): CustomResourceClient<R, K, V, O> {
    return new CustomResourceClient(
      innerWith(this.inner, "allNamespaces", this.kind).allNamespaces(),
      this.kind,
      this.apiVersion,
    );
  }

  /** @internal What is no object is left for the inner client to refuse. */
  private typed<T>(resource: T): T {
    const isObject = typeof resource === "object" && resource !== null && !Array.isArray(resource);
    return isObject ? { ...resource, kind: this.kind, apiVersion: this.apiVersion } : resource;
  }
}
