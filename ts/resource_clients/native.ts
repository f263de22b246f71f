import { type NativeState, nativeModule } from "../bridge";
import type { Metrics } from "../bridge/metrics";
import type { PatchKind, WatchResult } from "../client";
import type { WatchHandle } from "../watch";

type Call = <T>(client: object, ...args: unknown[]) => Promise<T>;

/** @internal The functions of src/binding/resource. */
export const rust = nativeModule<
  Record<"list" | "get" | "apply" | "put" | "post" | "postNamespaced" | "delete" | "deleteMany", Call> &
    Record<"serverSideApply" | "update" | "putStatus" | "patchStatus" | "scale" | "requestToken", Call> &
    Record<"deleteAll" | "listMetadata" | "waitFor", Call> & {
      initialize(client: object, apiBaseURL: string, resourceBaseURL: string): void;
      initializeNamespaced(client: object): void;
      urlForResource(client: object, resource: unknown): string;
      urlForNamespacedResource(client: object, resource: unknown): string;
      urlForResourceOrName(client: object, target: unknown): string;
      patch<T>(client: object, target: unknown, patch: unknown, kind: PatchKind, options: unknown): Promise<T>;
      watch(client: object, handler: unknown, onError: unknown, options: unknown): Promise<WatchResult>;
      listWatch(client: object, handler: unknown, onError: unknown, options: unknown, metrics: Metrics): WatchHandle;
      page<T>(client: object, options: unknown, token?: string): Promise<{ items: T[]; next?: string }>;
      openEvents(client: object, options: unknown, metrics: Metrics, print: (error: unknown) => void): NativeState;
      nextEvent<T>(feed: NativeState, signal?: AbortSignal): Promise<T | undefined>;
      readyEvent<T>(feed: NativeState, signal?: AbortSignal): T | undefined;
      closeEvents(feed: NativeState): void;
    }
>("resource");
