import type { KubernetesAPI } from "../api";
import { type NativeState, nativeModule } from "../bridge";
import { report } from "../bridge/report";
import type { RequestOptions } from "../client";
import type { MetadataObject } from "../types/meta";
import type { Condition } from "../types/meta/v1";
import type { Reconcile, ReconcileResult } from "./controller";

/** Any resource client of this package. */
export interface Patchable {
  get(name: string, opts?: RequestOptions): Promise<unknown>;
  patchMerge(resourceOrName: any, patch: any, opts?: RequestOptions): Promise<unknown>;
  patchStatus(resourceOrName: any, patch: any, opts?: RequestOptions): Promise<unknown>;
}

/** The two halves of a reconciler that has something to clean up. */
export interface FinalizerSteps<T> {
  /** Reconciles an object that is not being deleted. The finalizer is on the server by then. */
  apply: Reconcile<T>;
  /** Undoes `apply`, maybe more than once. Unless it throws or asks to be requeued, the finalizer is removed. */
  cleanup: Reconcile<T>;
}

/** The flags of an owner reference. */
export interface OwnerOptions {
  /** Whether the owner manages the child. A child has at most one such owner. Default: true. */
  controller?: boolean;
  /** Whether a foreground delete of the owner waits for the child. Default: as `controller`. */
  blockOwnerDeletion?: boolean;
}

/** A condition as a reconciler states it. */
export interface ConditionInput {
  type: string;
  status: boolean | "True" | "False" | "Unknown";
  /** One word in CamelCase. */
  reason: string;
  message?: string;
  /** Default: the object's `metadata.generation`. */
  observedGeneration?: number;
}

/** Something that has happened to an object. */
export interface EventInput {
  /** Default: `"Normal"`. */
  type?: "Normal" | "Warning";
  /** One word in CamelCase. */
  reason: string;
  message: string;
}

const rust = nativeModule<{
  addFinalizer<T>(client: Patchable, object: T, finalizer: string, options: unknown): Promise<T>;
  removeFinalizer(client: Patchable, object: unknown, finalizer: string, options: unknown): Promise<void>;
  reconcileWithFinalizer(...args: unknown[]): Promise<ReconcileResult | void>;
  withOwner<T>(child: T, owner: unknown, options: unknown): T;
  getCondition(object: unknown, type: string): Condition | undefined;
  setCondition(object: unknown, condition: ConditionInput): boolean;
  patchCondition<T>(client: Patchable, object: T, condition: ConditionInput, options: unknown): Promise<T>;
  createEventLedger(): NativeState;
  recordEvent(state: NativeState, events: unknown, component: string, object: unknown, event: unknown): Promise<void>;
}>("objects");

/** Adds a finalizer on the server, unless it is there, and resolves with the object as it then is. */
export function addFinalizer<T extends MetadataObject>(
  client: Patchable,
  object: T,
  finalizer: string,
  opts?: RequestOptions,
): Promise<T> {
  return rust.addFinalizer(client, object, finalizer, opts);
}

/** Removes a finalizer on the server, and leaves the others. An object that is gone is no error. */
export function removeFinalizer(
  client: Patchable,
  object: MetadataObject,
  finalizer: string,
  opts?: RequestOptions,
): Promise<void> {
  return rust.removeFinalizer(client, object, finalizer, opts);
}

/** A reconcile function under which no object that `apply` has seen can vanish before `cleanup` has succeeded. */
export function withFinalizer<T extends MetadataObject>(
  client: Patchable,
  finalizer: string,
  steps: FinalizerSteps<T>,
): Reconcile<T> {
  if (typeof steps?.apply !== "function" || typeof steps.cleanup !== "function") {
    throw new TypeError("steps must have the functions apply and cleanup");
  }
  return (object, context) => rust.reconcileWithFinalizer(client, finalizer, steps, object, context);
}

/** A copy of `child` with an owner reference to `owner`, and in its namespace. Refuses another namespace. */
export function withOwner<C extends MetadataObject>(child: C, owner: MetadataObject, options?: OwnerOptions): C {
  return rust.withOwner(child, owner, options);
}

/** The condition of that type in `object.status.conditions`. */
export function getCondition(object: MetadataObject, type: string): Condition | undefined {
  return rust.getCondition(object, type);
}

/** Sets a condition in `object`, and tells whether that changed it. `lastTransitionTime` moves only with `status`. */
export function setCondition(object: MetadataObject, condition: ConditionInput): boolean {
  return rust.setCondition(object, condition);
}

/**
 * Sets a condition on the server, unless it is there, and resolves with the object as it then is. The kind needs the
 * `status` subresource, and `status.conditions` in its schema.
 */
export function patchCondition<T extends MetadataObject>(
  client: Patchable,
  object: T,
  condition: ConditionInput,
  opts?: RequestOptions,
): Promise<T> {
  return rust.patchCondition(client, object, condition, opts);
}

/** Writes Events. A repeat raises the count of the first. An object gets 25 writes, then one every 5 minutes. */
export class EventRecorder {
  readonly #state = rust.createEventLedger();
  readonly #events: unknown;
  readonly #component: string;
  readonly #onError?: (error: any) => void;

  /** `component` is shown as the source. `onError` hears of Events that were not written; by default they are printed. */
  public constructor(api: Pick<KubernetesAPI, "core">, component: string, onError?: (error: any) => void) {
    if (typeof component !== "string") throw new TypeError("component must be a string");
    this.#events = api.core().v1().events();
    this.#component = component;
    this.#onError = onError;
  }

  /** Never rejects, so a reconcile need not wait for it. */
  public record(object: MetadataObject, event: EventInput): Promise<void> {
    const written = rust.recordEvent(this.#state, this.#events, this.#component, object, event);
    return written.catch((error: unknown) => report("recording an Event", this.#onError, error));
  }
}
