/** @internal Lets a `start()` wait for an earlier `stop()`, and a later `stop()` overrule it. */
export class Restart {
  #wanted = new AbortController();

  /** Resolves after `stopped`, with a signal that has aborted if `cancel()` was called meanwhile. */
  public async after(stopped: Promise<void>): Promise<AbortSignal> {
    const { signal } = this.#wanted;
    await stopped;
    return signal;
  }

  public cancel(): void {
    this.#wanted.abort();
    this.#wanted = new AbortController();
  }
}
