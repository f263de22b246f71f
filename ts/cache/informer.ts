import { type NativeState, nativeModule } from "../bridge";
import type { WithAnySelector } from "../client";
import type { IResourceClient, ListWatchOptions } from "../resource";
import type { MetadataObject } from "../types/meta";
import type { WatchHandle } from "../watch";
import { InMemoryStore, type ObservableStore, ObservableStoreDecorator, type Store } from "./store";

/** A running `Informer`. */
export interface Controller {
  /** Resolves once the store holds the first list. */
  waitForInitialList(): Promise<void>;
  /** Resolves after `stop()`. */
  waitUntilFinish(): Promise<void>;
  /** Ends the informer at once. */
  stop(): void;
}

const rust = nativeModule<{
  create(): NativeState;
  onEvent(state: NativeState, store: unknown, event: unknown): unknown;
  onResync(state: NativeState, store: unknown, objects: unknown[]): Promise<void>;
}>("informer");

// No name that a subclass could be using.
const known = Symbol("known");

// Apart from `start`, so that a controller that is kept does not keep the informer's objects.
function controllerOf(handle: WatchHandle): Controller {
  return { waitForInitialList: () => handle.initialized, waitUntilFinish: () => handle.done, stop: handle.stop };
}

/** Keeps a store equal to the objects on the server. */
export class Informer<TResource extends MetadataObject, TResourceOutput extends TResource = TResource> {
  /** Reports each list through `onSynced`, and each change through `onStoredOrUpdated` and `onRemoved`. */
  public readonly store: ObservableStore<TResourceOutput>;

  /** @internal What the store holds, so that each list shows what is gone, also after another `start()`. */
  private readonly [known] = rust.create();

  /** `opts` goes to `listWatch`. `store` defaults to an `InMemoryStore`. */
  public constructor(
    private readonly resource: IResourceClient<TResource, any, any, TResourceOutput>,
    private readonly opts?: WithAnySelector<
      Omit<ListWatchOptions<TResourceOutput>, "onResync" | "skipAddEventsOnResync">
    >,
    store?: Store<TResourceOutput>,
  ) {
    this.store = new ObservableStoreDecorator(store ?? new InMemoryStore());
  }

  /** Lists, then watches until stopped. */
  public start(): Controller {
    const state = this[known];
    const handle = this.resource.listWatch(async (event) => rust.onEvent(state, this.store, event), undefined, {
      skipAddEventsOnResync: true,
      onResync: (objects) => rust.onResync(state, this.store, objects),
      ...(this.opts as ListWatchOptions<TResourceOutput>),
    });
    return controllerOf(handle);
  }
}
