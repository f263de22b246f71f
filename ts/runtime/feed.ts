import { type NativeState, nativeModule } from "../bridge";
import { report } from "../bridge/report";
import type { WatchHandle } from "../watch";
import type { CacheOptions, Listable } from "./cache";
import { originOf } from "./sharing";

/** @internal */
export type Listener = (...objects: any[]) => unknown;
/** @internal */
export type ChangeType = "add" | "update" | "delete";

const rust = nativeModule<{
  create(client: unknown, options: CacheOptions): NativeState;
  feedThrough(state: NativeState, handler: Listener): void;
  event(state: NativeState, event: unknown): void;
  failed(state: NativeState, error: unknown): void;
  established(state: NativeState): void;
  resync(state: NativeState, objects: unknown): Promise<void>;
  listen(state: NativeState, listeners: Partial<Record<ChangeType | "error", Listener>>): void;
}>("cache");

const ignore = (): void => {};

/** @internal The list-watch behind a cache. It runs while anyone uses it. */
export class Feed {
  public readonly state: NativeState;
  private readonly listeners = new Map<ChangeType, Listener[]>();
  /** Each with the error handler that it brings. */
  private readonly users = new Map<object, CacheOptions["onError"]>();
  private run?: WatchHandle;

  public constructor(
    public readonly client: Listable<any>,
    private readonly options: CacheOptions,
  ) {
    this.state = rust.create(client, options);
  }

  /** Resolves once synced. After a rejection, `user` no longer counts. */
  public async acquire(user: object, onError?: CacheOptions["onError"]): Promise<void> {
    this.users.set(user, onError);
    let run: WatchHandle | undefined;
    try {
      this.tellListeners();
      run = this.run ??= this.listWatch();
      await run.initialized;
    } catch (error) {
      if (run === this.run) this.release(user);
      throw error;
    }
  }

  public release(user: object): void {
    if (!this.users.delete(user) || this.users.size > 0) return;
    this.run?.stop();
    this.run = undefined;
    this.tellListeners();
  }

  public on(type: ChangeType, listener: Listener): () => void {
    if (!["add", "update", "delete"].includes(type)) throw new TypeError('type must be "add", "update" or "delete"');
    if (typeof listener !== "function") throw new TypeError("listener must be a function");
    const own: Listener = (...objects) => listener(...objects);
    const change = (edit: (listeners: Listener[]) => Listener[]): void => {
      this.listeners.set(type, edit(this.listeners.get(type) ?? []));
      this.tellListeners();
    };
    change((listeners) => [...listeners, own]);
    return () => change((listeners) => listeners.filter((other) => other !== own));
  }

  private get collection(): string {
    return originOf(this.client).baseURL ?? "a collection";
  }

  private readonly onError = (error: unknown): void => this.report(`the cache of ${this.collection}`, error);

  private readonly onWatchError = (error: unknown): void => {
    rust.failed(this.state, error);
    this.report(`the watch on ${this.collection} (which is retried)`, error);
  };

  private report(subject: string, error: unknown): void {
    const handlers = new Set([this.options.onError, ...this.users.values()].filter(Boolean));
    for (const handler of handlers.size > 0 ? handlers : [undefined]) report(subject, handler, error);
  }

  private listWatch(): WatchHandle {
    const { state, onError } = this;
    const { labelSelector, fieldSelector, pingIntervalSeconds } = this.options;
    // Our own `listWatch` recognises these two, and fills the cache without calling them.
    const onEvent: Listener = (event) => rust.event(state, event);
    const onResync: Listener = (objects) => rust.resync(state, objects);
    for (const handler of [onEvent, onResync]) rust.feedThrough(state, handler);
    const options = {
      labelSelector,
      fieldSelector,
      pingIntervalSeconds,
      onResync,
      onError: this.onWatchError,
      onEstablished: () => rust.established(state),
      skipAddEventsOnResync: true,
    };
    const run = this.client.listWatch(onEvent, onError, options);
    run.initialized.then(
      () => run.done.catch(onError),
      () => run.done.catch(ignore),
    );
    return run;
  }

  /** Rust builds objects only for the kinds of change that have a listener. */
  private tellListeners(): void {
    const emitters: Record<string, Listener> = {};
    for (const [type, listeners] of this.listeners) {
      if (listeners.length > 0) emitters[type] = (...objects) => this.emit(listeners, objects);
    }
    rust.listen(this.state, this.users.size > 0 ? { ...emitters, error: this.onError } : {});
  }

  private emit(listeners: Listener[], objects: unknown[]): void {
    for (const listener of listeners) {
      try {
        const outcome = this.users.size > 0 && listener(...objects);
        if (outcome) Promise.resolve(outcome).catch(this.onError);
      } catch (error) {
        this.onError(error);
      }
    }
  }
}
