import type * as v1 from "./v1";

export type { DeploymentStrategy, StatefulSet, StatefulSetSpec, StatefulSetUpdateStrategy } from "./v1";

/** A Deployment in a version that Kubernetes 1.16 removed. */
export interface Deployment extends v1.Deployment {
  spec: DeploymentSpec;
}

/** The desired state of a Deployment. */
export interface DeploymentSpec extends v1.DeploymentSpec {
  rollbackTo?: RollbackConfig;
}

/** The revision to go back to. */
export interface RollbackConfig {
  revision: number;
}
