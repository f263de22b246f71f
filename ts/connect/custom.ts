// Reads the options for axios and for node:http2 that a caller's configuration returns.
import type { IKubernetesClientConfig } from "../config";
import type { AxiosOptions } from "./axios_options";

type Options = Record<string, unknown>;
type Rules = Record<string, (value: unknown) => boolean>;

interface Headers {
  headers: [string, string][];
  /** Every value given for `Authorization`, however it was spelt. */
  authorizations: string[];
}

interface Tls {
  ca?: string;
  cert?: string;
  key?: string;
  servername?: string;
  rejectUnauthorized?: boolean;
}

export interface CustomSettings extends Headers, Tls {
  server: string;
  /** Empty for a direct connection. */
  proxy?: string;
  timeoutMs?: number;
}

const isRecord = (value: unknown): value is Options => typeof value === "object" && value !== null;
const isPem = (value: unknown): boolean =>
  [value].flat().every((part) => typeof part === "string" || ArrayBuffer.isView(part));
const isUnlimited = (value: unknown): boolean => value === Infinity || value === -1;
const always = (): boolean => true;
const anyStatus = (): boolean => true;

/** For each option, whether a value of it can be honoured. */
const REQUEST_RULES: Rules = {
  headers: isRecord,
  auth: isRecord,
  httpsAgent: isRecord,
  httpAgent: isRecord,
  proxy: (value) => value === false || isRecord(value),
  timeout: (value) => Number(value) >= 0,
  params: (value) => isRecord(value) && Object.keys(value).length === 0 && !("size" in value && value.size),
  responseType: (value) => value === "json",
  validateStatus: (value) => value === anyStatus,
  maxRedirects: (value) => value === 0,
  maxContentLength: isUnlimited,
  maxBodyLength: isUnlimited,
  decompress: (value) => value === true,
  // axios makes no use of these in Node, with an absolute URL.
  baseURL: always,
  withCredentials: always,
};

const TLS_RULES: Rules = {
  ca: isPem,
  cert: isPem,
  key: isPem,
  passphrase: (value) => typeof value === "string",
  servername: (value) => typeof value === "string",
  rejectUnauthorized: always,
  minVersion: (value) => value === "TLSv1.2",
  maxVersion: (value) => value === "TLSv1.3",
};

/** These tune the agent's pool of sockets, whose work the client's own pool does. */
const POOL_OPTIONS = [
  "keepAlive",
  "keepAliveMsecs",
  "maxSockets",
  "maxTotalSockets",
  "maxFreeSockets",
  "maxCachedSessions",
  "scheduling",
  "noDelay",
  "timeout",
  "defaultPort",
  "protocol",
];
const AGENT_RULES: Rules = { ...TLS_RULES, ...Object.fromEntries(POOL_OPTIONS.map((option) => [option, always])) };

/** The keys under which axios takes the headers for all methods, or for one. */
const HEADER_GROUPS = ["common", "get", "post", "put", "patch", "delete", "head"];

function refuse(option: string, source: string): never {
  throw new Error(`ferrokube cannot honour the option ${option} that ${source}() of the client configuration set`);
}

function check(options: Options, rules: Rules, source: string, prefix = ""): void {
  for (const [option, value] of Object.entries(options)) {
    const isHonoured = value === undefined || value === null || (Object.hasOwn(rules, option) && rules[option](value));
    if (!isHonoured) refuse(prefix + option, source);
  }
}

function returned(options: unknown, source: string): Options {
  if (isRecord(options) && typeof options.then !== "function") return options;
  throw new TypeError(`${source}() of the client configuration must return an object, and not a promise`);
}

function readHeaders(...layers: unknown[]): Headers {
  const named = new Map<string, string[]>();
  const authorizations: string[] = [];
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    const values = value === undefined || value === null || value === false ? [] : [value].flat().map(String);
    if (name.toLowerCase() === "authorization") authorizations.push(...values);
    else named.set(name.toLowerCase(), values);
  }
  const headers = [...named].flatMap(([name, values]) => values.map((value): [string, string] => [name, value]));
  return { headers, authorizations };
}

function pemText(value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  const parts = [value].flat() as (string | Uint8Array)[];
  return parts.map((part) => (typeof part === "string" ? part : new TextDecoder().decode(part))).join("\n");
}

function readTls({ ca, cert, key, passphrase, servername, rejectUnauthorized }: Options, source: string): Tls {
  const tls: Tls = { ca: pemText(ca), cert: pemText(cert), key: pemText(key), servername: servername as string };
  if (rejectUnauthorized !== undefined) tls.rejectUnauthorized = rejectUnauthorized !== false;
  if (tls.key && typeof passphrase === "string") {
    const { createPrivateKey } = require("node:crypto") as typeof import("node:crypto");
    try {
      tls.key = String(createPrivateKey({ key: tls.key, passphrase }).export({ type: "pkcs8", format: "pem" }));
    } catch {
      throw new Error(`the passphrase that ${source}() of the client configuration set does not open the key`);
    }
  }
  return tls;
}

/** The options of an agent that connects as Node's own does. One that tunnels or dials by itself cannot be followed. */
function readAgent(agent: Options | undefined, option: "httpAgent" | "httpsAgent"): Tls {
  if (!agent) return {};
  const { Agent } = require(option === "httpsAgent" ? "node:https" : "node:http") as { Agent: { prototype: Options } };
  const isOrdinary = ["createConnection", "addRequest"].every((method) => agent[method] === Agent.prototype[method]);
  if (!isOrdinary || !isRecord(agent.options)) {
    refuse(`${option} (an agent that makes its own connections; for a proxy, set proxy)`, "mapAxiosOptions");
  }
  check(agent.options, AGENT_RULES, "mapAxiosOptions", `${option}.`);
  return readTls(agent.options, "mapAxiosOptions");
}

function proxyURL(proxy: AxiosOptions["proxy"]): string | undefined {
  if (!proxy) return proxy === false ? "" : undefined;
  const host = String(proxy.hostname ?? proxy.host ?? "");
  const address = (/^[^[].*:.*:|^::/.test(host) ? `[${host}]` : host) + (proxy.port ? `:${proxy.port}` : "");
  const login = proxy.auth ? `${[proxy.auth.username, proxy.auth.password].map(encodeURIComponent).join(":")}@` : "";
  return `${String(proxy.protocol ?? "http").replace(/:$/, "")}://${login}${address}`;
}

export function settingsForRequest(config: IKubernetesClientConfig, method: string, path: string): CustomSettings {
  const source = "mapAxiosOptions";
  const url = config.apiServerURL.replace(/\/+$/, "") + path;
  const shape = method === "GET" ? { params: {} } : { method, responseType: "json" };
  const options: AxiosOptions = returned(config.mapAxiosOptions({ url, ...shape, validateStatus: anyStatus }), source);
  const { url: mappedURL = url, method: mappedMethod = method, ...others } = options;
  if (typeof mappedURL !== "string" || !mappedURL.includes("://") || !mappedURL.endsWith(path)) refuse("url", source);
  if (String(mappedMethod).toUpperCase() !== method) refuse("method", source);
  check(others, REQUEST_RULES, source);

  const all: Options = options.headers ?? {};
  const plain = Object.fromEntries(Object.entries(all).filter(([name]) => !HEADER_GROUPS.includes(name)));
  const headers = readHeaders(all.common, all[method.toLowerCase()], plain);
  if (options.auth) {
    const login = `${options.auth.username ?? ""}:${options.auth.password ?? ""}`;
    headers.authorizations = [`Basic ${Buffer.from(login).toString("base64")}`];
  }
  const agent = /^http:/i.test(mappedURL) ? "httpAgent" : "httpsAgent";
  return {
    server: mappedURL.slice(0, mappedURL.length - path.length),
    ...headers,
    ...readAgent(options[agent], agent),
    proxy: proxyURL(options.proxy),
    timeoutMs: Number(options.timeout) || undefined,
  };
}

export function settingsForWatch(config: IKubernetesClientConfig): CustomSettings {
  const source = "mapNativeOptions";
  const options = returned(config.mapNativeOptions({}), source);
  check(options, TLS_RULES, source);
  const headers = readHeaders(returned(config.mapHeaders({}), "mapHeaders"));
  return { server: config.apiServerURL, ...headers, ...readTls(options, source) };
}
