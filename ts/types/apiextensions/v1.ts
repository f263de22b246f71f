import type * as api from "../../generated/apiextensions/v1";
import type { WebhookClientConfig } from "../admissionregistration/v1";
import type { Compat, CompatKind, OneOf } from "../compat";
import type { Resource } from "../meta";
import type { JSONSchema } from "./schema";

/** Adds a kind to the cluster. The server sends `status` as an object: see `kinds/apiextensions/v1`. */
export interface CustomResourceDefinition extends CompatKind<
  api.CustomResourceDefinition,
  { description?: string; kind?: string; spec: CustomResourceDefinitionSpec; status?: string }
> {}

/** The names, scope and versions of a custom kind. */
export interface CustomResourceDefinitionSpec extends Compat<
  api.CustomResourceDefinitionSpec,
  "group",
  {
    conversion?: CustomResourceConversion;
    names: CustomResourceDefinitionNames;
    scope: "Cluster" | "Namespaced";
    versions: CustomResourceDefinitionVersion[];
  }
> {}

/** What a custom kind is called. */
export interface CustomResourceDefinitionNames extends Compat<api.CustomResourceDefinitionNames, "kind" | "plural"> {}

/** One version of a custom kind. */
export interface CustomResourceDefinitionVersion extends Compat<
  api.CustomResourceDefinitionVersion,
  "name" | "served" | "storage",
  {
    additionalPrinterColumns?: CustomResourceColumnDefinition[];
    schema?: CustomResourceValidation;
    subresources?: CustomResourceSubresources;
  }
> {}

/** A column of `kubectl get`. */
export interface CustomResourceColumnDefinition extends Compat<
  api.CustomResourceColumnDefinition,
  "jsonPath" | "name" | "type"
> {}

/** The schema of one version. */
export interface CustomResourceValidation {
  openAPIV3Schema: JSONSchema & {
    externalDocs?: ExternalDocumentation;
    "x-kubernetes-list-type"?: "atomic" | "map" | "set";
    "x-kubernetes-map-type"?: "atomic" | "granular";
  };
}

/** A link from a schema to its manual. */
export interface ExternalDocumentation extends Compat<api.ExternalDocumentation, "description" | "url"> {}

/** The subresources that a version serves. */
export interface CustomResourceSubresources {
  scale?: CustomResourceSubresourceScale;
  status?: CustomResourceSubresourceStatus;
}

/** Turns on the `status` subresource. */
export interface CustomResourceSubresourceStatus {}

/** The fields behind the `scale` subresource. */
export interface CustomResourceSubresourceScale extends Compat<
  api.CustomResourceSubresourceScale,
  "labelSelectorPath" | "specReplicasPath" | "statusReplicasPath"
> {}

/** How objects are converted between versions. */
export interface CustomResourceConversion {
  strategy: "None" | "Webhook";
  webhook?: WebhookConversion;
}

/** The webhook that converts objects. */
export interface WebhookConversion extends Compat<
  api.WebhookConversion,
  "conversionReviewVersions",
  { clientConfig?: WebhookClientConfig }
> {}

/** The `apiVersion` of a ConversionReview. */
export const apiGroup = "apiextensions.k8s.io/v1";

/** The `kind` of a ConversionReview. */
export const conversionReviewKind = "ConversionReview";

/** What a conversion webhook receives, or answers. */
export type ConversionReview<TRequest, TResponse> = Resource<typeof conversionReviewKind, typeof apiGroup> &
  OneOf<{ request: ConversionRequest<TRequest>; response: ConversionResponse<TResponse> }>;

/** The objects to convert. */
export interface ConversionRequest<TObject> {
  desiredAPIVersion: string;
  objects: TObject[];
  uid: string;
}

/** The converted objects. */
export interface ConversionResponse<TObject> {
  convertedObjects?: TObject[];
  result: ConversionResponseStatus;
  uid: string;
}

/** Whether a conversion worked. */
export type ConversionResponseStatus = { message?: string; status: "Failed" | "Success" };
