import type { IResourceClient } from "../resource";
import type * as v1 from "../types/admissionregistration/v1";

/** The versions of the `admissionregistration.k8s.io` group that every `IKubernetesAPI` has. */
export interface AdmissionRegistrationAPI {
  v1(): AdmissionRegistrationV1API;
}

/** The resources of `admissionregistration.k8s.io/v1` that every `IKubernetesAPI` has. */
export interface AdmissionRegistrationV1API {
  validatingWebhookConfigurations(): IResourceClient<
    v1.ValidatingWebhookConfiguration,
    "ValidatingWebhookConfiguration",
    "admissionregistration.k8s.io/v1"
  >;
}
