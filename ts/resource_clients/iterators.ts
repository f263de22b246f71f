// The async iterators of the resource clients, which must be objects of the caller's realm.
import type { NativeState } from "../bridge";
import { rust } from "./native";

/** @internal The objects of a collection, page by page. */
export async function* objectsOf<T>(client: object, opts?: { signal?: AbortSignal }): AsyncIterableIterator<T> {
  let token: string | undefined;
  do {
    const page = await rust.page<T>(client, opts, token);
    token = page.next;
    for (const item of page.items) {
      opts?.signal?.throwIfAborted();
      yield item;
    }
  } while (token !== undefined);
}

/** @internal The events of the list-watch that `open` starts. A generator could not return during a pending `next`. */
export function eventsOf<T>(open: () => NativeState, signal?: AbortSignal): AsyncIterableIterator<T> {
  let feed: NativeState | undefined;
  let returned = false;
  return {
    async next() {
      if (returned) return { done: true, value: undefined };
      feed ??= open();
      const value = rust.readyEvent<T>(feed, signal) ?? (await rust.nextEvent<T>(feed, signal));
      return value === undefined ? { done: true, value } : { done: false, value };
    },
    async return(value?: unknown) {
      returned = true;
      if (feed) rust.closeEvents(feed);
      feed = undefined;
      return { done: true, value };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
