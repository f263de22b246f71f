// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.node.v1.Overhead` in the Kubernetes API. */
export interface Overhead {
  podFixed?: { [key: string]: string };
}

/** `io.k8s.api.node.v1.RuntimeClass` in the Kubernetes API. */
export interface RuntimeClass {
  apiVersion?: "node.k8s.io/v1";
  handler: string;
  kind?: "RuntimeClass";
  metadata: metaV1.ObjectMeta;
  overhead?: Overhead;
  scheduling?: Scheduling;
}

/** `io.k8s.api.node.v1.Scheduling` in the Kubernetes API. */
export interface Scheduling {
  nodeSelector?: { [key: string]: string };
  tolerations?: coreV1.Toleration[];
}
