// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.authentication.v1.BoundObjectReference` in the Kubernetes API. */
export interface BoundObjectReference {
  apiVersion?: string;
  kind?: string;
  name?: string;
  uid?: string;
}

/** `io.k8s.api.authentication.v1.SelfSubjectReview` in the Kubernetes API. */
export interface SelfSubjectReview {
  apiVersion?: "authentication.k8s.io/v1";
  kind?: "SelfSubjectReview";
  metadata?: metaV1.PartialObjectMeta;
  status?: SelfSubjectReviewStatus;
}

/** `io.k8s.api.authentication.v1.SelfSubjectReviewStatus` in the Kubernetes API. */
export interface SelfSubjectReviewStatus {
  userInfo?: UserInfo;
}

/** `io.k8s.api.authentication.v1.TokenRequest` in the Kubernetes API. */
export interface TokenRequest {
  apiVersion?: "authentication.k8s.io/v1";
  kind?: "TokenRequest";
  metadata: metaV1.ObjectMeta;
  spec: TokenRequestSpec;
  status?: TokenRequestStatus;
}

/** `io.k8s.api.authentication.v1.TokenRequestSpec` in the Kubernetes API. */
export interface TokenRequestSpec {
  audiences: string[] | null;
  boundObjectRef?: BoundObjectReference | null;
  expirationSeconds?: number;
}

/** `io.k8s.api.authentication.v1.TokenRequestStatus` in the Kubernetes API. */
export interface TokenRequestStatus {
  expirationTimestamp: string | null;
  token: string;
}

/** `io.k8s.api.authentication.v1.TokenReview` in the Kubernetes API. */
export interface TokenReview {
  apiVersion?: "authentication.k8s.io/v1";
  kind?: "TokenReview";
  metadata?: metaV1.PartialObjectMeta;
  spec: TokenReviewSpec;
  status?: TokenReviewStatus;
}

/** `io.k8s.api.authentication.v1.TokenReviewSpec` in the Kubernetes API. */
export interface TokenReviewSpec {
  audiences?: string[];
  token?: string;
}

/** `io.k8s.api.authentication.v1.TokenReviewStatus` in the Kubernetes API. */
export interface TokenReviewStatus {
  audiences?: string[];
  authenticated?: boolean;
  error?: string;
  user?: UserInfo;
}

/** `io.k8s.api.authentication.v1.UserInfo` in the Kubernetes API. */
export interface UserInfo {
  extra?: { [key: string]: string[] };
  groups?: string[];
  uid?: string;
  username?: string;
}
