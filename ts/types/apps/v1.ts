import type * as api from "../../generated/apps/v1";
import type { Compat, CompatKind } from "../compat";
import type { PersistentVolumeClaim, PodTemplateSpec } from "../core/v1";
import type { ResourceList } from "../meta";
import type { LabelSelector, ObjectMeta } from "../meta/v1";

interface Pods {
  selector?: LabelSelector;
  template: PodTemplateSpec;
}

/** Interchangeable pods, with rolling updates. */
export interface Deployment extends CompatKind<api.Deployment, { spec: DeploymentSpec }> {}

/** The desired state of a Deployment. */
export interface DeploymentSpec extends Compat<api.DeploymentSpec, never, { strategy?: DeploymentStrategy } & Pods> {}

/** How a Deployment replaces its pods. */
export interface DeploymentStrategy {
  type?: "Recreate" | "RollingUpdate";
  rollingUpdate?: Required<api.RollingUpdateDeployment>;
}

/** A fixed number of identical pods. */
export interface ReplicaSet extends CompatKind<api.ReplicaSet, { spec: ReplicaSetSpec }> {}

/** The desired state of a ReplicaSet. */
export interface ReplicaSetSpec extends Compat<api.ReplicaSetSpec, "replicas", Pods> {}

/** One pod on each node. */
export interface DaemonSet extends CompatKind<api.DaemonSet, { spec: DaemonSetSpec }> {}

/** A list of DaemonSets. */
export type DaemonSetList = ResourceList<DaemonSet, "DaemonSetList", "apps/v1">;

/** The desired state of a DaemonSet. */
export interface DaemonSetSpec extends Compat<
  api.DaemonSetSpec,
  never,
  { updateStrategy?: DaemonSetUpdateStrategy } & Pods
> {}

/** How a DaemonSet replaces its pods. */
export type DaemonSetUpdateStrategy = OnDeleteDaemonSetUpdateStrategy | RollingUpdateDaemonSetUpdateStrategy;

/** Replaces a pod when someone deletes it. */
export interface OnDeleteDaemonSetUpdateStrategy {
  type: "OnDelete";
}

/** Replaces pods a few at a time. */
export interface RollingUpdateDaemonSetUpdateStrategy {
  type: "RollingUpdate";
  rollingUpdate?: Compat<api.RollingUpdateDaemonSet, "maxUnavailable">;
}

/** Pods with stable names and storage. */
export interface StatefulSet extends CompatKind<api.StatefulSet, { spec: StatefulSetSpec }> {}

/** The desired state of a StatefulSet. */
export interface StatefulSetSpec extends Compat<
  api.StatefulSetSpec,
  "replicas" | "serviceName",
  {
    podManagementPolicy?: "OrderedReady" | "Parallel";
    updateStrategy?: StatefulSetUpdateStrategy;
    volumeClaimTemplates?: PersistentVolumeClaim<Partial<ObjectMeta>>[];
  } & Pods
> {}

/** How a StatefulSet replaces its pods. */
export type StatefulSetUpdateStrategy =
  | { type: "OnDelete" }
  | { type: "RollingUpdate"; rollingUpdate?: Compat<api.RollingUpdateStatefulSetStrategy, "partition"> };
