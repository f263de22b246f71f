// Only types: naming them, not `export *`, keeps these modules from being loaded.
export type { APIExtensionsAPI, APIExtensionsV1API, APIExtensionsV1beta1API } from "./apiextensions";
export type { AppsAPI, AppsV1API, AppsV1beta1API } from "./apps";
export type { AutoscalingAPI, AutoscalingV1API } from "./autoscaling";
export type { BatchAPI, BatchV1API, BatchV1beta1API } from "./batch";
export type { CoreAPI, CoreV1API } from "./core";
export type { ExtensionsAPI, ExtensionsV1beta1API } from "./extensions";
export type { PolicyAPI, PolicyV1beta1API } from "./policy";
export type { RBACAPI, RBACV1API, RBACV1beta1API } from "./rbac";
