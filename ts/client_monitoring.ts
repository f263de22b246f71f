import type { Registry } from "prom-client";
import { nativeModule } from "./bridge";
import { Decorator, around } from "./bridge/decorator";
import {
  type FamilyDescription,
  type Metrics,
  defaultRegistry,
  forwardReports,
  metricsIn,
  observe,
} from "./bridge/metrics";
import type { IKubernetesRESTClient } from "./client";

const rust = nativeModule<{
  createMonitoringMetrics(): FamilyDescription[];
  monitored<R>(metrics: Metrics, inner: IKubernetesRESTClient, method: string, args: unknown[]): Promise<R>;
}>("decorators");

const monitoringMetricsIn = metricsIn(rust.createMonitoringMetrics);
// No name that a subclass could be using.
const metrics = Symbol("metrics");

/** Records the duration and the failures of each call in a prom-client registry. */
export class MonitoringKubernetesRESTClient extends Decorator {
  /** @internal */
  private readonly [metrics]: Metrics;

  public constructor(
    private readonly inner: IKubernetesRESTClient,
    registry: Registry = defaultRegistry(),
  ) {
    super();
    this[metrics] = monitoringMetricsIn(registry);
    forwardReports(this, inner);
    observe(inner, registry);
  }

  /** @internal */
  protected [around]<R>(method: string, args: unknown[]): Promise<R> {
    return rust.monitored(this[metrics], this.inner, method, args);
  }
}
