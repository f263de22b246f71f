import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { type Binaries, findBinaries } from "./binaries";
import { Program } from "./program";
import type { TestClusterDetails, TestClusterOptions, TestKubeconfig } from "./types";

const HOST = "127.0.0.1";
const REQUEST_TIMEOUT_MS = 10_000;
/** A port that was free can be taken by another process before the server binds it. */
const START_ATTEMPTS = 3;
/**
 * A watch without a version waits until the API server knows that its cache is current. conda-forge's etcd is too old
 * to be asked, so it has to say so by itself, or such a watch fails on a quiet resource. As a variable, not a flag,
 * because an etcd that does not know the variable still starts.
 */
const ETCD_SETTINGS = { ETCD_EXPERIMENTAL_WATCH_PROGRESS_NOTIFY_INTERVAL: "250ms" };

/** etcd, kube-apiserver and optionally kube-controller-manager, with all their files in one folder. */
export class ControlPlane {
  private readonly token = randomUUID();
  private binaries!: Binaries;
  private apiServerFlags: string[] = [];
  private apiServer?: Program;
  private etcd?: Program;
  private etcdURL = "";
  private port = 0;

  public constructor(private readonly directory: string) {}

  public async start({ apiServerFlags = [], controllerManager }: TestClusterOptions): Promise<TestClusterDetails> {
    if (!Array.isArray(apiServerFlags)) throw new TypeError("apiServerFlags must be an array of strings");
    this.apiServerFlags = apiServerFlags;
    this.binaries = await findBinaries(Boolean(controllerManager));
    const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    this.write("service-account.key", privateKey.export({ type: "sec1", format: "pem" }));
    this.write("tokens.csv", `${this.token},admin,admin,system:masters\n`);
    await this.startOnFreePorts();

    const details = this.details();
    this.write("kubeconfig", JSON.stringify(details.kubeconfig, undefined, 2));
    if (controllerManager) await this.startControllerManager();
    return details;
  }

  public async restartApiServer(): Promise<void> {
    await this.apiServer?.kill();
    await this.startApiServer();
  }

  public async compactEtcd(): Promise<void> {
    // etcd refuses to compact one revision twice, so make a new one first.
    const written = await send(`${this.etcdURL}/v3/kv/put`, { method: "POST" }, { key: btoa("compacted") });
    const { revision } = JSON.parse(written).header;
    await send(`${this.etcdURL}/v3/kv/compaction`, { method: "POST" }, { revision, physical: true });
  }

  private async startOnFreePorts(): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const [clientPort, peerPort, port] = await freePorts(3);
      this.port = port;
      this.etcdURL = `http://${HOST}:${clientPort}`;
      try {
        await this.startEtcd(`http://${HOST}:${peerPort}`);
        return await this.startApiServer();
      } catch (error) {
        if (attempt === START_ATTEMPTS || !String(error).includes("address already in use")) throw error;
        await this.etcd?.kill();
        rmSync(this.path("etcd"), { recursive: true, force: true });
      }
    }
  }

  private startEtcd(peerURL: string): Promise<void> {
    const flags = [
      `--data-dir=${this.path("etcd")}`,
      `--listen-client-urls=${this.etcdURL}`,
      `--advertise-client-urls=${this.etcdURL}`,
      `--listen-peer-urls=${peerURL}`,
      `--initial-advertise-peer-urls=${peerURL}`,
      `--initial-cluster=default=${peerURL}`,
      // The only member has to wait out an election before it serves.
      "--heartbeat-interval=50",
      "--election-timeout=250",
      "--unsafe-no-fsync",
    ];
    this.etcd = new Program(this.binaries.etcd, flags, ETCD_SETTINGS);
    return this.etcd.ready(() => send(`${this.etcdURL}/health`));
  }

  private startApiServer(): Promise<void> {
    this.apiServer = new Program(this.binaries["kube-apiserver"], [
      `--etcd-servers=${this.etcdURL}`,
      `--bind-address=${HOST}`,
      `--advertise-address=${HOST}`,
      `--secure-port=${this.port}`,
      `--cert-dir=${this.path("certs")}`,
      `--token-auth-file=${this.path("tokens.csv")}`,
      `--service-account-key-file=${this.path("service-account.key")}`,
      `--service-account-signing-key-file=${this.path("service-account.key")}`,
      "--service-account-issuer=https://kubernetes.default.svc",
      "--service-cluster-ip-range=10.96.0.0/16",
      "--authorization-mode=RBAC",
      "--endpoint-reconciler-type=none",
      // No controller creates the default service account that this plugin would demand of every pod.
      "--disable-admission-plugins=ServiceAccount",
      ...this.apiServerFlags,
    ]);
    return this.apiServer.ready(async () => {
      await this.callApi("/readyz");
      await this.callApi("/api/v1/namespaces/default");
    });
  }

  private async startControllerManager(): Promise<void> {
    const manager = new Program(this.binaries["kube-controller-manager"], [
      `--kubeconfig=${this.path("kubeconfig")}`,
      "--controllers=garbagecollector,namespace",
      "--leader-elect=false",
      "--secure-port=0",
    ]);
    // The collector is at work once it has removed an object whose owner never existed.
    const configMaps = "/api/v1/namespaces/kube-public/configmaps";
    const owner = { apiVersion: "v1", kind: "ConfigMap", name: "absent", uid: randomUUID() };
    await this.callApi(configMaps, { metadata: { name: "orphan", ownerReferences: [owner] } });
    await manager.ready(async () => {
      const { items } = JSON.parse(await this.callApi(`${configMaps}?fieldSelector=metadata.name%3Dorphan`));
      if (items.length > 0) throw new Error("no garbage was collected");
    });
  }

  private details(): TestClusterDetails {
    const { server, token, ca } = this;
    const name = "test";
    const kubeconfig: TestKubeconfig = {
      apiVersion: "v1",
      kind: "Config",
      clusters: [{ name, cluster: { server, "certificate-authority-data": btoa(ca) } }],
      users: [{ name, user: { token } }],
      contexts: [{ name, context: { cluster: name, user: name, namespace: "default" } }],
      "current-context": name,
    };
    const binDir = dirname(this.binaries["kube-apiserver"]);
    return { kubeconfigPath: this.path("kubeconfig"), kubeconfig, server, token, ca, binDir };
  }

  private get server(): string {
    return `https://${HOST}:${this.port}`;
  }

  private get ca(): string {
    return readFileSync(this.path("certs/apiserver.crt"), "utf8");
  }

  private callApi(path: string, body?: object): Promise<string> {
    const headers = { authorization: `Bearer ${this.token}` };
    return send(this.server + path, { method: body ? "POST" : "GET", headers, ca: this.ca }, body);
  }

  private path(name: string): string {
    return join(this.directory, name);
  }

  private write(name: string, content: string | Buffer): void {
    writeFileSync(this.path(name), content, { mode: 0o600 });
  }
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

async function send(url: string, options: https.RequestOptions = {}, body?: object): Promise<string> {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  const request = (url.startsWith("https:") ? https : http).request(url, { ...options, signal });
  const response = await new Promise<http.IncomingMessage>((resolve, reject) =>
    request.on("response", resolve).on("error", reject).end(JSON.stringify(body)),
  );
  const answer = await text(response);
  if (response.statusCode! >= 300) throw new Error(`${url} answered ${response.statusCode}: ${answer}`);
  return answer;
}
