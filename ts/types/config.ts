/** An API server, and how to reach it. Paths are relative to the kubeconfig file. */
export interface Cluster {
  name: string;
  cluster: {
    /** The server's URL. It may have a path prefix. */
    server: string;
    /** A PEM file with the authorities to trust. It is read again when it changes. */
    "certificate-authority"?: string;
    /** The same, as base64. */
    "certificate-authority-data"?: string;
    /** The name that the server's certificate must have, in place of the URL's host. */
    "tls-server-name"?: string;
    /** Accepts any certificate. */
    "insecure-skip-tls-verify"?: boolean;
    /** An `http://`, `https://` or `socks5://` proxy, in place of the one in `HTTPS_PROXY`. */
    "proxy-url"?: string;
    /** Asks for responses without gzip. */
    "disable-compression"?: boolean;
    /** The one named `client.authentication.k8s.io/exec` is passed to exec plugins. */
    extensions?: { name: string; extension: unknown }[];
  };
}

/** A cluster, a user and a default namespace. */
export interface Context {
  name: string;
  context: {
    cluster: string;
    namespace?: string;
    user: string;
  };
}

/** A program that prints an `ExecCredential`. */
export interface ExecPlugin {
  /** `client.authentication.k8s.io/v1` or `client.authentication.k8s.io/v1beta1`. */
  apiVersion: string;
  /** A name in `PATH`, or a path. */
  command: string;
  args?: string[] | null;
  /** Variables to add to `process.env`. */
  env?: { name: string; value: string }[] | null;
  /** Shown when the command is not found. */
  installHint?: string;
  /** Passes the cluster's fields in `KUBERNETES_EXEC_INFO`. */
  provideClusterInfo?: boolean;
  /** Whether the program gets standard input: `Never`, `IfAvailable` or `Always`. Required for `v1`. */
  interactiveMode?: string;
}

/** Credentials. Paths are relative to the kubeconfig file, and files are read again when they change. */
export interface User {
  name: string;
  user: {
    /** A PEM file with the client's certificate chain. */
    "client-certificate"?: string;
    /** The same, as base64. */
    "client-certificate-data"?: string;
    /** A PEM file with the client's key. */
    "client-key"?: string;
    /** The same, as base64. */
    "client-key-data"?: string;
    username?: string;
    password?: string;
    /** A bearer token. */
    token?: string;
    /** A file with a bearer token. It goes before `token`. */
    tokenFile?: string;
    /** The user to impersonate. */
    as?: string;
    "as-uid"?: string;
    "as-groups"?: string[];
    "as-user-extra"?: Record<string, string[]>;
    exec?: ExecPlugin;
    /** The one provider is `oidc`. */
    "auth-provider"?: { name: string; config?: Record<string, string> };
  };
}

/** A kubeconfig. */
export interface Config {
  apiVersion: "v1";
  kind?: string;
  clusters: Cluster[];
  contexts: Context[];
  users: User[];
  "current-context": string;
}
