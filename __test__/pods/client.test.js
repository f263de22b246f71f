const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { text } = require("node:stream/consumers");
const { Registry } = require("prom-client");
const {
  MonitoringKubernetesRESTClient,
  NamespacedResourceClient,
  RatelimitedKubernetesRESTClient,
} = require("ferrokube");
const { runScript } = require("../support/child");
const { cluster, request } = require("../support/cluster");
const { startKubelet } = require("../support/kubelet");
const { podsOf, withScriptedSocket } = require("../support/pods");
const { createProject } = require("../types/project");

let kubelet, pods, pod;
const decorated = (decorate) => podsOf(cluster.kubeconfig, kubelet.namespace, decorate);
beforeAll(async () => {
  kubelet = await startKubelet(cluster);
  pods = decorated();
  pod = await kubelet.runPod({ main: ["echo", "hello"] });
  await pod.containers.main.child.outcome;
});
afterAll(() => kubelet.stop());

test("a pod client stays one in every scope, and a pod's own namespace wins", async () => {
  expect(pods).toBeInstanceOf(NamespacedResourceClient);
  const object = await pods.get(pod.name);
  expect(await pods.allNamespaces().logs(object)).toBe("hello\n");
  expect(await pods.namespace("elsewhere").logs(object)).toBe("hello\n");
  await expect(pods.allNamespaces().logs(pod.name)).rejects.toThrow(/needs a namespace/);
});

describe("evict", () => {
  test("honours dryRun and preconditions, and then deletes", async () => {
    const { name } = await kubelet.runPod();
    await pods.evict(name, { dryRun: true });
    await expect(pods.evict(name, { preconditions: { uid: "other" } })).rejects.toMatchObject({ statusCode: 409 });
    expect((await pods.get(name)).metadata.deletionTimestamp).toBeUndefined();
    await pods.evict(name, { gracePeriodSeconds: 77 });
    expect((await pods.get(name)).metadata.deletionGracePeriodSeconds).toBe(77);
    await expect(pods.evict("absent")).rejects.toMatchObject({ statusCode: 404 });
  });

  test("rejects at once when a disruption budget forbids it", async () => {
    const labels = { guarded: "yes" };
    const { name } = await kubelet.runPod(undefined, { labels });
    await request("POST", `/apis/policy/v1/namespaces/${kubelet.namespace}/poddisruptionbudgets`, {
      metadata: { name: "budget" },
      spec: { minAvailable: 1, selector: { matchLabels: labels } },
    });
    await expect(pods.evict(name, { timeoutMs: 5000 })).rejects.toMatchObject({ statusCode: 429 });
    expect((await pods.get(name)).metadata.deletionTimestamp).toBeUndefined();
  });
});

describe("behind decorators", () => {
  const forwarding = (inner, methods) =>
    Object.fromEntries(methods.map((method) => [method, (...args) => inner[method](...args)]));

  test("streams are measured, and hold no slot of the rate limiter", async () => {
    const registry = new Registry();
    const client = decorated(
      (rest) => new RatelimitedKubernetesRESTClient(new MonitoringKubernetesRESTClient(rest, registry)),
    );
    const open = await Promise.all([1, 2, 3].map(() => client.exec(pod.name, ["cat"], { stdin: true })));
    expect(await text(await client.logs(pod.name, { follow: true }))).toBe("hello\n");
    expect(await Promise.all(open.map(({ stdin, exited }) => stdin.end() && exited))).toEqual([0, 0, 0]);
    expect(await registry.metrics()).toContain('latency_milliseconds_count{method="openStream"} 4');
  });

  test("one of your own works if it passes openStream on", async () => {
    const client = decorated((rest) => forwarding(rest, ["openStream"]));
    expect((await client.execAndWait(pod.name, ["echo", "through"])).stdout).toBe("through\n");
  });

  test.each([
    ["alone", (rest) => forwarding(rest, ["get"])],
    ["inside ours", (rest) => new MonitoringKubernetesRESTClient(forwarding(rest, ["get"]), new Registry())],
  ])("one without openStream, %s, serves text logs and explains the rest", async (_, decorate) => {
    const client = decorated(decorate);
    const refusal = { code: "ERR_STREAMS_UNSUPPORTED", message: expect.stringContaining("openStream(url, options)") };
    expect(await client.logs(pod.name)).toBe("hello\n");
    await expect(client.logs(pod.name, { follow: true })).rejects.toMatchObject(refusal);
    await expect(client.exec(pod.name, ["true"])).rejects.toMatchObject(refusal);
  });
});

test("an upgrade that gets a 401 is tried again with a fresh token", () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "token-"));
  const [tokenFile, seen] = [path.join(folder, "token"), []];
  fs.writeFileSync(tokenFile, "stale");
  function verifyClient({ req }) {
    fs.writeFileSync(tokenFile, "fresh");
    return seen.push(req.headers.authorization) > 1;
  }
  return withScriptedSocket(
    (ws) => ws.succeed(),
    async (_, { kubeconfig }) => {
      const client = podsOf({ ...kubeconfig, users: [{ name: "test", user: { tokenFile } }] });
      expect((await client.execAndWait("web", ["true"])).exitCode).toBe(0);
      expect(seen).toEqual(["Bearer stale", "Bearer fresh"]);
    },
    { verifyClient },
  ).finally(() => fs.rmSync(folder, { recursive: true }));
});

test("under nock, logs come from the mock and nothing reaches the server", () =>
  withScriptedSocket(
    (ws) => ws.succeed(),
    async (_, mock) => {
      const { result } = await runScript(
        async ({ kubeconfig, url }) => {
          const client = require("./__test__/support/pods").podsOf(kubeconfig);
          const log = "/api/v1/namespaces/default/pods/web/log";
          const nock = require("nock-14");
          nock(url).get(log).reply(200, "text").get(`${log}?follow=true`).reply(200, "stream");
          const streamed = require("node:stream/consumers").text(await client.logs("web", { follow: true }));
          const upgrades = await Promise.allSettled([
            client.exec("web", ["true"]),
            client.attach("web"),
            client.portForward("web", 80),
            client.copyTo("web", "package.json", "/"),
          ]);
          return [await streamed, await client.logs("web"), ...upgrades.map(({ reason }) => reason.message)];
        },
        { input: { kubeconfig: mock.kubeconfig, url: mock.url } },
      );
      expect(result).toEqual(["stream", "text", ...Array(4).fill(expect.stringMatching(/while nock is active/))]);
      expect(mock.connectionCount).toBe(0);
    },
  ));

test("the stream code is only loaded when a stream is opened", async () => {
  const { result } = await runScript(() => {
    const { KubernetesAPI } = require("ferrokube");
    const loaded = () => Object.keys(require.cache).flatMap((file) => file.match(/(?<=dist.pods.).*/) ?? []);
    return [loaded(), new KubernetesAPI({}).core().v1().pods() && loaded()];
  });
  expect(result).toEqual([[], ["client.js"]]);
});

test("the types follow the options, for either type of pod", () => {
  const project = createProject();
  const source = `
    import type { Readable } from "stream";
    import type { IKubernetesAPI, KubernetesAPI, PodClient } from "ferrokube";
    import type { Pod } from "ferrokube/kinds";
    export async function use(api: KubernetesAPI, pod: Pod): Promise<[IKubernetesAPI, string, Readable, Buffer, string]> {
      const pods: PodClient = api.core().v1().pods().namespace("a").allNamespaces();
      const generated = api.core().v1().pods<Pod>().namespace("a");
      const [listed] = await pods.list();
      const { stdout } = await generated.execAndWait(await generated.apply(pod), ["ls"], { encoding: "buffer" });
      return [api, await pods.logs(listed), await pods.logs("web", { follow: true }), stdout, listed.status.phase];
    }`;
  try {
    expect(project.compile({ "pods.ts": source })).toBe("");
  } finally {
    project.remove();
  }
});
