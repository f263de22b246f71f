// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.admissionregistration.v1.AuditAnnotation` in the Kubernetes API. */
export interface AuditAnnotation {
  key: string;
  valueExpression: string;
}

/** `io.k8s.api.admissionregistration.v1.ExpressionWarning` in the Kubernetes API. */
export interface ExpressionWarning {
  fieldRef: string;
  warning: string;
}

/** `io.k8s.api.admissionregistration.v1.MatchCondition` in the Kubernetes API. */
export interface MatchCondition {
  expression: string;
  name: string;
}

/** `io.k8s.api.admissionregistration.v1.MatchResources` in the Kubernetes API. */
export interface MatchResources {
  excludeResourceRules?: NamedRuleWithOperations[];
  matchPolicy?: "Equivalent" | "Exact" | (string & {});
  namespaceSelector?: metaV1.LabelSelector;
  objectSelector?: metaV1.LabelSelector;
  resourceRules?: NamedRuleWithOperations[];
}

/** `io.k8s.api.admissionregistration.v1.MutatingWebhook` in the Kubernetes API. */
export interface MutatingWebhook {
  admissionReviewVersions: string[];
  clientConfig: WebhookClientConfig;
  failurePolicy?: "Fail" | "Ignore" | (string & {});
  matchConditions?: MatchCondition[];
  matchPolicy?: "Equivalent" | "Exact" | (string & {});
  name: string;
  namespaceSelector?: metaV1.LabelSelector;
  objectSelector?: metaV1.LabelSelector;
  reinvocationPolicy?: string;
  rules?: RuleWithOperations[];
  sideEffects: "None" | "NoneOnDryRun" | "Some" | "Unknown" | (string & {});
  timeoutSeconds?: number;
}

/** `io.k8s.api.admissionregistration.v1.MutatingWebhookConfiguration` in the Kubernetes API. */
export interface MutatingWebhookConfiguration {
  apiVersion?: "admissionregistration.k8s.io/v1";
  kind?: "MutatingWebhookConfiguration";
  metadata: metaV1.ObjectMeta;
  webhooks?: MutatingWebhook[];
}

/** `io.k8s.api.admissionregistration.v1.NamedRuleWithOperations` in the Kubernetes API. */
export interface NamedRuleWithOperations {
  apiGroups?: string[];
  apiVersions?: string[];
  operations?: ("*" | "CONNECT" | "CREATE" | "DELETE" | "UPDATE" | (string & {}))[];
  resourceNames?: string[];
  resources?: string[];
  scope?: string;
}

/** `io.k8s.api.admissionregistration.v1.ParamKind` in the Kubernetes API. */
export interface ParamKind {
  apiVersion?: string;
  kind?: string;
}

/** `io.k8s.api.admissionregistration.v1.ParamRef` in the Kubernetes API. */
export interface ParamRef {
  name?: string;
  namespace?: string;
  parameterNotFoundAction?: string;
  selector?: metaV1.LabelSelector;
}

/** `io.k8s.api.admissionregistration.v1.RuleWithOperations` in the Kubernetes API. */
export interface RuleWithOperations {
  apiGroups?: string[];
  apiVersions?: string[];
  operations?: ("*" | "CONNECT" | "CREATE" | "DELETE" | "UPDATE" | (string & {}))[];
  resources?: string[];
  scope?: string;
}

/** `io.k8s.api.admissionregistration.v1.ServiceReference` in the Kubernetes API. */
export interface ServiceReference {
  name: string;
  namespace: string;
  path?: string;
  port?: number;
}

/** `io.k8s.api.admissionregistration.v1.TypeChecking` in the Kubernetes API. */
export interface TypeChecking {
  expressionWarnings?: ExpressionWarning[];
}

/** `io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicy` in the Kubernetes API. */
export interface ValidatingAdmissionPolicy {
  apiVersion?: "admissionregistration.k8s.io/v1";
  kind?: "ValidatingAdmissionPolicy";
  metadata: metaV1.ObjectMeta;
  spec?: ValidatingAdmissionPolicySpec;
  status?: ValidatingAdmissionPolicyStatus;
}

/** `io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBinding` in the Kubernetes API. */
export interface ValidatingAdmissionPolicyBinding {
  apiVersion?: "admissionregistration.k8s.io/v1";
  kind?: "ValidatingAdmissionPolicyBinding";
  metadata: metaV1.ObjectMeta;
  spec?: ValidatingAdmissionPolicyBindingSpec;
}

/** `io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec` in the Kubernetes API. */
export interface ValidatingAdmissionPolicyBindingSpec {
  matchResources?: MatchResources;
  paramRef?: ParamRef;
  policyName?: string;
  validationActions?: ("Audit" | "Deny" | "Warn" | (string & {}))[];
}

/** `io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicySpec` in the Kubernetes API. */
export interface ValidatingAdmissionPolicySpec {
  auditAnnotations?: AuditAnnotation[];
  failurePolicy?: "Fail" | "Ignore" | (string & {});
  matchConditions?: MatchCondition[];
  matchConstraints?: MatchResources;
  paramKind?: ParamKind;
  validations?: Validation[];
  variables?: Variable[];
}

/** `io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyStatus` in the Kubernetes API. */
export interface ValidatingAdmissionPolicyStatus {
  conditions?: metaV1.Condition[];
  observedGeneration?: number;
  typeChecking?: TypeChecking;
}

/** `io.k8s.api.admissionregistration.v1.ValidatingWebhook` in the Kubernetes API. */
export interface ValidatingWebhook {
  admissionReviewVersions: string[];
  clientConfig: WebhookClientConfig;
  failurePolicy?: "Fail" | "Ignore" | (string & {});
  matchConditions?: MatchCondition[];
  matchPolicy?: "Equivalent" | "Exact" | (string & {});
  name: string;
  namespaceSelector?: metaV1.LabelSelector;
  objectSelector?: metaV1.LabelSelector;
  rules?: RuleWithOperations[];
  sideEffects: "None" | "NoneOnDryRun" | "Some" | "Unknown" | (string & {});
  timeoutSeconds?: number;
}

/** `io.k8s.api.admissionregistration.v1.ValidatingWebhookConfiguration` in the Kubernetes API. */
export interface ValidatingWebhookConfiguration {
  apiVersion?: "admissionregistration.k8s.io/v1";
  kind?: "ValidatingWebhookConfiguration";
  metadata: metaV1.ObjectMeta;
  webhooks?: ValidatingWebhook[];
}

/** `io.k8s.api.admissionregistration.v1.Validation` in the Kubernetes API. */
export interface Validation {
  expression: string;
  message?: string;
  messageExpression?: string;
  reason?: string;
}

/** `io.k8s.api.admissionregistration.v1.Variable` in the Kubernetes API. */
export interface Variable {
  expression: string;
  name: string;
}

/** `io.k8s.api.admissionregistration.v1.WebhookClientConfig` in the Kubernetes API. */
export interface WebhookClientConfig {
  caBundle?: string;
  service?: ServiceReference;
  url?: string;
}
