// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.flowcontrol.v1.ExemptPriorityLevelConfiguration` in the Kubernetes API. */
export interface ExemptPriorityLevelConfiguration {
  lendablePercent?: number;
  nominalConcurrencyShares?: number;
}

/** `io.k8s.api.flowcontrol.v1.FlowDistinguisherMethod` in the Kubernetes API. */
export interface FlowDistinguisherMethod {
  type: string;
}

/** `io.k8s.api.flowcontrol.v1.FlowSchema` in the Kubernetes API. */
export interface FlowSchema {
  apiVersion?: "flowcontrol.apiserver.k8s.io/v1";
  kind?: "FlowSchema";
  metadata: metaV1.ObjectMeta;
  spec: FlowSchemaSpec;
  status?: FlowSchemaStatus;
}

/** `io.k8s.api.flowcontrol.v1.FlowSchemaCondition` in the Kubernetes API. */
export interface FlowSchemaCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status?: string;
  type?: string;
}

/** `io.k8s.api.flowcontrol.v1.FlowSchemaSpec` in the Kubernetes API. */
export interface FlowSchemaSpec {
  distinguisherMethod?: FlowDistinguisherMethod;
  matchingPrecedence?: number;
  priorityLevelConfiguration: PriorityLevelConfigurationReference;
  rules?: PolicyRulesWithSubjects[];
}

/** `io.k8s.api.flowcontrol.v1.FlowSchemaStatus` in the Kubernetes API. */
export interface FlowSchemaStatus {
  conditions?: FlowSchemaCondition[];
}

/** `io.k8s.api.flowcontrol.v1.GroupSubject` in the Kubernetes API. */
export interface GroupSubject {
  name: string;
}

/** `io.k8s.api.flowcontrol.v1.LimitResponse` in the Kubernetes API. */
export interface LimitResponse {
  queuing?: QueuingConfiguration;
  type: string;
}

/** `io.k8s.api.flowcontrol.v1.LimitedPriorityLevelConfiguration` in the Kubernetes API. */
export interface LimitedPriorityLevelConfiguration {
  borrowingLimitPercent?: number;
  lendablePercent?: number;
  limitResponse?: LimitResponse;
  nominalConcurrencyShares?: number;
}

/** `io.k8s.api.flowcontrol.v1.NonResourcePolicyRule` in the Kubernetes API. */
export interface NonResourcePolicyRule {
  nonResourceURLs: string[];
  verbs: string[];
}

/** `io.k8s.api.flowcontrol.v1.PolicyRulesWithSubjects` in the Kubernetes API. */
export interface PolicyRulesWithSubjects {
  nonResourceRules?: NonResourcePolicyRule[];
  resourceRules?: ResourcePolicyRule[];
  subjects: Subject[];
}

/** `io.k8s.api.flowcontrol.v1.PriorityLevelConfiguration` in the Kubernetes API. */
export interface PriorityLevelConfiguration {
  apiVersion?: "flowcontrol.apiserver.k8s.io/v1";
  kind?: "PriorityLevelConfiguration";
  metadata: metaV1.ObjectMeta;
  spec: PriorityLevelConfigurationSpec;
  status?: PriorityLevelConfigurationStatus;
}

/** `io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationCondition` in the Kubernetes API. */
export interface PriorityLevelConfigurationCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status?: string;
  type?: string;
}

/** `io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationReference` in the Kubernetes API. */
export interface PriorityLevelConfigurationReference {
  name: string;
}

/** `io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationSpec` in the Kubernetes API. */
export interface PriorityLevelConfigurationSpec {
  exempt?: ExemptPriorityLevelConfiguration;
  limited?: LimitedPriorityLevelConfiguration;
  type: string;
}

/** `io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationStatus` in the Kubernetes API. */
export interface PriorityLevelConfigurationStatus {
  conditions?: PriorityLevelConfigurationCondition[];
}

/** `io.k8s.api.flowcontrol.v1.QueuingConfiguration` in the Kubernetes API. */
export interface QueuingConfiguration {
  handSize?: number;
  queueLengthLimit?: number;
  queues?: number;
}

/** `io.k8s.api.flowcontrol.v1.ResourcePolicyRule` in the Kubernetes API. */
export interface ResourcePolicyRule {
  apiGroups: string[];
  clusterScope?: boolean;
  namespaces?: string[];
  resources: string[];
  verbs: string[];
}

/** `io.k8s.api.flowcontrol.v1.ServiceAccountSubject` in the Kubernetes API. */
export interface ServiceAccountSubject {
  name: string;
  namespace: string;
}

/** `io.k8s.api.flowcontrol.v1.Subject` in the Kubernetes API. */
export interface Subject {
  group?: GroupSubject;
  kind: string;
  serviceAccount?: ServiceAccountSubject;
  user?: UserSubject;
}

/** `io.k8s.api.flowcontrol.v1.UserSubject` in the Kubernetes API. */
export interface UserSubject {
  name: string;
}
