import type * as api from "../../generated/core/v1";
import type { Compat, CompatKind } from "../compat";
import type { ResourceList } from "../meta";
import type { ObjectReference } from "./objects";

/** A stable address for a set of pods. */
export interface Service extends CompatKind<api.Service, { spec: ServiceSpec }> {}

/** A list of Services. */
export type ServiceList = ResourceList<Service, "ServiceList", "v1">;

/** What a Service exposes, and how. */
export type ServiceSpec = (
  ServiceSpecClusterIP | ServiceSpecExternalName | ServiceSpecLoadBalancer | ServiceSpecNodePort
) &
  Compat<
    Omit<api.ServiceSpec, "type" | "selector" | "externalName">,
    never,
    { ports?: ServicePort[]; sessionAffinity?: "ClientIP" | "None" }
  >;

/** A Service that is reached from inside the cluster. */
export interface ServiceSpecClusterIP {
  type?: "ClusterIP";
  selector: Record<string, string>;
  clusterIP?: string;
}

/** A Service that is a DNS alias. */
export interface ServiceSpecExternalName {
  type: "ExternalName";
  externalName: string;
}

/** A Service behind a load balancer. */
export interface ServiceSpecLoadBalancer {
  type: "LoadBalancer";
  selector: Record<string, string>;
  loadBalancerIP?: string;
  loadBalancerSourceRanges?: string[];
}

/** A Service on a port of every node. */
export interface ServiceSpecNodePort {
  type: "NodePort";
  selector: Record<string, string>;
}

/** One port of a Service. */
export interface ServicePort extends Compat<
  api.ServicePort,
  never,
  { protocol?: "TCP" | "UDP"; targetPort?: number }
> {}

/** The addresses behind a Service. The server calls this kind `Endpoints`. */
export interface Endpoint extends CompatKind<api.Endpoints, { subsets: EndpointSubset[] }> {}

/** A list of Endpoints. */
export type EndpointsList = ResourceList<Endpoint, "EndpointsList", "v1">;

/** Addresses that share their ports. The server knows `notReadyAddresses`, not `nodReadyAddresses`. */
export interface EndpointSubset extends Compat<
  api.EndpointSubset,
  never,
  { addresses?: EndpointAddress[]; nodReadyAddresses?: EndpointAddress[]; ports?: EndpointPort[] }
> {}

/** One address behind a Service. */
export interface EndpointAddress extends Compat<api.EndpointAddress, "ip", { targetRef?: ObjectReference }> {}

/** One port of an `EndpointSubset`. */
export interface EndpointPort extends Compat<api.EndpointPort, never, { protocol?: "TCP" | "UDP" }> {}
