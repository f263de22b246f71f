import type { KubernetesAPI } from "../api";
import { nativeModule } from "../bridge";
import type { Selector } from "../label";
import type { DynamicObject } from "../manifests";
import type { CustomResourceClient } from "../resource";
import { Cache, Controller, type ControllerOptions } from "../runtime";

/** The settings of `Operator.run`. Those of a `Controller` apply to each provider. */
export interface RunOptions extends Omit<ControllerOptions, "name"> {
  /** Aborting it stops the operator. */
  signal?: AbortSignal;
  /** Handles only the resources in this namespace. Default: all. */
  namespace?: string;
  /**
   * The field manager, and the label value by which the operator knows its children. With any but the default,
   * `"cdk8s-operator"`, the condition is `Synced-<name>`.
   */
  name?: string;
}

type Client = CustomResourceClient<any, string, string>;

interface Children {
  client: Client;
  cache: Cache<any>;
}

const rust = nativeModule<{
  nameOf(given: unknown): string;
  isNews(name: string, object: unknown, previous: unknown): boolean;
  childSelector(name: string): Selector;
  reconcile(live: LiveProvider, owner: unknown, signal: AbortSignal): Promise<void>;
}>("cdk8s");

/** @internal */
export async function clientFor(
  api: KubernetesAPI,
  apiVersion: string,
  kind: string,
  options: RunOptions,
): Promise<Client> {
  const client = await api.resource({ apiVersion, kind }, { signal: options.signal });
  return options.namespace ? client.namespace(options.namespace) : client;
}

/** @internal One provider at work. src/binding/cdk8s.rs reads its members. */
export class LiveProvider {
  public readonly name: string;
  public readonly restClient: unknown;
  public readonly controller: Controller<any>;
  private readonly kinds = new Map<string, Children>();

  public constructor(
    private readonly api: KubernetesAPI,
    public readonly client: Client,
    public readonly synthesize: (resource: DynamicObject) => unknown[],
    private readonly options: RunOptions,
  ) {
    const { name, signal: _signal, namespace: _namespace, ...forController } = options;
    this.name = rust.nameOf(name);
    this.restClient = Reflect.get(api, "restClient");
    const reconcile = (owner: unknown, { signal }: { signal: AbortSignal }): Promise<void> =>
      rust.reconcile(this, owner, signal);
    this.controller = new Controller(client, reconcile, { concurrency: 4, ...forController });
    this.controller.isNews = (object, previous) => rust.isNews(this.name, object, previous);
  }

  /** Starts watching a kind of child, if it is new. */
  public async children(apiVersion: string, kind: string): Promise<Children> {
    const key = `${apiVersion}/${kind}`;
    const known = this.kinds.get(key);
    if (known) return known;
    const client = await clientFor(this.api, apiVersion, kind, this.options);
    const children = { client, cache: Cache.shared(client, { labelSelector: rust.childSelector(this.name) }) };
    await this.controller.ownsFromNow(children.cache);
    this.kinds.set(key, children);
    return children;
  }

  public knownChildren(): Children[] {
    return [...this.kinds.values()];
  }
}
