import { KubernetesError } from "../errors";

/** @internal Passes an error to the caller's handler, or else prints it. Never throws. */
export function report<A extends unknown[]>(
  subject: string,
  handler: ((error: any, ...details: A) => unknown) | undefined,
  error: unknown,
  ...details: A
): void {
  if (!handler) return print(subject, error);
  // A handler that fails must not end the work that it watches over.
  (async () => handler(error, ...details))().catch((failure: unknown) => print(`onError of ${subject}`, failure));
}

/** @internal Whether `error` only says that `signal` has aborted. */
export function isAbortOf(signal: AbortSignal | undefined, error: unknown): boolean {
  return Boolean(signal?.aborted) && (error as Error | undefined)?.name === "AbortError";
}

function print(subject: string, error: unknown): void {
  console.error(`ferrokube: ${subject} failed:`, describe(error));
}

function describe(error: unknown): unknown {
  if (error instanceof KubernetesError) return `${error.statusCode} ${error.message}`;
  return (error as Error | undefined)?.stack ?? error;
}
