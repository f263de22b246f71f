// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.networking.v1.HTTPIngressPath` in the Kubernetes API. */
export interface HTTPIngressPath {
  backend: IngressBackend;
  path?: string;
  pathType: "Exact" | "ImplementationSpecific" | "Prefix" | (string & {});
}

/** `io.k8s.api.networking.v1.HTTPIngressRuleValue` in the Kubernetes API. */
export interface HTTPIngressRuleValue {
  paths: HTTPIngressPath[];
}

/** `io.k8s.api.networking.v1.IPAddress` in the Kubernetes API. */
export interface IPAddress {
  apiVersion?: "networking.k8s.io/v1";
  kind?: "IPAddress";
  metadata: metaV1.ObjectMeta;
  spec: IPAddressSpec;
}

/** `io.k8s.api.networking.v1.IPAddressSpec` in the Kubernetes API. */
export interface IPAddressSpec {
  parentRef: ParentReference;
}

/** `io.k8s.api.networking.v1.IPBlock` in the Kubernetes API. */
export interface IPBlock {
  cidr: string;
  except?: string[];
}

/** `io.k8s.api.networking.v1.Ingress` in the Kubernetes API. */
export interface Ingress {
  apiVersion?: "networking.k8s.io/v1";
  kind?: "Ingress";
  metadata: metaV1.ObjectMeta;
  spec?: IngressSpec;
  status?: IngressStatus;
}

/** `io.k8s.api.networking.v1.IngressBackend` in the Kubernetes API. */
export interface IngressBackend {
  resource?: coreV1.TypedLocalObjectReference;
  service?: IngressServiceBackend;
}

/** `io.k8s.api.networking.v1.IngressClass` in the Kubernetes API. */
export interface IngressClass {
  apiVersion?: "networking.k8s.io/v1";
  kind?: "IngressClass";
  metadata: metaV1.ObjectMeta;
  spec?: IngressClassSpec;
}

/** `io.k8s.api.networking.v1.IngressClassParametersReference` in the Kubernetes API. */
export interface IngressClassParametersReference {
  apiGroup?: string;
  kind: string;
  name: string;
  namespace?: string;
  scope?: string;
}

/** `io.k8s.api.networking.v1.IngressClassSpec` in the Kubernetes API. */
export interface IngressClassSpec {
  controller?: string;
  parameters?: IngressClassParametersReference;
}

/** `io.k8s.api.networking.v1.IngressLoadBalancerIngress` in the Kubernetes API. */
export interface IngressLoadBalancerIngress {
  hostname?: string;
  ip?: string;
  ports?: IngressPortStatus[];
}

/** `io.k8s.api.networking.v1.IngressLoadBalancerStatus` in the Kubernetes API. */
export interface IngressLoadBalancerStatus {
  ingress?: IngressLoadBalancerIngress[];
}

/** `io.k8s.api.networking.v1.IngressPortStatus` in the Kubernetes API. */
export interface IngressPortStatus {
  error?: string;
  port: number;
  protocol: "SCTP" | "TCP" | "UDP" | (string & {});
}

/** `io.k8s.api.networking.v1.IngressRule` in the Kubernetes API. */
export interface IngressRule {
  host?: string;
  http?: HTTPIngressRuleValue;
}

/** `io.k8s.api.networking.v1.IngressServiceBackend` in the Kubernetes API. */
export interface IngressServiceBackend {
  name: string;
  port?: ServiceBackendPort;
}

/** `io.k8s.api.networking.v1.IngressSpec` in the Kubernetes API. */
export interface IngressSpec {
  defaultBackend?: IngressBackend;
  ingressClassName?: string;
  rules?: IngressRule[];
  tls?: IngressTLS[];
}

/** `io.k8s.api.networking.v1.IngressStatus` in the Kubernetes API. */
export interface IngressStatus {
  loadBalancer?: IngressLoadBalancerStatus;
}

/** `io.k8s.api.networking.v1.IngressTLS` in the Kubernetes API. */
export interface IngressTLS {
  hosts?: string[];
  secretName?: string;
}

/** `io.k8s.api.networking.v1.NetworkPolicy` in the Kubernetes API. */
export interface NetworkPolicy {
  apiVersion?: "networking.k8s.io/v1";
  kind?: "NetworkPolicy";
  metadata: metaV1.ObjectMeta;
  spec?: NetworkPolicySpec;
}

/** `io.k8s.api.networking.v1.NetworkPolicyEgressRule` in the Kubernetes API. */
export interface NetworkPolicyEgressRule {
  ports?: NetworkPolicyPort[];
  to?: NetworkPolicyPeer[];
}

/** `io.k8s.api.networking.v1.NetworkPolicyIngressRule` in the Kubernetes API. */
export interface NetworkPolicyIngressRule {
  from?: NetworkPolicyPeer[];
  ports?: NetworkPolicyPort[];
}

/** `io.k8s.api.networking.v1.NetworkPolicyPeer` in the Kubernetes API. */
export interface NetworkPolicyPeer {
  ipBlock?: IPBlock;
  namespaceSelector?: metaV1.LabelSelector;
  podSelector?: metaV1.LabelSelector;
}

/** `io.k8s.api.networking.v1.NetworkPolicyPort` in the Kubernetes API. */
export interface NetworkPolicyPort {
  endPort?: number;
  port?: number | string;
  protocol?: "SCTP" | "TCP" | "UDP" | (string & {});
}

/** `io.k8s.api.networking.v1.NetworkPolicySpec` in the Kubernetes API. */
export interface NetworkPolicySpec {
  egress?: NetworkPolicyEgressRule[];
  ingress?: NetworkPolicyIngressRule[];
  podSelector?: metaV1.LabelSelector;
  policyTypes?: ("Egress" | "Ingress" | (string & {}))[];
}

/** `io.k8s.api.networking.v1.ParentReference` in the Kubernetes API. */
export interface ParentReference {
  group?: string;
  name: string;
  namespace?: string;
  resource: string;
}

/** `io.k8s.api.networking.v1.ServiceBackendPort` in the Kubernetes API. */
export interface ServiceBackendPort {
  name?: string;
  number?: number;
}

/** `io.k8s.api.networking.v1.ServiceCIDR` in the Kubernetes API. */
export interface ServiceCIDR {
  apiVersion?: "networking.k8s.io/v1";
  kind?: "ServiceCIDR";
  metadata: metaV1.ObjectMeta;
  spec?: ServiceCIDRSpec;
  status?: ServiceCIDRStatus;
}

/** `io.k8s.api.networking.v1.ServiceCIDRSpec` in the Kubernetes API. */
export interface ServiceCIDRSpec {
  cidrs?: string[];
}

/** `io.k8s.api.networking.v1.ServiceCIDRStatus` in the Kubernetes API. */
export interface ServiceCIDRStatus {
  conditions?: metaV1.Condition[];
}
