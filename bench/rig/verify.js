// How jobs make sure that a client received what the server sent.
const assert = require("node:assert");
const { createHash } = require("node:crypto");

const SAMPLE_EVERY = 97;

const digest = (text) => createHash("sha256").update(text).digest("hex");
const versionOf = ({ metadata }) => `${metadata.uid}@${metadata.resourceVersion}`;

/** Reads every field, and counts the scalars. One peer turns timestamps into dates. */
function countScalars(value) {
  if (value === null || value === undefined) return 0;
  if (typeof value !== "object" || value instanceof Date) return 1;
  let count = 0;
  if (Array.isArray(value)) for (const element of value) count += countScalars(element);
  else for (const key in value) count += countScalars(value[key]);
  return count;
}

const sampleOf = (objects) => digest(JSON.stringify(objects.filter((_, i) => i % SAMPLE_EVERY === 0)));

function fingerprint(objects) {
  return {
    count: objects.length,
    versions: digest(objects.map(versionOf).join()),
    sample: sampleOf(objects),
    scalars: countScalars(objects),
  };
}

function verifyVersions(versions, expected) {
  assert.equal(versions.length, expected.count, "wrong number of objects");
  assert.equal(digest(versions.join()), expected.versions, "wrong objects, or the wrong order");
}

/** Checks every object's identity and version, and where the client promises the server's JSON, a sample in full. */
function verifyObjects(resource, objects, expected) {
  if (resource.yields === "nothing") return;
  verifyVersions(objects.map(versionOf), expected);
  if (resource.yields === "json") assert.equal(sampleOf(objects), expected.sample, "wrong content");
}

function verifyName(resource, object, name) {
  if (resource.yields !== "nothing" && object.metadata.name !== name)
    throw new Error(`got another object than ${name}`);
}

module.exports = { countScalars, fingerprint, verifyName, verifyObjects, verifyVersions, versionOf };
