// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

export interface CSIDriver {
  apiVersion?: "storage.k8s.io/v1";
  kind?: "CSIDriver";
  metadata: metaV1.ObjectMeta;
  spec: CSIDriverSpec;
}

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

export interface CSINode {
  apiVersion?: "storage.k8s.io/v1";
  kind?: "CSINode";
  metadata: metaV1.ObjectMeta;
  spec: CSINodeSpec;
}

export interface CSINodeDriver {
  allocatable?: VolumeNodeResources;
  name: string;
  nodeID: string;
  topologyKeys?: string[] | null;
}

export interface CSINodeSpec {
  drivers: CSINodeDriver[] | null;
}

export interface CSIStorageCapacity {
  apiVersion?: "storage.k8s.io/v1";
  capacity?: string;
  kind?: "CSIStorageCapacity";
  maximumVolumeSize?: string;
  metadata: metaV1.ObjectMeta;
  nodeTopology?: metaV1.LabelSelector;
  storageClassName: string;
}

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

export interface TokenRequest {
  audience: string;
  expirationSeconds?: number;
}

export interface VolumeAttachment {
  apiVersion?: "storage.k8s.io/v1";
  kind?: "VolumeAttachment";
  metadata: metaV1.ObjectMeta;
  spec: VolumeAttachmentSpec;
  status?: VolumeAttachmentStatus;
}

export interface VolumeAttachmentSource {
  inlineVolumeSpec?: coreV1.PersistentVolumeSpec;
  persistentVolumeName?: string;
}

export interface VolumeAttachmentSpec {
  attacher: string;
  nodeName: string;
  source: VolumeAttachmentSource;
}

export interface VolumeAttachmentStatus {
  attachError?: VolumeError;
  attached: boolean;
  attachmentMetadata?: { [key: string]: string };
  detachError?: VolumeError;
}

export interface VolumeAttributesClass {
  apiVersion?: "storage.k8s.io/v1";
  driverName: string;
  kind?: "VolumeAttributesClass";
  metadata: metaV1.ObjectMeta;
  parameters?: { [key: string]: string };
}

export interface VolumeError {
  errorCode?: number;
  message?: string;
  time?: string | null;
}

export interface VolumeNodeResources {
  count?: number;
}
