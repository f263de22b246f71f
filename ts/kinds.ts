// Short names for the common kinds. `ferrokube/kinds/<group>/<version>` has every type of a group-version.
import type { DaemonSet, Deployment, ReplicaSet, StatefulSet } from "./generated/apps/v1";
import type { CronJob, Job } from "./generated/batch/v1";
import type { ObjectMeta } from "./generated/meta/v1";

export type { Served } from "./apis/clients";
export type {
  MutatingWebhookConfiguration,
  ValidatingWebhookConfiguration,
  RuleWithOperations as KubeRuleWithOperations,
  WebhookClientConfig as KubeWebhookClientConfig,
} from "./generated/admissionregistration/v1";
export type { DaemonSet, Deployment, ReplicaSet, StatefulSet } from "./generated/apps/v1";
export type { TokenRequest as Token } from "./generated/authentication/v1";
export type { HorizontalPodAutoscaler as HPA } from "./generated/autoscaling/v2";
export type { CronJob, Job } from "./generated/batch/v1";
export type { Lease } from "./generated/coordination/v1";
export type {
  ConfigMap,
  Container as KubeContainer,
  Endpoints as Endpoint,
  Event,
  LimitRange,
  Namespace,
  Node,
  PersistentVolume,
  PersistentVolumeClaim,
  Pod,
  PodSpec as KubePodSpec,
  Probe as KubeContainerProbe,
  ResourceQuota,
  Secret,
  Service,
  ServiceAccount,
  Volume as KubeVolume,
} from "./generated/core/v1";
export type { LabelSelector, ObjectMeta as KubeMetadata } from "./generated/meta/v1";
export type { Ingress, IngressClass, NetworkPolicy } from "./generated/networking/v1";
export type { RuntimeClass } from "./generated/node/v1";
export type { PodDisruptionBudget as PDB } from "./generated/policy/v1";
export type { ClusterRole, ClusterRoleBinding, Role, RoleBinding } from "./generated/rbac/v1";
export type { PriorityClass } from "./generated/scheduling/v1";
export type { StorageClass } from "./generated/storage/v1";
export type { VerticalPodAutoscaler as VPA } from "./types/autoscaling/vpa";
export type { NodeClaim } from "./types/karpenter/v1";

/** An object of any kind. Built-in objects that come from a list have no `kind`. */
export interface KubernetesObject {
  apiVersion?: string;
  kind?: string;
  metadata: ObjectMeta;
  [field: string]: any;
}

/** A point in time. The server sends RFC 3339 text, or `null` if there is none. */
export type Time = number | string | null;

/** What the conditions of all kinds have in common. */
export interface KubeCondition {
  lastProbeTime?: Time;
  lastTransitionTime?: Time;
  lastUpdateTime?: Time;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** A kind that runs pods from a template. */
export type Workload = CronJob | DaemonSet | Deployment | Job | ReplicaSet | StatefulSet;
