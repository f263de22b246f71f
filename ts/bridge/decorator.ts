import type {
  IKubernetesRESTClient,
  ListOptions,
  OpenStreamOptions,
  OpenedStream,
  PatchKind,
  RequestOptions,
  WatchOptions,
  WatchResult,
} from "../client";
import type { MetadataObject } from "../types/meta";
import type { DeleteOptions, WatchEvent } from "../types/meta/v1";

/** The method through which a `Decorator` sends every call. */
export const around = Symbol("around");

/** A REST client that passes each call, with its options, to one method. */
export abstract class Decorator implements IKubernetesRESTClient {
  /** @internal */
  protected abstract [around]<R>(method: keyof IKubernetesRESTClient, args: unknown[], opts: unknown): Promise<R>;

  /** See `KubernetesRESTClient.post`. */
  public post<R>(url: string, body: any, ...opts: [RequestOptions?]): Promise<R> {
    return this[around]("post", [url, body, ...opts], opts[0]);
  }

  /** See `KubernetesRESTClient.put`. */
  public put<R>(url: string, body: any, ...opts: [RequestOptions?]): Promise<R> {
    return this[around]("put", [url, body, ...opts], opts[0]);
  }

  /** See `KubernetesRESTClient.patch`. */
  public patch<R = any>(url: string, body: any, patchKind: PatchKind, ...opts: [RequestOptions?]): Promise<R> {
    return this[around]("patch", [url, body, patchKind, ...opts], opts[0]);
  }

  /** See `KubernetesRESTClient.delete`. */
  public delete<R>(url: string, opts?: DeleteOptions, queryParams?: { [p: string]: string }, body?: any): Promise<R> {
    return this[around]("delete", [url, opts, queryParams, body], opts);
  }

  /** See `KubernetesRESTClient.get`. */
  public get<R>(url: string, opts?: ListOptions): Promise<R | undefined> {
    return this[around]("get", [url, opts], opts);
  }

  /** See `KubernetesRESTClient.openStream`. Around a client that lacks it, there is no stream to resolve with. */
  public async openStream(url: string, opts?: OpenStreamOptions): Promise<OpenedStream> {
    const { inner } = this as { inner?: IKubernetesRESTClient };
    return (inner?.openStream && this[around]("openStream", [url, opts], opts)) as Promise<OpenedStream>;
  }

  /** See `KubernetesRESTClient.watch`. */
  public watch<R extends MetadataObject>(
    url: string,
    onUpdate: (o: WatchEvent<R>) => any,
    onError: (err: any) => any,
    opts?: WatchOptions,
  ): Promise<WatchResult> {
    return this[around]("watch", [url, onUpdate, onError, opts], opts);
  }
}
