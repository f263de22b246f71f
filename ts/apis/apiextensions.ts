import type { IResourceClient } from "../resource";
import type * as v1 from "../types/apiextensions/v1";
import type * as v1beta1 from "../types/apiextensions/v1beta1";

/** The versions of the `apiextensions.k8s.io` group that every `IKubernetesAPI` has. */
export interface APIExtensionsAPI {
  v1(): APIExtensionsV1API;
  v1beta1(): APIExtensionsV1beta1API;
}

/** The resources of `apiextensions.k8s.io/v1` that every `IKubernetesAPI` has. */
export interface APIExtensionsV1API {
  customResourceDefinitions(): IResourceClient<
    v1.CustomResourceDefinition,
    "CustomResourceDefinitions",
    "apiextensions.k8s.io/v1"
  >;
}

/** The resources of `apiextensions.k8s.io/v1beta1` that every `IKubernetesAPI` has. */
export interface APIExtensionsV1beta1API {
  customResourceDefinitions(): IResourceClient<
    v1beta1.CustomResourceDefinition,
    "CustomResourceDefinitions",
    "apiextensions.k8s.io/v1beta1"
  >;
}
