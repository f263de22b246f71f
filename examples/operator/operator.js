// One replica of the operator. A Website becomes a ConfigMap, a Deployment, and a record outside the cluster.
const { rm, writeFile } = require("node:fs/promises");
const path = require("node:path");
const { KubernetesAPI } = require("ferrokube");
const {
  Controller,
  EventRecorder,
  LeaderElector,
  patchCondition,
  withFinalizer,
  withOwner,
} = require("ferrokube/runtime");

const { POD_NAME, RECORDS_DIR } = process.env;
const log = (text) => console.log(`  [${POD_NAME}] ${text}`);

/** Stands for what the garbage collector cannot remove, such as a DNS record. Hence the finalizer. */
const recordOf = ({ metadata }) => path.join(RECORDS_DIR, `${metadata.name}.${metadata.namespace}`);

function deploymentFor({ metadata: { name }, spec: { replicas } }) {
  const labels = { "example.com/website": name };
  const container = {
    name: "web",
    image: "nginx",
    volumeMounts: [{ name: "html", mountPath: "/usr/share/nginx/html" }],
  };
  const pod = { containers: [container], volumes: [{ name: "html", configMap: { name } }] };
  return {
    metadata: { name },
    spec: { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
  };
}

async function main() {
  const api = KubernetesAPI.connect();
  const websites = await api.resource({ apiVersion: "example.com/v1", kind: "Website" });
  const configMaps = api.core().v1().configMaps();
  const deployments = api.apps().v1().deployments();
  const events = new EventRecorder(api, "website-operator");

  async function apply(website, { signal }) {
    const { name, generation } = website.metadata;
    const options = { fieldManager: "website-operator", force: true, signal };
    const page = { metadata: { name }, data: { "index.html": website.spec.html } };
    await configMaps.serverSideApply(withOwner(page, website), options);
    await deployments.serverSideApply(withOwner(deploymentFor(website), website), options);
    await writeFile(recordOf(website), "", { signal });

    const published = { type: "Published", status: true, reason: "Applied" };
    if ((await patchCondition(websites, website, published, { signal })) !== website) {
      log(`published generation ${generation} of ${name}`);
      await events.record(website, { reason: "Published", message: `Generation ${generation}, by ${POD_NAME}` });
    }
  }

  async function cleanup(website) {
    await rm(recordOf(website), { force: true });
    log(`removed the record of ${website.metadata.name}`);
  }

  const leader = new LeaderElector(api, {
    namespace: "default",
    name: "website-operator",
    identity: POD_NAME,
    // Short, for a quick failover. The defaults suit a real cluster.
    leaseDurationMs: 3000,
    renewDeadlineMs: 2000,
    retryPeriodMs: 300,
    onNewLeader: (identity) => log(identity === POD_NAME ? "leading" : `standing by for ${identity}`),
  });

  const reconcile = withFinalizer(websites, "example.com/record", { apply, cleanup });
  const controller = new Controller(websites, reconcile, { leader, concurrency: 4 }).owns(configMaps).owns(deployments);
  await controller.start();
  process.once("SIGTERM", () => controller.stop().then(() => log("stopped")));
}

main();
