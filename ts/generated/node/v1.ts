// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

export interface Overhead {
  podFixed?: { [key: string]: string };
}

export interface RuntimeClass {
  apiVersion?: "node.k8s.io/v1";
  handler: string;
  kind?: "RuntimeClass";
  metadata: metaV1.ObjectMeta;
  overhead?: Overhead;
  scheduling?: Scheduling;
}

export interface Scheduling {
  nodeSelector?: { [key: string]: string };
  tolerations?: coreV1.Toleration[];
}
