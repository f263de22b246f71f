import type { Registry } from "prom-client";
import type { IKubernetesRESTClient } from "../../client";
import type { Deployment, StatefulSet } from "../../types/apps/v1beta1";
import { BetaWorkloadClient } from "../beta_workload";

/** Deployments of `apps/v1beta1`, which Kubernetes 1.16 removed. */
export class DeploymentResourceClient extends BetaWorkloadClient<Deployment, "Deployment", "apps/v1beta1"> {
  public constructor(client: IKubernetesRESTClient, registry?: Registry) {
    super(client, "/apis/apps/v1beta1", "/deployments", registry);
  }
}

/** StatefulSets of `apps/v1beta1`, which Kubernetes 1.16 removed. */
export class StatefulSetResourceClient extends BetaWorkloadClient<StatefulSet, "StatefulSet", "apps/v1beta1"> {
  public constructor(client: IKubernetesRESTClient, registry?: Registry) {
    super(client, "/apis/apps/v1beta1", "/statefulsets", registry);
  }
}
