/** A running list-watch. */
export interface WatchHandle {
  /** Resolves once the first list is delivered. Rejects if that list fails, or the list-watch is stopped before. */
  initialized: Promise<void>;
  /** Resolves after `stop()`. Rejects when the list-watch gives up. */
  done: Promise<void>;
  /** Ends the list-watch at once. No handler is called afterwards. */
  stop: () => void;
}
