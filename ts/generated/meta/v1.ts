// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.

/** `io.k8s.apimachinery.pkg.apis.meta.v1.Condition` in the Kubernetes API. */
export interface Condition {
  lastTransitionTime: string;
  message: string;
  observedGeneration?: number;
  reason: string;
  status: string;
  type: string;
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions` in the Kubernetes API. */
export interface DeleteOptions {
  apiVersion?: string;
  dryRun?: string[];
  gracePeriodSeconds?: number;
  ignoreStoreReadErrorWithClusterBreakingPotential?: boolean;
  kind?: string;
  orphanDependents?: boolean;
  preconditions?: Preconditions;
  propagationPolicy?: string;
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.FieldSelectorRequirement` in the Kubernetes API. */
export interface FieldSelectorRequirement {
  key: string;
  operator: string;
  values?: string[];
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector` in the Kubernetes API. */
export interface LabelSelector {
  matchExpressions?: LabelSelectorRequirement[];
  matchLabels?: { [key: string]: string };
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement` in the Kubernetes API. */
export interface LabelSelectorRequirement {
  key: string;
  operator: string;
  values?: string[];
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry` in the Kubernetes API. */
export interface ManagedFieldsEntry {
  apiVersion?: string;
  fieldsType?: string;
  fieldsV1?: { [key: string]: unknown };
  manager?: string;
  operation?: string;
  subresource?: string;
  time?: string;
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta` in the Kubernetes API. */
export interface ObjectMeta {
  annotations?: { [key: string]: string };
  creationTimestamp?: string;
  deletionGracePeriodSeconds?: number;
  deletionTimestamp?: string;
  finalizers?: string[];
  generateName?: string;
  generation?: number;
  labels?: { [key: string]: string };
  managedFields?: ManagedFieldsEntry[];
  name: string;
  namespace?: string;
  ownerReferences?: OwnerReference[];
  resourceVersion?: string;
  selfLink?: string;
  uid?: string;
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference` in the Kubernetes API. */
export interface OwnerReference {
  apiVersion: string;
  blockOwnerDeletion?: boolean;
  controller?: boolean;
  kind: string;
  name: string;
  uid: string;
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.PartialObjectMeta` in the Kubernetes API. */
export interface PartialObjectMeta {
  annotations?: { [key: string]: string };
  creationTimestamp?: string;
  deletionGracePeriodSeconds?: number;
  deletionTimestamp?: string;
  finalizers?: string[];
  generateName?: string;
  generation?: number;
  labels?: { [key: string]: string };
  managedFields?: ManagedFieldsEntry[];
  name?: string;
  namespace?: string;
  ownerReferences?: OwnerReference[];
  resourceVersion?: string;
  selfLink?: string;
  uid?: string;
}

/** `io.k8s.apimachinery.pkg.apis.meta.v1.Preconditions` in the Kubernetes API. */
export interface Preconditions {
  resourceVersion?: string;
  uid?: string;
}
