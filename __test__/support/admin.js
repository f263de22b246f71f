const { randomBytes } = require("node:crypto");
const https = require("node:https");
const { text } = require("node:stream/consumers");
const { until } = require("./until");

/** A DNS label that no other test, in this run or an earlier one, has used. */
const uniqueName = (prefix = "test") => `${prefix}-${randomBytes(5).toString("hex")}`;

/** Sets up and inspects a cluster without the client under test. */
function adminOf({ server, token, ca }) {
  const agent = new https.Agent({ ca, keepAlive: true });

  /** Resolves with the parsed body. Any status from 300 on rejects, with `statusCode`. A PATCH is a merge patch. */
  async function request(method, path, body, contentType) {
    const payload = body === undefined ? "" : JSON.stringify(body);
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": contentType ?? (method === "PATCH" ? "application/merge-patch+json" : "application/json"),
      "content-length": Buffer.byteLength(payload),
    };
    const response = await new Promise((resolve, reject) =>
      https
        .request(server + path, { method, headers, agent }, resolve)
        .on("error", reject)
        .end(payload),
    );
    const { statusCode } = response;
    const answer = await text(response);
    if (statusCode < 300) return JSON.parse(answer);
    throw Object.assign(new Error(`${method} ${path} answered ${statusCode}: ${answer}`), { statusCode });
  }

  /** Creates a namespace, and resolves with its name. */
  async function createNamespace(prefix) {
    const name = uniqueName(prefix);
    await request("POST", "/api/v1/namespaces", { metadata: { name } });
    return name;
  }

  /** Installs a CRD in a group of its own, and resolves once it is served. `versionFields` go into its one version. */
  async function installCRD({
    kind = "Widget",
    plural = `${kind.toLowerCase()}s`,
    group = `${uniqueName()}.example.com`,
    version = "v1",
    scope = "Namespaced",
    schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true },
    ...versionFields
  } = {}) {
    const name = `${plural}.${group}`;
    const definitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    const served = { name: version, served: true, storage: true, schema: { openAPIV3Schema: schema } };
    await request("POST", definitions, {
      metadata: { name },
      spec: {
        group,
        scope,
        names: { kind, plural },
        versions: [{ ...served, subresources: { status: {} }, ...versionFields }],
      },
    });
    const apiVersion = `${group}/${version}`;
    const apiBase = `/apis/${apiVersion}`;
    await until(async () => {
      await request("GET", `${apiBase}/${plural}`);
      return (await request("GET", apiBase)).resources.some((resource) => resource.name === plural);
    });
    const remove = () => request("DELETE", `${definitions}/${name}`);
    return { name, group, version, apiVersion, apiBase, kind, plural, remove };
  }

  return { request, createNamespace, installCRD };
}

module.exports = { adminOf, uniqueName };
