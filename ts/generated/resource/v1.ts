// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.resource.v1.AllocatedDeviceStatus` in the Kubernetes API. */
export interface AllocatedDeviceStatus {
  conditions?: metaV1.Condition[];
  data?: { [key: string]: unknown };
  device: string;
  driver: string;
  networkData?: NetworkDeviceData;
  pool: string;
  shareID?: string;
}

/** `io.k8s.api.resource.v1.AllocationResult` in the Kubernetes API. */
export interface AllocationResult {
  allocationTimestamp?: string | null;
  devices?: DeviceAllocationResult;
  nodeSelector?: coreV1.NodeSelector;
}

/** `io.k8s.api.resource.v1.CELDeviceSelector` in the Kubernetes API. */
export interface CELDeviceSelector {
  expression: string;
}

/** `io.k8s.api.resource.v1.CapacityRequestPolicy` in the Kubernetes API. */
export interface CapacityRequestPolicy {
  default?: string;
  validRange?: CapacityRequestPolicyRange;
  validValues?: string[];
}

/** `io.k8s.api.resource.v1.CapacityRequestPolicyRange` in the Kubernetes API. */
export interface CapacityRequestPolicyRange {
  max?: string;
  min: string;
  step?: string;
}

/** `io.k8s.api.resource.v1.CapacityRequirements` in the Kubernetes API. */
export interface CapacityRequirements {
  requests?: { [key: string]: string };
}

/** `io.k8s.api.resource.v1.Counter` in the Kubernetes API. */
export interface Counter {
  value: string;
}

/** `io.k8s.api.resource.v1.CounterSet` in the Kubernetes API. */
export interface CounterSet {
  counters: { [key: string]: Counter };
  name: string;
}

/** `io.k8s.api.resource.v1.Device` in the Kubernetes API. */
export interface Device {
  allNodes?: boolean;
  allowMultipleAllocations?: boolean;
  attributes?: { [key: string]: DeviceAttribute };
  bindingConditions?: string[];
  bindingFailureConditions?: string[];
  bindsToNode?: boolean;
  capacity?: { [key: string]: DeviceCapacity };
  consumesCounters?: DeviceCounterConsumption[];
  name: string;
  nodeName?: string;
  nodeSelector?: coreV1.NodeSelector;
  taints?: DeviceTaint[];
}

/** `io.k8s.api.resource.v1.DeviceAllocationConfiguration` in the Kubernetes API. */
export interface DeviceAllocationConfiguration {
  opaque?: OpaqueDeviceConfiguration;
  requests?: string[];
  source: string;
}

/** `io.k8s.api.resource.v1.DeviceAllocationResult` in the Kubernetes API. */
export interface DeviceAllocationResult {
  config?: DeviceAllocationConfiguration[];
  results?: DeviceRequestAllocationResult[];
}

/** `io.k8s.api.resource.v1.DeviceAttribute` in the Kubernetes API. */
export interface DeviceAttribute {
  bool?: boolean;
  int?: number;
  string?: string;
  version?: string;
}

/** `io.k8s.api.resource.v1.DeviceCapacity` in the Kubernetes API. */
export interface DeviceCapacity {
  requestPolicy?: CapacityRequestPolicy;
  value: string;
}

/** `io.k8s.api.resource.v1.DeviceClaim` in the Kubernetes API. */
export interface DeviceClaim {
  config?: DeviceClaimConfiguration[];
  constraints?: DeviceConstraint[];
  requests?: DeviceRequest[];
}

/** `io.k8s.api.resource.v1.DeviceClaimConfiguration` in the Kubernetes API. */
export interface DeviceClaimConfiguration {
  opaque?: OpaqueDeviceConfiguration;
  requests?: string[];
}

/** `io.k8s.api.resource.v1.DeviceClass` in the Kubernetes API. */
export interface DeviceClass {
  apiVersion?: "resource.k8s.io/v1";
  kind?: "DeviceClass";
  metadata: metaV1.ObjectMeta;
  spec: DeviceClassSpec;
}

/** `io.k8s.api.resource.v1.DeviceClassConfiguration` in the Kubernetes API. */
export interface DeviceClassConfiguration {
  opaque?: OpaqueDeviceConfiguration;
}

/** `io.k8s.api.resource.v1.DeviceClassSpec` in the Kubernetes API. */
export interface DeviceClassSpec {
  config?: DeviceClassConfiguration[];
  extendedResourceName?: string;
  selectors?: DeviceSelector[];
}

/** `io.k8s.api.resource.v1.DeviceConstraint` in the Kubernetes API. */
export interface DeviceConstraint {
  distinctAttribute?: string;
  matchAttribute?: string;
  requests?: string[];
}

/** `io.k8s.api.resource.v1.DeviceCounterConsumption` in the Kubernetes API. */
export interface DeviceCounterConsumption {
  counterSet: string;
  counters: { [key: string]: Counter };
}

/** `io.k8s.api.resource.v1.DeviceRequest` in the Kubernetes API. */
export interface DeviceRequest {
  exactly?: ExactDeviceRequest;
  firstAvailable?: DeviceSubRequest[];
  name: string;
}

/** `io.k8s.api.resource.v1.DeviceRequestAllocationResult` in the Kubernetes API. */
export interface DeviceRequestAllocationResult {
  adminAccess?: boolean;
  bindingConditions?: string[];
  bindingFailureConditions?: string[];
  consumedCapacity?: { [key: string]: string };
  device: string;
  driver: string;
  pool: string;
  request: string;
  shareID?: string;
  tolerations?: DeviceToleration[];
}

/** `io.k8s.api.resource.v1.DeviceSelector` in the Kubernetes API. */
export interface DeviceSelector {
  cel?: CELDeviceSelector;
}

/** `io.k8s.api.resource.v1.DeviceSubRequest` in the Kubernetes API. */
export interface DeviceSubRequest {
  allocationMode?: string;
  capacity?: CapacityRequirements;
  count?: number;
  deviceClassName: string;
  name: string;
  selectors?: DeviceSelector[];
  tolerations?: DeviceToleration[];
}

/** `io.k8s.api.resource.v1.DeviceTaint` in the Kubernetes API. */
export interface DeviceTaint {
  effect: "NoExecute" | "NoSchedule" | (string & {});
  key: string;
  timeAdded?: string | null;
  value?: string;
}

/** `io.k8s.api.resource.v1.DeviceToleration` in the Kubernetes API. */
export interface DeviceToleration {
  effect?: "NoExecute" | "NoSchedule" | (string & {});
  key?: string;
  operator?: "Equal" | "Exists" | (string & {});
  tolerationSeconds?: number;
  value?: string;
}

/** `io.k8s.api.resource.v1.ExactDeviceRequest` in the Kubernetes API. */
export interface ExactDeviceRequest {
  adminAccess?: boolean;
  allocationMode?: string;
  capacity?: CapacityRequirements;
  count?: number;
  deviceClassName: string;
  selectors?: DeviceSelector[];
  tolerations?: DeviceToleration[];
}

/** `io.k8s.api.resource.v1.NetworkDeviceData` in the Kubernetes API. */
export interface NetworkDeviceData {
  hardwareAddress?: string;
  interfaceName?: string;
  ips?: string[];
}

/** `io.k8s.api.resource.v1.OpaqueDeviceConfiguration` in the Kubernetes API. */
export interface OpaqueDeviceConfiguration {
  driver: string;
  parameters: { [key: string]: unknown };
}

/** `io.k8s.api.resource.v1.ResourceClaim` in the Kubernetes API. */
export interface ResourceClaim {
  apiVersion?: "resource.k8s.io/v1";
  kind?: "ResourceClaim";
  metadata: metaV1.ObjectMeta;
  spec: ResourceClaimSpec;
  status?: ResourceClaimStatus;
}

/** `io.k8s.api.resource.v1.ResourceClaimConsumerReference` in the Kubernetes API. */
export interface ResourceClaimConsumerReference {
  apiGroup?: string;
  name: string;
  resource: string;
  uid: string;
}

/** `io.k8s.api.resource.v1.ResourceClaimSpec` in the Kubernetes API. */
export interface ResourceClaimSpec {
  devices?: DeviceClaim;
}

/** `io.k8s.api.resource.v1.ResourceClaimStatus` in the Kubernetes API. */
export interface ResourceClaimStatus {
  allocation?: AllocationResult;
  devices?: AllocatedDeviceStatus[];
  reservedFor?: ResourceClaimConsumerReference[];
}

/** `io.k8s.api.resource.v1.ResourceClaimTemplate` in the Kubernetes API. */
export interface ResourceClaimTemplate {
  apiVersion?: "resource.k8s.io/v1";
  kind?: "ResourceClaimTemplate";
  metadata: metaV1.ObjectMeta;
  spec: ResourceClaimTemplateSpec;
}

/** `io.k8s.api.resource.v1.ResourceClaimTemplateSpec` in the Kubernetes API. */
export interface ResourceClaimTemplateSpec {
  metadata?: metaV1.PartialObjectMeta;
  spec: ResourceClaimSpec;
}

/** `io.k8s.api.resource.v1.ResourcePool` in the Kubernetes API. */
export interface ResourcePool {
  generation: number;
  name: string;
  resourceSliceCount: number;
}

/** `io.k8s.api.resource.v1.ResourceSlice` in the Kubernetes API. */
export interface ResourceSlice {
  apiVersion?: "resource.k8s.io/v1";
  kind?: "ResourceSlice";
  metadata: metaV1.ObjectMeta;
  spec: ResourceSliceSpec;
}

/** `io.k8s.api.resource.v1.ResourceSliceSpec` in the Kubernetes API. */
export interface ResourceSliceSpec {
  allNodes?: boolean;
  devices?: Device[];
  driver: string;
  nodeName?: string;
  nodeSelector?: coreV1.NodeSelector;
  perDeviceNodeSelection?: boolean;
  pool: ResourcePool;
  sharedCounters?: CounterSet[];
}
