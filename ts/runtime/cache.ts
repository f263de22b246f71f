import { type NativeState, nativeModule } from "../bridge";
import type { AnySelector } from "../label";
import type { MetadataObject } from "../types/meta";
import type { WatchEvent } from "../types/meta/v1";
import type { WatchHandle } from "../watch";
import { type ChangeType, Feed, type Listener } from "./feed";
import { sharedFeed } from "./sharing";

/** Any resource client. */
export interface Listable<T extends MetadataObject> {
  listWatch(handler: (event: WatchEvent<T>) => any, errorHandler?: (error: any) => any, opts?: any): WatchHandle;
}

/** Narrows what is listed and watched. */
export interface Selectors {
  labelSelector?: AnySelector | undefined;
  fieldSelector?: AnySelector | undefined;
}

/** The settings of a `Cache`. */
export interface CacheOptions extends Selectors {
  /**
   * Field paths by index name, for `byIndex`: `{ node: "spec.nodeName" }`. An array on the way stands for each of its
   * elements. Give the keys as an array if one has a dot in it.
   */
  indexes?: Record<string, string | string[]>;
  /** Objects per list request. Default: 500. With 0, one request lists all. */
  pageSize?: number;
  /** As for `listWatch`: how soon a silent connection is tested. Default: 15. */
  pingIntervalSeconds?: number;
  /** Hears of watch errors, from which the cache recovers, and of what listeners throw. Default: print them. */
  onError?: (error: any) => void;
}

/** Which objects `Cache.list` returns. */
export interface CacheQuery {
  /** Default: all namespaces. */
  namespace?: string | undefined;
  labelSelector?: AnySelector | undefined;
}

const rust = nativeModule<{
  expectSelectors(selectors: Selectors): void;
  size(state: NativeState): number;
  get<T>(state: NativeState, namespace: unknown, name: unknown): T | undefined;
  list<T>(state: NativeState, query: unknown): T[];
  ownedBy<T>(state: NativeState, owner: unknown): T[];
  byIndex<T>(state: NativeState, index: unknown, value: unknown): T[];
}>("cache");

/**
 * A copy of a collection that follows the server. Objects are kept compressed, off the JS heap, and every read builds
 * new ones, which the caller may change. Reads throw until the first list has arrived.
 */
export class Cache<T extends MetadataObject> {
  /** @internal */
  declare public feed: Feed;

  public constructor(client: Listable<T>, options: CacheOptions = {}) {
    // Not enumerable, so that a logged cache does not show its client.
    Object.defineProperty(this, "feed", { value: new Feed(client, options), writable: true });
  }

  /** A cache that shares its watch and its memory with all others for the same REST client, collection and selectors. */
  public static shared<T extends MetadataObject>(client: Listable<T>, selectors: Selectors = {}): Cache<T> {
    rust.expectSelectors(selectors);
    const { labelSelector, fieldSelector } = selectors;
    const cache = new Cache(client, { labelSelector, fieldSelector });
    cache.feed = sharedFeed(cache.feed, JSON.stringify([labelSelector, fieldSelector]));
    return cache;
  }

  /** Starts listing and watching, and resolves once synced. Rejects if the first list fails. */
  public start(): Promise<void> {
    return this.feed.acquire(this);
  }

  /** Ends the watch, as soon as no controller or other shared cache uses it. The last state stays readable. */
  public stop(): void {
    this.feed.release(this);
  }

  /** How many objects there are. */
  public get size(): number {
    return rust.size(this.feed.state);
  }

  /** One object. The namespace of a cluster-scoped one is `undefined` or empty. */
  public get(namespace: string | undefined, name: string): T | undefined {
    return rust.get(this.feed.state, namespace, name);
  }

  /** The objects that match, ordered by `namespace/name`. */
  public list(query: CacheQuery = {}): T[] {
    return rust.list(this.feed.state, query);
  }

  /** The objects with an owner reference to this object or uid. */
  public ownedBy(owner: MetadataObject | string): T[] {
    return rust.ownedBy(this.feed.state, owner);
  }

  /** The objects that have `value` at the path of one of `options.indexes`. */
  public byIndex(index: string, value: string | number | boolean): T[] {
    return rust.byIndex(this.feed.state, index, value);
  }

  /**
   * Calls `listener` after each real change, also for the first list and across a relist, and returns a function
   * that removes it. Listeners are not awaited, and those of one change get the same objects.
   */
  public on(type: "add" | "delete", listener: (object: T) => unknown): () => void;
  public on(type: "update", listener: (object: T, previous: T) => unknown): () => void;
  public on(type: ChangeType, listener: Listener): () => void {
    return this.feed.on(type, listener);
  }
}
