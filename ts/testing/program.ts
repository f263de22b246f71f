import { type ChildProcess, spawn } from "node:child_process";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const READY_TIMEOUT_MS = 120_000;
const POLL_INTERVAL_MS = 100;
const KEPT_OUTPUT_CHARS = 4000;

/** A child process whose failures are reported with the end of its output. */
export class Program {
  private static readonly running = new Set<Program>();
  private static accepting = true;

  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private output = "";

  public constructor(
    private readonly file: string,
    args: string[],
    settings: NodeJS.ProcessEnv = {},
  ) {
    if (!Program.accepting) throw new Error("the test cluster has stopped");
    // Go collects garbage half as often with this setting, which shortens start-up.
    const env = { GOGC: "200", ...process.env, ...settings };
    this.child = spawn(file, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    const keep = (text: string) => (this.output = (this.output + text).slice(-KEPT_OUTPUT_CHARS));
    this.child.stdout?.setEncoding("utf8").on("data", keep);
    this.child.stderr?.setEncoding("utf8").on("data", keep);
    this.child.on("error", (error) => keep(error.message));
    Program.running.add(this);
    this.ended = new Promise((resolve) =>
      this.child.on("close", () => {
        Program.running.delete(this);
        resolve();
      }),
    );
  }

  /** Kills every program, and refuses to start another. */
  public static async killAll(): Promise<void> {
    Program.accepting = false;
    await Promise.all([...Program.running].map((program) => program.kill()));
  }

  /** Polls `probe` until it resolves. */
  public async ready(probe: () => Promise<unknown>): Promise<void> {
    const deadline = Date.now() + READY_TIMEOUT_MS;
    while (Program.running.has(this)) {
      try {
        await probe();
        return;
      } catch (error) {
        if (Date.now() > deadline) throw this.failure(`was not ready after ${READY_TIMEOUT_MS / 1000} s (${error})`);
      }
      await sleep(POLL_INTERVAL_MS);
    }
    throw this.failure("exited before it was ready");
  }

  /** Waits for a successful exit. */
  public async succeeded(): Promise<void> {
    await this.ended;
    if (this.child.exitCode !== 0) throw this.failure("failed");
  }

  /** A test cluster's data is thrown away, so there is nothing to gain from a graceful end. */
  public kill(): Promise<void> {
    this.child.kill("SIGKILL");
    return this.ended;
  }

  private failure(what: string): Error {
    return new Error(`${basename(this.file)} ${what}:\n${this.output}`);
  }
}
