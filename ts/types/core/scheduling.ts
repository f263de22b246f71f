import type * as api from "../../generated/core/v1";
import type { Compat, OneOf } from "../compat";
import type { LabelSelector } from "../meta/v1";

/** Rules for where a pod is scheduled. */
export type Affinity = OneOf<{
  nodeAffinity: NodeAffinity;
  podAffinity: PodAffinity;
  podAntiAffinity: PodAntiAffinity;
}>;

/** The nodes that a pod needs or prefers. */
export interface NodeAffinity {
  preferredDuringSchedulingIgnoredDuringExecution?: PreferredSchedulingTerm[];
  requiredDuringSchedulingIgnoredDuringExecution?: NodeSelector;
}

/** Nodes to prefer, and by how much. */
export interface PreferredSchedulingTerm {
  preference: NodeSelectorTerm;
  weight: number;
}

/** The nodes that match any of the terms. */
export interface NodeSelector {
  nodeSelectorTerms: NodeSelectorTerm[];
}

/** The nodes that meet all of the requirements. */
export interface NodeSelectorTerm extends Compat<
  api.NodeSelectorTerm,
  never,
  { matchExpressions: NodeSelectorRequirement[] }
> {}

/** A test of one label of a node. */
export interface NodeSelectorRequirement extends Compat<api.NodeSelectorRequirement, "key" | "operator" | "values"> {}

/** The pods to be near. */
export interface PodAffinity {
  preferredDuringSchedulingIgnoredDuringExecution?: WeightedPodAffinityTerm[];
  requiredDuringSchedulingIgnoredDuringExecution?: PodAffinityTerm[];
}

/** The pods to keep away from. */
export interface PodAntiAffinity extends PodAffinity {}

/** A set of pods, and what counts as near them. */
export interface PodAffinityTerm extends Compat<api.PodAffinityTerm, never, { labelSelector: LabelSelector }> {}

/** A `PodAffinityTerm`, and how much it counts. */
export interface WeightedPodAffinityTerm {
  podAffinityTerm: PodAffinityTerm;
  weight: number;
}

/** Keeps pods off a node. */
export interface Taint extends Compat<api.Taint, "effect" | "key" | "value", { timeAdded?: string }> {}

/** Lets a pod onto a tainted node. */
export interface Toleration extends Compat<
  api.Toleration,
  never,
  { effect?: "" | "NoExecute" | "NoSchedule" | "PreferNoSchedule"; operator?: "Equal" | "Exists" }
> {}
