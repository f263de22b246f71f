// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.discovery.v1.Endpoint` in the Kubernetes API. */
export interface Endpoint {
  addresses: string[];
  conditions?: EndpointConditions;
  deprecatedTopology?: { [key: string]: string };
  hints?: EndpointHints;
  hostname?: string;
  nodeName?: string;
  targetRef?: coreV1.ObjectReference;
  zone?: string;
}

/** `io.k8s.api.discovery.v1.EndpointConditions` in the Kubernetes API. */
export interface EndpointConditions {
  ready?: boolean;
  serving?: boolean;
  terminating?: boolean;
}

/** `io.k8s.api.discovery.v1.EndpointHints` in the Kubernetes API. */
export interface EndpointHints {
  forNodes?: ForNode[];
  forZones?: ForZone[];
}

/** `io.k8s.api.discovery.v1.EndpointPort` in the Kubernetes API. */
export interface EndpointPort {
  appProtocol?: string;
  name?: string;
  port?: number;
  protocol?: "SCTP" | "TCP" | "UDP" | (string & {});
}

/** `io.k8s.api.discovery.v1.EndpointSlice` in the Kubernetes API. */
export interface EndpointSlice {
  addressType: "FQDN" | "IPv4" | "IPv6" | (string & {});
  apiVersion?: "discovery.k8s.io/v1";
  endpoints: Endpoint[] | null;
  kind?: "EndpointSlice";
  metadata: metaV1.ObjectMeta;
  ports?: EndpointPort[] | null;
}

/** `io.k8s.api.discovery.v1.ForNode` in the Kubernetes API. */
export interface ForNode {
  name: string;
}

/** `io.k8s.api.discovery.v1.ForZone` in the Kubernetes API. */
export interface ForZone {
  name: string;
}
