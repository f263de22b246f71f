import { nativeModule } from "./bridge";

/** What a list-watch does after an error. */
export interface ListWatchErrorReaction {
  /** Whether to list again, instead of resuming from the last version. */
  resync: boolean;
  /** Milliseconds to wait first. */
  backoff: number;
}

/** Decides how a list-watch goes on after its `errCount`th error in a row. */
export type ListWatchErrorStrategy = (err: any, errCount: number) => ListWatchErrorReaction;

const rust = nativeModule<{ defaultErrorStrategy: ListWatchErrorStrategy }>("listWatch");

/**
 * Backs off exponentially with jitter, from 250 ms to 30 s. Resumes after network errors and after 401, 403, 429,
 * 502 and 503, and lists again after anything else.
 */
export const DefaultListWatchErrorStrategy: ListWatchErrorStrategy = (err, errCount) =>
  rust.defaultErrorStrategy(err, errCount);
