const { calculateChanges, filterIgnoredSpecs, hasMetadataAnnotation, setSyncName } = require("ferrokube/sync");
const { seededRandom } = require("../support/random");

const spec = (name, metadata = {}, apiVersion = "v1", kind = "Service") => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "web", ...metadata },
});
const ignored = (name, syncer = "@acme/deploy") =>
  spec(name, { annotations: { [`atomist.com/sdm-pack-k8s/sync/${syncer}`]: "ignore" } });
const summary = (changes) => changes.map((each) => `${each.change} ${each.spec.metadata.name}`);

beforeEach(() => setSyncName("@acme/deploy"));

describe("calculateChanges", () => {
  test("applies everything after, then deletes what is only before, and returns the caller's objects", () => {
    const [before, after] = [
      [spec("a"), spec("b")],
      [spec("b"), spec("c")],
    ];
    const changes = calculateChanges(before, after, "apply");
    expect(summary(changes)).toEqual(["apply b", "apply c", "delete a"]);
    expect(changes[0].spec).toBe(after[0]);
    expect(changes[2]).toStrictEqual({ change: "delete", spec: before[0] });
  });

  test("a delete removes all that is not ignored, whatever is after", () => {
    for (const after of [undefined, [spec("a")]]) {
      expect(summary(calculateChanges([spec("a"), ignored("b")], after, "delete"))).toEqual(["delete a"]);
    }
  });

  test.each([
    ["ignored before and gone", [ignored("a")], [], []],
    ["ignored before only", [ignored("a")], [spec("a")], ["apply a"]],
    ["ignored after only", [spec("a")], [ignored("a")], []],
    ["new and ignored", [], [ignored("a")], []],
    ["ignored by another syncer", [ignored("a", "other")], [ignored("b", "other")], ["apply b", "delete a"]],
    ["nothing after", [spec("a")], undefined, ["delete a"]],
  ])("%s", (_, before, after, expected) => {
    expect(summary(calculateChanges(before, after, "apply"))).toEqual(expected);
  });

  test.each([
    ["Deployment", "apps/v1beta1", "apps/v1"],
    ["Deployment", "extensions/v1beta1", "apps/v1"],
    ["DaemonSet", "extensions/v1beta1", "apps/v1"],
    ["ReplicaSet", "apps/v1", "extensions/v1beta1"],
    ["Ingress", "extensions/v1beta1", "networking.k8s.io/v1"],
    ["NetworkPolicy", "extensions/v1beta1", "networking.k8s.io/v1"],
    ["PodSecurityPolicy", "extensions/v1beta1", "policy/v1beta1"],
    ["Event", "v1", "events.k8s.io/v1"],
  ])("a %s that goes from %s to %s is not deleted", (kind, old, current) => {
    const changes = calculateChanges([spec("a", {}, old, kind)], [spec("a", {}, current, kind)], "apply");
    expect(summary(changes)).toEqual(["apply a"]);
  });

  test.each([
    ["group", spec("a", {}, "serving.knative.dev/v1")],
    ["kind", spec("a", {}, "v1", "Secret")],
    ["namespace", spec("a", { namespace: "other" })],
  ])("another %s is another object", (_, after) => {
    expect(summary(calculateChanges([spec("a")], [after], "apply"))).toEqual(["apply a", "delete a"]);
  });

  test("spelling out the default namespace, or dropping one from a cluster-scoped kind, deletes nothing", () => {
    const role = (namespace) => spec("b", { namespace }, "rbac.authorization.k8s.io/v1", "ClusterRole");
    const before = [spec("a", { namespace: undefined }), role("web")];
    const after = [spec("a", { namespace: "default" }), role(undefined)];
    expect(summary(calculateChanges(before, after, "apply"))).toEqual(["apply a", "apply b"]);
  });

  test("agrees with the rules, taken one by one, on random specs", () => {
    const random = seededRandom("changes");
    const some = () =>
      [..."abcdefgh"].filter(() => random.chance(0.6)).map((name) => (random.chance(0.3) ? ignored : spec)(name));
    const active = (specs) => specs.filter((each) => !each.metadata.annotations).map((each) => each.metadata.name);
    for (let round = 0; round < 200; round++) {
      const [before, after] = [some(), some()];
      const gone = active(before).filter((name) => !after.some((each) => each.metadata.name === name));
      expect(summary(calculateChanges(before, after, "apply"))).toEqual([
        ...active(after).map((name) => `apply ${name}`),
        ...gone.map((name) => `delete ${name}`),
      ]);
    }
  });

  test("names a wrong argument", () => {
    expect(() => calculateChanges([spec("a")], [], "remove")).toThrow('change must be "apply" or "delete"');
    expect(() => calculateChanges([spec("a")], spec("a"), "apply")).toThrow("after must be an array");
  });
});

test("filterIgnoredSpecs drops what this syncer is to ignore", () => {
  expect(filterIgnoredSpecs([spec("a"), ignored("b"), ignored("c", "other"), {}])).toEqual([
    spec("a"),
    ignored("c", "other"),
    {},
  ]);
  expect(filterIgnoredSpecs(undefined)).toStrictEqual([]);
});

test("hasMetadataAnnotation compares key, syncer and value, in either spelling", () => {
  expect(hasMetadataAnnotation(ignored("a"), "sync", "ignore")).toBe(true);
  expect(hasMetadataAnnotation(ignored("a"), "sync", "other")).toBe(false);
  expect(hasMetadataAnnotation(ignored("a"), "other", "ignore")).toBe(false);
  expect(hasMetadataAnnotation({}, "sync", "ignore")).toBe(false);
  const portable = spec("a", { annotations: { "ferrokube/sync.-acme-deploy": "ignore" } });
  expect(hasMetadataAnnotation(portable, "sync", "ignore")).toBe(true);
  setSyncName("other");
  expect(hasMetadataAnnotation(portable, "sync", "ignore")).toBe(false);
});
