import type { StatusDetails } from "./types/meta/v1";

/** The API server, or something in front of it, refused a request. `message` is the server's own, unchanged. */
export class KubernetesError extends Error {
  /** The HTTP status. */
  declare public readonly statusCode: number;
  /** The `reason` of the Status, such as `Conflict`. Undefined when the answer was no Status. */
  declare public readonly reason?: string;
  /** The `details` of the Status. */
  declare public readonly details?: StatusDetails;
  /** The start of an answer that was no Status, such as a proxy's error page. */
  declare public readonly body?: string;

  /** Fakes can throw one: `new KubernetesError("gone", { statusCode: 404 })`. */
  public constructor(message: string, fields?: Pick<KubernetesError, "statusCode" | "reason" | "details" | "body">) {
    super(message);
    Object.assign(this, fields);
  }
}

Object.defineProperty(KubernetesError.prototype, "name", {
  value: "KubernetesError",
  writable: true,
  configurable: true,
});
