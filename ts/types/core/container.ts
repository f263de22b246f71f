import type * as api from "../../generated/core/v1";
import type { Compat, CompatChoice, OneOf } from "../compat";

/** One container of a pod. */
export interface Container extends Compat<
  api.Container,
  "name" | "image",
  {
    env?: EnvVar[];
    envFrom?: EnvFromSource[];
    imagePullPolicy?: "Always" | "IfNotPresent" | "Never";
    lifecycle?: Lifecycle;
    livenessProbe?: Probe;
    ports?: ContainerPort[];
    readinessProbe?: Probe;
    resources?: ResourceRequirements;
    securityContext?: SecurityContext;
    terminationMessagePolicy?: "FallbackToLogsOnError" | "File";
    volumeMounts?: VolumeMount[];
  }
> {}

/** A port that a container listens on. */
export interface ContainerPort extends Compat<api.ContainerPort, "containerPort", { protocol?: "TCP" | "UDP" }> {}

/** Requests and limits, by resource name. */
export interface ResourceRequirements extends Compat<api.ResourceRequirements> {}

/** Where a volume appears in a container. */
export interface VolumeMount extends Compat<api.VolumeMount, "name" | "mountPath"> {}

/** An environment variable. */
export type EnvVar = { name: string } & OneOf<{ value: string; valueFrom: EnvVarSource }>;

/** Where a variable's value comes from. */
export type EnvVarSource = CompatChoice<
  api.EnvVarSource,
  {
    configMapKeyRef: ConfigMapKeySelector;
    fieldRef: ObjectFieldSelector;
    resourceFieldRef: ResourceFieldSelector;
    secretKeyRef: SecretKeySelector;
  }
>;

/** One key of a ConfigMap. */
export interface ConfigMapKeySelector extends Compat<api.ConfigMapKeySelector, "name" | "key"> {}

/** One key of a Secret. */
export interface SecretKeySelector extends Compat<api.SecretKeySelector, "name" | "key"> {}

/** A field of the pod itself. */
export interface ObjectFieldSelector extends Compat<api.ObjectFieldSelector, "fieldPath"> {}

/** A request or limit of a container. */
export interface ResourceFieldSelector extends Compat<api.ResourceFieldSelector, "resource"> {}

/** An object whose keys all become variables. */
export type EnvFromSource = CompatChoice<
  api.EnvFromSource,
  { configMapRef: ConfigMapEnvSource; secretRef: SecretEnvSource }
>;

/** A ConfigMap as a source of variables. */
export interface ConfigMapEnvSource extends Compat<api.ConfigMapEnvSource, "name"> {}

/** A Secret as a source of variables. */
export interface SecretEnvSource extends Compat<api.SecretEnvSource, "name"> {}

interface Actions {
  exec: ExecAction;
  httpGet: HTTPGetAction;
  tcpSocket: TCPSocketAction;
}

/** A health check. */
export type Probe = CompatChoice<api.Probe, Actions>;

/** What a lifecycle hook does. */
export type Handler = CompatChoice<api.LifecycleHandler, Actions>;

/** Hooks around a container's start and stop. */
export interface Lifecycle extends Compat<api.Lifecycle, never, { postStart?: Handler; preStop?: Handler }> {}

/** Runs a command in the container. */
export interface ExecAction extends Compat<api.ExecAction, "command"> {}

/** Sends a GET request to the container. */
export interface HTTPGetAction extends Compat<
  api.HTTPGetAction,
  "path" | "port",
  { httpHeaders?: HTTPHeader[]; scheme?: "HTTP" | "HTTPS" }
> {}

/** A header of an `HTTPGetAction`. */
export interface HTTPHeader extends Compat<api.HTTPHeader, "name" | "value"> {}

/** Opens a TCP connection to the container. */
export interface TCPSocketAction extends Compat<api.TCPSocketAction, "port"> {}

/** The privileges of a container. */
export interface SecurityContext extends Compat<
  api.SecurityContext,
  never,
  { capabilities?: Capabilities; seLinuxOptions?: SELinuxOptions }
> {}

/** Linux capabilities to add and to drop. */
export interface Capabilities extends Compat<api.Capabilities> {}

/** An SELinux label. */
export interface SELinuxOptions extends Compat<api.SELinuxOptions> {}
