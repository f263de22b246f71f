// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.coordination.v1.Lease` in the Kubernetes API. */
export interface Lease {
  apiVersion?: "coordination.k8s.io/v1";
  kind?: "Lease";
  metadata: metaV1.ObjectMeta;
  spec?: LeaseSpec;
}

/** `io.k8s.api.coordination.v1.LeaseSpec` in the Kubernetes API. */
export interface LeaseSpec {
  acquireTime?: string | null;
  holderIdentity?: string;
  leaseDurationSeconds?: number;
  leaseTransitions?: number;
  preferredHolder?: string;
  renewTime?: string | null;
  strategy?: string;
}
