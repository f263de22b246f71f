// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.authorization.v1.FieldSelectorAttributes` in the Kubernetes API. */
export interface FieldSelectorAttributes {
  rawSelector?: string;
  requirements?: metaV1.FieldSelectorRequirement[];
}

/** `io.k8s.api.authorization.v1.LabelSelectorAttributes` in the Kubernetes API. */
export interface LabelSelectorAttributes {
  rawSelector?: string;
  requirements?: metaV1.LabelSelectorRequirement[];
}

/** `io.k8s.api.authorization.v1.LocalSubjectAccessReview` in the Kubernetes API. */
export interface LocalSubjectAccessReview {
  apiVersion?: "authorization.k8s.io/v1";
  kind?: "LocalSubjectAccessReview";
  metadata?: metaV1.PartialObjectMeta;
  spec: SubjectAccessReviewSpec;
  status?: SubjectAccessReviewStatus;
}

/** `io.k8s.api.authorization.v1.NonResourceAttributes` in the Kubernetes API. */
export interface NonResourceAttributes {
  path?: string;
  verb?: string;
}

/** `io.k8s.api.authorization.v1.NonResourceRule` in the Kubernetes API. */
export interface NonResourceRule {
  nonResourceURLs?: string[];
  verbs: string[];
}

/** `io.k8s.api.authorization.v1.ResourceAttributes` in the Kubernetes API. */
export interface ResourceAttributes {
  fieldSelector?: FieldSelectorAttributes;
  group?: string;
  labelSelector?: LabelSelectorAttributes;
  name?: string;
  namespace?: string;
  resource?: string;
  subresource?: string;
  verb?: string;
  version?: string;
}

/** `io.k8s.api.authorization.v1.ResourceRule` in the Kubernetes API. */
export interface ResourceRule {
  apiGroups?: string[];
  resourceNames?: string[];
  resources?: string[];
  verbs: string[];
}

/** `io.k8s.api.authorization.v1.SelfSubjectAccessReview` in the Kubernetes API. */
export interface SelfSubjectAccessReview {
  apiVersion?: "authorization.k8s.io/v1";
  kind?: "SelfSubjectAccessReview";
  metadata?: metaV1.PartialObjectMeta;
  spec: SelfSubjectAccessReviewSpec;
  status?: SubjectAccessReviewStatus;
}

/** `io.k8s.api.authorization.v1.SelfSubjectAccessReviewSpec` in the Kubernetes API. */
export interface SelfSubjectAccessReviewSpec {
  nonResourceAttributes?: NonResourceAttributes;
  resourceAttributes?: ResourceAttributes;
}

/** `io.k8s.api.authorization.v1.SelfSubjectRulesReview` in the Kubernetes API. */
export interface SelfSubjectRulesReview {
  apiVersion?: "authorization.k8s.io/v1";
  kind?: "SelfSubjectRulesReview";
  metadata?: metaV1.PartialObjectMeta;
  spec: SelfSubjectRulesReviewSpec;
  status?: SubjectRulesReviewStatus;
}

/** `io.k8s.api.authorization.v1.SelfSubjectRulesReviewSpec` in the Kubernetes API. */
export interface SelfSubjectRulesReviewSpec {
  namespace?: string;
}

/** `io.k8s.api.authorization.v1.SubjectAccessReview` in the Kubernetes API. */
export interface SubjectAccessReview {
  apiVersion?: "authorization.k8s.io/v1";
  kind?: "SubjectAccessReview";
  metadata?: metaV1.PartialObjectMeta;
  spec: SubjectAccessReviewSpec;
  status?: SubjectAccessReviewStatus;
}

/** `io.k8s.api.authorization.v1.SubjectAccessReviewSpec` in the Kubernetes API. */
export interface SubjectAccessReviewSpec {
  extra?: { [key: string]: string[] };
  groups?: string[];
  nonResourceAttributes?: NonResourceAttributes;
  resourceAttributes?: ResourceAttributes;
  uid?: string;
  user?: string;
}

/** `io.k8s.api.authorization.v1.SubjectAccessReviewStatus` in the Kubernetes API. */
export interface SubjectAccessReviewStatus {
  allowed: boolean;
  denied?: boolean;
  evaluationError?: string;
  reason?: string;
}

/** `io.k8s.api.authorization.v1.SubjectRulesReviewStatus` in the Kubernetes API. */
export interface SubjectRulesReviewStatus {
  evaluationError?: string;
  incomplete: boolean;
  nonResourceRules: NonResourceRule[] | null;
  resourceRules: ResourceRule[] | null;
}
