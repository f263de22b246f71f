import type * as api from "../../generated/admissionregistration/v1";
import type { Compat, CompatChoice, CompatKind } from "../compat";
import type { LabelSelector } from "../meta/v1";

/** The `apiVersion` of a webhook configuration. */
export const apiGroup = "admissionregistration.k8s.io/v1";

/** The type of `apiGroup`. */
export type APIGroup = typeof apiGroup;

/** The `kind` of a ValidatingWebhookConfiguration. */
export const validatingWebhookConfigurationKind = "ValidatingWebhookConfiguration";

/** The type of `validatingWebhookConfigurationKind`. */
export type ValidatingWebhookConfigurationKind = typeof validatingWebhookConfigurationKind;

/** Registers webhooks that accept or refuse changes. */
export interface ValidatingWebhookConfiguration extends CompatKind<
  api.ValidatingWebhookConfiguration,
  { webhooks?: ValidatingWebhook[] }
> {}

/** One webhook, and the changes that it sees. */
export interface ValidatingWebhook extends Compat<
  api.ValidatingWebhook,
  "name",
  {
    admissionReviewVersions: Array<"v1" | "v1beta">;
    clientConfig: WebhookClientConfig;
    failurePolicy?: FailurePolicy;
    matchPolicy?: MatchPolicy;
    namespaceSelector?: LabelSelector;
    objectSelector?: LabelSelector;
    rules?: RuleWithOperations[];
    sideEffects: SideEffectClass;
  }
> {}

/** How the server reaches a webhook. */
export type WebhookClientConfig = CompatChoice<api.WebhookClientConfig, { service: ServiceReference; url: string }>;

/** The Service in front of a webhook. */
export interface ServiceReference extends Compat<api.ServiceReference, "name" | "namespace"> {}

/** A set of resources. */
export interface Rule {
  apiGroups: string[];
  apiVersions: string[];
  resources: string[];
  scope?: Scope;
}

/** A set of resources, and of changes to them. */
export type RuleWithOperations = Rule & { operations: OperationType[] };

/** Whether a rule matches namespaced resources, cluster-scoped ones or both. */
export enum Scope {
  Cluster = "Cluster",
  Namespaced = "Namespaced",
  All = "*",
}

/** The sorts of change that a rule matches. */
export enum OperationType {
  All = "*",
  Create = "CREATE",
  Update = "UPDATE",
  Delete = "DELETE",
  Connect = "CONNECT",
}

/** What happens to a change when its webhook cannot be reached. */
export enum FailurePolicy {
  Ignore = "Ignore",
  Fail = "Fail",
}

/** Whether a rule also matches other versions of its resources. */
export enum MatchPolicy {
  Exact = "Exact",
  Equivalent = "Equivalent",
}

/** Whether calling a webhook changes anything. */
export enum SideEffectClass {
  Unknown = "Unknown",
  None = "None",
  Some = "Some",
  NoneOnDryRun = "NoneOnDryRun",
}
