import type { INamespacedResourceClient } from "../resource";
import type { MetadataObject } from "../types/meta";

/** Holds objects by namespace and name. */
export interface Store<TResource extends MetadataObject> {
  /** Adds or replaces one. */
  store(obj: TResource): Promise<void> | void;
  /** Finds one. */
  get(namespace: string, name: string): Promise<TResource | undefined> | TResource | undefined;
  /** Removes one. */
  pull(obj: TResource): Promise<void> | void;
  /** Replaces all. */
  sync(objs: TResource[]): Promise<void> | void;
}

/** A store that tells listeners of each change, after it is made. */
export interface ObservableStore<TResource extends MetadataObject> extends Store<TResource> {
  /** Calls `fn` after each `store`. */
  onStoredOrUpdated(fn: (obj: TResource) => any): void;
  /** Calls `fn` after each `pull`. */
  onRemoved(fn: (obj: TResource) => any): void;
  /** Calls `fn` after each `sync`. */
  onSynced(fn: (objs: TResource[]) => any): void;
}

type Listener<T> = (subject: T) => unknown;

async function notifyAfter<T>(change: () => unknown, listeners: Listener<T>[], subject: T): Promise<void> {
  await change();
  // `async`, so that a listener that throws does not keep the later ones from hearing.
  if (listeners.length > 0) await Promise.all(listeners.map(async (listener) => listener(subject)));
}

const keyOf = (namespace: string | undefined, name: string): string => `${namespace ?? ""}/${name}`;
const keyOfObject = ({ metadata }: MetadataObject): string => keyOf(metadata.namespace, metadata.name);

/** Makes any store observable. */
export class ObservableStoreDecorator<TResource extends MetadataObject> implements ObservableStore<TResource> {
  private readonly onStoreHandlers: Listener<TResource>[] = [];
  private readonly onRemoveHandlers: Listener<TResource>[] = [];
  private readonly onSyncedHandlers: Listener<TResource[]>[] = [];

  public constructor(private readonly inner: Store<TResource>) {}

  public onStoredOrUpdated(fn: (obj: TResource) => any): void {
    this.onStoreHandlers.push(fn);
  }

  public onRemoved(fn: (obj: TResource) => any): void {
    this.onRemoveHandlers.push(fn);
  }

  public onSynced(fn: (objs: TResource[]) => any): void {
    this.onSyncedHandlers.push(fn);
  }

  public get(namespace: string, name: string): Promise<TResource | undefined> | TResource | undefined {
    return this.inner.get(namespace, name);
  }

  public pull(obj: TResource): Promise<void> {
    return notifyAfter(() => this.inner.pull(obj), this.onRemoveHandlers, obj);
  }

  public store(obj: TResource): Promise<void> {
    return notifyAfter(() => this.inner.store(obj), this.onStoreHandlers, obj);
  }

  public sync(objs: TResource[]): Promise<void> {
    return notifyAfter(() => this.inner.sync(objs), this.onSyncedHandlers, objs);
  }
}

/** A store in a `Map`. The namespace of a cluster-scoped object is `""`. */
export class InMemoryStore<TResource extends MetadataObject> implements Store<TResource> {
  private objects = new Map<string, TResource>();

  public store(obj: TResource): void {
    this.objects.set(keyOfObject(obj), obj);
  }

  public pull(obj: TResource): void {
    this.objects.delete(keyOfObject(obj));
  }

  public async sync(objs: TResource[]): Promise<void> {
    this.objects = new Map();
    for (const obj of objs) this.store(obj);
  }

  public get(namespace: string, name: string): TResource | undefined {
    return this.objects.get(keyOf(namespace, name));
  }
}

/** A store that asks the server for an object that it lacks, or has held for longer than `expirationSeconds`. */
export class CachingLookupStore<TResource extends MetadataObject> implements Store<TResource> {
  private cache = new Map<string, { object: TResource; expiresAt: number }>();

  public constructor(
    private readonly api: INamespacedResourceClient<any, any, any, TResource>,
    private readonly expirationSeconds: number = 3600,
  ) {}

  public store(obj: TResource): void {
    this.cache.set(keyOfObject(obj), { object: obj, expiresAt: Date.now() + this.expirationSeconds * 1000 });
  }

  public sync(objs: TResource[]): void {
    this.cache = new Map();
    for (const obj of objs) this.store(obj);
  }

  public async get(namespace: string, name: string): Promise<TResource | undefined> {
    const cached = this.cache.get(keyOf(namespace, name));
    if (cached && Date.now() < cached.expiresAt) return cached.object;
    const found = await this.api.namespace(namespace).get(name);
    if (found) this.store(found);
    return found;
  }

  public pull(obj: TResource): void {
    this.cache.delete(keyOfObject(obj));
  }
}
