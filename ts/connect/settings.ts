// What a request is sent with: the native profile of one of our config objects, or what a caller's own asks for.
import type { NativeState } from "../bridge";
import type { IKubernetesClientConfig } from "../config";
import { type CustomSettings, settingsForRequest, settingsForWatch } from "./custom";
import { CONNECTION_VARIABLES, environment } from "./environment";

/** Where our config objects keep their `OwnConnection`. */
export const CONNECTION: unique symbol = Symbol("connection");

export interface OwnConnection {
  /** Whether `config` is its owner, with no method overridden or spied on. */
  servesAlone(config: object): boolean;
  profile(): NativeState;
}

/** The config object of ours that a custom one called, and the `Authorization` values that it was given. */
interface Consulted {
  profile?: NativeState;
  given: (string | undefined)[];
}

let consulted: Consulted | undefined;

export function noteConsulted(profile: NativeState, authorization: string | undefined): void {
  if (!consulted) return;
  if (consulted.profile !== profile) Object.assign(consulted, { profile, given: [] });
  consulted.given.push(authorization);
}

export function connectionSettings(
  config: IKubernetesClientConfig & { [CONNECTION]?: OwnConnection },
  method: string,
  path: string,
  watch: boolean,
): NativeState | { base?: NativeState; overrides: object } {
  const connection = config?.[CONNECTION];
  if (connection?.servesAlone(config)) return connection.profile();
  if (typeof config?.apiServerURL !== "string") {
    throw new TypeError("the client configuration must be an object whose apiServerURL is a string");
  }

  const outer = consulted;
  const own: Consulted = (consulted = { given: [] });
  let settings: CustomSettings;
  try {
    settings = watch ? settingsForWatch(config) : settingsForRequest(config, method, path);
  } finally {
    consulted = outer;
  }

  // Credentials that come back as they were given stay with the profile, which rotates and refreshes them.
  const { authorizations, headers, ...rest } = settings;
  const custom = authorizations.filter((value) => !own.given.includes(value)).at(-1);
  if (custom !== undefined) headers.push(["authorization", custom]);
  const keepsCredentials = custom === undefined && (authorizations.length > 0 || own.given.includes(undefined));
  const overrides = { ...rest, headers, keepsCredentials, environment: environment(CONNECTION_VARIABLES) };
  return { base: own.profile, overrides };
}
