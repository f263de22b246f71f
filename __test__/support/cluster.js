// The cluster that all test files share. It may hold what earlier runs left, so give everything a unique name.
const { readFileSync } = require("node:fs");
const { adminOf, uniqueName } = require("./admin");

/** `kubeconfig`, `kubeconfigPath`, `server`, `token`, `ca` and `binDir`. */
const cluster = JSON.parse(readFileSync(process.env.FERROKUBE_TEST_CLUSTER, "utf8"));

/** A new REST client with connections of its own. `library` may be the original package. */
function createRESTClient(library = require("ferrokube")) {
  return new library.KubernetesRESTClient(new library.GenericClientConfig(cluster.kubeconfig));
}

/** A new `KubernetesAPI` on a new REST client. */
function createAPI(library = require("ferrokube")) {
  return new library.KubernetesAPI(createRESTClient(library));
}

module.exports = { cluster, createAPI, createRESTClient, uniqueName, ...adminOf(cluster) };
