import type { SecureClientSessionOptions } from "node:http2";
import { type NativeState, nativeModule } from "../bridge";
import type { Config, User } from "../types/config";
import { type Environment, environment } from "./environment";
import { type OwnConnection, noteConsulted } from "./settings";

interface Native {
  parse(contents: Buffer, path: string): Config;
  load(search: object, environment: Environment): Config;
  inCluster(environment: Environment, directory: string, namespace: string, token: string): Config;
  describe(kubeconfig: Config): { apiServerURL: string; namespace: string };
  profile(kubeconfig: Config, apiServerURL: string, environment: Environment): NativeState;
  authorization(profile: NativeState): string | undefined;
  tlsOptions(profile: NativeState): SecureClientSessionOptions;
}

export const native: Native = nativeModule<Native>("config");

/** The entry called `name`, in a list of its own. */
function only<T extends { name: string }>(entries: T[] | undefined, name: string | undefined): T[] {
  const entry = Array.isArray(entries) ? entries.find((candidate) => candidate?.name === name) : undefined;
  return entry ? [entry] : [];
}

/** The kubeconfig without the entries that its current context does not use. */
export function minify(kubeconfig: Config): Config {
  if (typeof kubeconfig !== "object" || kubeconfig === null) {
    throw new TypeError("kubeconfig must be an object; FileBasedConfig takes the path of a file");
  }
  const contexts = only(kubeconfig.contexts, kubeconfig["current-context"]);
  const { cluster, user } = contexts[0]?.context ?? {};
  return { ...kubeconfig, contexts, clusters: only(kubeconfig.clusters, cluster), users: only(kubeconfig.users, user) };
}

/** Appends every key and primitive in `value` to `leaves`. */
function collectLeaves(value: unknown, leaves: unknown[]): unknown[] {
  if (typeof value !== "object" || value === null) leaves.push(value);
  else if (Array.isArray(value)) for (const item of value) collectLeaves(item, leaves);
  else {
    for (const key in value) {
      leaves.push(key);
      collectLeaves((value as Record<string, unknown>)[key], leaves);
    }
  }
  return leaves;
}

/** The part of a config object that holds secrets, in private fields that no `inspect` shows. */
export class Connection implements OwnConnection {
  readonly #config: { apiServerURL: string };
  readonly #isPlain: () => boolean;
  #kubeconfig: Config;
  #cached?: { leaves: unknown[]; profile: NativeState };

  public constructor(config: { apiServerURL: string }, kubeconfig: Config, isPlain: () => boolean) {
    this.#config = config;
    this.#kubeconfig = kubeconfig;
    this.#isPlain = isPlain;
  }

  public kubeconfig(): Config {
    return this.#kubeconfig;
  }

  public replaceKubeconfig(kubeconfig: Config): void {
    this.#kubeconfig = kubeconfig;
  }

  public servesAlone(config: object): boolean {
    return config === this.#config && this.#isPlain();
  }

  /** Callers rotate credentials by writing to the kubeconfig that they passed, so it is compared every time. */
  public profile(): NativeState {
    const { apiServerURL } = this.#config;
    const current = minify(this.#kubeconfig);
    const leaves = collectLeaves([apiServerURL, current.contexts, current.clusters, current.users], []);
    const cached = this.#cached;
    if (cached?.leaves.length === leaves.length && leaves.every((leaf, at) => Object.is(leaf, cached.leaves[at]))) {
      return cached.profile;
    }
    const profile = native.profile(current, apiServerURL, environment());
    this.#cached = { leaves, profile };
    return profile;
  }

  public user(): User["user"] | undefined {
    return minify(this.#kubeconfig).users[0]?.user;
  }

  /** The header for the credentials in the kubeconfig or in its token file. No plugin is run. */
  public authorization(): string | undefined {
    const profile = this.profile();
    const authorization = native.authorization(profile);
    noteConsulted(profile, authorization);
    return authorization;
  }
}
