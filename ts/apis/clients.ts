// The types of the clients that accessors return, from the type of their objects alone.
import type { NamespacedResourceClient, ResourceClient } from "../resource";
import type { MetadataObject } from "../types/meta";

/** An object whose type says what kind it is. */
export interface Typed {
  apiVersion?: string;
  kind?: string;
}

type KindOf<T extends Typed> = NonNullable<T["kind"]>;
type VersionOf<T extends Typed> = NonNullable<T["apiVersion"]>;

/** A built-in object as the server sends it: if its kind has a `spec` or a `status`, it is there. */
export type Served<T> = T & Required<Pick<T, keyof T & ("spec" | "status")>>;

/** The client for a built-in kind that belongs to no namespace. */
export type ClusterClient<T extends Typed & MetadataObject> = ResourceClient<T, KindOf<T>, VersionOf<T>, Served<T>>;

/** The client for a built-in kind that lives in namespaces. */
export type NamespacedClient<T extends Typed & MetadataObject> = NamespacedResourceClient<
  T,
  KindOf<T>,
  VersionOf<T>,
  Served<T>
>;

/** The client for a kind that is sent but never stored, such as a TokenReview. */
export interface ClusterPostClient<T> {
  post(resource: T): Promise<Served<T>>;
}

/** The client for a kind that is sent to a namespace but never stored, such as a Binding. */
export interface NamespacedPostClient<T> extends ClusterPostClient<T> {
  namespace(ns: string): NamespacedPostClient<T>;
}
