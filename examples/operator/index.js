// Runs two replicas of operator.js on a control plane of its own, and puts them through their paces.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { mkdtempSync, readFileSync, readdirSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { KubernetesAPI } = require("ferrokube");
const { getCondition } = require("ferrokube/runtime");
const { startTestCluster } = require("ferrokube/testing");

const records = mkdtempSync(path.join(tmpdir(), "website-records-"));
const replicas = new Map();
const patience = { timeoutMs: 30_000 };

process.on("exit", () => {
  for (const replica of replicas.values()) replica.kill("SIGKILL");
  rmSync(records, { recursive: true, force: true });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

function startReplica(name, kubeconfigPath) {
  const env = { ...process.env, KUBECONFIG: kubeconfigPath, POD_NAME: name, RECORDS_DIR: records };
  replicas.set(name, spawn(process.execPath, [path.join(__dirname, "operator.js")], { env, stdio: "inherit" }));
}

async function endReplica(name, signal) {
  const replica = replicas.get(name);
  replica.kill(signal);
  await once(replica, "exit");
  replicas.delete(name);
}

async function main() {
  console.log("Starting etcd and kube-apiserver");
  const cluster = await startTestCluster();
  const api = KubernetesAPI.connect({ path: cluster.kubeconfigPath });

  console.log("Defining the kind Website, and starting two replicas of its operator");
  await api.applyManifests(readFileSync(path.join(__dirname, "crd.yaml")));
  for (const name of ["replica-1", "replica-2"]) startReplica(name, cluster.kubeconfigPath);

  const websites = (await api.resource({ apiVersion: "example.com/v1", kind: "Website" })).namespace("default");
  const configMaps = api.core().v1().configMaps().namespace("default");
  const deployments = api.apps().v1().deployments().namespace("default");

  async function publish(spec) {
    const { metadata } = await websites.serverSideApply({ metadata: { name: "blog" }, spec }, { fieldManager: "demo" });
    const isPublished = (site) => site && getCondition(site, "Published")?.observedGeneration === metadata.generation;
    await websites.waitFor("blog", isPublished, patience);
    const [page, deployment] = await Promise.all([configMaps.get("blog"), deployments.get("blog")]);
    const found = { html: page.data["index.html"], replicas: deployment.spec.replicas };
    assert.deepEqual(found, spec);
    console.log("  its children hold", found, "and the records are", readdirSync(records));
  }

  console.log("Creating the Website blog");
  await publish({ html: "<h1>Hello</h1>", replicas: 1 });

  console.log("Deleting its ConfigMap");
  await configMaps.delete("blog");
  await configMaps.waitFor("blog", Boolean, patience);
  console.log("  it is back");

  const lease = await api.coordination().v1().leases().namespace("default").get("website-operator");
  console.log(`Killing ${lease.spec.holderIdentity}, and changing the Website`);
  await endReplica(lease.spec.holderIdentity, "SIGKILL");
  await publish({ html: "<h1>Still here</h1>", replicas: 3 });

  console.log("Deleting the Website");
  await websites.delete("blog");
  await websites.waitFor("blog", (site) => !site, patience);
  assert.deepEqual(readdirSync(records), []);
  console.log("  it is gone, and so is its record");

  console.log("Shutting down");
  await Promise.all([...replicas.keys()].map((name) => endReplica(name, "SIGTERM")));
  await cluster.stop();
}

main();
