import type { Registry } from "prom-client";
import type { IKubernetesRESTClient } from "../../client";
import type { Deployment } from "../../types/apps/v1beta1";
import { BetaWorkloadClient } from "../beta_workload";

/** Deployments of `extensions/v1beta1`, which Kubernetes 1.16 removed. */
export class DeploymentResourceClient extends BetaWorkloadClient<Deployment, "Deployment", "extensions/v1beta1"> {
  public constructor(client: IKubernetesRESTClient, registry?: Registry) {
    super(client, "/apis/extensions/v1beta1", "/deployments", registry);
  }
}
