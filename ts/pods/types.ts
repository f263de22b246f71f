import type { Readable, Writable } from "node:stream";
import type { RequestOptions } from "../client";

/** What every call that keeps a connection open takes. */
export interface PodStreamOptions extends RequestOptions {
  /** A connection that is silent this long gets a ping, and is dead if that has no answer. Default: 15. */
  pingIntervalSeconds?: number;
}

/** Chooses a container. */
export interface ContainerOptions extends PodStreamOptions {
  /** Needed when the pod has more than one container. */
  container?: string;
}

/** The options of `logs`. */
export interface LogOptions extends ContainerOptions {
  /** Gives a stream that goes on until the container stops. */
  follow?: boolean;
  /** Gives a stream even without `follow`, for a log that is large or not text. */
  stream?: boolean;
  /** Reads the log of the container's previous run. */
  previous?: boolean;
  /** Starts each line with its RFC 3339 time. */
  timestamps?: boolean;
  /** Starts this many lines before the end. */
  tailLines?: number;
  /** Starts this many seconds ago. */
  sinceSeconds?: number;
  /** Starts at this time. */
  sinceTime?: Date | string;
  /** Ends after about this many bytes. */
  limitBytes?: number;
}

/** The options of `exec` and `attach`. */
export interface ExecOptions extends ContainerOptions {
  /** Connects `stdin`. Default: false. */
  stdin?: boolean;
  /** Connects `stdout`. Default: true. */
  stdout?: boolean;
  /** Connects `stderr`. Default: true. */
  stderr?: boolean;
  /** Gives the process a terminal, all of whose output comes on `stdout`. */
  tty?: boolean;
}

/** A process in a container. Output that nobody reads makes it wait, as with a child process. */
export interface PodProcess {
  /** Ending it lets the process read the end of its input. Needs `stdin: true`. */
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** The exit code. Rejects if the process could not be run, or if the connection ends without one. */
  readonly exited: Promise<number>;
  /** Sets the size of the terminal. Needs `tty: true`. */
  resize(columns: number, rows: number): void;
  /** Closes the connection, as destroying `stdout` or `stderr` does. Kubernetes does not kill the process for that. */
  destroy(error?: Error): void;
}

/** The options of `execAndWait`. `timeoutMs` is for the whole call. */
export interface ExecAndWaitOptions extends ContainerOptions {
  /** All of the command's input. */
  stdin?: string | Uint8Array;
  /** Default: `"utf8"`. */
  encoding?: "utf8" | "buffer";
  /** The limit for `stdout` and `stderr` together. Default: 64 MiB. */
  maxOutputBytes?: number;
}

/** How a command ended, and what it wrote. */
export interface ExecResult<Output = string> {
  exitCode: number;
  stdout: Output;
  stderr: Output;
}

/** The options of `portForward`. */
export interface PortForwardOptions extends PodStreamOptions {
  /** After `end()`, the connection fails once the pod has been silent this long without closing. Default: 10 s. */
  lingerMs?: number;
}

/** The options of `listen`. Aborting `signal` closes the listener. */
export interface PortListenerOptions extends PortForwardOptions {
  /** Default: any free port. */
  localPort?: number;
  /** Hears why a connection to the pod failed. The local connection is reset, and the listener goes on. */
  onError?: (error: Error) => void;
}

/** A port on 127.0.0.1 that leads to a port of a pod. */
export interface PortListener {
  readonly host: string;
  readonly port: number;
  /** Stops listening, and ends the open connections. */
  close(): Promise<void>;
}

/** The options of `copyTo` and `copyFrom`. `timeoutMs` is for the whole call. */
export interface CopyOptions extends ContainerOptions {
  /** Copies what symlinks point to, instead of the links. */
  followSymlinks?: boolean;
}

/** What `copyFrom` did. */
export interface CopyResult {
  /** What was left out, relative to the target folder: devices, pipes, and links that could lead out of it. */
  skipped: string[];
}
