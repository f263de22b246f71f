import type { Registry } from "prom-client";
import type { JSONPatch, MergePatch, RecursivePartial } from "../api_patch";
import { type Metrics, defaultRegistry, defaultRegistryIfLoaded, observe } from "../bridge/metrics";
import { report } from "../bridge/report";
import { needingOneCatch } from "../bridge/watch_handle";
import {
  type IKubernetesRESTClient,
  type ListOptions,
  type MandatorySelectorOptions,
  type RequestOptions,
  type WatchOptions,
  type WatchResult,
  type WithAnySelector,
  patchKindJSONPatch,
  patchKindMergePatch,
  patchKindStrategicMergePatch,
} from "../client";
import type { Scale } from "../generated/autoscaling/v1";
import type { ListWatchOptions } from "../resource_listwatch";
import type { APIObject, MetadataObject } from "../types/meta";
import type { DeleteOptions, WatchEvent } from "../types/meta/v1";
import type { WatchHandle } from "../watch";
import type { INamespacedResourceClient, IResourceClient, WriteOptions } from "./interfaces";
import { eventsOf, objectsOf } from "./iterators";
import { rust } from "./native";
import type {
  AppliedObject,
  Change,
  EventsOptions,
  IterateOptions,
  ServerSideApplyOptions,
  StatusPatch,
  WaitOptions,
} from "./options";

const ignore = (): void => {};
const metricsOf = (client: IKubernetesRESTClient, registry?: Registry): Metrics =>
  observe(client, registry ?? defaultRegistry());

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
    /** Every request goes through it. */
    protected client: IKubernetesRESTClient,
    /** Such as `/apis/apps/v1`. */
    protected apiBaseURL: string,
    /** Such as `/deployments`. */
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
    const metrics = metricsOf(this.client, this.registry);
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
    patch: RecursivePartial<R> | MergePatch<R>,
    opts?: WriteOptions,
  ): Promise<APIObject<K, V> & O> {
    return rust.patch(this, resourceOrName, patch, patchKindStrategicMergePatch, opts);
  }

  /** Sends a JSON merge patch (RFC 7386). */
  public patchMerge(
    resourceOrName: R | string,
    patch: RecursivePartial<R> | MergePatch<R>,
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

  /** Applies the fields that `resource` has, on the server, and removes those that this manager applied before. */
  public serverSideApply(
    resource: R | AppliedObject<R, K, V>,
    opts: ServerSideApplyOptions,
  ): Promise<APIObject<K, V> & O> {
    return rust.serverSideApply(this, resource, opts);
  }

  /** Reads the object, lets `change` edit it and writes it back. After a conflict it starts over. */
  public update(
    resourceOrName: R | string,
    change: Change<APIObject<K, V> & O, R>,
    opts?: WriteOptions,
  ): Promise<APIObject<K, V> & O> {
    return rust.update(this, resourceOrName, change, opts);
  }

  /** Replaces the status of an object. */
  public putStatus(resource: R | O, opts?: WriteOptions): Promise<APIObject<K, V> & O> {
    return rust.putStatus(this, resource, opts);
  }

  /** Patches the status, with a merge patch such as `{ status: { ready: true } }` or with a JSON patch. */
  public patchStatus(
    resourceOrName: R | string,
    patch: StatusPatch<O>,
    opts?: WriteOptions,
  ): Promise<APIObject<K, V> & O> {
    return rust.patchStatus(this, resourceOrName, patch, opts);
  }

  /** Sets the number of replicas, through the `scale` subresource. */
  public scale(resourceOrName: R | string, replicas: number, opts?: WriteOptions): Promise<Scale> {
    return rust.scale(this, resourceOrName, replicas, opts);
  }

  /** Deletes every object of the namespace, or of the cluster for a cluster-scoped kind. */
  public deleteAll(opts?: WithAnySelector<DeleteOptions>): Promise<void> {
    return rust.deleteAll(this, opts);
  }

  /** Like `list`, but the server sends only the `metadata` of each object. */
  public listMetadata(opts?: WithAnySelector<ListOptions>): Promise<MetadataObject[]> {
    return rust.listMetadata(this, opts);
  }

  /** The objects that the selectors match, as they were at one moment. Holds one page at a time. */
  public iterate(opts?: WithAnySelector<IterateOptions>): AsyncIterableIterator<APIObject<K, V> & O> {
    return objectsOf(this, opts);
  }

  /** The events of a list-watch, which starts at the first read, keeps the reader's pace and ends with the loop. */
  public events(opts?: WithAnySelector<EventsOptions>): AsyncIterableIterator<WatchEvent<O>> {
    const print = (error: unknown): void => report(`the watch on ${this.baseURL} (which is retried)`, undefined, error);
    return eventsOf(() => rust.openEvents(this, opts, metricsOf(this.client, this.registry), print), opts?.signal);
  }

  /** Resolves with the first state of an object that `predicate` accepts. An absent object is `undefined`. */
  public waitFor(
    resourceOrName: R | string,
    predicate: (object: O | undefined) => unknown,
    opts?: WaitOptions,
  ): Promise<O | undefined> {
    return rust.waitFor(this, resourceOrName, predicate, opts, metricsOf(this.client, this.registry));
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
