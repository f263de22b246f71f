import { fork } from "node:child_process";
import { join } from "node:path";
import type { Command, Reply, TestCluster, TestClusterDetails, TestClusterOptions } from "./types";

export type { TestCluster, TestClusterDetails, TestClusterOptions, TestKubeconfig } from "./types";

/**
 * Starts a real etcd and kube-apiserver on free loopback ports, and resolves once they are ready.
 *
 * The cluster never keeps this process alive. It is stopped and its files are removed on `stop()`, or when this
 * process ends in any way.
 */
export async function startTestCluster(options: TestClusterOptions = {}): Promise<TestCluster> {
  const supervisor = new Supervisor();
  try {
    const details = (await supervisor.run({ name: "start", options })) as TestClusterDetails;
    return {
      ...details,
      restartApiServer: async () => void (await supervisor.run({ name: "restartApiServer" })),
      compactEtcd: async () => void (await supervisor.run({ name: "compactEtcd" })),
      stop: () => supervisor.stop(),
    };
  } catch (error) {
    await supervisor.stop();
    throw error;
  }
}

/**
 * The process that owns the servers. It outlives a killed parent long enough to clean up, and it does all the
 * waiting, so fake timers and HTTP mocks in the parent cannot get in the way.
 */
class Supervisor {
  // Detached, so that a signal to the parent's process group does not end it before it has cleaned up.
  private readonly child = fork(join(__dirname, "supervisor.js"), {
    detached: true,
    env: process.env,
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private readonly ended: Promise<void>;
  private stopping = false;

  public constructor() {
    this.child.on("message", (reply) => this.settleOldest(reply as Reply));
    this.ended = new Promise((resolve) => {
      const end = (cause: string) => {
        this.stopping = true;
        while (this.waiting.length > 0) this.settleOldest({ error: cause });
        resolve();
      };
      this.child.on("error", (error) => end(`cannot supervise the test cluster: ${error.message}`));
      this.child.on("exit", () => end("the test cluster has stopped"));
    });
  }

  public async run(command: Command): Promise<unknown> {
    if (this.stopping) throw new Error("the test cluster has stopped");
    this.holdProcess(true);
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.push(resolve);
      this.child.send(command);
    });
    if (reply.error !== undefined) throw new Error(reply.error);
    // Parsed here, so that the result belongs to the caller's realm under jest.
    return JSON.parse(reply.json ?? "null");
  }

  public stop(): Promise<void> {
    this.stopping = true;
    this.holdProcess(true);
    if (this.child.connected) this.child.disconnect();
    return this.ended;
  }

  private settleOldest(reply: Reply): void {
    this.waiting.shift()?.(reply);
    this.holdProcess(this.stopping || this.waiting.length > 0);
  }

  private holdProcess(hold: boolean): void {
    const method = hold ? "ref" : "unref";
    this.child[method]();
    this.child.channel?.[method]();
  }
}
