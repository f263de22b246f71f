import type * as api from "../../generated/core/v1";
import type { Compat, CompatKind, OneOf } from "../compat";
import type { ResourceList } from "../meta";
import type { LabelSelector, ObjectMeta } from "../meta/v1";
import type { ResourceRequirements } from "./container";
import type { LocalObjectReference } from "./objects";

interface PersistentSources {
  awsElasticBlockStore: AWSElasticBlockStoreVolumeSource;
  emptyDir: Record<string, never>;
  flexVolume: FlexVolumeSource;
  hostPath: HostPathVolumeSource;
  nfs: NFSVolumeSource;
  quobyte: QuobyteVolumeSource;
}

interface PodSources extends PersistentSources {
  configMap: ConfigMapVolumeSource;
  persistentVolumeClaim: PersistentVolumeClaimVolumeSource;
  secret: SecretVolumeSource;
}

/** A volume of a pod. */
export type Volume = Omit<api.Volume, keyof PodSources> & VolumeSource;

/** What backs a volume of a pod. */
export type VolumeSource = OneOf<PodSources>;

/** How many nodes may mount a volume, and whether they may write. */
export type AccessMode = "ReadOnlyMany" | "ReadWriteMany" | "ReadWriteOnce";

/** A piece of storage in the cluster. */
export interface PersistentVolume extends CompatKind<api.PersistentVolume, { spec: PersistentVolumeSpec }> {}

/** A list of PersistentVolumes. */
export type PersistentVolumeList = ResourceList<PersistentVolume, "PersistentVolume", "v1">;

/** What a PersistentVolume offers, and what backs it. */
export type PersistentVolumeSpec = PersistentVolumeSpecBase & PersistentVolumeSource;

/** What a PersistentVolume offers. */
export interface PersistentVolumeSpecBase extends Compat<
  Omit<api.PersistentVolumeSpec, keyof PersistentSources>,
  never,
  {
    accessModes: AccessMode[];
    capacity: { storage: string };
    persistentVolumeReclaimPolicy?: "Delete" | "Recycle" | "Retain";
  }
> {}

/** What backs a PersistentVolume. */
export type PersistentVolumeSource = OneOf<PersistentSources>;

/** A request for storage. */
export interface PersistentVolumeClaim<M = ObjectMeta> extends CompatKind<
  api.PersistentVolumeClaim,
  { spec: PersistentVolumeClaimSpec },
  M
> {}

/** The storage that a claim asks for. */
export interface PersistentVolumeClaimSpec extends Compat<
  api.PersistentVolumeClaimSpec,
  never,
  { accessModes: AccessMode[]; resources: ResourceRequirements; selector?: LabelSelector }
> {}

/** An EBS disk. */
export interface AWSElasticBlockStoreVolumeSource extends Compat<api.AWSElasticBlockStoreVolumeSource, "volumeID"> {}

/** A ConfigMap's keys as files. */
export interface ConfigMapVolumeSource extends Compat<api.ConfigMapVolumeSource, "name", { items?: KeyToPath[] }> {}

/** Storage from a FlexVolume driver. */
export interface FlexVolumeSource extends Compat<
  api.FlexVolumeSource,
  "driver",
  { secretRef?: LocalObjectReference }
> {}

/** A path on the node. */
export interface HostPathVolumeSource extends Compat<api.HostPathVolumeSource, "path"> {}

/** An NFS export. */
export interface NFSVolumeSource extends Compat<api.NFSVolumeSource, "server" | "path"> {}

/** The storage that a claim is bound to. */
export interface PersistentVolumeClaimVolumeSource extends Compat<api.PersistentVolumeClaimVolumeSource, "claimName"> {}

/** A Quobyte volume. */
export interface QuobyteVolumeSource extends Compat<api.QuobyteVolumeSource, "registry" | "volume"> {}

/** A Secret's keys as files. */
export interface SecretVolumeSource extends Compat<api.SecretVolumeSource, "secretName", { items?: KeyToPath[] }> {}

/** The file that one key is written to. */
export interface KeyToPath extends Compat<api.KeyToPath, "key" | "path"> {}
