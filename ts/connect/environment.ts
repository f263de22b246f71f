/** The variables that shape a connection when no plugin is run. */
export const CONNECTION_VARIABLES: readonly string[] = [
  ...["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]),
  "NODE_EXTRA_CA_CERTS",
  "NODE_TLS_REJECT_UNAUTHORIZED",
  "SSL_CERT_DIR",
  "SSL_CERT_FILE",
];

export type Environment = Record<string, string>;

/** `process.env` for Rust, which does not see jest's copy. That copy also keeps values that are no strings. */
export function environment(names: readonly string[] = Object.keys(process.env)): Environment {
  const variables: Environment = {};
  for (const name of names) {
    const value = process.env[name];
    if (value !== undefined) variables[name] = String(value);
  }
  return variables;
}
