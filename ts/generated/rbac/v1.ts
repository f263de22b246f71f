// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.rbac.v1.AggregationRule` in the Kubernetes API. */
export interface AggregationRule {
  clusterRoleSelectors?: metaV1.LabelSelector[];
}

/** `io.k8s.api.rbac.v1.ClusterRole` in the Kubernetes API. */
export interface ClusterRole {
  aggregationRule?: AggregationRule;
  apiVersion?: "rbac.authorization.k8s.io/v1";
  kind?: "ClusterRole";
  metadata: metaV1.ObjectMeta;
  rules?: PolicyRule[] | null;
}

/** `io.k8s.api.rbac.v1.ClusterRoleBinding` in the Kubernetes API. */
export interface ClusterRoleBinding {
  apiVersion?: "rbac.authorization.k8s.io/v1";
  kind?: "ClusterRoleBinding";
  metadata: metaV1.ObjectMeta;
  roleRef: RoleRef;
  subjects?: Subject[];
}

/** `io.k8s.api.rbac.v1.PolicyRule` in the Kubernetes API. */
export interface PolicyRule {
  apiGroups?: string[];
  nonResourceURLs?: string[];
  resourceNames?: string[];
  resources?: string[];
  verbs: string[];
}

/** `io.k8s.api.rbac.v1.Role` in the Kubernetes API. */
export interface Role {
  apiVersion?: "rbac.authorization.k8s.io/v1";
  kind?: "Role";
  metadata: metaV1.ObjectMeta;
  rules?: PolicyRule[] | null;
}

/** `io.k8s.api.rbac.v1.RoleBinding` in the Kubernetes API. */
export interface RoleBinding {
  apiVersion?: "rbac.authorization.k8s.io/v1";
  kind?: "RoleBinding";
  metadata: metaV1.ObjectMeta;
  roleRef: RoleRef;
  subjects?: Subject[];
}

/** `io.k8s.api.rbac.v1.RoleRef` in the Kubernetes API. */
export interface RoleRef {
  apiGroup: string;
  kind: string;
  name: string;
}

/** `io.k8s.api.rbac.v1.Subject` in the Kubernetes API. */
export interface Subject {
  apiGroup?: string;
  kind: string;
  name: string;
  namespace?: string;
}
