// Starts the one cluster that all test files share, unless FERROKUBE_TEST_CLUSTER names a running one.
const { writeFileSync } = require("node:fs");
const path = require("node:path");
const { startTestCluster } = require("ferrokube/testing");

module.exports = async () => {
  if (process.env.FERROKUBE_TEST_CLUSTER) return;
  const cluster = await startTestCluster();
  const details = path.join(path.dirname(cluster.kubeconfigPath), "details.json");
  writeFileSync(details, JSON.stringify(cluster));
  process.env.FERROKUBE_TEST_CLUSTER = details;
  globalThis.sharedCluster = cluster;
};
