import * as fs from "node:fs";
import type { SecureClientSessionOptions } from "node:http2";
import { join } from "node:path";
import { Connection, minify, native } from "./connect/connection";
import { environment } from "./connect/environment";
import type { AxiosOptions } from "./connect/axios_options";
import { CONNECTION } from "./connect/settings";
import type { Config } from "./types/config";

export type { AxiosOptions };

const SERVICE_ACCOUNT_DIRECTORY = "/var/run/secrets/kubernetes.io/serviceaccount";

/** Where the API server is, and what to send requests with. */
export interface IKubernetesClientConfig {
  /** Scheme, host and path prefix of the API server. */
  apiServerURL: string;
  /** The default namespace. */
  namespace: string;
  /** Adds headers, credentials and TLS settings to the options of a request. */
  mapAxiosOptions<T extends AxiosOptions = AxiosOptions>(opts: T): T;
  /** Adds TLS settings to the options of a watch. */
  mapNativeOptions<T extends SecureClientSessionOptions = SecureClientSessionOptions>(opts: T): T;
  /** Adds credentials to the headers of a watch. */
  mapHeaders(headers: Record<string, string>): Record<string, string>;
}

/** Settings of `InClusterConfig`. */
export interface InClusterOptions {
  /** The folder with the service account's `token` and `ca.crt`, if it is not mounted in the usual place. */
  serviceAccountDirectory?: string;
}

/** Settings of `loadConfig`. */
export interface LoadConfigOptions extends InClusterOptions {
  /** The context to use in place of `current-context`, like kubectl's `--context`. */
  context?: string;
  /** The one file to read, like kubectl's `--kubeconfig`. */
  path?: string;
}

const connectionOf = (config: GenericClientConfig): Connection =>
  (config as unknown as { [CONNECTION]: Connection })[CONNECTION];

/** The current context of a kubeconfig object. Later changes to its credentials apply to later requests. */
export class GenericClientConfig implements IKubernetesClientConfig {
  /** The `server` of the context's cluster. Assigning another sends later requests there. */
  public apiServerURL: string;
  /** The context's namespace, or `default`. */
  public namespace: string;

  public constructor(kubeconfig: Config) {
    const { apiServerURL, namespace } = native.describe(minify(kubeconfig));
    this.apiServerURL = apiServerURL;
    this.namespace = namespace;

    const connection = new Connection(this, kubeconfig, () => hasOriginalMethods(this));
    Object.defineProperties(this, {
      [CONNECTION]: { value: connection },
      // Subclasses in plain JavaScript reach for this private property of @mittwald/kubernetes.
      kubeconfig: {
        get: connection.kubeconfig.bind(connection),
        set: connection.replaceKubeconfig.bind(connection),
        configurable: true,
      },
    });
  }

  private getHTTPSAgentOptions(): SecureClientSessionOptions {
    return native.tlsOptions(connectionOf(this).profile());
  }

  /** A copy of `opts` with the authorities, the client certificate and its key. */
  public mapNativeOptions<T extends SecureClientSessionOptions = SecureClientSessionOptions>(opts: T): T {
    return { ...opts, ca: undefined, cert: undefined, key: undefined, ...this.getHTTPSAgentOptions() };
  }

  /** A copy of `headers` with the token or password. Those from a plugin are added only when a request is sent. */
  public mapHeaders(headers: Record<string, string>): Record<string, string> {
    const authorization = connectionOf(this).authorization();
    return authorization === undefined ? { ...headers } : { ...headers, authorization };
  }

  /** Adds the headers of `mapHeaders` and an `https.Agent` to `opts`, and returns it. */
  public mapAxiosOptions<T extends AxiosOptions = AxiosOptions>(opts: T): T {
    const options: AxiosOptions = opts;
    const connection = connectionOf(this);
    const authorization = connection.authorization();
    const { username, password } = connection.user() ?? {};
    options.headers ||= {};
    if (authorization?.startsWith("Bearer ")) options.headers.Authorization = authorization;
    if (username && password) options.auth = { username, password };
    Object.assign(options.headers, this.mapHeaders({}));

    const { Agent } = require("node:https") as typeof import("node:https");
    options.httpsAgent = new Agent(this.getHTTPSAgentOptions());
    return opts;
  }
}

const METHODS = ["mapAxiosOptions", "mapNativeOptions", "mapHeaders", "getHTTPSAgentOptions"] as const;
const originalMethods: unknown[] = METHODS.map((name) => GenericClientConfig.prototype[name]);
const hasOriginalMethods = (config: GenericClientConfig): boolean =>
  METHODS.every((name, at) => config[name] === originalMethods[at]);

/** The current context of one kubeconfig file, in YAML or JSON. */
export class FileBasedConfig extends GenericClientConfig {
  public constructor(kubeconfigFile: string) {
    if (typeof kubeconfigFile !== "string") throw new TypeError("kubeconfigFile must be the path of a file");
    super(native.parse(fs.readFileSync(kubeconfigFile), kubeconfigFile));
  }
}

/** The pod's service account, whose token is read again when it rotates. Outside a pod, the constructor throws. */
export class InClusterConfig extends GenericClientConfig {
  public constructor(namespace?: string, options?: InClusterOptions) {
    const directory = options?.serviceAccountDirectory ?? SERVICE_ACCOUNT_DIRECTORY;
    const token = fs.readFileSync(join(directory, "token"), "utf-8");
    super(native.inCluster(environment(), directory, namespace || "default", String(token)));
  }
}

/**
 * Finds the configuration as kubectl does: in `path`, the files in `KUBECONFIG`, `~/.kube/config`, then the pod's
 * service account. Throws if there is none, or if a file that it names cannot be read.
 */
export function loadConfig(options: LoadConfigOptions = {}): GenericClientConfig {
  if (typeof options !== "object" || options === null) throw new TypeError("options must be an object");
  const search = {
    path: options.path || undefined,
    context: options.context || undefined,
    serviceAccountDirectory: options.serviceAccountDirectory ?? SERVICE_ACCOUNT_DIRECTORY,
    home: process.env.HOME || (require("node:os") as typeof import("node:os")).homedir(),
  };
  const config = new GenericClientConfig(native.load(search, environment()));
  const profile = connectionOf(config).profile();
  native.tlsOptions(profile);
  native.authorization(profile);
  return config;
}
