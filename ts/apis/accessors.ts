// Builds `api.<group>().<version>().<resource>()` from three tables: built-in, removed and special accessors.
import type { Registry } from "prom-client";
import type { IKubernetesRESTClient } from "../client";
import { builtInAccessors } from "../generated/accessor_table";
import type { BuiltInClients } from "../generated/accessor_types";
import type { PodClient } from "../pods/client";
import {
  type INamespacedResourceClient,
  type IResourceClient,
  NamespacedResourceClient,
  ResourceClient,
} from "../resource";
import type { MetadataObject } from "../types/meta";
import type { ClusterClient, NamespacedClient, Served, Typed } from "./clients";
import type { OriginalGroups } from "./original";
import { type Connection, specialAccessors } from "./special";

/** The accessors of one group-version. Each name, in lower case, is its resource's plural. */
interface Row {
  base: string;
  cluster?: string[];
  namespaced?: string[];
}

type Table<Entry> = Partial<Record<string, Partial<Record<string, Entry>>>>;

/** The versions that `@mittwald/kubernetes` has and that no supported server serves. */
const removed: Table<Row> = {
  apiextensions: { v1beta1: { base: "/apis/apiextensions.k8s.io/v1beta1", cluster: ["customResourceDefinitions"] } },
  batch: { v1beta1: { base: "/apis/batch/v1beta1", namespaced: ["cronJobs"] } },
  certificates: { v1beta1: { base: "/apis/certificates.k8s.io/v1beta1", cluster: ["certificateSigningRequests"] } },
  extensions: {
    v1beta1: {
      base: "/apis/extensions/v1beta1",
      namespaced: ["daemonSets", "ingresses", "networkPolicies", "replicaSets"],
    },
  },
  policy: { v1beta1: { base: "/apis/policy/v1beta1", namespaced: ["podDisruptionBudgets"] } },
  rbac: { v1beta1: { base: "/apis/rbac.authorization.k8s.io/v1beta1", namespaced: ["roleBindings", "roles"] } },
};

type Factories = Record<string, (connection: Connection) => unknown>;

const builtIn: Table<Row> = builtInAccessors;
const special: Table<Factories> = specialAccessors;

/** @internal The object that a group's method on `KubernetesAPI` returns. */
export function createGroup<Name extends string>(
  name: Name,
  client: IKubernetesRESTClient,
  registry?: Registry,
): Group<Name> {
  const rows = { ...builtIn[name], ...removed[name] };
  const group: Record<string, () => unknown> = {};
  for (const version in { ...rows, ...special[name] }) {
    group[version] = () => createVersion({ client, registry }, rows[version], special[name]?.[version]);
  }
  return group as Group<Name>;
}

function createVersion(connection: Connection, row: Row = { base: "" }, factories: Factories = {}): unknown {
  const { client, registry } = connection;
  const accessors: Record<string, () => unknown> = {};
  for (const name of row.cluster ?? []) {
    accessors[name] = () => new ResourceClient(client, row.base, `/${name.toLowerCase()}`, registry);
  }
  for (const name of row.namespaced ?? []) {
    accessors[name] = () => new NamespacedResourceClient(client, row.base, `/${name.toLowerCase()}`, registry);
  }
  for (const name in factories) accessors[name] = () => factories[name](connection);
  return accessors;
}

/** The field `Key` of `T`, or what it returns if it is a function. `unknown`, which has no keys, if there is none. */
type At<T, Key> = Key extends keyof T ? (T[Key] extends (...args: never[]) => infer Result ? Result : T[Key]) : unknown;

/** The class behind an interface of `@mittwald/kubernetes`, which has the newer methods too. */
type Concrete<Client> =
  Client extends INamespacedResourceClient<infer R, infer K, infer V, infer O>
    ? NamespacedResourceClient<R, K, V, O>
    : Client extends IResourceClient<infer R, infer K, infer V, infer O>
      ? ResourceClient<R, K, V, O>
      : never;

/**
 * The accessor of a kind that has both a type of `@mittwald/kubernetes` and a generated one, neither assignable to the
 * other. A type argument picks the generated one: `deployments<Deployment>()`.
 */
export interface DualAccessor<Client, Generated extends Typed & MetadataObject, IsNamespaced> {
  (): Client;
  <T extends Generated>(): "portForward" extends keyof Client
    ? PodClient<T, Served<T>>
    : IsNamespaced extends true
      ? NamespacedClient<T>
      : ClusterClient<T>;
  // A call takes the first signature that fits, whereas `ReturnType` and mock libraries read the last.
  (): Client;
}

type OriginalAccessor<Client, BuiltIn> =
  BuiltIn extends ResourceClient<infer Generated, infer _K, infer _V, infer _O>
    ? DualAccessor<Client, Generated, "namespace" extends keyof BuiltIn ? true : false>
    : () => Client;

/** A resource that `@mittwald/kubernetes` has keeps its types. The others have the generated ones. */
export type Accessors<Special, Original, BuiltIn> = {
  [Name in keyof Special | keyof Original | keyof BuiltIn]: Name extends keyof Original
    ? OriginalAccessor<Name extends keyof Special ? At<Special, Name> : Concrete<At<Original, Name>>, At<BuiltIn, Name>>
    : () => Name extends keyof Special ? At<Special, Name> : At<BuiltIn, Name>;
};

type SpecialGroup<Name> = At<typeof specialAccessors, Name>;

/** The accessors of one version of a group, such as `GroupVersion<"apps", "v1">`. */
export type GroupVersion<Name, Version> = Accessors<
  At<SpecialGroup<Name>, Version>,
  At<At<OriginalGroups, Name>, Version>,
  At<At<BuiltInClients, Name>, Version>
>;

/** The versions of a group, such as `Group<"apps">`. */
export type Group<Name> = {
  [
    Version in keyof SpecialGroup<Name> | keyof At<OriginalGroups, Name> | keyof At<BuiltInClients, Name>
  ]: () => GroupVersion<Name, Version>;
};
