import type * as api from "../../generated/policy/v1";
import type { CompatChoice, CompatKind } from "../compat";
import type { LabelSelector } from "../meta/v1";

/** A PodDisruptionBudget in a version that Kubernetes 1.25 removed. */
export interface PodDisruptionBudget extends CompatKind<api.PodDisruptionBudget, { spec: PodDisruptionBudgetSpec }> {}

/** How many of the selected pods must stay up. */
export type PodDisruptionBudgetSpec = CompatChoice<
  api.PodDisruptionBudgetSpec,
  { maxUnavailable: number | string; minAvailable: number | string },
  { selector: LabelSelector }
>;
