import type { Registry } from "prom-client";
import type { JSONPatch, RecursivePartial } from "../api_patch";
import { nativeModule } from "../bridge";
import { type Metrics, defaultRegistry, defaultRegistryIfLoaded, observe } from "../bridge/metrics";
import { needingOneCatch } from "../bridge/watch_handle";
import {
  type IKubernetesRESTClient,
  type ListOptions,
  type MandatorySelectorOptions,
  type PatchKind,
  type RequestOptions,
  type WatchOptions,
  type WatchResult,
  type WithAnySelector,
  patchKindJSONPatch,
  patchKindMergePatch,
  patchKindStrategicMergePatch,
} from "../client";
import type { ListWatchOptions } from "../resource_listwatch";
import type { APIObject, MetadataObject } from "../types/meta";
import type { DeleteOptions, WatchEvent } from "../types/meta/v1";
import type { WatchHandle } from "../watch";
import type { INamespacedResourceClient, IResourceClient, WriteOptions } from "./interfaces";

type Call = <T>(client: object, subject: unknown, options?: unknown) => Promise<T>;

const rust = nativeModule<
  Record<"list" | "get" | "apply" | "put" | "post" | "postNamespaced" | "delete" | "deleteMany", Call> & {
    initialize(client: object, apiBaseURL: string, resourceBaseURL: string): void;
    initializeNamespaced(client: object): void;
    urlForResource(client: object, resource: unknown): string;
    urlForNamespacedResource(client: object, resource: unknown): string;
    urlForResourceOrName(client: object, target: unknown): string;
    patch<T>(client: object, target: unknown, patch: unknown, kind: PatchKind, options: unknown): Promise<T>;
    watch(client: object, handler: unknown, onError: unknown, options: unknown): Promise<WatchResult>;
    listWatch(client: object, handler: unknown, onError: unknown, options: unknown, metrics: Metrics): WatchHandle;
  }
>("resource");

const ignore = (): void => {};

/** Reads, writes and watches one cluster-scoped kind. */
export class ResourceClient<R extends MetadataObject, K, V, O extends R = R> implements IResourceClient<R, K, V, O> {
  /** The collection's URL. */
  protected baseURL!: string;
  /** When false, `deleteMany` lists the objects and deletes them one by one. */
  public supportsCollectionDeletion: boolean = true;
  /** @internal Left out of the declarations, because subclasses may declare a `registry` of their own. */
  protected readonly registry?: Registry;

  /** `registry` defaults to prom-client's global one. */
  public constructor(
    protected client: IKubernetesRESTClient,
    protected apiBaseURL: string,
    protected resourceBaseURL: string,
    registry?: Registry,
  ) {
    rust.initialize(this, apiBaseURL, resourceBaseURL);
    this.registry = registry;
    const shownIn = registry ?? defaultRegistryIfLoaded();
    if (shownIn) observe(client, shownIn);
  }

  /** The URL of an object. */
  protected urlForResource(r: R): string {
    return rust.urlForResource(this, r);
  }

  /** The URL of an object, or of a name in this client's collection. */
  protected urlForResourceOrName(r: R | string): string {
    return rust.urlForResourceOrName(this, r);
  }

  /** All objects that the selectors match. */
  public list(opts?: WithAnySelector<ListOptions>): Promise<Array<APIObject<K, V> & O>> {
    return rust.list(this, opts);
  }

  /** The object of that name, or `undefined`. */
  public get(name: string, opts?: RequestOptions): Promise<(APIObject<K, V> & O) | undefined> {
    return rust.get(this, name, opts);
  }

  /** Runs one watch until the server ends it. `listWatch` is the one that goes on. */
  public watch(
    handler: (event: WatchEvent<O>) => any,
    errorHandler?: (error: any) => any,
    opts: WithAnySelector<WatchOptions> = {},
  ): Promise<WatchResult> {
    return rust.watch(this, handler, errorHandler ?? ignore, opts);
  }

  /** Lists, then watches until stopped, through every fault. What `handler` throws goes to `errorHandler`. */
  public listWatch(
    handler: (event: WatchEvent<O>) => any,
    errorHandler?: (error: any) => any,
    opts: WithAnySelector<ListWatchOptions<O>> = {},
  ): WatchHandle {
    const metrics = observe(this.client, this.registry ?? defaultRegistry());
    return needingOneCatch(rust.listWatch(this, handler, errorHandler, opts, metrics));
  }

  /** Replaces the object, or creates it. This is not server-side apply. */
  public apply(resource: R, opts?: WriteOptions): Promise<APIObject<K, V> & O> {
    return rust.apply(this, resource, opts);
  }

  /** Replaces an existing object. */
  public put(resource: R, opts?: WriteOptions): Promise<APIObject<K, V> & O> {
    return rust.put(this, resource, opts);
  }

  /** Creates an object. */
  public post(resource: R, opts?: WriteOptions): Promise<APIObject<K, V> & O> {
    return rust.post(this, resource, opts);
  }

  /** Sends a strategic merge patch, which merges lists by key. Custom resources do not take these. */
  public patchStrategic(
    resourceOrName: R | string,
    patch: RecursivePartial<R>,
    opts?: WriteOptions,
  ): Promise<APIObject<K, V> & O> {
    return rust.patch(this, resourceOrName, patch, patchKindStrategicMergePatch, opts);
  }

  /** Sends a JSON merge patch (RFC 7386). */
  public patchMerge(
    resourceOrName: R | string,
    patch: RecursivePartial<R>,
    opts?: WriteOptions,
  ): Promise<APIObject<K, V> & O> {
    return rust.patch(this, resourceOrName, patch, patchKindMergePatch, opts);
  }

  /** Sends a JSON patch (RFC 6902). */
  public patchJSON(resourceOrName: R | string, patch: JSONPatch, opts?: WriteOptions): Promise<APIObject<K, V> & O> {
    return rust.patch(this, resourceOrName, patch, patchKindJSONPatch, opts);
  }

  /** Deletes one object. Rejects if it does not exist. */
  public delete(resourceOrName: R | string, deleteOptions?: DeleteOptions): Promise<void> {
    return rust.delete(this, resourceOrName, deleteOptions);
  }

  /** Deletes the objects that the selectors match. A selector without any condition is refused. */
  public deleteMany(opts: WithAnySelector<MandatorySelectorOptions & DeleteOptions>): Promise<any> {
    return rust.deleteMany(this, opts);
  }
}

/** Reads, writes and watches one namespaced kind. An object's own `metadata.namespace` wins over the client's. */
export class NamespacedResourceClient<R extends MetadataObject, K, V, O extends R = R>
  extends ResourceClient<R, K, V, O>
  implements INamespacedResourceClient<R, K, V, O>
{
  /** Without `ns`, the client spans all namespaces. */
  public constructor(
    client: IKubernetesRESTClient,
    apiBaseURL: string,
    resourceBaseURL: string,
    registry?: Registry,
    private ns?: string,
  ) {
    super(client, apiBaseURL, resourceBaseURL, registry);
    rust.initializeNamespaced(this);
  }

  protected override urlForResource(r: R): string {
    return rust.urlForNamespacedResource(this, r);
  }

  /** A client for one namespace, or for all if `ns` is empty. */
  public namespace(ns: string): NamespacedResourceClient<R, K, V, O> {
    return this.scopedTo(ns);
  }

  /** A client for all namespaces. */
  public allNamespaces(): NamespacedResourceClient<R, K, V, O> {
    return this.scopedTo(undefined);
  }

  public override post(resource: R, opts?: WriteOptions): Promise<any> {
    return rust.postNamespaced(this, resource, opts);
  }

  /** @internal */
  private scopedTo(ns: string | undefined): NamespacedResourceClient<R, K, V, O> {
    const { client, apiBaseURL, resourceBaseURL, registry } = this;
    const scoped = new NamespacedResourceClient<R, K, V, O>(client, apiBaseURL, resourceBaseURL, registry, ns);
    scoped.supportsCollectionDeletion = this.supportsCollectionDeletion;
    return scoped;
  }
}
