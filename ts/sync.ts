import { KubernetesAPI } from "./api";
import { nativeModule } from "./bridge";
import { builtInAccessors } from "./generated/accessor_table";

/** A manifest. Objects typed by this package or by `@kubernetes/client-node` fit. */
export interface KubernetesObject {
  apiVersion?: string;
  kind?: string;
  metadata?: { name?: string; namespace?: string; annotations?: { [key: string]: string }; [field: string]: any };
  [field: string]: any;
}

/** A git checkout, or a folder in one. Only the files under it are synced. */
export interface GitProject {
  baseDir: string;
}

/** What happens to a file or an object. */
export type ChangeType = "apply" | "delete";

/** What one commit did to one file. */
export interface PushDiff {
  /** `"delete"` if it removed the file. */
  change: ChangeType;
  /** From `baseDir`. */
  path: string;
  /** The commit. */
  sha: string;
}

/** One step that `calculateChanges` asks for. */
export interface SyncChanges<Spec extends KubernetesObject = KubernetesObject> {
  change: ChangeType;
  spec: Spec;
}

/** Where to sync to, and as whom. */
export interface SyncOptions {
  /** Default: `KubernetesAPI.connect()`. */
  api?: KubernetesAPI;
  /** The syncer's name in ignore annotations. Default: the one given to `setSyncName`. */
  name?: string;
  /** For objects that name none. Default: that of the kubeconfig's context, or else `default`. */
  namespace?: string;
  /** Aborting it stops the run. What has been written stays. */
  signal?: AbortSignal;
}

/** The options of `syncRepository`. */
export interface SyncRepositoryOptions extends SyncOptions {
  /** The revision that was last synced. Without it, everything is applied and nothing is deleted. */
  from?: string;
  /** The revision to sync: a sha, branch or tag. */
  to: string;
  /** Has the server check each change without storing it, and adds a `diff` to each. */
  dryRun?: boolean;
  /** Called after each change. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** An object that a run applied or deleted. */
export interface SyncedObject {
  change: ChangeType;
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
  /** The file that holds the object, or held it. */
  path: string;
  line: number;
  /** In a dry run, the hunks of a unified diff from the live object, with Secret values hidden. Empty if none. */
  diff?: string;
}

/** What a run did. */
export interface SyncResult {
  /** The commit that `to` named: the `from` of the next run. */
  sha: string;
  /** The applies, then the deletes. */
  changes: SyncedObject[];
  /** What may be a mistake, but was no reason to stop. */
  warnings: string[];
}

/** What Rust cannot see, or would not see as the caller's realm has it. */
interface Context {
  env: NodeJS.ProcessEnv;
  name: string;
  connect(): KubernetesAPI;
}

const rust = nativeModule<{
  calculateChanges<Spec extends KubernetesObject>(
    before: Spec[],
    after: Spec[] | undefined,
    change: ChangeType,
    name: string,
    builtIn: object[],
  ): SyncChanges<Spec>[];
  filterIgnored<Spec>(specs: Spec[] | undefined, name: string): Spec[];
  hasAnnotation(spec: KubernetesObject, key: string, value: string, name: string): boolean;
  changeResource(project: GitProject, change: PushDiff, options: unknown, context: Context): Promise<void>;
  syncRepository(project: GitProject, options: SyncRepositoryOptions, context: Context): Promise<SyncResult>;
}>("sync");

const builtIn: object[] = Object.values(builtInAccessors).flatMap((versions) => Object.values(versions));
let syncName = "ferrokube";

const context = (): Context => ({ env: process.env, name: syncName, connect: () => KubernetesAPI.connect() });

/** Names this process's syncer, for every call that is not given a `name`. Until then it is `ferrokube`. */
export function setSyncName(name: string): void {
  if (typeof name !== "string" || name === "") throw new TypeError("name must be a string that is not empty");
  syncName = name;
}

/**
 * Brings the cluster from one revision of the manifests under `baseDir` to another, in one plan.
 * If it fails part of the way, the error has the `changes` that were made.
 */
export function syncRepository(project: GitProject, options: SyncRepositoryOptions): Promise<SyncResult> {
  return rust.syncRepository(project, options, context());
}

/** Applies what a file holds at a commit, and deletes what it held at the parent and no file holds now. */
export function changeResource(project: GitProject, change: PushDiff, options?: SyncOptions): Promise<void> {
  return rust.changeResource(project, change, options, context());
}

/**
 * An apply for each spec of `after`, then a delete for each spec that only `before` has. Ignored specs get neither.
 * With the change `"delete"`, `after` counts as empty.
 */
export function calculateChanges<Spec extends KubernetesObject = KubernetesObject>(
  before: Spec[],
  after: Spec[] | undefined,
  change: ChangeType,
): SyncChanges<Spec>[] {
  return rust.calculateChanges(before, after, change, syncName, builtIn);
}

/** The specs that do not tell this syncer to ignore them. */
export function filterIgnoredSpecs<Spec extends KubernetesObject = KubernetesObject>(
  specs: Spec[] | undefined,
): Spec[] {
  return rust.filterIgnored(specs, syncName);
}

/** Whether `atomist.com/sdm-pack-k8s/<key>/<name>` or `ferrokube/<key>.<name>` has that value, for this syncer. */
export function hasMetadataAnnotation(spec: KubernetesObject, annotationKey: string, annotationValue: string): boolean {
  return rust.hasAnnotation(spec, annotationKey, annotationValue, syncName);
}
