import type { Counter, Gauge } from "prom-client";
import { nativeModule } from "./bridge";
import { needingOneCatch } from "./bridge/watch_handle";
import type { IKubernetesRESTClient, WatchOptions } from "./client";
import type { ListWatchErrorStrategy } from "./resource_listwatch_error";
import type { MetadataObject } from "./types/meta";
import type { WatchEvent } from "./types/meta/v1";
import type { WatchHandle } from "./watch";

/** The options of `listWatch`. */
export interface ListWatchOptions<R extends MetadataObject> extends WatchOptions {
  /** Receives every full list, and is awaited. With it, no DELETED events are made up for what a new list lacks. */
  onResync?: (objs: R[]) => any;
  /** Leaves out the ADDED event for each object of a list. */
  skipAddEventsOnResync?: boolean;
  /** Replaces `DefaultListWatchErrorStrategy`. */
  errorStrategy?: ListWatchErrorStrategy;
}

/** Where a `ListWatch` records. */
export interface ListWatchMetrics {
  watchResyncErrorCount: Counter<"baseURL">;
  watchOpenCount: Gauge<"baseURL">;
}

const rust = nativeModule<{ start(...args: unknown[]): WatchHandle }>("listWatch");

/** A list-watch on any URL. A resource client's `listWatch` is the usual way to start one. */
export class ListWatch<TObj extends MetadataObject> {
  public constructor(
    private readonly onWatchEvent: (event: WatchEvent<TObj>) => any,
    private readonly onWatchError: ((error: any) => any) | undefined,
    private readonly client: IKubernetesRESTClient,
    private readonly baseURL: string,
    _resourceBaseURL: string,
    private readonly opts: ListWatchOptions<TObj>,
    private readonly metrics: ListWatchMetrics,
  ) {}

  /** Starts it. */
  public run(): WatchHandle {
    const { client, baseURL, onWatchEvent, onWatchError, opts, metrics } = this;
    return needingOneCatch(rust.start(client, baseURL, onWatchEvent, onWatchError, opts, metrics));
  }
}
