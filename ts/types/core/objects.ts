import type * as api from "../../generated/core/v1";
import type { Compat, CompatKind } from "../compat";
import type { ObjectMeta } from "../meta/v1";
import type { Taint } from "./scheduling";

/** Configuration, as keys and values. */
export interface ConfigMap extends CompatKind<api.ConfigMap, { data: Record<string, string> }> {}

/** Confidential keys and values. The values of `data` are base64. */
export interface Secret extends CompatKind<api.Secret> {}

/** An identity for pods. */
export interface ServiceAccount extends CompatKind<api.ServiceAccount, { secrets?: Secret[] }> {}

/** A scope for names. */
export interface Namespace extends CompatKind<api.Namespace, { spec?: NamespaceSpec }> {}

/** What must finish before a Namespace is removed. */
export interface NamespaceSpec extends Compat<api.NamespaceSpec> {}

/** A machine of the cluster. */
export interface Node<M = ObjectMeta> extends CompatKind<api.Node, { spec: NodeSpec }, M> {}

/** The settings of a node. */
export interface NodeSpec extends Compat<
  api.NodeSpec,
  "externalID" | "podCIDR" | "providerID" | "unschedulable",
  { configSource: NodeConfigSource; taints: Taint[] }
> {}

/** Where a kubelet's configuration is stored. */
export interface NodeConfigSource extends Compat<
  api.NodeConfigSource,
  never,
  { apiVersion: string; configMapRef: ObjectReference; kind: string }
> {}

/** Points to any object. */
export interface ObjectReference extends Compat<
  api.ObjectReference,
  "kind" | "name" | "namespace" | "resourceVersion" | "uid"
> {}

/** Points to an object in the same namespace. */
export interface LocalObjectReference extends Compat<api.LocalObjectReference, "name"> {}
