// Node streams of the caller's realm over the streams of src/binding/pods/stream.rs.
import { Duplex, Readable, Writable, type WritableOptions } from "node:stream";
import * as timers from "node:timers";
import type { NativeState } from "../bridge";
import { rust } from "./native";
import type { PodProcess } from "./types";

/** Lets small writes gather while one is on its way. */
const WRITE_BUFFER_BYTES = 256 * 1024;

// Taken now, because a failure must show while a test fakes the timers.
const { setImmediate: realSetImmediate } = timers;
const ignore = (): void => {};

/** Fills a readable stream no faster than it is read. */
class Feed {
  private wanted = ignore;
  public readonly read = (): void => this.wanted();

  public push(stream: Readable, chunk: Buffer): Promise<void> | undefined {
    // Made first, because a stream may ask for more while it is still being pushed to.
    const wanted = new Promise<void>((resolve) => (this.wanted = resolve));
    return stream.push(chunk) ? undefined : wanted;
  }
}

/** Destroying a stream drops what it holds, and the last output before a failure tends to be what explains it. */
function failOnceRead(stream: Readable, error: unknown, signal: AbortSignal | undefined): void {
  if (stream.readableLength === 0 || signal?.aborted) return void stream.destroy(error as Error);
  const { read } = stream;
  stream.read = (size) => {
    const chunk: unknown = read.call(stream, size);
    if (stream.readableLength === 0 || (chunk === null && size !== 0)) stream.destroy(error as Error);
    return chunk;
  };
}

function writingTo(state: NativeState): WritableOptions {
  return {
    writev(chunks, done) {
      const bytes = chunks.length === 1 ? chunks[0].chunk : Buffer.concat(chunks.map(({ chunk }) => chunk));
      rust.write(state, bytes).then(() => done(), done);
    },
    final: (done) => void rust.end(state).then(() => done(), done),
  };
}

/** Connects the stream that `create` makes to a source with one output. */
function connect<S extends Readable>(
  state: NativeState,
  signal: AbortSignal | undefined,
  create: (options: { read(): void; destroy(error: Error | null, done: (error: Error | null) => void): void }) => S,
): S {
  const feed = new Feed();
  const stream = create({
    read: feed.read,
    destroy(error, done) {
      rust.close(state);
      done(error);
    },
  });
  const pumped = rust.pump(state, (chunk) => feed.push(stream, chunk), signal);
  pumped.then(
    () => stream.destroyed || stream.push(null),
    // On the next turn, as the caller may have yet to get the stream and to listen for its errors.
    (error: unknown) => realSetImmediate(failOnceRead, stream, error, signal),
  );
  return stream;
}

export function logStream(state: NativeState, signal: AbortSignal | undefined): Readable {
  return connect(state, signal, (options) => new Readable(options));
}

export function tunnel(state: NativeState, signal: AbortSignal | undefined): Duplex {
  const { writev, final } = writingTo(state) as Required<WritableOptions>;
  return connect(state, signal, (options) => {
    const duplex: Duplex = new Duplex({
      ...options,
      allowHalfOpen: false,
      writableHighWaterMark: WRITE_BUFFER_BYTES,
      // A write only fails once the connection has ended. The reading side tells why, after what is left to read.
      writev(chunks, done) {
        writev.call(duplex, chunks, (error) => {
          const beingRead = duplex.readableFlowing !== null && !duplex.readableEnded;
          if (error && beingRead) duplex.once("end", () => done(error));
          else done(error);
        });
      },
      final,
    });
    return duplex;
  });
}

export function podProcess(state: NativeState, signal: AbortSignal | undefined): PodProcess {
  let stoppedBy: Error | undefined;
  let over = false;

  function destroy(error?: Error | null): void {
    if (over) return;
    stoppedBy ??= error ?? destroyedError();
    rust.close(state);
  }

  const feeds = [new Feed(), new Feed()];
  const outputs = feeds.map(
    ({ read }) => new Readable({ read, destroy: (error, done) => (destroy(error), done(error)) }),
  );
  const stdin: Writable = new Writable({
    ...writingTo(state),
    highWaterMark: WRITE_BUFFER_BYTES,
    destroy(error, done) {
      // Input that stops without its end would leave the process waiting. One that has exited reads no more anyway.
      if (!stdin.writableFinished && (error as NodeJS.ErrnoException | null)?.code !== "EPIPE") destroy(error);
      done(error);
    },
  });

  async function follow(): Promise<number> {
    try {
      const code = await rust.pump(
        state,
        (chunk, isStderr) => feeds[+isStderr].push(outputs[+isStderr], chunk),
        signal,
      );
      if (code === undefined) throw stoppedBy;
      for (const output of outputs) output.push(null);
      if (!stdin.writableEnded) stdin.destroy();
      return code;
    } catch (error) {
      for (const output of outputs) realSetImmediate(failOnceRead, output, error, signal);
      realSetImmediate(() => stdin.destroy(error as Error));
      throw error;
    } finally {
      over = true;
    }
  }

  const exited = follow();
  // A failure shows on all of these, and catching it on one is enough.
  exited.catch(ignore);
  for (const stream of [stdin, ...outputs]) stream.on("error", ignore);
  const resize = (columns: number, rows: number): void => rust.resize(state, columns, rows);
  return { stdin, stdout: outputs[0], stderr: outputs[1], exited, resize, destroy };
}

function destroyedError(): Error {
  const error = new Error("the connection to the process was destroyed before it exited");
  return Object.assign(error, { name: "AbortError", code: "ABORT_ERR" });
}
