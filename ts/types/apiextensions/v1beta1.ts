import type * as api from "../../generated/apiextensions/v1";
import type { CompatKind, OneOf } from "../compat";
import type { JSONSchema } from "./schema";
import type { CustomResourceDefinitionNames, CustomResourceSubresources } from "./v1";

export type {
  CustomResourceDefinitionNames,
  CustomResourceSubresources,
  CustomResourceSubresourceScale,
  CustomResourceSubresourceStatus,
} from "./v1";

/** A CustomResourceDefinition in a version that Kubernetes 1.22 removed. */
export interface CustomResourceDefinition extends CompatKind<
  api.CustomResourceDefinition,
  { spec: CustomResourceDefinitionSpec }
> {}

/** The names, scope and versions of a custom kind. */
export type CustomResourceDefinitionSpec = OneOf<{ version: string; versions: CustomResourceDefinitionVersion[] }> & {
  additionalPrinterColumns?: CustomResourceColumnDefinition[];
  group: string;
  names: CustomResourceDefinitionNames;
  scope?: "Cluster" | "Namespaced";
  subresources?: CustomResourceSubresources;
  validation?: CustomResourceValidation;
};

/** One version of a custom kind. */
export interface CustomResourceDefinitionVersion {
  name: string;
  served: boolean;
  storage: boolean;
}

/** A column of `kubectl get`. */
export interface CustomResourceColumnDefinition {
  description?: string;
  format?: string;
  JSONPath: string;
  name: string;
  priority?: number;
  type?: any;
}

/** The schema of a custom kind. */
export interface CustomResourceValidation {
  openAPIV3Schema: JSONSchema;
}
