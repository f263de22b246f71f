import { type NativeState, nativeModule } from "../bridge";
import type { CopyResult, ExecResult } from "./types";

/** Takes output. It returns a promise to hold back the rest. */
export type Deliver = (chunk: Buffer, isStderr: boolean) => Promise<void> | undefined;

type Call<T> = (client: object, pod: unknown, ...args: unknown[]) => Promise<T>;

/** The functions of src/binding/pods. */
export const rust = nativeModule<
  Record<"openLogs" | "exec" | "attach" | "portForward", Call<NativeState>> & {
    logs: Call<string>;
    execAndWait: Call<ExecResult<string | Buffer>>;
    copyTo: Call<void>;
    copyFrom: Call<CopyResult>;
    prepareListener: Call<void>;
    evict: Call<void>;
    pump(state: NativeState, deliver: Deliver, signal: AbortSignal | undefined): Promise<number | undefined>;
    write(state: NativeState, chunk: Buffer): Promise<void>;
    end(state: NativeState): Promise<void>;
    resize(state: NativeState, columns: number, rows: number): void;
    close(state: NativeState): void;
  }
>("pods");
