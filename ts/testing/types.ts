/** Settings of `startTestCluster`. */
export interface TestClusterOptions {
  /** More flags for kube-apiserver, such as `"--watch-cache=false"`. They follow the default flags. */
  apiServerFlags?: string[];
  /** Also runs the garbage collector and the namespace controller. Needs `kube-controller-manager`. */
  controllerManager?: boolean;
}

/** A kubeconfig with one context, whose user may do anything. */
export interface TestKubeconfig {
  apiVersion: "v1";
  kind: "Config";
  clusters: { name: string; cluster: { server: string; "certificate-authority-data": string } }[];
  users: { name: string; user: { token: string } }[];
  contexts: { name: string; context: { cluster: string; user: string; namespace: string } }[];
  "current-context": string;
}

/** How to reach a test cluster. Plain data, so it can be handed to another process as JSON. */
export interface TestClusterDetails {
  /** A kubeconfig file, for `FileBasedConfig` and kubectl. */
  kubeconfigPath: string;
  /** The same kubeconfig, for `GenericClientConfig`. */
  kubeconfig: TestKubeconfig;
  /** The API server's URL. */
  server: string;
  /** The administrator's bearer token. */
  token: string;
  /** The PEM certificates to trust. */
  ca: string;
  /** The folder that holds `kube-apiserver`, and usually `kubectl`. */
  binDir: string;
}

/** A running control plane. It has no nodes, so pods are stored but never run. */
export interface TestCluster extends TestClusterDetails {
  /** Kills the API server and starts it again with the same address and data. Resolves once it is ready. */
  restartApiServer(): Promise<void>;
  /** Drops etcd's history. After the next `restartApiServer()`, no older resource version can be served. */
  compactEtcd(): Promise<void>;
  /** Stops the servers and removes their files. Calling it again does nothing. */
  stop(): Promise<void>;
}

/** @internal */
export type Command =
  { name: "start"; options: TestClusterOptions } | { name: "restartApiServer" } | { name: "compactEtcd" };

/** @internal The supervisor answers commands in the order it got them. */
export interface Reply {
  json?: string;
  error?: string;
}
