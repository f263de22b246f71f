import type * as api from "../../generated/rbac/v1";
import type { Compat, CompatKind } from "../compat";
import type { RoleRef } from "./v1";

export type { RoleRef };

/** A Role in a version that Kubernetes 1.22 removed. */
export interface Role extends CompatKind<api.Role, { rules: PolicyRule[] }> {}

/** One permission. */
export interface PolicyRule extends Compat<api.PolicyRule, "apiGroups" | "verbs"> {}

/** A RoleBinding in a version that Kubernetes 1.22 removed. */
export interface RoleBinding extends CompatKind<api.RoleBinding, { roleRef: RoleRef; subjects: Subject[] }> {}

/** Who a binding grants its role to. */
export interface Subject extends Compat<api.Subject, "kind" | "name"> {}
