import type { Registry } from "prom-client";
import { type NativeState, nativeModule } from "./bridge";
import { type Metrics, observe, setReporter } from "./bridge/metrics";
import { type NodeSender, nockIsActive, sendThroughNode } from "./bridge/node_sender";
import type { IKubernetesClientConfig } from "./config";
import type { AnySelector, Selector } from "./label";
import type { MetadataObject } from "./types/meta";
import type { DeleteOptions, WatchEvent } from "./types/meta/v1";

/** The HTTP methods that the client uses. */
export type RequestMethod = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** What every call takes. */
export interface RequestOptions {
  /** Aborting it ends the request, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** The deadline for each request of the call, retries included. On a watch, for establishing it. */
  timeoutMs?: number;
}

/** Narrows a list, watch or collection delete. */
export interface SelectorOptions extends RequestOptions {
  labelSelector?: Selector;
  fieldSelector?: Selector;
}

/** At least one selector. */
export type MandatorySelectorOptions = { labelSelector: Selector } | { fieldSelector: Selector };

/** The options `T`, with selectors in any of the forms that this package's classes take. */
export type WithAnySelector<T> = {
  [K in keyof T]: K extends "labelSelector" | "fieldSelector" ? AnySelector | Extract<T[K], undefined> : T[K];
};

/** The options of `watch`, and most of those of `listWatch`. */
export type WatchOptions = SelectorOptions & {
  /** Events after this version are delivered. Without it, every existing object comes as ADDED first. */
  resourceVersion?: number;
  /** `listWatch` gives up after more than this many errors in a row. By default it never does. */
  abortAfterErrorCount?: number;
  /** `listWatch` lists again after this many watches. By default it only does when it must. */
  resyncAfterIterations?: number;
  /** Hears of each error from which `listWatch` recovers. */
  onError?: (err: any) => void;
  /** Called each time the server has accepted a watch. */
  onEstablished?: () => void;
  /** A connection that is silent this long gets a ping, and is dead if that has no answer. Default: 15. */
  pingIntervalSeconds?: number;
  /** Has the server end each watch after this long. `listWatch` defaults to 5 to 10 minutes, `watch` to none. */
  timeoutSeconds?: number;
};

/** The options of `list`. */
export type ListOptions = SelectorOptions;

/** How a watch ended. */
export interface WatchResult {
  /** The last version seen, from which the next watch can resume. */
  resourceVersion: number;
  /** The server cannot serve that version, so only a new list gives the current state. */
  resyncRequired?: boolean;
}

/** The content type of a strategic merge patch. */
export const patchKindStrategicMergePatch = "application/strategic-merge-patch+json";
/** The content type of a JSON merge patch. */
export const patchKindMergePatch = "application/merge-patch+json";
/** The content type of a JSON patch. */
export const patchKindJSONPatch = "application/json-patch+json";

/** A patch's content type. The misspelt one of `@mittwald/kubernetes` is sent spelt right. */
export type PatchKind =
  | typeof patchKindStrategicMergePatch
  | typeof patchKindMergePatch
  | typeof patchKindJSONPatch
  | "application/stategic-merge-patch+json";

/** The options of `openStream`. */
export interface OpenStreamOptions extends RequestOptions {
  /** The WebSocket subprotocols to offer. Without them the request is a plain GET. */
  protocols?: string[];
  /** A connection that is silent this long gets a ping, and is dead if that has no answer. Default: 15. */
  pingIntervalSeconds?: number;
}

/** An open stream, which only `PodClient` can read. */
export type OpenedStream = NativeState;

/** What resource clients send their requests through. Implement it to decorate or fake them. */
export interface IKubernetesRESTClient {
  post<R = any>(url: string, body: any, opts?: RequestOptions): Promise<R>;
  put<R = any>(url: string, body: any, opts?: RequestOptions): Promise<R>;
  patch<R = any>(url: string, body: any, patchKind: PatchKind, opts?: RequestOptions): Promise<R>;
  delete<R = any>(url: string, opts?: DeleteOptions, queryParams?: { [k: string]: string }, body?: any): Promise<R>;
  get<R = any>(url: string, opts?: ListOptions): Promise<R | undefined>;
  watch<R extends MetadataObject = MetadataObject>(
    url: string,
    onUpdate: (o: WatchEvent<R>) => any,
    onError: (err: any) => any,
    opts?: WatchOptions,
  ): Promise<WatchResult>;
  /** Only the streams of pods need this. A decorator passes it on to the client that it wraps. */
  openStream?(url: string, opts?: OpenStreamOptions): Promise<OpenedStream>;
}

/** The settings of a `KubernetesRESTClient`. */
export interface RESTClientOptions {
  /** `"node"` sends through `node:http`, where mocking libraries can see it. Default: that only while nock is active. */
  transport?: "native" | "node";
  /** Receives the text of each distinct `Warning` header once. */
  onWarning?: (text: string) => void;
  /** Where to record request metrics. Only needed behind a decorator of your own. */
  registry?: Registry;
  /** A request fails when the server sends nothing for this long. Default: 70 s. */
  idleTimeoutMs?: number;
  /** The limit for one response, decompressed. Default: 1 GiB. */
  maxResponseBytes?: number;
  /** The limit for one object, list item, watch event or text response. Default: 64 MiB. */
  maxObjectBytes?: number;
}

/** What src/binding/rest reads of a client. */
interface Link {
  client: KubernetesRESTClient;
  state: NativeState;
  onWarning: RESTClientOptions["onWarning"];
  nodeSender(): NodeSender | undefined;
}

const rust = nativeModule<{
  create(config: IKubernetesClientConfig, options?: RESTClientOptions): NativeState;
  reportTo(state: NativeState, metrics: Metrics): void;
  get<R>(link: Link, url: string, options: unknown): Promise<R>;
  write<R>(link: Link, method: RequestMethod, url: string, body: unknown, kind: unknown, options: unknown): Promise<R>;
  delete<R>(link: Link, url: string, options: unknown, query: unknown, body: unknown): Promise<R>;
  watch(link: Link, url: string, onUpdate: unknown, onError: unknown, options: unknown): Promise<WatchResult>;
  openStream(link: Link, url: string, options: unknown): Promise<OpenedStream>;
}>("rest");

const link = Symbol("link");

/** Sends requests to the API server of a configuration. Share one: it holds the connections. */
export class KubernetesRESTClient implements IKubernetesRESTClient {
  /** @internal */
  declare private readonly [link]: Link;

  public constructor(
    private readonly config: IKubernetesClientConfig,
    options?: RESTClientOptions,
  ) {
    const state = rust.create(config, options);
    const { transport, onWarning, registry } = options ?? {};
    const nodeSender = (): NodeSender | undefined =>
      (transport ? transport === "node" : nockIsActive()) ? sendThroughNode : undefined;
    Object.defineProperty(this, link, { value: { client: this, state, onWarning, nodeSender } });
    // A caller's own configuration may hold credentials in plain properties, which a logged client would show.
    Object.defineProperty(this, "config", { enumerable: false });

    let reported: Metrics | undefined;
    setReporter(this, (metrics) => metrics !== reported && rust.reportTo(state, (reported = metrics)));
    if (registry) observe(this, registry);
  }

  /** Creates an object. `url` is a path, and may have a query. */
  public post<R = any>(url: string, body: any, opts?: RequestOptions): Promise<R> {
    return rust.write(this[link], "POST", url, body, undefined, opts);
  }

  /** Replaces an object. */
  public put<R = any>(url: string, body: any, opts?: RequestOptions): Promise<R> {
    return rust.write(this[link], "PUT", url, body, undefined, opts);
  }

  /** Sends a patch of any content type. */
  public patch<R = any>(
    url: string,
    body: any,
    patchKind: PatchKind | (string & {}),
    opts?: RequestOptions,
  ): Promise<R> {
    return rust.write(this[link], "PATCH", url, body, patchKind, opts);
  }

  /** Deletes an object or a collection, and resolves with the server's answer. */
  public delete<R = any>(
    url: string,
    deleteOptions?: WithAnySelector<DeleteOptions>,
    queryParams?: { [k: string]: string },
    body?: any,
  ): Promise<R> {
    return rust.delete(this[link], url, deleteOptions, queryParams, body);
  }

  /** Runs one watch until the server ends it. What `onUpdate` throws goes to `onError`. */
  public watch<R extends MetadataObject = MetadataObject>(
    url: string,
    onUpdate: (o: WatchEvent<R>) => any,
    onError: (err: any) => any,
    watchOpts?: WithAnySelector<WatchOptions>,
  ): Promise<WatchResult> {
    return rust.watch(this[link], url, onUpdate, onError, watchOpts);
  }

  /** Opens a log or a WebSocket for `PodClient`. */
  public openStream(url: string, opts?: OpenStreamOptions): Promise<OpenedStream> {
    return rust.openStream(this[link], url, opts);
  }

  /** Reads an object, a list or a text. Resolves with `undefined` on a 404. */
  public get<R = any>(url: string, listOptions?: WithAnySelector<ListOptions>): Promise<R | undefined> {
    return rust.get(this[link], url, listOptions);
  }
}
