import type { INamespacedResourceClient, IResourceClient } from "../resource";
import type * as v1 from "../types/rbac/v1";
import type * as v1beta1 from "../types/rbac/v1beta1";

/** The versions of the `rbac.authorization.k8s.io` group that every `IKubernetesAPI` has. */
export interface RBACAPI {
  v1(): RBACV1API;
  v1beta1(): RBACV1beta1API;
}

/** The resources of `rbac.authorization.k8s.io/v1` that every `IKubernetesAPI` has. */
export interface RBACV1API {
  clusterRoleBindings(): IResourceClient<v1.ClusterRoleBinding, "ClusterRoleBinding", "rbac.authorization.k8s.io/v1">;
  clusterRoles(): IResourceClient<v1.ClusterRole, "ClusterRole", "rbac.authorization.k8s.io/v1">;
  roleBindings(): INamespacedResourceClient<v1.RoleBinding, "RoleBinding", "rbac.authorization.k8s.io/v1">;
  roles(): INamespacedResourceClient<v1.Role, "Role", "rbac.authorization.k8s.io/v1">;
}

/** The resources of `rbac.authorization.k8s.io/v1beta1` that every `IKubernetesAPI` has. */
export interface RBACV1beta1API {
  roleBindings(): INamespacedResourceClient<v1beta1.RoleBinding, "RoleBinding", "rbac.authorization.k8s.io/v1beta1">;
  roles(): INamespacedResourceClient<v1beta1.Role, "Role", "rbac.authorization.k8s.io/v1beta1">;
}
