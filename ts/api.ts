import type { Registry } from "prom-client";
import { createGroup, type Group } from "./apis/accessors";
import type { OriginalGroups } from "./apis/original";
import { nativeModule } from "./bridge";
import {
  type IKubernetesRESTClient,
  KubernetesRESTClient,
  type RequestOptions,
  type RESTClientOptions,
} from "./client";
import { type LoadConfigOptions, loadConfig } from "./config";
import type {
  ApplyManifestsOptions,
  DeletedObject,
  DeleteManifestsOptions,
  DynamicObject,
  Manifests,
} from "./manifests";
import type { CustomResourceClient } from "./resource";
import { discoverClient } from "./resource_clients/dynamic";
import type { MetadataObject, Resource } from "./types/meta";

const manifests = nativeModule<{
  apply(client: IKubernetesRESTClient, source: Manifests, options: unknown): Promise<DynamicObject[]>;
  delete(client: IKubernetesRESTClient, source: Manifests, options: unknown): Promise<DeletedObject[]>;
}>("manifests");

/** What a fake of `KubernetesAPI` must have: the groups of `@mittwald/kubernetes`, and `extend`. */
export interface IKubernetesAPI extends OriginalGroups {
  extend<C>(name: string, customResourceAPI: C): this & C;
}

/** The clients for a cluster's resources, by group, version and resource: `api.apps().v1().deployments()`. */
export class KubernetesAPI implements IKubernetesAPI {
  /** Metrics go to `registry`, or else to prom-client's default registry. */
  public constructor(
    private readonly restClient: IKubernetesRESTClient,
    private readonly registry?: Registry,
  ) {}

  /** Connects wherever kubectl would. `options` are those of `loadConfig` and of `KubernetesRESTClient`. */
  public static connect(options?: LoadConfigOptions & RESTClientOptions): KubernetesAPI {
    return new KubernetesAPI(new KubernetesRESTClient(loadConfig(options), options), options?.registry);
  }

  /** Adds the method `name` of `customResourceAPI` to this object. It wins over a built-in group of that name. */
  public extend<C>(name: string, customResourceAPI: C): C & this {
    const methods = customResourceAPI as Record<string, () => unknown>;
    return Object.assign(this, { [name]: () => methods[name]() }) as C & this;
  }

  /** A client for any kind that the server has, custom or built in. Rejects with a 404 if it has none such. */
  public resource<R extends MetadataObject = MetadataObject & Record<string, any>>(
    type: Resource<string, string>,
    opts?: RequestOptions,
  ): Promise<CustomResourceClient<R, string, string>> {
    return discoverClient(this.restClient, this.registry, type, opts);
  }

  /** Applies every object of a manifest on the server, and resolves with the results in the manifest's order. */
  public applyManifests(source: Manifests, opts?: ApplyManifestsOptions): Promise<DynamicObject[]> {
    return manifests.apply(this.restClient, source, opts);
  }

  /** Deletes every object of a manifest. One that is gone already is no error. */
  public deleteManifests(source: Manifests, opts?: DeleteManifestsOptions): Promise<DeletedObject[]> {
    return manifests.delete(this.restClient, source, opts);
  }

  /** Admission webhooks and policies. */
  public admissionRegistration(): Group<"admissionRegistration"> {
    return createGroup("admissionRegistration", this.restClient, this.registry);
  }

  /** CustomResourceDefinitions. */
  public apiextensions(): Group<"apiextensions"> {
    return createGroup("apiextensions", this.restClient, this.registry);
  }

  /** APIServices, which add aggregated APIs. */
  public apiRegistration(): Group<"apiRegistration"> {
    return createGroup("apiRegistration", this.restClient, this.registry);
  }

  /** Deployments, StatefulSets, DaemonSets and ReplicaSets. */
  public apps(): Group<"apps"> {
    return createGroup("apps", this.restClient, this.registry);
  }

  /** Reviews that say who a token belongs to. */
  public authentication(): Group<"authentication"> {
    return createGroup("authentication", this.restClient, this.registry);
  }

  /** Reviews that say what someone may do. */
  public authorization(): Group<"authorization"> {
    return createGroup("authorization", this.restClient, this.registry);
  }

  /** Horizontal and vertical pod autoscalers. */
  public autoscaling(): Group<"autoscaling"> {
    return createGroup("autoscaling", this.restClient, this.registry);
  }

  /** Jobs and CronJobs. */
  public batch(): Group<"batch"> {
    return createGroup("batch", this.restClient, this.registry);
  }

  /** CertificateSigningRequests. */
  public certificates(): Group<"certificates"> {
    return createGroup("certificates", this.restClient, this.registry);
  }

  /** Leases. */
  public coordination(): Group<"coordination"> {
    return createGroup("coordination", this.restClient, this.registry);
  }

  /** Pods, Services, ConfigMaps, Secrets, Nodes and the rest of the core group. */
  public core(): Group<"core"> {
    return createGroup("core", this.restClient, this.registry);
  }

  /** EndpointSlices. */
  public discovery(): Group<"discovery"> {
    return createGroup("discovery", this.restClient, this.registry);
  }

  /** Device classes and claims: the group `resource.k8s.io`. */
  public dynamicResources(): Group<"dynamicResources"> {
    return createGroup("dynamicResources", this.restClient, this.registry);
  }

  /** Events in their `events.k8s.io` form. */
  public events(): Group<"events"> {
    return createGroup("events", this.restClient, this.registry);
  }

  /** The `extensions` group, which Kubernetes 1.22 removed. */
  public extensions(): Group<"extensions"> {
    return createGroup("extensions", this.restClient, this.registry);
  }

  /** API priority and fairness. */
  public flowControl(): Group<"flowControl"> {
    return createGroup("flowControl", this.restClient, this.registry);
  }

  /** Karpenter's NodeClaims. */
  public karpenter(): Group<"karpenter"> {
    return createGroup("karpenter", this.restClient, this.registry);
  }

  /** Ingresses, NetworkPolicies and Service address ranges. */
  public networking(): Group<"networking"> {
    return createGroup("networking", this.restClient, this.registry);
  }

  /** RuntimeClasses. */
  public node(): Group<"node"> {
    return createGroup("node", this.restClient, this.registry);
  }

  /** PodDisruptionBudgets. */
  public policy(): Group<"policy"> {
    return createGroup("policy", this.restClient, this.registry);
  }

  /** Roles and their bindings. */
  public rbac(): Group<"rbac"> {
    return createGroup("rbac", this.restClient, this.registry);
  }

  /** PriorityClasses. */
  public scheduling(): Group<"scheduling"> {
    return createGroup("scheduling", this.restClient, this.registry);
  }

  /** StorageClasses, CSI drivers and volume attachments. */
  public storage(): Group<"storage"> {
    return createGroup("storage", this.restClient, this.registry);
  }
}
