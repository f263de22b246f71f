// Sends one request through Node's HTTP stack, where mocking libraries can see it. All else stays in Rust.
import type { IncomingMessage } from "node:http";
import type { RequestOptions } from "node:https";
import type { Readable } from "node:stream";

interface Outgoing extends Pick<RequestOptions, "method" | "headers" | "ca" | "cert" | "key" | "servername"> {
  url: string;
  body?: Buffer;
  rejectUnauthorized: boolean;
  proxied: boolean;
}

interface Exchange {
  response: Promise<IncomingMessage>;
  /** The next part of the body, or nothing at its end. */
  next(): Promise<Buffer | undefined>;
  abort(): void;
}

export type NodeSender = (outgoing: Outgoing) => Exchange;

type Http = typeof import("node:http");
let http: Http | undefined;

const interceptorKeys = ["client-request-interceptor", "http-request-interceptor", "node-http-request-source"].map(
  (name) => Symbol.for(name),
);

/**
 * nock 12 to 14 replace `ClientRequest` with a class of this name. nock 15 leaves it alone, and registers an
 * interceptor globally. Tracing libraries do neither: they wrap `request` and `get`.
 */
export function nockIsActive(): boolean {
  http ??= require("node:http") as Http;
  if (http.ClientRequest.name === "OverriddenClientRequest") return true;
  const globals = globalThis as { [key: symbol]: unknown; __MSW_INTERCEPTORS_REGISTRY?: Map<symbol, unknown> };
  return interceptorKeys.some((key) => globals[key] ?? globals.__MSW_INTERCEPTORS_REGISTRY?.get(key));
}

function decoded(response: IncomingMessage): Readable {
  if (response.headers["content-encoding"] !== "gzip") return response;
  const gunzip = (require("node:zlib") as typeof import("node:zlib")).createGunzip();
  return (require("node:stream") as typeof import("node:stream")).pipeline(response, gunzip, () => {});
}

export const sendThroughNode: NodeSender = ({ url, body, proxied, ...options }) => {
  // Under nock the request is meant for a mock. Otherwise, going around the proxy would be a surprise.
  if (proxied && !nockIsActive()) throw new Error('transport "node" cannot use a proxy');
  const stack = require(url.startsWith("https:") ? "node:https" : "node:http") as Http;
  const headers = body ? { ...options.headers, "content-length": body.length } : options.headers;
  const request = stack.request(url, { ...options, headers });

  let chunks: AsyncIterator<Buffer | string>;
  const response = new Promise<IncomingMessage>((resolve, reject) => {
    request.on("error", reject).on("response", (incoming) => {
      chunks = decoded(incoming.on("error", () => {}))[Symbol.asyncIterator]();
      resolve(incoming);
    });
  });
  request.end(body);
  return {
    response,
    async next() {
      const { done, value } = await chunks.next();
      return done ? undefined : typeof value === "string" ? Buffer.from(value) : value;
    },
    abort: () => request.destroy(),
  };
};
