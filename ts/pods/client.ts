import type { Duplex, Readable } from "node:stream";
import type { Registry } from "prom-client";
import type { IKubernetesRESTClient } from "../client";
import { NamespacedResourceClient } from "../resource";
import type { Pod, PodWithStatus } from "../types/core/v1";
import type { MetadataObject } from "../types/meta";
import type { DeleteOptions } from "../types/meta/v1";
import type {
  CopyOptions,
  CopyResult,
  ExecAndWaitOptions,
  ExecOptions,
  ExecResult,
  LogOptions,
  PodProcess,
  PortForwardOptions,
  PortListener,
  PortListenerOptions,
} from "./types";

// Loaded on first use: most programs only read and write pods.
const rust = (): typeof import("./native").rust => (require("./native") as typeof import("./native")).rust;
const streams = (): typeof import("./streams") => require("./streams");
const listener = (): typeof import("./listener") => require("./listener");

/** A pod, or its name in the client's namespace. */
export type PodOrName = MetadataObject | string;

/** Reads, writes and watches pods, and reaches into their containers. */
export class PodClient<
  R extends MetadataObject = Pod,
  O extends R = Extract<PodWithStatus, R>,
> extends NamespacedResourceClient<R, "Pod", "v1", O> {
  /** Without `ns`, the client spans all namespaces. */
  public constructor(client: IKubernetesRESTClient, registry?: Registry, ns?: string) {
    super(client, "/api/v1", "/pods", registry, ns);
  }

  public override namespace(ns: string): PodClient<R, O> {
    return Object.setPrototypeOf(super.namespace(ns), PodClient.prototype) as PodClient<R, O>;
  }

  public override allNamespaces(): PodClient<R, O> {
    return this.namespace("");
  }

  /** A container's log as a stream. Destroying it ends the request. */
  public logs(pod: PodOrName, opts: LogOptions & ({ follow: true } | { stream: true })): Promise<Readable>;
  /** A container's log as text. */
  public logs(pod: PodOrName, opts?: LogOptions & { follow?: false; stream?: false }): Promise<string>;
  /** A container's log: a stream with `follow` or `stream`, else text. */
  public logs(pod: PodOrName, opts?: LogOptions): Promise<Readable | string>;
  public async logs(pod: PodOrName, opts?: LogOptions): Promise<Readable | string> {
    if (!opts?.follow && !opts?.stream) return rust().logs(this, pod, opts);
    return streams().logStream(await rust().openLogs(this, pod, opts), opts.signal);
  }

  /** Starts a program in a container. `command` is the program and its arguments, which no shell reads. */
  public async exec(pod: PodOrName, command: readonly string[], opts?: ExecOptions): Promise<PodProcess> {
    return streams().podProcess(await rust().exec(this, pod, command, opts), opts?.signal);
  }

  /** Runs a program in a container, and gives its output as bytes. */
  public execAndWait(
    pod: PodOrName,
    command: readonly string[],
    opts: ExecAndWaitOptions & { encoding: "buffer" },
  ): Promise<ExecResult<Buffer>>;
  /** Runs a program in a container, and gives its output as text. Any exit code resolves. */
  public execAndWait(
    pod: PodOrName,
    command: readonly string[],
    opts?: ExecAndWaitOptions & { encoding?: "utf8" },
  ): Promise<ExecResult>;
  public execAndWait(
    pod: PodOrName,
    command: readonly string[],
    opts?: ExecAndWaitOptions,
  ): Promise<ExecResult<unknown>> {
    return rust().execAndWait(this, pod, command, opts);
  }

  /** Connects to the main process of a container. */
  public async attach(pod: PodOrName, opts?: ExecOptions): Promise<PodProcess> {
    return streams().podProcess(await rust().attach(this, pod, opts), opts?.signal);
  }

  /** Opens one connection to a port of the pod. */
  public async portForward(pod: PodOrName, port: number, opts?: PortForwardOptions): Promise<Duplex> {
    return streams().tunnel(await rust().portForward(this, pod, port, opts), opts?.signal);
  }

  /** Listens on 127.0.0.1, and forwards each connection to a port of the pod. */
  public async listen(pod: PodOrName, port: number, opts?: PortListenerOptions): Promise<PortListener> {
    await rust().prepareListener(this, pod, port, opts);
    return listener().listen((signal) => this.portForward(pod, port, { ...opts, signal }), opts ?? {});
  }

  /** Copies a local file or folder into a folder that exists in the container. Needs `tar` there. */
  public copyTo(pod: PodOrName, localPath: string, remoteFolder: string, opts?: CopyOptions): Promise<void> {
    return rust().copyTo(this, pod, localPath, remoteFolder, opts);
  }

  /** Copies a file or folder of the container into a local folder, and never writes outside that. Needs `tar` there. */
  public copyFrom(pod: PodOrName, remotePath: string, localFolder: string, opts?: CopyOptions): Promise<CopyResult> {
    return rust().copyFrom(this, pod, remotePath, localFolder, opts);
  }

  /** Deletes the pod if its disruption budgets allow that now. Otherwise rejects with status 429. */
  public evict(pod: PodOrName, opts?: Omit<DeleteOptions, "labelSelector" | "fieldSelector">): Promise<void> {
    return rust().evict(this, pod, opts);
  }
}
