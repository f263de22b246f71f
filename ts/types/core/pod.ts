import type * as api from "../../generated/core/v1";
import type { Compat, CompatKind, OneOf } from "../compat";
import type { ResourceList } from "../meta";
import type { ObjectMeta } from "../meta/v1";
import type { Container, SELinuxOptions } from "./container";
import type { LocalObjectReference } from "./objects";
import type { Affinity, Toleration } from "./scheduling";
import type { Volume } from "./storage";

/** A pod, as a caller writes it. */
export interface Pod extends CompatKind<api.Pod, { spec: PodSpec; status?: Partial<PodStatus> }> {}

/** A pod, as the server sends it. */
export type PodWithStatus = Pod & { status: PodStatus };

/** A list of pods. */
export type PodList = ResourceList<Pod, "PodList", "v1">;

/** The pods that a workload creates. */
export interface PodTemplateSpec {
  metadata: Partial<ObjectMeta>;
  spec: PodSpec;
}

/** What a pod runs, and where. */
export interface PodSpec extends Compat<
  api.PodSpec,
  never,
  {
    affinity?: Affinity;
    containers: Container[];
    dnsPolicy?: "ClusterFirst" | "ClusterFirstwithHostNet" | "Default";
    imagePullSecrets?: LocalObjectReference[];
    initContainers?: Container[];
    restartPolicy?: "Always" | "Never" | "OnFailure";
    securityContext?: PodSecurityContext;
    tolerations?: Toleration[];
    volumes?: Volume[];
  }
> {}

/** The privileges that a pod's containers share. */
export interface PodSecurityContext extends Compat<
  api.PodSecurityContext,
  never,
  { seLinuxOptions?: SELinuxOptions }
> {}

/** The observed state of a pod. */
export interface PodStatus extends Compat<
  api.PodStatus,
  "hostIP" | "message" | "podIP" | "reason",
  {
    conditions: PodCondition[];
    containerStatuses?: ContainerStatus[];
    initContainerStatuses?: ContainerStatus[];
    phase: "Failed" | "Pending" | "Running" | "Succeeded" | "Unknown";
    qosClass: "BestEffort" | "Burstable" | "Guaranteed";
    startTime: string;
  }
> {}

/** One condition of a pod. */
export interface PodCondition extends Compat<
  api.PodCondition,
  "message" | "reason",
  {
    lastProbeTime: string;
    lastTransitionTime: string;
    status: "False" | "True" | "Unknown";
    type: "Initialized" | "PodScheduled" | "Ready";
  }
> {}

/** The observed state of a container. */
export interface ContainerStatus extends Compat<
  api.ContainerStatus,
  "containerID" | "image" | "imageID" | "name" | "ready" | "restartCount",
  { lastState: ContainerState; state: ContainerState }
> {}

/** The stage that a container is in, if any. */
export type ContainerState =
  | OneOf<{ running: ContainerStateRunning; terminated: ContainerStateTerminated; waiting: ContainerStateWaiting }>
  | Record<string, never>;

/** A container that runs. */
export interface ContainerStateRunning extends Compat<api.ContainerStateRunning, never, { startedAt: string }> {}

/** A container that has exited. */
export interface ContainerStateTerminated extends Compat<
  api.ContainerStateTerminated,
  "containerID" | "exitCode" | "message" | "reason" | "signal",
  { finishedAt: string; startedAt: string }
> {}

/** A container that has yet to start. */
export interface ContainerStateWaiting extends Compat<api.ContainerStateWaiting, "message" | "reason"> {}
