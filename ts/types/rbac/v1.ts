import type * as api from "../../generated/rbac/v1";
import type { Compat, CompatKind } from "../compat";
import type { LabelSelector, ObjectMeta } from "../meta/v1";

/** Permissions within one namespace. */
export interface Role extends CompatKind<api.Role, { rules: PolicyRule[] }> {}

/** Permissions that belong to no namespace. */
export interface ClusterRole<M = ObjectMeta> extends CompatKind<
  api.ClusterRole,
  { aggregationRule?: AggregationRule; rules: PolicyRule[] },
  M
> {}

/** The ClusterRoles whose rules a ClusterRole collects. */
export interface AggregationRule {
  clusterRoleSelectors?: LabelSelector[];
}

/** One permission. The server knows `resources`, not `recources`, and takes only arrays. */
export interface PolicyRule extends Compat<
  api.PolicyRule,
  never,
  { apiGroups?: string[] | string; recources?: string[] | "ResourceAll"; verbs?: string[] | "VerbAll" }
> {}

/** Grants a role within one namespace. */
export interface RoleBinding extends CompatKind<api.RoleBinding, { roleRef: RoleRef; subjects: Subject[] }> {}

/** Grants a ClusterRole everywhere. */
export interface ClusterRoleBinding<M = ObjectMeta> extends CompatKind<
  api.ClusterRoleBinding,
  { roleRef: RoleRef; subjects: Subject[] },
  M
> {}

/** The role that a binding grants. */
export interface RoleRef extends Compat<api.RoleRef, "apiGroup" | "kind" | "name"> {}

/** Who a binding grants its role to. */
export type Subject = NamespacedSubject | NonNamespacedSubject;

/** A ServiceAccount as a subject. */
export interface NamespacedSubject {
  kind: "ServiceAccount";
  name: string;
  namespace: string;
  apiGroup?: string;
}

/** A user or group as a subject. */
export interface NonNamespacedSubject {
  kind: "Group" | "User";
  name: string;
  apiGroup?: string;
}
