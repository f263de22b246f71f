// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIService` in the Kubernetes API. */
export interface APIService {
  apiVersion?: "apiregistration.k8s.io/v1";
  kind?: "APIService";
  metadata: metaV1.ObjectMeta;
  spec: APIServiceSpec;
  status?: APIServiceStatus;
}

/** `io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceCondition` in the Kubernetes API. */
export interface APIServiceCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceSpec` in the Kubernetes API. */
export interface APIServiceSpec {
  caBundle?: string;
  group?: string;
  groupPriorityMinimum: number;
  insecureSkipTLSVerify?: boolean;
  service?: ServiceReference;
  version?: string;
  versionPriority: number;
}

/** `io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceStatus` in the Kubernetes API. */
export interface APIServiceStatus {
  conditions?: APIServiceCondition[];
}

/** `io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.ServiceReference` in the Kubernetes API. */
export interface ServiceReference {
  name?: string;
  namespace?: string;
  port?: number;
}
