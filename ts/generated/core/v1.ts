// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource` in the Kubernetes API. */
export interface AWSElasticBlockStoreVolumeSource {
  fsType?: string;
  partition?: number;
  readOnly?: boolean;
  volumeID: string;
}

/** `io.k8s.api.core.v1.Affinity` in the Kubernetes API. */
export interface Affinity {
  nodeAffinity?: NodeAffinity;
  podAffinity?: PodAffinity;
  podAntiAffinity?: PodAntiAffinity;
}

/** `io.k8s.api.core.v1.AppArmorProfile` in the Kubernetes API. */
export interface AppArmorProfile {
  localhostProfile?: string;
  type: "Localhost" | "RuntimeDefault" | "Unconfined" | (string & {});
}

/** `io.k8s.api.core.v1.AttachedVolume` in the Kubernetes API. */
export interface AttachedVolume {
  devicePath: string;
  name: string;
}

/** `io.k8s.api.core.v1.AzureDiskVolumeSource` in the Kubernetes API. */
export interface AzureDiskVolumeSource {
  cachingMode?: "None" | "ReadOnly" | "ReadWrite" | (string & {});
  diskName: string;
  diskURI: string;
  fsType?: string;
  kind?: "Dedicated" | "Managed" | "Shared" | (string & {});
  readOnly?: boolean;
}

/** `io.k8s.api.core.v1.AzureFilePersistentVolumeSource` in the Kubernetes API. */
export interface AzureFilePersistentVolumeSource {
  readOnly?: boolean;
  secretName: string;
  secretNamespace?: string;
  shareName: string;
}

/** `io.k8s.api.core.v1.AzureFileVolumeSource` in the Kubernetes API. */
export interface AzureFileVolumeSource {
  readOnly?: boolean;
  secretName: string;
  shareName: string;
}

/** `io.k8s.api.core.v1.Binding` in the Kubernetes API. */
export interface Binding {
  apiVersion?: "v1";
  kind?: "Binding";
  metadata: metaV1.ObjectMeta;
  target: ObjectReference;
}

/** `io.k8s.api.core.v1.CSIPersistentVolumeSource` in the Kubernetes API. */
export interface CSIPersistentVolumeSource {
  controllerExpandSecretRef?: SecretReference;
  controllerPublishSecretRef?: SecretReference;
  driver: string;
  fsType?: string;
  nodeExpandSecretRef?: SecretReference;
  nodePublishSecretRef?: SecretReference;
  nodeStageSecretRef?: SecretReference;
  readOnly?: boolean;
  volumeAttributes?: { [key: string]: string };
  volumeHandle: string;
}

/** `io.k8s.api.core.v1.CSIVolumeSource` in the Kubernetes API. */
export interface CSIVolumeSource {
  driver: string;
  fsType?: string;
  nodePublishSecretRef?: LocalObjectReference;
  readOnly?: boolean;
  volumeAttributes?: { [key: string]: string };
}

/** `io.k8s.api.core.v1.Capabilities` in the Kubernetes API. */
export interface Capabilities {
  add?: string[];
  drop?: string[];
}

/** `io.k8s.api.core.v1.CephFSPersistentVolumeSource` in the Kubernetes API. */
export interface CephFSPersistentVolumeSource {
  monitors: string[];
  path?: string;
  readOnly?: boolean;
  secretFile?: string;
  secretRef?: SecretReference;
  user?: string;
}

/** `io.k8s.api.core.v1.CephFSVolumeSource` in the Kubernetes API. */
export interface CephFSVolumeSource {
  monitors: string[];
  path?: string;
  readOnly?: boolean;
  secretFile?: string;
  secretRef?: LocalObjectReference;
  user?: string;
}

/** `io.k8s.api.core.v1.CinderPersistentVolumeSource` in the Kubernetes API. */
export interface CinderPersistentVolumeSource {
  fsType?: string;
  readOnly?: boolean;
  secretRef?: SecretReference;
  volumeID: string;
}

/** `io.k8s.api.core.v1.CinderVolumeSource` in the Kubernetes API. */
export interface CinderVolumeSource {
  fsType?: string;
  readOnly?: boolean;
  secretRef?: LocalObjectReference;
  volumeID: string;
}

/** `io.k8s.api.core.v1.ClientIPConfig` in the Kubernetes API. */
export interface ClientIPConfig {
  timeoutSeconds?: number;
}

/** `io.k8s.api.core.v1.ClusterTrustBundleProjection` in the Kubernetes API. */
export interface ClusterTrustBundleProjection {
  labelSelector?: metaV1.LabelSelector;
  name?: string;
  optional?: boolean;
  path: string;
  signerName?: string;
}

/** `io.k8s.api.core.v1.ComponentCondition` in the Kubernetes API. */
export interface ComponentCondition {
  error?: string;
  message?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.core.v1.ComponentStatus` in the Kubernetes API. */
export interface ComponentStatus {
  apiVersion?: "v1";
  conditions?: ComponentCondition[];
  kind?: "ComponentStatus";
  metadata: metaV1.ObjectMeta;
}

/** `io.k8s.api.core.v1.ConfigMap` in the Kubernetes API. */
export interface ConfigMap {
  apiVersion?: "v1";
  binaryData?: { [key: string]: string };
  data?: { [key: string]: string };
  immutable?: boolean;
  kind?: "ConfigMap";
  metadata: metaV1.ObjectMeta;
}

/** `io.k8s.api.core.v1.ConfigMapEnvSource` in the Kubernetes API. */
export interface ConfigMapEnvSource {
  name?: string;
  optional?: boolean;
}

/** `io.k8s.api.core.v1.ConfigMapKeySelector` in the Kubernetes API. */
export interface ConfigMapKeySelector {
  key: string;
  name?: string;
  optional?: boolean;
}

/** `io.k8s.api.core.v1.ConfigMapNodeConfigSource` in the Kubernetes API. */
export interface ConfigMapNodeConfigSource {
  kubeletConfigKey: string;
  name: string;
  namespace: string;
  resourceVersion?: string;
  uid?: string;
}

/** `io.k8s.api.core.v1.ConfigMapProjection` in the Kubernetes API. */
export interface ConfigMapProjection {
  items?: KeyToPath[];
  name?: string;
  optional?: boolean;
}

/** `io.k8s.api.core.v1.ConfigMapVolumeSource` in the Kubernetes API. */
export interface ConfigMapVolumeSource {
  defaultMode?: number;
  items?: KeyToPath[];
  name?: string;
  optional?: boolean;
}

/** `io.k8s.api.core.v1.Container` in the Kubernetes API. */
export interface Container {
  args?: string[];
  command?: string[];
  env?: EnvVar[];
  envFrom?: EnvFromSource[];
  image?: string;
  imagePullPolicy?: "Always" | "IfNotPresent" | "Never" | (string & {});
  lifecycle?: Lifecycle;
  livenessProbe?: Probe;
  name: string;
  ports?: ContainerPort[];
  readinessProbe?: Probe;
  resizePolicy?: ContainerResizePolicy[];
  resources?: ResourceRequirements;
  restartPolicy?: string;
  restartPolicyRules?: ContainerRestartRule[];
  securityContext?: SecurityContext;
  startupProbe?: Probe;
  stdin?: boolean;
  stdinOnce?: boolean;
  terminationMessagePath?: string;
  terminationMessagePolicy?: "FallbackToLogsOnError" | "File" | (string & {});
  tty?: boolean;
  volumeDevices?: VolumeDevice[];
  volumeMounts?: VolumeMount[];
  workingDir?: string;
}

/** `io.k8s.api.core.v1.ContainerExtendedResourceRequest` in the Kubernetes API. */
export interface ContainerExtendedResourceRequest {
  containerName: string;
  requestName: string;
  resourceName: string;
}

/** `io.k8s.api.core.v1.ContainerImage` in the Kubernetes API. */
export interface ContainerImage {
  names?: string[];
  sizeBytes?: number;
}

/** `io.k8s.api.core.v1.ContainerPort` in the Kubernetes API. */
export interface ContainerPort {
  containerPort: number;
  hostIP?: string;
  hostPort?: number;
  name?: string;
  protocol?: "SCTP" | "TCP" | "UDP" | (string & {});
}

/** `io.k8s.api.core.v1.ContainerResizePolicy` in the Kubernetes API. */
export interface ContainerResizePolicy {
  resourceName: string;
  restartPolicy: string;
}

/** `io.k8s.api.core.v1.ContainerRestartRule` in the Kubernetes API. */
export interface ContainerRestartRule {
  action: string;
  exitCodes?: ContainerRestartRuleOnExitCodes;
}

/** `io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes` in the Kubernetes API. */
export interface ContainerRestartRuleOnExitCodes {
  operator: string;
  values?: number[];
}

/** `io.k8s.api.core.v1.ContainerState` in the Kubernetes API. */
export interface ContainerState {
  running?: ContainerStateRunning;
  terminated?: ContainerStateTerminated;
  waiting?: ContainerStateWaiting;
}

/** `io.k8s.api.core.v1.ContainerStateRunning` in the Kubernetes API. */
export interface ContainerStateRunning {
  startedAt?: string | null;
}

/** `io.k8s.api.core.v1.ContainerStateTerminated` in the Kubernetes API. */
export interface ContainerStateTerminated {
  containerID?: string;
  exitCode: number;
  finishedAt?: string | null;
  message?: string;
  reason?: string;
  signal?: number;
  startedAt?: string | null;
}

/** `io.k8s.api.core.v1.ContainerStateWaiting` in the Kubernetes API. */
export interface ContainerStateWaiting {
  message?: string;
  reason?: string;
}

/** `io.k8s.api.core.v1.ContainerStatus` in the Kubernetes API. */
export interface ContainerStatus {
  allocatedResources?: { [key: string]: string };
  allocatedResourcesStatus?: ResourceStatus[];
  containerID?: string;
  image: string;
  imageID: string;
  lastState?: ContainerState;
  name: string;
  ready: boolean;
  resources?: ResourceRequirements;
  restartCount: number;
  started?: boolean;
  state?: ContainerState;
  stopSignal?: "SIGABRT" | "SIGALRM" | "SIGBUS" | "SIGCHLD" | "SIGCLD" | "SIGCONT" | "SIGFPE" | "SIGHUP" | "SIGILL" | "SIGINT" | "SIGIO" | "SIGIOT" | "SIGKILL" | "SIGPIPE" | "SIGPOLL" | "SIGPROF" | "SIGPWR" | "SIGQUIT" | "SIGRTMAX" | "SIGRTMAX-1" | "SIGRTMAX-10" | "SIGRTMAX-11" | "SIGRTMAX-12" | "SIGRTMAX-13" | "SIGRTMAX-14" | "SIGRTMAX-2" | "SIGRTMAX-3" | "SIGRTMAX-4" | "SIGRTMAX-5" | "SIGRTMAX-6" | "SIGRTMAX-7" | "SIGRTMAX-8" | "SIGRTMAX-9" | "SIGRTMIN" | "SIGRTMIN+1" | "SIGRTMIN+10" | "SIGRTMIN+11" | "SIGRTMIN+12" | "SIGRTMIN+13" | "SIGRTMIN+14" | "SIGRTMIN+15" | "SIGRTMIN+2" | "SIGRTMIN+3" | "SIGRTMIN+4" | "SIGRTMIN+5" | "SIGRTMIN+6" | "SIGRTMIN+7" | "SIGRTMIN+8" | "SIGRTMIN+9" | "SIGSEGV" | "SIGSTKFLT" | "SIGSTOP" | "SIGSYS" | "SIGTERM" | "SIGTRAP" | "SIGTSTP" | "SIGTTIN" | "SIGTTOU" | "SIGURG" | "SIGUSR1" | "SIGUSR2" | "SIGVTALRM" | "SIGWINCH" | "SIGXCPU" | "SIGXFSZ" | (string & {});
  user?: ContainerUser;
  volumeMounts?: VolumeMountStatus[];
}

/** `io.k8s.api.core.v1.ContainerUser` in the Kubernetes API. */
export interface ContainerUser {
  linux?: LinuxContainerUser;
}

/** `io.k8s.api.core.v1.DaemonEndpoint` in the Kubernetes API. */
export interface DaemonEndpoint {
  Port: number;
}

/** `io.k8s.api.core.v1.DownwardAPIProjection` in the Kubernetes API. */
export interface DownwardAPIProjection {
  items?: DownwardAPIVolumeFile[];
}

/** `io.k8s.api.core.v1.DownwardAPIVolumeFile` in the Kubernetes API. */
export interface DownwardAPIVolumeFile {
  fieldRef?: ObjectFieldSelector;
  mode?: number;
  path: string;
  resourceFieldRef?: ResourceFieldSelector;
}

/** `io.k8s.api.core.v1.DownwardAPIVolumeSource` in the Kubernetes API. */
export interface DownwardAPIVolumeSource {
  defaultMode?: number;
  items?: DownwardAPIVolumeFile[];
}

/** `io.k8s.api.core.v1.EmptyDirVolumeSource` in the Kubernetes API. */
export interface EmptyDirVolumeSource {
  medium?: string;
  sizeLimit?: string;
}

/** `io.k8s.api.core.v1.EndpointAddress` in the Kubernetes API. */
export interface EndpointAddress {
  hostname?: string;
  ip: string;
  nodeName?: string;
  targetRef?: ObjectReference;
}

/** `io.k8s.api.core.v1.EndpointPort` in the Kubernetes API. */
export interface EndpointPort {
  appProtocol?: string;
  name?: string;
  port: number;
  protocol?: "SCTP" | "TCP" | "UDP" | (string & {});
}

/** `io.k8s.api.core.v1.EndpointSubset` in the Kubernetes API. */
export interface EndpointSubset {
  addresses?: EndpointAddress[];
  notReadyAddresses?: EndpointAddress[];
  ports?: EndpointPort[];
}

/** `io.k8s.api.core.v1.Endpoints` in the Kubernetes API. */
export interface Endpoints {
  apiVersion?: "v1";
  kind?: "Endpoints";
  metadata: metaV1.ObjectMeta;
  subsets?: EndpointSubset[];
}

/** `io.k8s.api.core.v1.EnvFromSource` in the Kubernetes API. */
export interface EnvFromSource {
  configMapRef?: ConfigMapEnvSource;
  prefix?: string;
  secretRef?: SecretEnvSource;
}

/** `io.k8s.api.core.v1.EnvVar` in the Kubernetes API. */
export interface EnvVar {
  name: string;
  value?: string;
  valueFrom?: EnvVarSource;
}

/** `io.k8s.api.core.v1.EnvVarSource` in the Kubernetes API. */
export interface EnvVarSource {
  configMapKeyRef?: ConfigMapKeySelector;
  fieldRef?: ObjectFieldSelector;
  fileKeyRef?: FileKeySelector;
  resourceFieldRef?: ResourceFieldSelector;
  secretKeyRef?: SecretKeySelector;
}

/** `io.k8s.api.core.v1.EphemeralContainer` in the Kubernetes API. */
export interface EphemeralContainer {
  args?: string[];
  command?: string[];
  env?: EnvVar[];
  envFrom?: EnvFromSource[];
  image?: string;
  imagePullPolicy?: "Always" | "IfNotPresent" | "Never" | (string & {});
  lifecycle?: Lifecycle;
  livenessProbe?: Probe;
  name: string;
  ports?: ContainerPort[];
  readinessProbe?: Probe;
  resizePolicy?: ContainerResizePolicy[];
  resources?: ResourceRequirements;
  restartPolicy?: string;
  restartPolicyRules?: ContainerRestartRule[];
  securityContext?: SecurityContext;
  startupProbe?: Probe;
  stdin?: boolean;
  stdinOnce?: boolean;
  targetContainerName?: string;
  terminationMessagePath?: string;
  terminationMessagePolicy?: "FallbackToLogsOnError" | "File" | (string & {});
  tty?: boolean;
  volumeDevices?: VolumeDevice[];
  volumeMounts?: VolumeMount[];
  workingDir?: string;
}

/** `io.k8s.api.core.v1.EphemeralVolumeSource` in the Kubernetes API. */
export interface EphemeralVolumeSource {
  volumeClaimTemplate?: PersistentVolumeClaimTemplate;
}

/** `io.k8s.api.core.v1.Event` in the Kubernetes API. */
export interface Event {
  action?: string;
  apiVersion?: "v1";
  count?: number;
  eventTime?: string | null;
  firstTimestamp?: string | null;
  involvedObject: ObjectReference;
  kind?: "Event";
  lastTimestamp?: string | null;
  message?: string;
  metadata: metaV1.ObjectMeta;
  reason?: string;
  related?: ObjectReference;
  reportingComponent?: string;
  reportingInstance?: string;
  series?: EventSeries;
  source?: EventSource;
  type?: string;
}

/** `io.k8s.api.core.v1.EventSeries` in the Kubernetes API. */
export interface EventSeries {
  count?: number;
  lastObservedTime?: string | null;
}

/** `io.k8s.api.core.v1.EventSource` in the Kubernetes API. */
export interface EventSource {
  component?: string;
  host?: string;
}

/** `io.k8s.api.core.v1.ExecAction` in the Kubernetes API. */
export interface ExecAction {
  command?: string[];
}

/** `io.k8s.api.core.v1.FCVolumeSource` in the Kubernetes API. */
export interface FCVolumeSource {
  fsType?: string;
  lun?: number;
  readOnly?: boolean;
  targetWWNs?: string[];
  wwids?: string[];
}

/** `io.k8s.api.core.v1.FileKeySelector` in the Kubernetes API. */
export interface FileKeySelector {
  key: string;
  optional?: boolean;
  path: string;
  volumeName: string;
}

/** `io.k8s.api.core.v1.FlexPersistentVolumeSource` in the Kubernetes API. */
export interface FlexPersistentVolumeSource {
  driver: string;
  fsType?: string;
  options?: { [key: string]: string };
  readOnly?: boolean;
  secretRef?: SecretReference;
}

/** `io.k8s.api.core.v1.FlexVolumeSource` in the Kubernetes API. */
export interface FlexVolumeSource {
  driver: string;
  fsType?: string;
  options?: { [key: string]: string };
  readOnly?: boolean;
  secretRef?: LocalObjectReference;
}

/** `io.k8s.api.core.v1.FlockerVolumeSource` in the Kubernetes API. */
export interface FlockerVolumeSource {
  datasetName?: string;
  datasetUUID?: string;
}

/** `io.k8s.api.core.v1.GCEPersistentDiskVolumeSource` in the Kubernetes API. */
export interface GCEPersistentDiskVolumeSource {
  fsType?: string;
  partition?: number;
  pdName: string;
  readOnly?: boolean;
}

/** `io.k8s.api.core.v1.GRPCAction` in the Kubernetes API. */
export interface GRPCAction {
  port: number;
  service?: string;
}

/** `io.k8s.api.core.v1.GitRepoVolumeSource` in the Kubernetes API. */
export interface GitRepoVolumeSource {
  directory?: string;
  repository: string;
  revision?: string;
}

/** `io.k8s.api.core.v1.GlusterfsPersistentVolumeSource` in the Kubernetes API. */
export interface GlusterfsPersistentVolumeSource {
  endpoints: string;
  endpointsNamespace?: string;
  path: string;
  readOnly?: boolean;
}

/** `io.k8s.api.core.v1.GlusterfsVolumeSource` in the Kubernetes API. */
export interface GlusterfsVolumeSource {
  endpoints: string;
  path: string;
  readOnly?: boolean;
}

/** `io.k8s.api.core.v1.HTTPGetAction` in the Kubernetes API. */
export interface HTTPGetAction {
  host?: string;
  httpHeaders?: HTTPHeader[];
  path?: string;
  port: number | string;
  scheme?: "HTTP" | "HTTPS" | (string & {});
}

/** `io.k8s.api.core.v1.HTTPHeader` in the Kubernetes API. */
export interface HTTPHeader {
  name: string;
  value: string;
}

/** `io.k8s.api.core.v1.HostAlias` in the Kubernetes API. */
export interface HostAlias {
  hostnames?: string[];
  ip: string;
}

/** `io.k8s.api.core.v1.HostIP` in the Kubernetes API. */
export interface HostIP {
  ip: string;
}

/** `io.k8s.api.core.v1.HostPathVolumeSource` in the Kubernetes API. */
export interface HostPathVolumeSource {
  path: string;
  type?: "" | "BlockDevice" | "CharDevice" | "Directory" | "DirectoryOrCreate" | "File" | "FileOrCreate" | "Socket" | (string & {});
}

/** `io.k8s.api.core.v1.ISCSIPersistentVolumeSource` in the Kubernetes API. */
export interface ISCSIPersistentVolumeSource {
  chapAuthDiscovery?: boolean;
  chapAuthSession?: boolean;
  fsType?: string;
  initiatorName?: string;
  iqn: string;
  iscsiInterface?: string;
  lun: number;
  portals?: string[];
  readOnly?: boolean;
  secretRef?: SecretReference;
  targetPortal: string;
}

/** `io.k8s.api.core.v1.ISCSIVolumeSource` in the Kubernetes API. */
export interface ISCSIVolumeSource {
  chapAuthDiscovery?: boolean;
  chapAuthSession?: boolean;
  fsType?: string;
  initiatorName?: string;
  iqn: string;
  iscsiInterface?: string;
  lun: number;
  portals?: string[];
  readOnly?: boolean;
  secretRef?: LocalObjectReference;
  targetPortal: string;
}

/** `io.k8s.api.core.v1.ImageVolumeSource` in the Kubernetes API. */
export interface ImageVolumeSource {
  pullPolicy?: "Always" | "IfNotPresent" | "Never" | (string & {});
  reference?: string;
}

/** `io.k8s.api.core.v1.KeyToPath` in the Kubernetes API. */
export interface KeyToPath {
  key: string;
  mode?: number;
  path: string;
}

/** `io.k8s.api.core.v1.Lifecycle` in the Kubernetes API. */
export interface Lifecycle {
  postStart?: LifecycleHandler;
  preStop?: LifecycleHandler;
  stopSignal?: "SIGABRT" | "SIGALRM" | "SIGBUS" | "SIGCHLD" | "SIGCLD" | "SIGCONT" | "SIGFPE" | "SIGHUP" | "SIGILL" | "SIGINT" | "SIGIO" | "SIGIOT" | "SIGKILL" | "SIGPIPE" | "SIGPOLL" | "SIGPROF" | "SIGPWR" | "SIGQUIT" | "SIGRTMAX" | "SIGRTMAX-1" | "SIGRTMAX-10" | "SIGRTMAX-11" | "SIGRTMAX-12" | "SIGRTMAX-13" | "SIGRTMAX-14" | "SIGRTMAX-2" | "SIGRTMAX-3" | "SIGRTMAX-4" | "SIGRTMAX-5" | "SIGRTMAX-6" | "SIGRTMAX-7" | "SIGRTMAX-8" | "SIGRTMAX-9" | "SIGRTMIN" | "SIGRTMIN+1" | "SIGRTMIN+10" | "SIGRTMIN+11" | "SIGRTMIN+12" | "SIGRTMIN+13" | "SIGRTMIN+14" | "SIGRTMIN+15" | "SIGRTMIN+2" | "SIGRTMIN+3" | "SIGRTMIN+4" | "SIGRTMIN+5" | "SIGRTMIN+6" | "SIGRTMIN+7" | "SIGRTMIN+8" | "SIGRTMIN+9" | "SIGSEGV" | "SIGSTKFLT" | "SIGSTOP" | "SIGSYS" | "SIGTERM" | "SIGTRAP" | "SIGTSTP" | "SIGTTIN" | "SIGTTOU" | "SIGURG" | "SIGUSR1" | "SIGUSR2" | "SIGVTALRM" | "SIGWINCH" | "SIGXCPU" | "SIGXFSZ" | (string & {});
}

/** `io.k8s.api.core.v1.LifecycleHandler` in the Kubernetes API. */
export interface LifecycleHandler {
  exec?: ExecAction;
  httpGet?: HTTPGetAction;
  sleep?: SleepAction;
  tcpSocket?: TCPSocketAction;
}

/** `io.k8s.api.core.v1.LimitRange` in the Kubernetes API. */
export interface LimitRange {
  apiVersion?: "v1";
  kind?: "LimitRange";
  metadata: metaV1.ObjectMeta;
  spec: LimitRangeSpec;
}

/** `io.k8s.api.core.v1.LimitRangeItem` in the Kubernetes API. */
export interface LimitRangeItem {
  default?: { [key: string]: string };
  defaultRequest?: { [key: string]: string };
  max?: { [key: string]: string };
  maxLimitRequestRatio?: { [key: string]: string };
  min?: { [key: string]: string };
  type: string;
}

/** `io.k8s.api.core.v1.LimitRangeSpec` in the Kubernetes API. */
export interface LimitRangeSpec {
  limits: LimitRangeItem[] | null;
}

/** `io.k8s.api.core.v1.LinuxContainerUser` in the Kubernetes API. */
export interface LinuxContainerUser {
  gid: number;
  supplementalGroups?: number[];
  uid: number;
}

/** `io.k8s.api.core.v1.LoadBalancerIngress` in the Kubernetes API. */
export interface LoadBalancerIngress {
  hostname?: string;
  ip?: string;
  ipMode?: string;
  ports?: PortStatus[];
}

/** `io.k8s.api.core.v1.LoadBalancerStatus` in the Kubernetes API. */
export interface LoadBalancerStatus {
  ingress?: LoadBalancerIngress[];
}

/** `io.k8s.api.core.v1.LocalObjectReference` in the Kubernetes API. */
export interface LocalObjectReference {
  name?: string;
}

/** `io.k8s.api.core.v1.LocalVolumeSource` in the Kubernetes API. */
export interface LocalVolumeSource {
  fsType?: string;
  path: string;
}

/** `io.k8s.api.core.v1.ModifyVolumeStatus` in the Kubernetes API. */
export interface ModifyVolumeStatus {
  status: "InProgress" | "Infeasible" | "Pending" | (string & {});
  targetVolumeAttributesClassName?: string;
}

/** `io.k8s.api.core.v1.NFSVolumeSource` in the Kubernetes API. */
export interface NFSVolumeSource {
  path: string;
  readOnly?: boolean;
  server: string;
}

/** `io.k8s.api.core.v1.Namespace` in the Kubernetes API. */
export interface Namespace {
  apiVersion?: "v1";
  kind?: "Namespace";
  metadata: metaV1.ObjectMeta;
  spec?: NamespaceSpec;
  status?: NamespaceStatus;
}

/** `io.k8s.api.core.v1.NamespaceCondition` in the Kubernetes API. */
export interface NamespaceCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.core.v1.NamespaceSpec` in the Kubernetes API. */
export interface NamespaceSpec {
  finalizers?: string[];
}

/** `io.k8s.api.core.v1.NamespaceStatus` in the Kubernetes API. */
export interface NamespaceStatus {
  conditions?: NamespaceCondition[];
  phase?: "Active" | "Terminating" | (string & {});
}

/** `io.k8s.api.core.v1.Node` in the Kubernetes API. */
export interface Node {
  apiVersion?: "v1";
  kind?: "Node";
  metadata: metaV1.ObjectMeta;
  spec?: NodeSpec;
  status?: NodeStatus;
}

/** `io.k8s.api.core.v1.NodeAddress` in the Kubernetes API. */
export interface NodeAddress {
  address: string;
  type: string;
}

/** `io.k8s.api.core.v1.NodeAffinity` in the Kubernetes API. */
export interface NodeAffinity {
  preferredDuringSchedulingIgnoredDuringExecution?: PreferredSchedulingTerm[];
  requiredDuringSchedulingIgnoredDuringExecution?: NodeSelector;
}

/** `io.k8s.api.core.v1.NodeCondition` in the Kubernetes API. */
export interface NodeCondition {
  lastHeartbeatTime?: string | null;
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.core.v1.NodeConfigSource` in the Kubernetes API. */
export interface NodeConfigSource {
  configMap?: ConfigMapNodeConfigSource;
}

/** `io.k8s.api.core.v1.NodeConfigStatus` in the Kubernetes API. */
export interface NodeConfigStatus {
  active?: NodeConfigSource;
  assigned?: NodeConfigSource;
  error?: string;
  lastKnownGood?: NodeConfigSource;
}

/** `io.k8s.api.core.v1.NodeDaemonEndpoints` in the Kubernetes API. */
export interface NodeDaemonEndpoints {
  kubeletEndpoint?: DaemonEndpoint;
}

/** `io.k8s.api.core.v1.NodeFeatures` in the Kubernetes API. */
export interface NodeFeatures {
  supplementalGroupsPolicy?: boolean;
}

/** `io.k8s.api.core.v1.NodeRuntimeHandler` in the Kubernetes API. */
export interface NodeRuntimeHandler {
  features?: NodeRuntimeHandlerFeatures;
  name?: string;
}

/** `io.k8s.api.core.v1.NodeRuntimeHandlerFeatures` in the Kubernetes API. */
export interface NodeRuntimeHandlerFeatures {
  recursiveReadOnlyMounts?: boolean;
  userNamespaces?: boolean;
}

/** `io.k8s.api.core.v1.NodeSelector` in the Kubernetes API. */
export interface NodeSelector {
  nodeSelectorTerms: NodeSelectorTerm[];
}

/** `io.k8s.api.core.v1.NodeSelectorRequirement` in the Kubernetes API. */
export interface NodeSelectorRequirement {
  key: string;
  operator: "DoesNotExist" | "Exists" | "Gt" | "In" | "Lt" | "NotIn" | (string & {});
  values?: string[];
}

/** `io.k8s.api.core.v1.NodeSelectorTerm` in the Kubernetes API. */
export interface NodeSelectorTerm {
  matchExpressions?: NodeSelectorRequirement[];
  matchFields?: NodeSelectorRequirement[];
}

/** `io.k8s.api.core.v1.NodeSpec` in the Kubernetes API. */
export interface NodeSpec {
  configSource?: NodeConfigSource;
  externalID?: string;
  podCIDR?: string;
  podCIDRs?: string[];
  providerID?: string;
  taints?: Taint[];
  unschedulable?: boolean;
}

/** `io.k8s.api.core.v1.NodeStatus` in the Kubernetes API. */
export interface NodeStatus {
  addresses?: NodeAddress[];
  allocatable?: { [key: string]: string };
  capacity?: { [key: string]: string };
  conditions?: NodeCondition[];
  config?: NodeConfigStatus;
  daemonEndpoints?: NodeDaemonEndpoints;
  features?: NodeFeatures;
  images?: ContainerImage[];
  nodeInfo?: NodeSystemInfo;
  phase?: "Pending" | "Running" | "Terminated" | (string & {});
  runtimeHandlers?: NodeRuntimeHandler[];
  volumesAttached?: AttachedVolume[];
  volumesInUse?: string[];
}

/** `io.k8s.api.core.v1.NodeSwapStatus` in the Kubernetes API. */
export interface NodeSwapStatus {
  capacity?: number;
}

/** `io.k8s.api.core.v1.NodeSystemInfo` in the Kubernetes API. */
export interface NodeSystemInfo {
  architecture: string;
  bootID: string;
  containerRuntimeVersion: string;
  kernelVersion: string;
  kubeProxyVersion: string;
  kubeletVersion: string;
  machineID: string;
  operatingSystem: string;
  osImage: string;
  swap?: NodeSwapStatus;
  systemUUID: string;
}

/** `io.k8s.api.core.v1.ObjectFieldSelector` in the Kubernetes API. */
export interface ObjectFieldSelector {
  apiVersion?: string;
  fieldPath: string;
}

/** `io.k8s.api.core.v1.ObjectReference` in the Kubernetes API. */
export interface ObjectReference {
  apiVersion?: string;
  fieldPath?: string;
  kind?: string;
  name?: string;
  namespace?: string;
  resourceVersion?: string;
  uid?: string;
}

/** `io.k8s.api.core.v1.PersistentVolume` in the Kubernetes API. */
export interface PersistentVolume {
  apiVersion?: "v1";
  kind?: "PersistentVolume";
  metadata: metaV1.ObjectMeta;
  spec?: PersistentVolumeSpec;
  status?: PersistentVolumeStatus;
}

/** `io.k8s.api.core.v1.PersistentVolumeClaim` in the Kubernetes API. */
export interface PersistentVolumeClaim {
  apiVersion?: "v1";
  kind?: "PersistentVolumeClaim";
  metadata: metaV1.ObjectMeta;
  spec?: PersistentVolumeClaimSpec;
  status?: PersistentVolumeClaimStatus;
}

/** `io.k8s.api.core.v1.PersistentVolumeClaimCondition` in the Kubernetes API. */
export interface PersistentVolumeClaimCondition {
  lastProbeTime?: string | null;
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.core.v1.PersistentVolumeClaimSpec` in the Kubernetes API. */
export interface PersistentVolumeClaimSpec {
  accessModes?: ("ReadOnlyMany" | "ReadWriteMany" | "ReadWriteOnce" | "ReadWriteOncePod" | (string & {}))[];
  dataSource?: TypedLocalObjectReference;
  dataSourceRef?: TypedObjectReference;
  resources?: VolumeResourceRequirements;
  selector?: metaV1.LabelSelector;
  storageClassName?: string;
  volumeAttributesClassName?: string;
  volumeMode?: "Block" | "Filesystem" | (string & {});
  volumeName?: string;
}

/** `io.k8s.api.core.v1.PersistentVolumeClaimStatus` in the Kubernetes API. */
export interface PersistentVolumeClaimStatus {
  accessModes?: ("ReadOnlyMany" | "ReadWriteMany" | "ReadWriteOnce" | "ReadWriteOncePod" | (string & {}))[];
  allocatedResourceStatuses?: { [key: string]: "ControllerResizeInProgress" | "ControllerResizeInfeasible" | "NodeResizeInProgress" | "NodeResizeInfeasible" | "NodeResizePending" | (string & {}) };
  allocatedResources?: { [key: string]: string };
  capacity?: { [key: string]: string };
  conditions?: PersistentVolumeClaimCondition[];
  currentVolumeAttributesClassName?: string;
  modifyVolumeStatus?: ModifyVolumeStatus;
  phase?: "Bound" | "Lost" | "Pending" | (string & {});
}

/** `io.k8s.api.core.v1.PersistentVolumeClaimTemplate` in the Kubernetes API. */
export interface PersistentVolumeClaimTemplate {
  metadata?: metaV1.PartialObjectMeta;
  spec: PersistentVolumeClaimSpec;
}

/** `io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource` in the Kubernetes API. */
export interface PersistentVolumeClaimVolumeSource {
  claimName: string;
  readOnly?: boolean;
}

/** `io.k8s.api.core.v1.PersistentVolumeSpec` in the Kubernetes API. */
export interface PersistentVolumeSpec {
  accessModes?: ("ReadOnlyMany" | "ReadWriteMany" | "ReadWriteOnce" | "ReadWriteOncePod" | (string & {}))[];
  awsElasticBlockStore?: AWSElasticBlockStoreVolumeSource;
  azureDisk?: AzureDiskVolumeSource;
  azureFile?: AzureFilePersistentVolumeSource;
  capacity?: { [key: string]: string };
  cephfs?: CephFSPersistentVolumeSource;
  cinder?: CinderPersistentVolumeSource;
  claimRef?: ObjectReference;
  csi?: CSIPersistentVolumeSource;
  fc?: FCVolumeSource;
  flexVolume?: FlexPersistentVolumeSource;
  flocker?: FlockerVolumeSource;
  gcePersistentDisk?: GCEPersistentDiskVolumeSource;
  glusterfs?: GlusterfsPersistentVolumeSource;
  hostPath?: HostPathVolumeSource;
  iscsi?: ISCSIPersistentVolumeSource;
  local?: LocalVolumeSource;
  mountOptions?: string[];
  nfs?: NFSVolumeSource;
  nodeAffinity?: VolumeNodeAffinity;
  persistentVolumeReclaimPolicy?: "Delete" | "Recycle" | "Retain" | (string & {});
  photonPersistentDisk?: PhotonPersistentDiskVolumeSource;
  portworxVolume?: PortworxVolumeSource;
  quobyte?: QuobyteVolumeSource;
  rbd?: RBDPersistentVolumeSource;
  scaleIO?: ScaleIOPersistentVolumeSource;
  storageClassName?: string;
  storageos?: StorageOSPersistentVolumeSource;
  volumeAttributesClassName?: string;
  volumeMode?: "Block" | "Filesystem" | (string & {});
  vsphereVolume?: VsphereVirtualDiskVolumeSource;
}

/** `io.k8s.api.core.v1.PersistentVolumeStatus` in the Kubernetes API. */
export interface PersistentVolumeStatus {
  lastPhaseTransitionTime?: string | null;
  message?: string;
  phase?: "Available" | "Bound" | "Failed" | "Pending" | "Released" | (string & {});
  reason?: string;
}

/** `io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource` in the Kubernetes API. */
export interface PhotonPersistentDiskVolumeSource {
  fsType?: string;
  pdID: string;
}

/** `io.k8s.api.core.v1.Pod` in the Kubernetes API. */
export interface Pod {
  apiVersion?: "v1";
  kind?: "Pod";
  metadata: metaV1.ObjectMeta;
  spec: PodSpec;
  status?: PodStatus;
}

/** `io.k8s.api.core.v1.PodAffinity` in the Kubernetes API. */
export interface PodAffinity {
  preferredDuringSchedulingIgnoredDuringExecution?: WeightedPodAffinityTerm[];
  requiredDuringSchedulingIgnoredDuringExecution?: PodAffinityTerm[];
}

/** `io.k8s.api.core.v1.PodAffinityTerm` in the Kubernetes API. */
export interface PodAffinityTerm {
  labelSelector?: metaV1.LabelSelector;
  matchLabelKeys?: string[];
  mismatchLabelKeys?: string[];
  namespaceSelector?: metaV1.LabelSelector;
  namespaces?: string[];
  topologyKey: string;
}

/** `io.k8s.api.core.v1.PodAntiAffinity` in the Kubernetes API. */
export interface PodAntiAffinity {
  preferredDuringSchedulingIgnoredDuringExecution?: WeightedPodAffinityTerm[];
  requiredDuringSchedulingIgnoredDuringExecution?: PodAffinityTerm[];
}

/** `io.k8s.api.core.v1.PodCertificateProjection` in the Kubernetes API. */
export interface PodCertificateProjection {
  certificateChainPath?: string;
  credentialBundlePath?: string;
  keyPath?: string;
  keyType: string;
  maxExpirationSeconds?: number;
  signerName: string;
}

/** `io.k8s.api.core.v1.PodCondition` in the Kubernetes API. */
export interface PodCondition {
  lastProbeTime?: string | null;
  lastTransitionTime?: string | null;
  message?: string;
  observedGeneration?: number;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.core.v1.PodDNSConfig` in the Kubernetes API. */
export interface PodDNSConfig {
  nameservers?: string[];
  options?: PodDNSConfigOption[];
  searches?: string[];
}

/** `io.k8s.api.core.v1.PodDNSConfigOption` in the Kubernetes API. */
export interface PodDNSConfigOption {
  name?: string;
  value?: string;
}

/** `io.k8s.api.core.v1.PodExtendedResourceClaimStatus` in the Kubernetes API. */
export interface PodExtendedResourceClaimStatus {
  requestMappings: ContainerExtendedResourceRequest[];
  resourceClaimName: string;
}

/** `io.k8s.api.core.v1.PodIP` in the Kubernetes API. */
export interface PodIP {
  ip: string;
}

/** `io.k8s.api.core.v1.PodOS` in the Kubernetes API. */
export interface PodOS {
  name: string;
}

/** `io.k8s.api.core.v1.PodReadinessGate` in the Kubernetes API. */
export interface PodReadinessGate {
  conditionType: string;
}

/** `io.k8s.api.core.v1.PodResourceClaim` in the Kubernetes API. */
export interface PodResourceClaim {
  name: string;
  resourceClaimName?: string;
  resourceClaimTemplateName?: string;
}

/** `io.k8s.api.core.v1.PodResourceClaimStatus` in the Kubernetes API. */
export interface PodResourceClaimStatus {
  name: string;
  resourceClaimName?: string;
}

/** `io.k8s.api.core.v1.PodSchedulingGate` in the Kubernetes API. */
export interface PodSchedulingGate {
  name: string;
}

/** `io.k8s.api.core.v1.PodSecurityContext` in the Kubernetes API. */
export interface PodSecurityContext {
  appArmorProfile?: AppArmorProfile;
  fsGroup?: number;
  fsGroupChangePolicy?: "Always" | "OnRootMismatch" | (string & {});
  runAsGroup?: number;
  runAsNonRoot?: boolean;
  runAsUser?: number;
  seLinuxChangePolicy?: string;
  seLinuxOptions?: SELinuxOptions;
  seccompProfile?: SeccompProfile;
  supplementalGroups?: number[];
  supplementalGroupsPolicy?: "Merge" | "Strict" | (string & {});
  sysctls?: Sysctl[];
  windowsOptions?: WindowsSecurityContextOptions;
}

/** `io.k8s.api.core.v1.PodSpec` in the Kubernetes API. */
export interface PodSpec {
  activeDeadlineSeconds?: number;
  affinity?: Affinity;
  automountServiceAccountToken?: boolean;
  containers: Container[];
  dnsConfig?: PodDNSConfig;
  dnsPolicy?: "ClusterFirst" | "ClusterFirstWithHostNet" | "Default" | "None" | (string & {});
  enableServiceLinks?: boolean;
  ephemeralContainers?: EphemeralContainer[];
  hostAliases?: HostAlias[];
  hostIPC?: boolean;
  hostNetwork?: boolean;
  hostPID?: boolean;
  hostUsers?: boolean;
  hostname?: string;
  hostnameOverride?: string;
  imagePullSecrets?: LocalObjectReference[];
  initContainers?: Container[];
  nodeName?: string;
  nodeSelector?: { [key: string]: string };
  os?: PodOS;
  overhead?: { [key: string]: string };
  preemptionPolicy?: "Never" | "PreemptLowerPriority" | (string & {});
  priority?: number;
  priorityClassName?: string;
  readinessGates?: PodReadinessGate[];
  resourceClaims?: PodResourceClaim[];
  resources?: ResourceRequirements;
  restartPolicy?: "Always" | "Never" | "OnFailure" | (string & {});
  runtimeClassName?: string;
  schedulerName?: string;
  schedulingGates?: PodSchedulingGate[];
  securityContext?: PodSecurityContext;
  serviceAccount?: string;
  serviceAccountName?: string;
  setHostnameAsFQDN?: boolean;
  shareProcessNamespace?: boolean;
  subdomain?: string;
  terminationGracePeriodSeconds?: number;
  tolerations?: Toleration[];
  topologySpreadConstraints?: TopologySpreadConstraint[];
  volumes?: Volume[];
}

/** `io.k8s.api.core.v1.PodStatus` in the Kubernetes API. */
export interface PodStatus {
  conditions?: PodCondition[];
  containerStatuses?: ContainerStatus[];
  ephemeralContainerStatuses?: ContainerStatus[];
  extendedResourceClaimStatus?: PodExtendedResourceClaimStatus;
  hostIP?: string;
  hostIPs?: HostIP[];
  initContainerStatuses?: ContainerStatus[];
  message?: string;
  nominatedNodeName?: string;
  observedGeneration?: number;
  phase?: "Failed" | "Pending" | "Running" | "Succeeded" | "Unknown" | (string & {});
  podIP?: string;
  podIPs?: PodIP[];
  qosClass?: "BestEffort" | "Burstable" | "Guaranteed" | (string & {});
  reason?: string;
  resize?: string;
  resourceClaimStatuses?: PodResourceClaimStatus[];
  startTime?: string | null;
}

/** `io.k8s.api.core.v1.PodTemplate` in the Kubernetes API. */
export interface PodTemplate {
  apiVersion?: "v1";
  kind?: "PodTemplate";
  metadata: metaV1.ObjectMeta;
  template?: PodTemplateSpec;
}

/** `io.k8s.api.core.v1.PodTemplateSpec` in the Kubernetes API. */
export interface PodTemplateSpec {
  metadata?: metaV1.PartialObjectMeta;
  spec: PodSpec;
}

/** `io.k8s.api.core.v1.PortStatus` in the Kubernetes API. */
export interface PortStatus {
  error?: string;
  port: number;
  protocol: "SCTP" | "TCP" | "UDP" | (string & {});
}

/** `io.k8s.api.core.v1.PortworxVolumeSource` in the Kubernetes API. */
export interface PortworxVolumeSource {
  fsType?: string;
  readOnly?: boolean;
  volumeID: string;
}

/** `io.k8s.api.core.v1.PreferredSchedulingTerm` in the Kubernetes API. */
export interface PreferredSchedulingTerm {
  preference: NodeSelectorTerm;
  weight: number;
}

/** `io.k8s.api.core.v1.Probe` in the Kubernetes API. */
export interface Probe {
  exec?: ExecAction;
  failureThreshold?: number;
  grpc?: GRPCAction;
  httpGet?: HTTPGetAction;
  initialDelaySeconds?: number;
  periodSeconds?: number;
  successThreshold?: number;
  tcpSocket?: TCPSocketAction;
  terminationGracePeriodSeconds?: number;
  timeoutSeconds?: number;
}

/** `io.k8s.api.core.v1.ProjectedVolumeSource` in the Kubernetes API. */
export interface ProjectedVolumeSource {
  defaultMode?: number;
  sources?: VolumeProjection[] | null;
}

/** `io.k8s.api.core.v1.QuobyteVolumeSource` in the Kubernetes API. */
export interface QuobyteVolumeSource {
  group?: string;
  readOnly?: boolean;
  registry: string;
  tenant?: string;
  user?: string;
  volume: string;
}

/** `io.k8s.api.core.v1.RBDPersistentVolumeSource` in the Kubernetes API. */
export interface RBDPersistentVolumeSource {
  fsType?: string;
  image: string;
  keyring?: string;
  monitors: string[];
  pool?: string;
  readOnly?: boolean;
  secretRef?: SecretReference;
  user?: string;
}

/** `io.k8s.api.core.v1.RBDVolumeSource` in the Kubernetes API. */
export interface RBDVolumeSource {
  fsType?: string;
  image: string;
  keyring?: string;
  monitors: string[];
  pool?: string;
  readOnly?: boolean;
  secretRef?: LocalObjectReference;
  user?: string;
}

/** `io.k8s.api.core.v1.ReplicationController` in the Kubernetes API. */
export interface ReplicationController {
  apiVersion?: "v1";
  kind?: "ReplicationController";
  metadata: metaV1.ObjectMeta;
  spec?: ReplicationControllerSpec;
  status?: ReplicationControllerStatus;
}

/** `io.k8s.api.core.v1.ReplicationControllerCondition` in the Kubernetes API. */
export interface ReplicationControllerCondition {
  lastTransitionTime?: string | null;
  message?: string;
  reason?: string;
  status: string;
  type: string;
}

/** `io.k8s.api.core.v1.ReplicationControllerSpec` in the Kubernetes API. */
export interface ReplicationControllerSpec {
  minReadySeconds?: number;
  replicas?: number;
  selector?: { [key: string]: string };
  template?: PodTemplateSpec;
}

/** `io.k8s.api.core.v1.ReplicationControllerStatus` in the Kubernetes API. */
export interface ReplicationControllerStatus {
  availableReplicas?: number;
  conditions?: ReplicationControllerCondition[];
  fullyLabeledReplicas?: number;
  observedGeneration?: number;
  readyReplicas?: number;
  replicas: number;
}

/** `io.k8s.api.core.v1.ResourceClaim` in the Kubernetes API. */
export interface ResourceClaim {
  name: string;
  request?: string;
}

/** `io.k8s.api.core.v1.ResourceFieldSelector` in the Kubernetes API. */
export interface ResourceFieldSelector {
  containerName?: string;
  divisor?: string;
  resource: string;
}

/** `io.k8s.api.core.v1.ResourceHealth` in the Kubernetes API. */
export interface ResourceHealth {
  health?: string;
  resourceID: string;
}

/** `io.k8s.api.core.v1.ResourceQuota` in the Kubernetes API. */
export interface ResourceQuota {
  apiVersion?: "v1";
  kind?: "ResourceQuota";
  metadata: metaV1.ObjectMeta;
  spec?: ResourceQuotaSpec;
  status?: ResourceQuotaStatus;
}

/** `io.k8s.api.core.v1.ResourceQuotaSpec` in the Kubernetes API. */
export interface ResourceQuotaSpec {
  hard?: { [key: string]: string };
  scopeSelector?: ScopeSelector;
  scopes?: ("BestEffort" | "CrossNamespacePodAffinity" | "NotBestEffort" | "NotTerminating" | "PriorityClass" | "Terminating" | "VolumeAttributesClass" | (string & {}))[];
}

/** `io.k8s.api.core.v1.ResourceQuotaStatus` in the Kubernetes API. */
export interface ResourceQuotaStatus {
  hard?: { [key: string]: string };
  used?: { [key: string]: string };
}

/** `io.k8s.api.core.v1.ResourceRequirements` in the Kubernetes API. */
export interface ResourceRequirements {
  claims?: ResourceClaim[];
  limits?: { [key: string]: string };
  requests?: { [key: string]: string };
}

/** `io.k8s.api.core.v1.ResourceStatus` in the Kubernetes API. */
export interface ResourceStatus {
  name: string;
  resources?: ResourceHealth[];
}

/** `io.k8s.api.core.v1.SELinuxOptions` in the Kubernetes API. */
export interface SELinuxOptions {
  level?: string;
  role?: string;
  type?: string;
  user?: string;
}

/** `io.k8s.api.core.v1.ScaleIOPersistentVolumeSource` in the Kubernetes API. */
export interface ScaleIOPersistentVolumeSource {
  fsType?: string;
  gateway: string;
  protectionDomain?: string;
  readOnly?: boolean;
  secretRef: SecretReference;
  sslEnabled?: boolean;
  storageMode?: string;
  storagePool?: string;
  system: string;
  volumeName?: string;
}

/** `io.k8s.api.core.v1.ScaleIOVolumeSource` in the Kubernetes API. */
export interface ScaleIOVolumeSource {
  fsType?: string;
  gateway: string;
  protectionDomain?: string;
  readOnly?: boolean;
  secretRef: LocalObjectReference;
  sslEnabled?: boolean;
  storageMode?: string;
  storagePool?: string;
  system: string;
  volumeName?: string;
}

/** `io.k8s.api.core.v1.ScopeSelector` in the Kubernetes API. */
export interface ScopeSelector {
  matchExpressions?: ScopedResourceSelectorRequirement[];
}

/** `io.k8s.api.core.v1.ScopedResourceSelectorRequirement` in the Kubernetes API. */
export interface ScopedResourceSelectorRequirement {
  operator: "DoesNotExist" | "Exists" | "In" | "NotIn" | (string & {});
  scopeName: "BestEffort" | "CrossNamespacePodAffinity" | "NotBestEffort" | "NotTerminating" | "PriorityClass" | "Terminating" | "VolumeAttributesClass" | (string & {});
  values?: string[];
}

/** `io.k8s.api.core.v1.SeccompProfile` in the Kubernetes API. */
export interface SeccompProfile {
  localhostProfile?: string;
  type: "Localhost" | "RuntimeDefault" | "Unconfined" | (string & {});
}

/** `io.k8s.api.core.v1.Secret` in the Kubernetes API. */
export interface Secret {
  apiVersion?: "v1";
  data?: { [key: string]: string };
  immutable?: boolean;
  kind?: "Secret";
  metadata: metaV1.ObjectMeta;
  stringData?: { [key: string]: string };
  type?: string;
}

/** `io.k8s.api.core.v1.SecretEnvSource` in the Kubernetes API. */
export interface SecretEnvSource {
  name?: string;
  optional?: boolean;
}

/** `io.k8s.api.core.v1.SecretKeySelector` in the Kubernetes API. */
export interface SecretKeySelector {
  key: string;
  name?: string;
  optional?: boolean;
}

/** `io.k8s.api.core.v1.SecretProjection` in the Kubernetes API. */
export interface SecretProjection {
  items?: KeyToPath[];
  name?: string;
  optional?: boolean;
}

/** `io.k8s.api.core.v1.SecretReference` in the Kubernetes API. */
export interface SecretReference {
  name?: string;
  namespace?: string;
}

/** `io.k8s.api.core.v1.SecretVolumeSource` in the Kubernetes API. */
export interface SecretVolumeSource {
  defaultMode?: number;
  items?: KeyToPath[];
  optional?: boolean;
  secretName?: string;
}

/** `io.k8s.api.core.v1.SecurityContext` in the Kubernetes API. */
export interface SecurityContext {
  allowPrivilegeEscalation?: boolean;
  appArmorProfile?: AppArmorProfile;
  capabilities?: Capabilities;
  privileged?: boolean;
  procMount?: "Default" | "Unmasked" | (string & {});
  readOnlyRootFilesystem?: boolean;
  runAsGroup?: number;
  runAsNonRoot?: boolean;
  runAsUser?: number;
  seLinuxOptions?: SELinuxOptions;
  seccompProfile?: SeccompProfile;
  windowsOptions?: WindowsSecurityContextOptions;
}

/** `io.k8s.api.core.v1.Service` in the Kubernetes API. */
export interface Service {
  apiVersion?: "v1";
  kind?: "Service";
  metadata: metaV1.ObjectMeta;
  spec?: ServiceSpec;
  status?: ServiceStatus;
}

/** `io.k8s.api.core.v1.ServiceAccount` in the Kubernetes API. */
export interface ServiceAccount {
  apiVersion?: "v1";
  automountServiceAccountToken?: boolean;
  imagePullSecrets?: LocalObjectReference[];
  kind?: "ServiceAccount";
  metadata: metaV1.ObjectMeta;
  secrets?: ObjectReference[];
}

/** `io.k8s.api.core.v1.ServiceAccountTokenProjection` in the Kubernetes API. */
export interface ServiceAccountTokenProjection {
  audience?: string;
  expirationSeconds?: number;
  path: string;
}

/** `io.k8s.api.core.v1.ServicePort` in the Kubernetes API. */
export interface ServicePort {
  appProtocol?: string;
  name?: string;
  nodePort?: number;
  port: number;
  protocol?: "SCTP" | "TCP" | "UDP" | (string & {});
  targetPort?: number | string;
}

/** `io.k8s.api.core.v1.ServiceSpec` in the Kubernetes API. */
export interface ServiceSpec {
  allocateLoadBalancerNodePorts?: boolean;
  clusterIP?: string;
  clusterIPs?: string[];
  externalIPs?: string[];
  externalName?: string;
  externalTrafficPolicy?: "Cluster" | "Local" | (string & {});
  healthCheckNodePort?: number;
  internalTrafficPolicy?: "Cluster" | "Local" | (string & {});
  ipFamilies?: ("" | "IPv4" | "IPv6" | (string & {}))[];
  ipFamilyPolicy?: "PreferDualStack" | "RequireDualStack" | "SingleStack" | (string & {});
  loadBalancerClass?: string;
  loadBalancerIP?: string;
  loadBalancerSourceRanges?: string[];
  ports?: ServicePort[];
  publishNotReadyAddresses?: boolean;
  selector?: { [key: string]: string };
  sessionAffinity?: "ClientIP" | "None" | (string & {});
  sessionAffinityConfig?: SessionAffinityConfig;
  trafficDistribution?: string;
  type?: "ClusterIP" | "ExternalName" | "LoadBalancer" | "NodePort" | (string & {});
}

/** `io.k8s.api.core.v1.ServiceStatus` in the Kubernetes API. */
export interface ServiceStatus {
  conditions?: metaV1.Condition[];
  loadBalancer?: LoadBalancerStatus;
}

/** `io.k8s.api.core.v1.SessionAffinityConfig` in the Kubernetes API. */
export interface SessionAffinityConfig {
  clientIP?: ClientIPConfig;
}

/** `io.k8s.api.core.v1.SleepAction` in the Kubernetes API. */
export interface SleepAction {
  seconds: number;
}

/** `io.k8s.api.core.v1.StorageOSPersistentVolumeSource` in the Kubernetes API. */
export interface StorageOSPersistentVolumeSource {
  fsType?: string;
  readOnly?: boolean;
  secretRef?: ObjectReference;
  volumeName?: string;
  volumeNamespace?: string;
}

/** `io.k8s.api.core.v1.StorageOSVolumeSource` in the Kubernetes API. */
export interface StorageOSVolumeSource {
  fsType?: string;
  readOnly?: boolean;
  secretRef?: LocalObjectReference;
  volumeName?: string;
  volumeNamespace?: string;
}

/** `io.k8s.api.core.v1.Sysctl` in the Kubernetes API. */
export interface Sysctl {
  name: string;
  value: string;
}

/** `io.k8s.api.core.v1.TCPSocketAction` in the Kubernetes API. */
export interface TCPSocketAction {
  host?: string;
  port: number | string;
}

/** `io.k8s.api.core.v1.Taint` in the Kubernetes API. */
export interface Taint {
  effect: "NoExecute" | "NoSchedule" | "PreferNoSchedule" | (string & {});
  key: string;
  timeAdded?: string | null;
  value?: string;
}

/** `io.k8s.api.core.v1.Toleration` in the Kubernetes API. */
export interface Toleration {
  effect?: "NoExecute" | "NoSchedule" | "PreferNoSchedule" | (string & {});
  key?: string;
  operator?: "Equal" | "Exists" | (string & {});
  tolerationSeconds?: number;
  value?: string;
}

/** `io.k8s.api.core.v1.TopologySelectorLabelRequirement` in the Kubernetes API. */
export interface TopologySelectorLabelRequirement {
  key: string;
  values: string[];
}

/** `io.k8s.api.core.v1.TopologySelectorTerm` in the Kubernetes API. */
export interface TopologySelectorTerm {
  matchLabelExpressions?: TopologySelectorLabelRequirement[];
}

/** `io.k8s.api.core.v1.TopologySpreadConstraint` in the Kubernetes API. */
export interface TopologySpreadConstraint {
  labelSelector?: metaV1.LabelSelector;
  matchLabelKeys?: string[];
  maxSkew: number;
  minDomains?: number;
  nodeAffinityPolicy?: "Honor" | "Ignore" | (string & {});
  nodeTaintsPolicy?: "Honor" | "Ignore" | (string & {});
  topologyKey: string;
  whenUnsatisfiable: "DoNotSchedule" | "ScheduleAnyway" | (string & {});
}

/** `io.k8s.api.core.v1.TypedLocalObjectReference` in the Kubernetes API. */
export interface TypedLocalObjectReference {
  apiGroup?: string;
  kind: string;
  name: string;
}

/** `io.k8s.api.core.v1.TypedObjectReference` in the Kubernetes API. */
export interface TypedObjectReference {
  apiGroup?: string;
  kind: string;
  name: string;
  namespace?: string;
}

/** `io.k8s.api.core.v1.Volume` in the Kubernetes API. */
export interface Volume {
  awsElasticBlockStore?: AWSElasticBlockStoreVolumeSource;
  azureDisk?: AzureDiskVolumeSource;
  azureFile?: AzureFileVolumeSource;
  cephfs?: CephFSVolumeSource;
  cinder?: CinderVolumeSource;
  configMap?: ConfigMapVolumeSource;
  csi?: CSIVolumeSource;
  downwardAPI?: DownwardAPIVolumeSource;
  emptyDir?: EmptyDirVolumeSource;
  ephemeral?: EphemeralVolumeSource;
  fc?: FCVolumeSource;
  flexVolume?: FlexVolumeSource;
  flocker?: FlockerVolumeSource;
  gcePersistentDisk?: GCEPersistentDiskVolumeSource;
  gitRepo?: GitRepoVolumeSource;
  glusterfs?: GlusterfsVolumeSource;
  hostPath?: HostPathVolumeSource;
  image?: ImageVolumeSource;
  iscsi?: ISCSIVolumeSource;
  name: string;
  nfs?: NFSVolumeSource;
  persistentVolumeClaim?: PersistentVolumeClaimVolumeSource;
  photonPersistentDisk?: PhotonPersistentDiskVolumeSource;
  portworxVolume?: PortworxVolumeSource;
  projected?: ProjectedVolumeSource;
  quobyte?: QuobyteVolumeSource;
  rbd?: RBDVolumeSource;
  scaleIO?: ScaleIOVolumeSource;
  secret?: SecretVolumeSource;
  storageos?: StorageOSVolumeSource;
  vsphereVolume?: VsphereVirtualDiskVolumeSource;
}

/** `io.k8s.api.core.v1.VolumeDevice` in the Kubernetes API. */
export interface VolumeDevice {
  devicePath: string;
  name: string;
}

/** `io.k8s.api.core.v1.VolumeMount` in the Kubernetes API. */
export interface VolumeMount {
  mountPath: string;
  mountPropagation?: "Bidirectional" | "HostToContainer" | "None" | (string & {});
  name: string;
  readOnly?: boolean;
  recursiveReadOnly?: string;
  subPath?: string;
  subPathExpr?: string;
}

/** `io.k8s.api.core.v1.VolumeMountStatus` in the Kubernetes API. */
export interface VolumeMountStatus {
  mountPath: string;
  name: string;
  readOnly?: boolean;
  recursiveReadOnly?: string;
}

/** `io.k8s.api.core.v1.VolumeNodeAffinity` in the Kubernetes API. */
export interface VolumeNodeAffinity {
  required?: NodeSelector;
}

/** `io.k8s.api.core.v1.VolumeProjection` in the Kubernetes API. */
export interface VolumeProjection {
  clusterTrustBundle?: ClusterTrustBundleProjection;
  configMap?: ConfigMapProjection;
  downwardAPI?: DownwardAPIProjection;
  podCertificate?: PodCertificateProjection;
  secret?: SecretProjection;
  serviceAccountToken?: ServiceAccountTokenProjection;
}

/** `io.k8s.api.core.v1.VolumeResourceRequirements` in the Kubernetes API. */
export interface VolumeResourceRequirements {
  limits?: { [key: string]: string };
  requests?: { [key: string]: string };
}

/** `io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource` in the Kubernetes API. */
export interface VsphereVirtualDiskVolumeSource {
  fsType?: string;
  storagePolicyID?: string;
  storagePolicyName?: string;
  volumePath: string;
}

/** `io.k8s.api.core.v1.WeightedPodAffinityTerm` in the Kubernetes API. */
export interface WeightedPodAffinityTerm {
  podAffinityTerm: PodAffinityTerm;
  weight: number;
}

/** `io.k8s.api.core.v1.WindowsSecurityContextOptions` in the Kubernetes API. */
export interface WindowsSecurityContextOptions {
  gmsaCredentialSpec?: string;
  gmsaCredentialSpecName?: string;
  hostProcess?: boolean;
  runAsUserName?: string;
}
