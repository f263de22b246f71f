// The accessors of KubernetesAPI and the types of ferrokube/kinds, against the real server.
const { KubernetesAPI } = require("ferrokube");
const original = require("mittwald-kubernetes");
const { staleFiles } = require("../../scripts/generate");
const { builtInAccessors } = require("../../dist/generated/accessor_table");
const { cluster, createAPI, createNamespace, request, uniqueName } = require("../support/cluster");
const { until } = require("../support/until");
const { createProject } = require("./project");
const samples = require("./samples");

const api = createAPI();
let project;

beforeAll(() => (project = createProject()));
afterAll(() => project.remove());

test("ts/generated is what `npm run generate` would write", async () => {
  expect((await staleFiles(cluster)).map(([file]) => file)).toEqual([]);
});

test("every accessor lists, and what it finds is of its type", async () => {
  const lines = [];
  for (const [group, versions] of Object.entries(builtInAccessors)) {
    for (const [version, { base, cluster, namespaced }] of Object.entries(versions)) {
      const { resources } = await request("GET", base);
      for (const accessor of [...cluster, ...namespaced]) {
        const resource = resources.find(({ name }) => name === accessor.toLowerCase());
        const client = api[group]()[version]()[accessor]();
        expect([accessor, "namespace" in client]).toEqual([accessor, resource.namespaced]);
        if (!resource.verbs.includes("list")) continue;
        // Other tests leave many objects in their own namespaces.
        const items = await (resource.namespaced ? client.namespace("kube-system") : client).list();
        const module = `import("ferrokube/kinds/${group === "dynamicResources" ? "resource" : group.toLowerCase()}/${version}")`;
        lines.push(`{ const _: Served<${module}.${resource.kind}>[] = ${JSON.stringify(items.slice(0, 20))}; }`);
      }
    }
  }
  expect(lines.length).toBeGreaterThan(55);
  expect(project.compile({ "lists.ts": `import type { Served } from "ferrokube/kinds";\n${lines.join("\n")}` })).toBe(
    "",
  );
});

test("the kinds that cannot be listed answer a post", async () => {
  const namespace = await createNamespace();
  const resourceAttributes = { namespace, verb: "get", resource: "pods" };
  const [authentication, authorization] = [api.authentication().v1(), api.authorization().v1()];
  const denied = { spec: { user: "nobody", resourceAttributes } };
  const answers = {
    "authentication.SelfSubjectReview": await authentication.selfSubjectReviews().post({}),
    "authentication.TokenReview": await authentication.tokenReviews().post({ spec: { token: cluster.token } }),
    "authorization.SelfSubjectAccessReview": await authorization
      .selfSubjectAccessReviews()
      .post({ spec: { resourceAttributes } }),
    "authorization.SelfSubjectRulesReview": await authorization.selfSubjectRulesReviews().post({ spec: { namespace } }),
    "authorization.SubjectAccessReview": await authorization.subjectAccessReviews().post(denied),
    "authorization.LocalSubjectAccessReview": await authorization
      .localSubjectAccessReviews()
      .namespace(namespace)
      .post(denied),
  };
  expect(answers["authentication.TokenReview"].status.authenticated).toBe(true);
  expect(answers["authorization.LocalSubjectAccessReview"].status.allowed).toBe(false);
  const imports = ["authentication", "authorization"].map(
    (group) => `import * as ${group} from "ferrokube/kinds/${group}/v1";`,
  );
  const lines = Object.entries(answers).map(([type, answer]) => `{ const _: ${type} = ${JSON.stringify(answer)}; }`);
  expect(project.compile({ "reviews.ts": [...imports, ...lines].join("\n") })).toBe("");

  const core = api.core().v1();
  await core.pods().post({ metadata: { namespace, name: "a" }, spec: { containers: [{ name: "a", image: "a" }] } });
  await core.bindings().post({ metadata: { namespace, name: "a" }, target: { name: "node-1" } });
  expect((await core.pods().namespace(namespace).get("a")).spec.nodeName).toBe("node-1");
});

async function installAddOn(group, kind, scope) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  const definition = {
    // The server wants this of every group under k8s.io.
    metadata: { name: `${plural}.${group}`, annotations: { "api-approved.kubernetes.io": "unapproved, for a test" } },
    spec: { group, scope, names: { kind, plural }, versions: [{ name: "v1", served: true, storage: true, schema }] },
  };
  await api.apiextensions().v1().customResourceDefinitions().apply(definition);
  await until(() => request("GET", `/apis/${group}/v1/${plural}`));
}

test("an object of each declared kind is created, and the server's answer is of its type", async () => {
  await installAddOn("autoscaling.k8s.io", "VerticalPodAutoscaler", "Namespaced");
  await installAddOn("karpenter.sh", "NodeClaim", "Cluster");
  const namespace = await createNamespace();
  const name = uniqueName();
  const answers = {};
  for (const [type, group, version, accessor, fields] of samples) {
    const all = api[group]()[version]()[accessor]();
    const client = all.namespace && type !== "NodeClaim" ? all.namespace(namespace) : all;
    answers[type] = await client.post({
      metadata: { name },
      ...(typeof fields === "function" ? fields(namespace) : fields),
    });
    expect(await client.get(name)).toMatchObject({ kind: answers[type].kind, metadata: { name } });
    if (client === all) await client.delete(name);
  }
  answers.Token = await request("POST", `/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`, { spec: {} });

  const [container] = answers.Pod.spec.containers;
  const [webhook] = answers.ValidatingWebhookConfiguration.webhooks;
  const parts = {
    KubeCondition: (await api.apiRegistration().v1().apiServices().get("v1.apps")).status.conditions[0],
    KubeContainer: container,
    KubeContainerProbe: container.readinessProbe,
    KubeMetadata: answers.Pod.metadata,
    KubePodSpec: answers.Pod.spec,
    KubernetesObject: answers.Lease,
    KubeRuleWithOperations: webhook.rules[0],
    KubeVolume: answers.Pod.spec.volumes[0],
    KubeWebhookClientConfig: webhook.clientConfig,
    LabelSelector: answers.Deployment.spec.selector,
    Time: answers.Event.eventTime,
    Workload: answers.CronJob,
  };
  const types = Object.entries({ ...answers, ...parts });
  expect(types).toHaveLength(49);
  // As literals, so that a field which the type lacks is an error too.
  const isBuiltIn = (type) => type in answers && type !== "VPA" && type !== "NodeClaim";
  const annotation = (type) => (isBuiltIn(type) ? `kinds.Served<kinds.${type}>` : `kinds.${type}`);
  const lines = types.map(([type, answer]) => `{ const _: ${annotation(type)} = ${JSON.stringify(answer)}; }`);
  expect(project.compile({ "kinds.ts": `import type * as kinds from "ferrokube/kinds";\n${lines.join("\n")}` })).toBe(
    "",
  );
});

test("the accessors' types take what users write, and refuse mistakes", () => {
  const source = `
    import { INamespacedResourceClient, KubernetesAPI, NamespacedResourceClient } from "ferrokube";
    import type { Workload } from "ferrokube/kinds";
    import type * as core from "ferrokube/types/core/v1";
    declare const api: KubernetesAPI;
    export async function use(workload: Workload, probe: core.Probe) {
      const [lease] = await api.coordination().v1().leases().list();
      const holder: string | undefined = lease.spec.holderIdentity;
      const [deployment] = await api.apps().v1().deployments().list();
      const ready: number | undefined = deployment.status?.readyReplicas;
      const owner: string | undefined = deployment.metadata.ownerReferences?.[0].uid;
      const [pod] = await api.core().v1().pods().list();
      const phase: core.PodStatus["phase"] = pod.status.phase;
      const secrets: NamespacedResourceClient<core.Secret, "Secret", "v1"> = api.core().v1().secrets().namespace("a");
      const { status } = await api.authentication().v1().selfSubjectReviews().post({});
      if (workload.kind === "CronJob") workload.spec.schedule.trim();
      if ("exec" in probe) probe.exec.command.join();
      const held = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, data: {} };
      await api.core().v1().configMaps().apply(held);
      const inferred: INamespacedResourceClient<core.Pod, "Pod", "v1"> = new NamespacedResourceClient(null!, "", "");
      const own: number = api.extend("storage", { storage: () => 1 }).storage();
      // @ts-expect-error
      api.storage().v1().storageClasses().namespace("a");
      // @ts-expect-error
      api.karpenter().v1().nodeClaims().namespace("a");
      // @ts-expect-error
      api.authentication().v1().tokenReviews().list();
      // @ts-expect-error
      await api.batch().v1().cronJobs().post({ metadata: { name: "a" } });
      // @ts-expect-error
      await api.apps().v1().deployments().patchMerge("a", { spec: { replicas: "3" } });
    }`;
  expect(project.compile({ "usage.ts": source })).toBe("");
});

test("null removes a field in a merge patch, whose other values are still checked", () => {
  const source = `
    import { CustomResourceClient, KubernetesAPI, ResourceClient } from "ferrokube";
    import type { RecursivePartial } from "ferrokube/api_patch";
    import type { MetadataObject } from "ferrokube/types/meta";
    declare const api: KubernetesAPI;
    declare const widgets: CustomResourceClient<MetadataObject & { spec?: { a: 1; b: 2 } }, "Widget", "v1">;
    const maps = api.core().v1().configMaps().namespace("a");
    maps.patchMerge("a", { data: { old: null, new: "1" }, metadata: { labels: null } });
    api.apps().v1().deployments().patchStrategic("a", {
      spec: { replicas: null, template: { spec: { containers: [{ name: "a", resources: null }] } } },
    });
    widgets.patchMerge("a", { spec: { a: null } });
    // @ts-expect-error
    maps.patchMerge("a", { data: { a: 1 } });
    // @ts-expect-error
    maps.patchMerge("a", { dta: null });
    export class Logged<R extends MetadataObject> extends ResourceClient<R, "A", "v1"> {
      patchMerge(target: R | string, patch: RecursivePartial<R>) {
        return super.patchMerge(target, patch);
      }
    }`;
  expect(project.compile({ "patch.ts": source })).toBe("");
});

test("each declared kind can be sent to its accessor and read from it", () => {
  const theirs = new original.KubernetesAPI({});
  const lines = samples.map(([type, group, version, accessor]) => {
    const choice = theirs[group]?.()[version]?.()[accessor] ? `<kinds.${type}>` : "";
    const client = `api.${group}().${version}().${accessor}${choice}()`;
    return `async (object: kinds.${type}): Promise<kinds.${type}> => ${client}.apply(object);`;
  });
  const prelude = `
    import type * as kinds from "ferrokube/kinds";
    import type { Service } from "ferrokube/types/core/v1";
    declare const api: import("ferrokube").KubernetesAPI;
    const { services } = api.core().v1();
    (client: ReturnType<typeof services>, service: Service): Promise<Service> => client.apply(service);
    // @ts-expect-error
    services<kinds.Pod>();`;
  expect(project.compile({ "both.ts": [prelude, ...lines].join("\n") })).toBe("");
});

describe("beside the original", () => {
  /** What a client does to its REST client. */
  async function callsOf(Class, path) {
    const calls = [];
    const items = [{ metadata: { name: "a", namespace: "n" } }];
    const record = (verb) => async (url) => (calls.push([verb, url]), { items });
    const restClient = { get: record("get"), delete: record("delete") };
    const client = path.reduce((object, method) => object[method](), new Class(restClient));
    for (const scoped of [client, client.namespace?.("n") ?? client]) {
      await scoped.list();
      await scoped.deleteMany({ labelSelector: { app: "web" } });
    }
    return { path, calls, collections: client.supportsCollectionDeletion };
  }

  test("each of its accessors makes the same calls", async () => {
    const theirs = new original.KubernetesAPI({});
    const methods = Object.getOwnPropertyNames(original.KubernetesAPI.prototype);
    const groups = methods.filter((name) => !["constructor", "extend", "c", "nc"].includes(name));
    const paths = groups.flatMap((group) =>
      Object.entries(theirs[group]()).flatMap(([version, accessors]) =>
        Object.keys(accessors()).map((accessor) => [group, version, accessor]),
      ),
    );
    expect(paths).toHaveLength(35);
    for (const path of paths)
      expect(await callsOf(KubernetesAPI, path)).toEqual(await callsOf(original.KubernetesAPI, path));
  });

  test("extend adds one method to one object, even over a built-in group", () => {
    const custom = {
      answer: 42,
      storage() {
        return this.answer;
      },
      other: () => 0,
    };
    const plain = new KubernetesAPI({});
    const extended = plain.extend("storage", custom);
    expect(extended).toBe(plain);
    expect(extended.storage()).toBe(42);
    expect(extended.other).toBeUndefined();
    expect(new KubernetesAPI({}).storage()).toHaveProperty("v1");
  });
});
