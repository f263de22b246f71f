import { nativeModule } from "./bridge";

/** Compares a label with a set of values. */
export type SetBasedOperator = "in" | "notin";
/** Compares a label or field with one value. */
export type EqualityBasedOperator = "=" | "==" | "!=";
/** The operators that take values. */
export type AllowedOperator = EqualityBasedOperator | SetBasedOperator;

/** A condition on one label or field. */
export interface MatchExpression {
  operator: AllowedOperator;
  values: string[];
}

/** Whether a label is there, whatever its value. */
export interface ExistenceExpression {
  operator: "exists" | "notexists";
  values?: [];
}

/** Conditions by label or field name, all of which must hold. A string stands for equality. */
export interface Selector {
  [l: string]: string | MatchExpression;
}

/** What this package's classes take as a selector: also existence conditions, or the server's own syntax. */
export type AnySelector = string | { [l: string]: string | MatchExpression | ExistenceExpression };

const rust = nativeModule<{
  format(selector: AnySelector, separator: string): string;
  parse(text: string): Selector;
}>("label");

/** The selector's conditions as text, joined by `separator`. */
export function selectorToString(selector: AnySelector, separator: string = ";"): string {
  return rust.format(selector, separator);
}

/** The selector as the server reads it in a query, before URL encoding. */
export const selectorToQueryString = (selector: AnySelector): string => selectorToString(selector, ",");

/** Reads a label selector whose conditions are separated by `;` or `,`. */
export function parseLabelSelector(input: string): Selector {
  return rust.parse(input);
}
