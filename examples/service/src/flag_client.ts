import { IKubernetesRESTClient, NamespacedResourceClient } from "@mittwald/kubernetes";
import { APIObject } from "@mittwald/kubernetes/types/meta";
import { ConfigMap } from "@mittwald/kubernetes/types/core/v1";
import { Registry } from "prom-client";

export const flagLabels = { "example.com/feature-flag": "true" };

/** Stores each flag in a ConfigMap, and labels whatever it writes. */
export class FlagClient extends NamespacedResourceClient<ConfigMap, "ConfigMap", "v1"> {
  public constructor(client: IKubernetesRESTClient, registry: Registry, namespace: string) {
    super(client, "/api/v1", "/configmaps", registry, namespace);
  }

  public post(flag: ConfigMap): Promise<APIObject<"ConfigMap", "v1"> & ConfigMap> {
    return super.post(labelled(flag));
  }

  public put(flag: ConfigMap): Promise<APIObject<"ConfigMap", "v1"> & ConfigMap> {
    return super.put(labelled(flag));
  }
}

function labelled(flag: ConfigMap): ConfigMap {
  return { ...flag, metadata: { ...flag.metadata, labels: flagLabels } };
}
