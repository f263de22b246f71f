// Picks the schemas that the built-in kinds need, and corrects them where the server does not keep to them.
const META = "io.k8s.apimachinery.pkg.apis.meta.v1";

/** Go sends these as `null` when they are empty, although their schemas do not say so. */
const NULL_WHEN_EMPTY = [
  "apiextensions.v1.CustomResourceDefinitionStatus.conditions",
  "apiextensions.v1.CustomResourceDefinitionStatus.storedVersions",
  "authentication.v1.TokenRequestSpec.audiences",
  "authentication.v1.TokenRequestSpec.boundObjectRef",
  "authorization.v1.SubjectRulesReviewStatus.nonResourceRules",
  "authorization.v1.SubjectRulesReviewStatus.resourceRules",
  "autoscaling.v2.HorizontalPodAutoscalerStatus.currentMetrics",
  "core.v1.LimitRangeSpec.limits",
  "core.v1.ProjectedVolumeSource.sources",
  "discovery.v1.EndpointSlice.endpoints",
  "discovery.v1.EndpointSlice.ports",
  "rbac.v1.ClusterRole.rules",
  "rbac.v1.Role.rules",
  "storage.v1.CSINodeDriver.topologyKeys",
  "storage.v1.CSINodeSpec.drivers",
];

/** Scalars and free-form values, which are written in place. The server sends every quantity as a string. */
function scalar(name, schema, owner) {
  if (name.endsWith(".IntOrString")) return { "x-kubernetes-int-or-string": true };
  if (name.endsWith(".Quantity")) return { type: "string" };
  if (schema.format === "date-time") return { type: "string", nullable: !owner.startsWith(META) };
  return schema;
}

const referenceOf = (schema) => (schema.$ref ?? schema.allOf?.[0].$ref)?.split("/").pop();

/** The name of the schema for a kind. A subresource may name a kind of another group. */
function schemaNameOf(groupVersion, { kind, group = groupVersion.group, version = groupVersion.version }) {
  const isKind = (gvk) => gvk.group === group && gvk.version === version && gvk.kind === kind;
  const entries = Object.entries(groupVersion.schemas);
  return entries.find(([, schema]) => schema["x-kubernetes-group-version-kind"]?.some(isKind))?.[0];
}

/** A review is a question and its answer: it is never stored, so it needs no name. */
const isReview = ({ kind, verbs }) => kind.endsWith("Review") && !verbs.includes("get");

function kindSchemas(groupVersions) {
  const all = Object.assign({}, ...groupVersions.map(({ schemas }) => schemas));
  all[`${META}.PartialObjectMeta`] = all[`${META}.ObjectMeta`];
  const picked = {};

  function pick(name) {
    if (picked[name]) return picked[name];
    const schema = (picked[name] = { type: "object", properties: {}, required: [...(all[name].required ?? [])] });
    for (const [field, original] of Object.entries(all[name].properties)) {
      schema.properties[field] = convert(original, name);
      if (NULL_WHEN_EMPTY.some((path) => `${name}.${field}`.endsWith(`.${path}`)))
        schema.properties[field].nullable = true;
      // A missing spec is read as an empty one, and so is refused if it has a required field.
      if (field === "spec" && all[referenceOf(original)].required) schema.required.push(field);
    }
    return schema;
  }

  function convert(schema, owner) {
    const name = referenceOf(schema)?.replace(/\.ObjectMeta$/, ".PartialObjectMeta");
    if (name && !all[name].properties) return { ...scalar(name, all[name], owner) };
    if (name) return pick(name) && { $ref: name };
    const { items, additionalProperties: values } = schema;
    return { ...schema, items: items && convert(items, owner), additionalProperties: values && convert(values, owner) };
  }

  pick(`${META}.ObjectMeta`).required.push("name");
  for (const groupVersion of groupVersions) {
    for (const resource of groupVersion.resources) {
      const name = schemaNameOf(groupVersion, resource);
      // The options of exec, attach and proxy are query parameters, and have no schema.
      if (!name) continue;
      const { group, version, kind } = all[name]["x-kubernetes-group-version-kind"][0];
      const { properties, required } = pick(name);
      properties.apiVersion = { enum: [group ? `${group}/${version}` : version] };
      properties.kind = { enum: [kind] };
      if (isReview(resource)) continue;
      properties.metadata = { $ref: `${META}.ObjectMeta` };
      required.push("metadata");
    }
  }
  return picked;
}

module.exports = { kindSchemas, schemaNameOf };
