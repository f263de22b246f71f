import type { Registry } from "prom-client";
import type { IKubernetesRESTClient } from "../client";
import type { PodClient } from "../pods/client";
import { CustomResourceClient, NamespacedResourceClient, ResourceClient, ServiceAccountClient } from "../resource";
import type { VerticalPodAutoscaler } from "../types/autoscaling/vpa";
import type { Service } from "../types/core/v1";
import type { NodeClaim } from "../types/karpenter/v1";
import * as apps from "./apps/v1beta1";
import * as extensions from "./extensions/v1beta1";

/** What every client is made from. */
export interface Connection {
  client: IKubernetesRESTClient;
  registry: Registry | undefined;
}

/**
 * The accessors that need more than a plain client, by group, version and name. An entry here replaces that of the
 * tables or adds to them, and what it returns is the accessor's type.
 */
export const specialAccessors = {
  apps: {
    v1beta1: {
      deployments: ({ client, registry }: Connection) => new apps.DeploymentResourceClient(client, registry),
      statefulSets: ({ client, registry }: Connection) => new apps.StatefulSetResourceClient(client, registry),
    },
  },
  autoscaling: { v1: { verticalPodAutoscalers } },
  core: { v1: { pods, serviceAccounts, services } },
  extensions: {
    v1beta1: {
      deployments: ({ client, registry }: Connection) => new extensions.DeploymentResourceClient(client, registry),
    },
  },
  karpenter: { v1: { nodeClaims } },
};

function pods({ client, registry }: Connection): PodClient {
  const { PodClient } = require("../pods/client") as typeof import("../pods/client");
  return new PodClient(client, registry);
}

function serviceAccounts({ client, registry }: Connection): ServiceAccountClient {
  return new ServiceAccountClient(client, registry);
}

function services({ client, registry }: Connection): NamespacedResourceClient<Service, "Service", "v1"> {
  const resources = new NamespacedResourceClient<Service, "Service", "v1">(client, "/api/v1", "/services", registry);
  // Servers before 1.23 refuse it, and users' mocks expect single deletes.
  resources.supportsCollectionDeletion = false;
  return resources;
}

type VPAClient = CustomResourceClient<VerticalPodAutoscaler, "VerticalPodAutoscaler", "autoscaling.k8s.io/v1">;

function verticalPodAutoscalers({ client, registry }: Connection): VPAClient {
  const apiVersion = "autoscaling.k8s.io/v1";
  const inner = new NamespacedResourceClient<
    VerticalPodAutoscaler,
    "VerticalPodAutoscaler",
    typeof apiVersion,
    VerticalPodAutoscaler
  >(client, `/apis/${apiVersion}`, "/verticalpodautoscalers", registry);
  return new CustomResourceClient(inner, "VerticalPodAutoscaler", apiVersion);
}

type NodeClaimClient = Omit<
  CustomResourceClient<NodeClaim, "NodeClaim", "karpenter.sh/v1">,
  "namespace" | "allNamespaces"
>;

function nodeClaims({ client, registry }: Connection): NodeClaimClient {
  const apiVersion = "karpenter.sh/v1";
  // A cluster-scoped client lacks only the two methods that `NodeClaimClient` leaves out.
  const inner = new ResourceClient(client, `/apis/${apiVersion}`, "/nodeclaims", registry);
  return new CustomResourceClient(
    inner as NamespacedResourceClient<NodeClaim, "NodeClaim", typeof apiVersion>,
    "NodeClaim",
    apiVersion,
  );
}
