import type * as api from "../../generated/networking/v1";
import type * as apps from "../apps/v1";
import type { Compat, CompatChoice, CompatKind } from "../compat";
import type { ResourceList } from "../meta";
import type { LabelSelector } from "../meta/v1";

export type {
  DaemonSetUpdateStrategy,
  OnDeleteDaemonSetUpdateStrategy,
  ReplicaSet,
  ReplicaSetSpec,
  RollingUpdateDaemonSetUpdateStrategy,
} from "../apps/v1";
export type { Deployment, DeploymentSpec, DeploymentStrategy, RollbackConfig } from "../apps/v1beta1";

/** A DaemonSet in a version that Kubernetes 1.16 removed. */
export interface DaemonSet extends apps.DaemonSet {
  spec: DaemonSetSpec;
}

/** A list of DaemonSets. */
export type DaemonSetList = ResourceList<DaemonSet, "DaemonSetList", "extensions/v1beta1">;

/** The desired state of a DaemonSet. */
export interface DaemonSetSpec extends apps.DaemonSetSpec {
  readonly templateGeneration?: number;
}

/** An Ingress in a version that Kubernetes 1.22 removed. */
export interface Ingress extends CompatKind<api.Ingress, { spec: IngressSpec }> {}

/** How HTTP requests reach Services. */
export interface IngressSpec {
  backend?: IngressBackend;
  ingressClassName?: string;
  rules?: IngressRule[];
  tls?: IngressTLS[];
}

/** The routes of one host. */
export interface IngressRule {
  host?: string;
  http: HTTPIngressRuleValue;
}

/** A list of routes. */
export interface HTTPIngressRuleValue {
  paths: HTTPIngressPath[];
}

/** One route. */
export interface HTTPIngressPath extends Compat<api.HTTPIngressPath, never, { backend: IngressBackend }> {}

/** The Service that a route leads to. */
export interface IngressBackend {
  serviceName: string;
  servicePort: number | string;
}

/** The certificate for some hosts. */
export interface IngressTLS extends Compat<api.IngressTLS> {}

/** A NetworkPolicy in a version that Kubernetes 1.16 removed. */
export interface NetworkPolicy extends CompatKind<api.NetworkPolicy, { spec: NetworkPolicySpec }> {}

/** The traffic that the selected pods allow. */
export interface NetworkPolicySpec extends Compat<
  api.NetworkPolicySpec,
  never,
  { ingress: NetworkPolicyIngressRule[]; podSelector: LabelSelector }
> {}

/** Allows some incoming traffic. */
export interface NetworkPolicyIngressRule {
  from?: NetworkPolicyPeer[];
  ports?: NetworkPolicyPort[];
}

/** The other end of allowed traffic. */
export type NetworkPolicyPeer = CompatChoice<
  api.NetworkPolicyPeer,
  { namespaceSelector: LabelSelector; podSelector: LabelSelector }
>;

/** The port of allowed traffic. */
export interface NetworkPolicyPort extends Compat<api.NetworkPolicyPort, never, { protocol?: "TCP" | "UDP" }> {}
