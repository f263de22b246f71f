import type { IResourceClient } from "../resource";
import type * as v1beta1 from "../types/certificates/v1beta1";

/** The versions of the `certificates.k8s.io` group that every `IKubernetesAPI` has. */
export interface CertificatesAPI {
  v1beta1(): CertificatesV1beta1API;
}

/** The resources of `certificates.k8s.io/v1beta1` that every `IKubernetesAPI` has. */
export interface CertificatesV1beta1API {
  certificateSigningRequests(): IResourceClient<
    v1beta1.CertificateSigningRequest,
    "CertificateSigningRequest",
    "certificates.k8s.io/v1beta1"
  >;
}
