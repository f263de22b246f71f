import { type NativeState, nativeModule } from "./bridge";
import { Decorator, around } from "./bridge/decorator";
import { forwardReports } from "./bridge/metrics";
import type { IKubernetesRESTClient } from "./client";

/** Decides when a call may start. A `Bottleneck` is one. */
export interface Limiter {
  schedule<R>(job: () => PromiseLike<R>): Promise<R>;
}

const rust = nativeModule<{
  createLimiter(): NativeState;
  schedule<R>(state: NativeState, job: () => PromiseLike<R>): Promise<R>;
  limited<R>(
    limiter: Limiter,
    inner: IKubernetesRESTClient,
    method: string,
    args: unknown[],
    opts: unknown,
  ): Promise<R>;
  limitedWatch<R>(limiter: Limiter, inner: IKubernetesRESTClient, ...args: unknown[]): Promise<R>;
}>("decorators");

function defaultLimiter(): Limiter {
  const state = rust.createLimiter();
  return { schedule: (job) => rust.schedule(state, job) };
}

/** Paces calls: by default two at a time, started 200 ms apart. A watch frees its slot once it is established. */
export class RatelimitedKubernetesRESTClient extends Decorator {
  private readonly limiter: Limiter;

  public constructor(
    private readonly inner: IKubernetesRESTClient,
    limiter?: Limiter,
  ) {
    super();
    this.limiter = limiter ?? defaultLimiter();
    forwardReports(this, inner);
  }

  /** @internal */
  protected [around]<R>(method: string, args: unknown[], opts: unknown): Promise<R> {
    return method === "watch"
      ? rust.limitedWatch(this.limiter, this.inner, ...args)
      : rust.limited(this.limiter, this.inner, method, args, opts);
  }
}
