// Shows the families of src/metrics.rs in a prom-client registry, without loading prom-client for that.
import type { Registry } from "prom-client";
import { type NativeState, nativeModule } from ".";

/** What `binding::metrics::create` returns for each family. */
export interface FamilyDescription {
  key: string;
  name: string;
  help: string;
  type: string;
  state: NativeState;
}

type Labels = Record<string, string>;

const rust = nativeModule<{
  createClientMetrics(): FamilyDescription[];
  samples(state: NativeState): unknown[];
  reset(state: NativeState): void;
  record(state: NativeState, labels: Labels, amount: number): void;
}>("metrics");

/** As much of a metric as the registries of prom-client 12 to 15 use. */
class NativeMetric {
  public readonly name: string;
  public readonly help: string;
  public readonly type: string;
  public readonly aggregator = "sum";
  public readonly state: NativeState;

  public constructor({ name, help, type, state }: FamilyDescription) {
    this.name = name;
    this.help = help;
    this.type = type;
    this.state = state;
  }

  public get(): object {
    const { name, help, type, aggregator } = this;
    return { name, help, type, aggregator, values: rust.samples(this.state) };
  }

  public reset(): void {
    rust.reset(this.state);
  }

  public inc(labels: Labels): void {
    rust.record(this.state, labels, 1);
  }

  public dec(labels: Labels): void {
    rust.record(this.state, labels, -1);
  }
}

/** Families by key. */
export type Metrics = Record<string, NativeMetric>;

/** Gives a function that returns a registry's own instance of the families that `create` makes. */
export function metricsIn(create: () => FamilyDescription[]): (registry: Registry) => Metrics {
  const known = new WeakMap<Registry, { metrics: Metrics; firstName: string }>();
  return (registry) => {
    const entry = known.get(registry);
    // Tests clear registries, and expect the next client to register again, from zero.
    if (entry && (!registry.getSingleMetric || registry.getSingleMetric(entry.firstName))) return entry.metrics;

    const families = create();
    const metrics = Object.fromEntries(families.map((family) => [family.key, new NativeMetric(family)]));
    for (const metric of Object.values(metrics)) {
      // The original package may be loaded as well, and own the name.
      if (!registry.getSingleMetric?.(metric.name)) registry.registerMetric?.(metric as never);
    }
    known.set(registry, { metrics, firstName: families[0].name });
    return metrics;
  };
}

/** prom-client's default registry. This loads prom-client. */
export function defaultRegistry(): Registry {
  return (require("prom-client") as typeof import("prom-client")).register;
}

let promClientPath: string | undefined;

/** The default registry, unless nothing has loaded prom-client, in which case nobody can be reading it. */
export function defaultRegistryIfLoaded(): Registry | undefined {
  promClientPath ??= require.resolve("prom-client");
  return promClientPath in require.cache ? defaultRegistry() : undefined;
}

const clientMetricsIn = metricsIn(rust.createClientMetrics);
const reporters = new WeakMap<object, (metrics: Metrics) => void>();

/** Makes `report` hear of every registry that `client` is used with. */
export function setReporter(client: object, report: (metrics: Metrics) => void): void {
  reporters.set(client, report);
}

/** Makes a decorator pass its registries on to the client that it wraps. */
export function forwardReports(decorator: object, inner: object): void {
  setReporter(decorator, (metrics) => reporters.get(inner)?.(metrics));
}

/** The client metrics of `registry`, in which `client` then records its requests if it is one of ours. */
export function observe(client: object, registry: Registry): Metrics {
  const metrics = clientMetricsIn(registry);
  reporters.get(client)?.(metrics);
  return metrics;
}
