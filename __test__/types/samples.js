// One object of each kind that `ferrokube/kinds` names: [type, group, version, accessor, fields].
const selector = { matchLabels: { app: "web" } };
const container = {
  name: "web",
  image: "web:1",
  ports: [{ name: "http", containerPort: 80 }],
  env: [{ name: "POD", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }],
  resources: { requests: { cpu: "100m" }, limits: { cpu: "1" } },
  readinessProbe: { grpc: { port: 9000 } },
  livenessProbe: { httpGet: { port: "http" } },
};
const podSpec = { containers: [container], volumes: [{ name: "scratch", emptyDir: { sizeLimit: "1Gi" } }] };
const template = { metadata: { labels: selector.matchLabels }, spec: podSpec };
const job = { template: { spec: { ...podSpec, restartPolicy: "Never" } } };
const target = { apiVersion: "apps/v1", kind: "Deployment", name: "web" };
const subjects = [{ kind: "User", name: "nobody" }];
const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "view" };
const backend = { service: { name: "web", port: { number: 80 } } };
// Its rule matches nothing, so it is never called.
const webhook = {
  name: "unused.example.com",
  admissionReviewVersions: ["v1"],
  clientConfig: { url: "https://127.0.0.1:1/" },
  rules: [{ apiGroups: ["unused.example.com"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["nothings"] }],
  sideEffects: "None",
};
const volume = { accessModes: ["ReadWriteOnce"], capacity: { storage: "1Gi" }, hostPath: { path: "/data" } };
const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
const nodeClassRef = { group: "example.com", kind: "NodeClass", name: "default" };

module.exports = [
  ["ClusterRole", "rbac", "v1", "clusterRoles", {}],
  ["ClusterRoleBinding", "rbac", "v1", "clusterRoleBindings", { roleRef, subjects }],
  ["ConfigMap", "core", "v1", "configMaps", { data: { a: "b" }, immutable: true }],
  ["CronJob", "batch", "v1", "cronJobs", { spec: { schedule: "0 0 * * *", jobTemplate: { spec: job } } }],
  ["DaemonSet", "apps", "v1", "daemonSets", { spec: { selector, template } }],
  ["Deployment", "apps", "v1", "deployments", { spec: { selector, template } }],
  ["Endpoint", "core", "v1", "endpoints", { subsets: [{ addresses: [{ ip: "192.0.2.1" }], ports: [{ port: 80 }] }] }],
  ["Event", "core", "v1", "events", (namespace) => ({ involvedObject: { ...target, namespace }, reason: "Tested" })],
  ["HPA", "autoscaling", "v2", "horizontalPodAutoscalers", { spec: { scaleTargetRef: target, maxReplicas: 3 } }],
  ["Ingress", "networking", "v1", "ingresses", { spec: { defaultBackend: backend } }],
  ["IngressClass", "networking", "v1", "ingressClasses", { spec: { controller: "example.com/ingress" } }],
  ["Job", "batch", "v1", "jobs", { spec: job }],
  ["Lease", "coordination", "v1", "leases", { spec: { holderIdentity: "a", leaseDurationSeconds: 15 } }],
  ["LimitRange", "core", "v1", "limitRanges", { spec: { limits: [{ type: "Container", max: { cpu: "2" } }] } }],
  [
    "MutatingWebhookConfiguration",
    "admissionRegistration",
    "v1",
    "mutatingWebhookConfigurations",
    { webhooks: [webhook] },
  ],
  ["Namespace", "core", "v1", "namespaces", {}],
  ["NetworkPolicy", "networking", "v1", "networkPolicies", { spec: { podSelector: selector, ingress: [{}] } }],
  ["Node", "core", "v1", "nodes", {}],
  ["NodeClaim", "karpenter", "v1", "nodeClaims", { spec: { nodeClassRef, requirements: [] } }],
  ["PDB", "policy", "v1", "podDisruptionBudgets", { spec: { selector, minAvailable: "50%" } }],
  ["PersistentVolume", "core", "v1", "persistentVolumes", { spec: volume }],
  ["PersistentVolumeClaim", "core", "v1", "persistentVolumeClaims", { spec: claim }],
  ["Pod", "core", "v1", "pods", { spec: podSpec }],
  ["PriorityClass", "scheduling", "v1", "priorityClasses", { value: 7 }],
  ["ReplicaSet", "apps", "v1", "replicaSets", { spec: { selector, template } }],
  ["ResourceQuota", "core", "v1", "resourceQuotas", { spec: { hard: { replicationcontrollers: "1" } } }],
  ["Role", "rbac", "v1", "roles", { rules: [{ apiGroups: [""], resources: ["pods"], verbs: ["get"] }] }],
  ["RoleBinding", "rbac", "v1", "roleBindings", { roleRef, subjects }],
  ["RuntimeClass", "node", "v1", "runtimeClasses", { handler: "runc" }],
  ["Secret", "core", "v1", "secrets", { stringData: { a: "b" } }],
  ["Service", "core", "v1", "services", { spec: { clusterIP: "None", ports: [{ port: 80, targetPort: "http" }] } }],
  ["ServiceAccount", "core", "v1", "serviceAccounts", { secrets: [{ name: "a" }] }],
  [
    "StatefulSet",
    "apps",
    "v1",
    "statefulSets",
    { spec: { selector, template, volumeClaimTemplates: [{ metadata: { name: "a" }, spec: claim }] } },
  ],
  ["StorageClass", "storage", "v1", "storageClasses", { provisioner: "example.com/disk" }],
  [
    "ValidatingWebhookConfiguration",
    "admissionRegistration",
    "v1",
    "validatingWebhookConfigurations",
    { webhooks: [webhook] },
  ],
  [
    "VPA",
    "autoscaling",
    "v1",
    "verticalPodAutoscalers",
    { spec: { targetRef: target, updatePolicy: { updateMode: "Off" } } },
  ],
];
