// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.apps.v1.ControllerRevision` in the Kubernetes API. */
export interface ControllerRevision {
  apiVersion?: "apps/v1";
  data?: { [key: string]: unknown };
  kind?: "ControllerRevision";
  metadata: metaV1.ObjectMeta;
  revision: number;
}

/** `io.k8s.api.apps.v1.DaemonSet` in the Kubernetes API. */
export interface DaemonSet {
  apiVersion?: "apps/v1";
  kind?: "DaemonSet";
  metadata: metaV1.ObjectMeta;
  spec: DaemonSetSpec;
  status?: DaemonSetStatus;
}

/** `io.k8s.api.apps.v1.DaemonSetCondition` in the Kubernetes API. */
export interface DaemonSetCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.apps.v1.DaemonSetSpec` in the Kubernetes API. */
export interface DaemonSetSpec {
  minReadySeconds?: number;
  revisionHistoryLimit?: number;
  selector: metaV1.LabelSelector;
  template: coreV1.PodTemplateSpec;
  updateStrategy?: DaemonSetUpdateStrategy;
}

/** `io.k8s.api.apps.v1.DaemonSetStatus` in the Kubernetes API. */
export interface DaemonSetStatus {
  collisionCount?: number;
  conditions?: DaemonSetCondition[];
  currentNumberScheduled: number;
  desiredNumberScheduled: number;
  numberAvailable?: number;
  numberMisscheduled: number;
  numberReady: number;
  numberUnavailable?: number;
  observedGeneration?: number;
  updatedNumberScheduled?: number;
}

/** `io.k8s.api.apps.v1.DaemonSetUpdateStrategy` in the Kubernetes API. */
export interface DaemonSetUpdateStrategy {
  rollingUpdate?: RollingUpdateDaemonSet;
  type?: "OnDelete" | "RollingUpdate" | (string & {});
}

/** `io.k8s.api.apps.v1.Deployment` in the Kubernetes API. */
export interface Deployment {
  apiVersion?: "apps/v1";
  kind?: "Deployment";
  metadata: metaV1.ObjectMeta;
  spec: DeploymentSpec;
  status?: DeploymentStatus;
}

/** `io.k8s.api.apps.v1.DeploymentCondition` in the Kubernetes API. */
export interface DeploymentCondition {
  lastTransitionTime?: string | null;
  lastUpdateTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.apps.v1.DeploymentSpec` in the Kubernetes API. */
export interface DeploymentSpec {
  minReadySeconds?: number;
  paused?: boolean;
  progressDeadlineSeconds?: number;
  replicas?: number;
  revisionHistoryLimit?: number;
  selector: metaV1.LabelSelector;
  strategy?: DeploymentStrategy;
  template: coreV1.PodTemplateSpec;
}

/** `io.k8s.api.apps.v1.DeploymentStatus` in the Kubernetes API. */
export interface DeploymentStatus {
  availableReplicas?: number;
  collisionCount?: number;
  conditions?: DeploymentCondition[];
  observedGeneration?: number;
  readyReplicas?: number;
  replicas?: number;
  terminatingReplicas?: number;
  unavailableReplicas?: number;
  updatedReplicas?: number;
}

/** `io.k8s.api.apps.v1.DeploymentStrategy` in the Kubernetes API. */
export interface DeploymentStrategy {
  rollingUpdate?: RollingUpdateDeployment;
  type?: "Recreate" | "RollingUpdate" | (string & {});
}

/** `io.k8s.api.apps.v1.ReplicaSet` in the Kubernetes API. */
export interface ReplicaSet {
  apiVersion?: "apps/v1";
  kind?: "ReplicaSet";
  metadata: metaV1.ObjectMeta;
  spec: ReplicaSetSpec;
  status?: ReplicaSetStatus;
}

/** `io.k8s.api.apps.v1.ReplicaSetCondition` in the Kubernetes API. */
export interface ReplicaSetCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.apps.v1.ReplicaSetSpec` in the Kubernetes API. */
export interface ReplicaSetSpec {
  minReadySeconds?: number;
  replicas?: number;
  selector: metaV1.LabelSelector;
  template?: coreV1.PodTemplateSpec;
}

/** `io.k8s.api.apps.v1.ReplicaSetStatus` in the Kubernetes API. */
export interface ReplicaSetStatus {
  availableReplicas?: number;
  conditions?: ReplicaSetCondition[];
  fullyLabeledReplicas?: number;
  observedGeneration?: number;
  readyReplicas?: number;
  replicas: number;
  terminatingReplicas?: number;
}

/** `io.k8s.api.apps.v1.RollingUpdateDaemonSet` in the Kubernetes API. */
export interface RollingUpdateDaemonSet {
  maxSurge?: number | string;
  maxUnavailable?: number | string;
}

/** `io.k8s.api.apps.v1.RollingUpdateDeployment` in the Kubernetes API. */
export interface RollingUpdateDeployment {
  maxSurge?: number | string;
  maxUnavailable?: number | string;
}

/** `io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy` in the Kubernetes API. */
export interface RollingUpdateStatefulSetStrategy {
  maxUnavailable?: number | string;
  partition?: number;
}

/** `io.k8s.api.apps.v1.StatefulSet` in the Kubernetes API. */
export interface StatefulSet {
  apiVersion?: "apps/v1";
  kind?: "StatefulSet";
  metadata: metaV1.ObjectMeta;
  spec: StatefulSetSpec;
  status?: StatefulSetStatus;
}

/** `io.k8s.api.apps.v1.StatefulSetCondition` in the Kubernetes API. */
export interface StatefulSetCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.apps.v1.StatefulSetOrdinals` in the Kubernetes API. */
export interface StatefulSetOrdinals {
  start?: number;
}

/** `io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy` in the Kubernetes API. */
export interface StatefulSetPersistentVolumeClaimRetentionPolicy {
  whenDeleted?: string;
  whenScaled?: string;
}

/** `io.k8s.api.apps.v1.StatefulSetSpec` in the Kubernetes API. */
export interface StatefulSetSpec {
  minReadySeconds?: number;
  ordinals?: StatefulSetOrdinals;
  persistentVolumeClaimRetentionPolicy?: StatefulSetPersistentVolumeClaimRetentionPolicy;
  podManagementPolicy?: "OrderedReady" | "Parallel" | (string & {});
  replicas?: number;
  revisionHistoryLimit?: number;
  selector: metaV1.LabelSelector;
  serviceName?: string;
  template: coreV1.PodTemplateSpec;
  updateStrategy?: StatefulSetUpdateStrategy;
  volumeClaimTemplates?: coreV1.PersistentVolumeClaim[];
}

/** `io.k8s.api.apps.v1.StatefulSetStatus` in the Kubernetes API. */
export interface StatefulSetStatus {
  availableReplicas?: number;
  collisionCount?: number;
  conditions?: StatefulSetCondition[];
  currentReplicas?: number;
  currentRevision?: string;
  observedGeneration?: number;
  readyReplicas?: number;
  replicas: number;
  updateRevision?: string;
  updatedReplicas?: number;
}

/** `io.k8s.api.apps.v1.StatefulSetUpdateStrategy` in the Kubernetes API. */
export interface StatefulSetUpdateStrategy {
  rollingUpdate?: RollingUpdateStatefulSetStrategy;
  type?: "OnDelete" | "RollingUpdate" | (string & {});
}
