import type { JSONSchemaProps } from "../../generated/apiextensions/v1";
import type { Compat } from "../compat";

interface Subschemas {
  additionalItems?: JSONSchema | boolean;
  additionalProperties?: JSONSchema | boolean;
  allOf?: JSONSchema[];
  anyOf?: JSONSchema[];
  contains?: JSONSchema;
  definitions?: Record<string, JSONSchema>;
  dependencies?: Record<string, JSONSchema | string[]>;
  else?: JSONSchema;
  if?: JSONSchema;
  items?: JSONSchema | JSONSchema[];
  not?: JSONSchema;
  oneOf?: JSONSchema[];
  patternProperties?: Record<string, JSONSchema>;
  properties?: Record<string, JSONSchema>;
  propertyNames?: JSONSchema | boolean;
  then?: JSONSchema;
}

interface Keywords {
  $id?: string;
  const?: any;
  default?: any;
  enum?: any[];
  example?: any;
  examples?: any[];
  exclusiveMaximum?: boolean | number;
  exclusiveMinimum?: boolean | number;
  pattern?: RegExp | string;
  required?: string[] | boolean;
  type?: string[] | string;
}

/** A schema in a CustomResourceDefinition. It accepts the `Schema` of the `jsonschema` package. */
export interface JSONSchema extends Compat<JSONSchemaProps, never, Subschemas & Keywords> {}
