import type { WatchHandle } from "../watch";

const ignore = (): void => {};

/**
 * A failed first list rejects both promises. One catch is enough, on either; with none, Node still reports it.
 * Whether a promise has a catch cannot be seen, so reading `initialized` counts as taking care of it.
 */
export function needingOneCatch({ initialized, done, stop }: WatchHandle): WatchHandle {
  let taken = false;
  initialized.catch(() => (taken ? done.catch(ignore) : undefined));
  return {
    get initialized() {
      taken = true;
      return initialized;
    },
    set initialized(replacement) {
      initialized = replacement;
    },
    done,
    stop,
  };
}
