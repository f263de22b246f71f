// Karpenter's CustomResourceDefinition is no part of an API server, so these types are not generated.
import type { NodeSelectorRequirement, Taint } from "../../generated/core/v1";
import type { Condition, ObjectMeta } from "../../generated/meta/v1";

/** Karpenter's request for one node. */
export interface NodeClaim {
  apiVersion?: "karpenter.sh/v1";
  kind?: "NodeClaim";
  metadata: ObjectMeta;
  spec: NodeClaimSpec;
  status?: NodeClaimStatus;
}

/** The node that is asked for. */
export interface NodeClaimSpec {
  expireAfter?: string;
  nodeClassRef: { group: string; kind: string; name: string };
  requirements: Array<NodeSelectorRequirement & { minValues?: number }>;
  resources?: { requests?: Record<string, number | string> };
  startupTaints?: Taint[];
  taints?: Taint[];
  terminationGracePeriod?: string;
}

/** The node that was launched. */
export interface NodeClaimStatus {
  allocatable?: Record<string, string>;
  capacity?: Record<string, string>;
  conditions?: Condition[];
  imageID?: string;
  lastPodEventTime?: string;
  nodeName?: string;
  providerID?: string;
}
