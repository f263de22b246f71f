/** A kubeconfig object with one context. */
function kubeconfigFor({ server, ca, token = "test-token" }) {
  const trust = ca && { "certificate-authority-data": Buffer.from(ca).toString("base64") };
  return {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "test", cluster: { server, ...trust } }],
    users: [{ name: "test", user: { token } }],
    contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    "current-context": "test",
  };
}

module.exports = { kubeconfigFor };
