const mask = (values: object): object => Object.fromEntries(Object.keys(values).map((key) => [key, "[REDACTED]"]));

function redactSecret(secret: any): any {
  const copy = { ...secret };
  for (const key of ["data", "stringData"]) if (copy[key]) copy[key] = mask(copy[key]);
  // `kubectl apply` keeps a copy of the data here.
  const lastApplied = "kubectl.kubernetes.io/last-applied-configuration";
  if (copy.metadata?.annotations?.[lastApplied]) {
    copy.metadata = { ...copy.metadata, annotations: { ...copy.metadata.annotations, [lastApplied]: "[REDACTED]" } };
  }
  return copy;
}

/** A copy of a Secret or a list of Secrets without their values. Any other body is returned as it is. */
export function redactResponseBodyForLogging(body: any): any {
  if (body?.kind === "SecretList") return { ...body, items: body.items?.map(redactSecret) };
  return body?.kind === "Secret" ? redactSecret(body) : body;
}
