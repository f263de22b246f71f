import type { Registry } from "prom-client";
import { nativeModule } from "../bridge";
import type { IKubernetesRESTClient, RequestOptions } from "../client";
import type { MetadataObject, Resource } from "../types/meta";
import { CustomResourceClient } from "./custom";
import { NamespacedResourceClient, ResourceClient } from "./resource";

interface Found {
  apiBaseURL: string;
  plural: string;
  namespaced: boolean;
}

const rust = nativeModule<{ resolve(client: object, type: object, options: unknown): Promise<Found> }>("discovery");

/** @internal A client for any kind that the server has. */
export async function discoverClient<R extends MetadataObject>(
  client: IKubernetesRESTClient,
  registry: Registry | undefined,
  type: Resource<string, string>,
  opts?: RequestOptions,
): Promise<CustomResourceClient<R, string, string>> {
  const { apiBaseURL, plural, namespaced } = await rust.resolve(client, type, opts);
  const inner = new (namespaced ? NamespacedResourceClient : ResourceClient)(
    client,
    apiBaseURL,
    `/${plural}`,
    registry,
  );
  // A cluster-scoped client lacks only `namespace` and `allNamespaces`, and the wrapper says so when they are called.
  return new CustomResourceClient(inner as NamespacedResourceClient<R, string, string>, type.kind, type.apiVersion);
}
