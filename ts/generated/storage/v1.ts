// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.storage.v1.CSIDriver` in the Kubernetes API. */
export interface CSIDriver {
  apiVersion?: "storage.k8s.io/v1";
  kind?: "CSIDriver";
  metadata: metaV1.ObjectMeta;
  spec: CSIDriverSpec;
}

/** `io.k8s.api.storage.v1.CSIDriverSpec` in the Kubernetes API. */
export interface CSIDriverSpec {
  attachRequired?: boolean;
  fsGroupPolicy?: string;
  nodeAllocatableUpdatePeriodSeconds?: number;
  podInfoOnMount?: boolean;
  requiresRepublish?: boolean;
  seLinuxMount?: boolean;
  storageCapacity?: boolean;
  tokenRequests?: TokenRequest[];
  volumeLifecycleModes?: string[];
}

/** `io.k8s.api.storage.v1.CSINode` in the Kubernetes API. */
export interface CSINode {
  apiVersion?: "storage.k8s.io/v1";
  kind?: "CSINode";
  metadata: metaV1.ObjectMeta;
  spec: CSINodeSpec;
}

/** `io.k8s.api.storage.v1.CSINodeDriver` in the Kubernetes API. */
export interface CSINodeDriver {
  allocatable?: VolumeNodeResources;
  name: string;
  nodeID: string;
  topologyKeys?: string[] | null;
}

/** `io.k8s.api.storage.v1.CSINodeSpec` in the Kubernetes API. */
export interface CSINodeSpec {
  drivers: CSINodeDriver[] | null;
}

/** `io.k8s.api.storage.v1.CSIStorageCapacity` in the Kubernetes API. */
export interface CSIStorageCapacity {
  apiVersion?: "storage.k8s.io/v1";
  capacity?: string;
  kind?: "CSIStorageCapacity";
  maximumVolumeSize?: string;
  metadata: metaV1.ObjectMeta;
  nodeTopology?: metaV1.LabelSelector;
  storageClassName: string;
}

/** `io.k8s.api.storage.v1.StorageClass` in the Kubernetes API. */
export interface StorageClass {
  allowVolumeExpansion?: boolean;
  allowedTopologies?: coreV1.TopologySelectorTerm[];
  apiVersion?: "storage.k8s.io/v1";
  kind?: "StorageClass";
  metadata: metaV1.ObjectMeta;
  mountOptions?: string[];
  parameters?: { [key: string]: string };
  provisioner: string;
  reclaimPolicy?: "Delete" | "Recycle" | "Retain" | (string & {});
  volumeBindingMode?: "Immediate" | "WaitForFirstConsumer" | (string & {});
}

/** `io.k8s.api.storage.v1.TokenRequest` in the Kubernetes API. */
export interface TokenRequest {
  audience: string;
  expirationSeconds?: number;
}

/** `io.k8s.api.storage.v1.VolumeAttachment` in the Kubernetes API. */
export interface VolumeAttachment {
  apiVersion?: "storage.k8s.io/v1";
  kind?: "VolumeAttachment";
  metadata: metaV1.ObjectMeta;
  spec: VolumeAttachmentSpec;
  status?: VolumeAttachmentStatus;
}

/** `io.k8s.api.storage.v1.VolumeAttachmentSource` in the Kubernetes API. */
export interface VolumeAttachmentSource {
  inlineVolumeSpec?: coreV1.PersistentVolumeSpec;
  persistentVolumeName?: string;
}

/** `io.k8s.api.storage.v1.VolumeAttachmentSpec` in the Kubernetes API. */
export interface VolumeAttachmentSpec {
  attacher: string;
  nodeName: string;
  source: VolumeAttachmentSource;
}

/** `io.k8s.api.storage.v1.VolumeAttachmentStatus` in the Kubernetes API. */
export interface VolumeAttachmentStatus {
  attachError?: VolumeError;
  attached: boolean;
  attachmentMetadata?: { [key: string]: string };
  detachError?: VolumeError;
}

/** `io.k8s.api.storage.v1.VolumeAttributesClass` in the Kubernetes API. */
export interface VolumeAttributesClass {
  apiVersion?: "storage.k8s.io/v1";
  driverName: string;
  kind?: "VolumeAttributesClass";
  metadata: metaV1.ObjectMeta;
  parameters?: { [key: string]: string };
}

/** `io.k8s.api.storage.v1.VolumeError` in the Kubernetes API. */
export interface VolumeError {
  errorCode?: number;
  message?: string;
  time?: string | null;
}

/** `io.k8s.api.storage.v1.VolumeNodeResources` in the Kubernetes API. */
export interface VolumeNodeResources {
  count?: number;
}
