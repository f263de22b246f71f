// What follows the ConfigMaps of one namespace while the faults go on. To try another, add an entry.
//
// An entry is called with `{ kubeconfig, namespace, watchOptions }` and a ledger. It tells the ledger of every object
// that it is given or loses, and once it has its first list, resolves with a lookup by name.

function configMapsOf(packageName, { kubeconfig, namespace }) {
  const { GenericClientConfig, KubernetesAPI, KubernetesRESTClient } = require(packageName);
  const api = new KubernetesAPI(new KubernetesRESTClient(new GenericClientConfig(kubeconfig)));
  return api.core().v1().configMaps().namespace(namespace);
}

const listWatchOf = (packageName) => async (target, ledger) => {
  const objects = new Map();
  async function onEvent({ type, object }) {
    if (type === "DELETED") {
      objects.delete(object.metadata.name);
      ledger.removed(object);
    } else {
      objects.set(object.metadata.name, object);
      ledger.stored(object);
    }
  }
  await configMapsOf(packageName, target).listWatch(onEvent, undefined, target.watchOptions).initialized;
  return (name) => objects.get(name);
};

const informerOf = (packageName) => async (target, ledger) => {
  const { Informer } = require(`${packageName}/cache`);
  const informer = new Informer(configMapsOf(packageName, target), target.watchOptions);
  informer.store.onStoredOrUpdated(ledger.stored);
  informer.store.onRemoved(ledger.removed);
  informer.store.onSynced((objects) => objects.forEach(ledger.stored));
  await informer.start().waitForInitialList();
  return (name) => informer.store.get(target.namespace, name);
};

async function runtimeCache(target, ledger) {
  const { Cache } = require("ferrokube/runtime");
  const cache = new Cache(configMapsOf("ferrokube", target), { ...target.watchOptions, pageSize: 50 });
  cache.on("add", ledger.stored);
  cache.on("update", ledger.stored);
  cache.on("delete", ledger.removed);
  await cache.start();
  return (name) => cache.get(target.namespace, name);
}

async function officialInformer({ kubeconfig, namespace }, ledger) {
  const { CoreV1Api, KubeConfig, makeInformer } = await import("@kubernetes/client-node");
  const config = new KubeConfig();
  config.loadFromString(JSON.stringify(kubeconfig));
  const api = config.makeApiClient(CoreV1Api);
  const path = `/api/v1/namespaces/${namespace}/configmaps`;
  const informer = makeInformer(config, path, () => api.listNamespacedConfigMap({ namespace }));
  informer.on("add", ledger.stored);
  informer.on("update", ledger.stored);
  informer.on("delete", ledger.removed);
  // This informer ends at the first error, and leaves restarting it to its caller.
  informer.on("error", () => setTimeout(() => informer.start(), 1000));
  await informer.start();
  return (name) => informer.get(name, namespace);
}

const consumers = {
  "ferrokube listWatch": listWatchOf("ferrokube"),
  "ferrokube Informer": informerOf("ferrokube"),
  "ferrokube Cache": runtimeCache,
};

const peerConsumers = {
  "@mittwald/kubernetes listWatch": listWatchOf("mittwald-kubernetes"),
  "@mittwald/kubernetes Informer": informerOf("mittwald-kubernetes"),
  "@kubernetes/client-node informer": officialInformer,
};

module.exports = { consumers, peerConsumers };
