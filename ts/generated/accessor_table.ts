// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.

export const builtInAccessors = {
  admissionRegistration: {
    v1: {
      base: "/apis/admissionregistration.k8s.io/v1",
      cluster: ["mutatingWebhookConfigurations", "validatingAdmissionPolicies", "validatingAdmissionPolicyBindings", "validatingWebhookConfigurations"],
      namespaced: [],
    },
  },
  apiRegistration: {
    v1: {
      base: "/apis/apiregistration.k8s.io/v1",
      cluster: ["apiServices"],
      namespaced: [],
    },
  },
  apiextensions: {
    v1: {
      base: "/apis/apiextensions.k8s.io/v1",
      cluster: ["customResourceDefinitions"],
      namespaced: [],
    },
  },
  apps: {
    v1: {
      base: "/apis/apps/v1",
      cluster: [],
      namespaced: ["controllerRevisions", "daemonSets", "deployments", "replicaSets", "statefulSets"],
    },
  },
  authentication: {
    v1: {
      base: "/apis/authentication.k8s.io/v1",
      cluster: ["selfSubjectReviews", "tokenReviews"],
      namespaced: [],
    },
  },
  authorization: {
    v1: {
      base: "/apis/authorization.k8s.io/v1",
      cluster: ["selfSubjectAccessReviews", "selfSubjectRulesReviews", "subjectAccessReviews"],
      namespaced: ["localSubjectAccessReviews"],
    },
  },
  autoscaling: {
    v1: {
      base: "/apis/autoscaling/v1",
      cluster: [],
      namespaced: ["horizontalPodAutoscalers"],
    },
    v2: {
      base: "/apis/autoscaling/v2",
      cluster: [],
      namespaced: ["horizontalPodAutoscalers"],
    },
  },
  batch: {
    v1: {
      base: "/apis/batch/v1",
      cluster: [],
      namespaced: ["cronJobs", "jobs"],
    },
  },
  certificates: {
    v1: {
      base: "/apis/certificates.k8s.io/v1",
      cluster: ["certificateSigningRequests"],
      namespaced: [],
    },
  },
  coordination: {
    v1: {
      base: "/apis/coordination.k8s.io/v1",
      cluster: [],
      namespaced: ["leases"],
    },
  },
  core: {
    v1: {
      base: "/api/v1",
      cluster: ["componentStatuses", "namespaces", "nodes", "persistentVolumes"],
      namespaced: ["bindings", "configMaps", "endpoints", "events", "limitRanges", "persistentVolumeClaims", "pods", "podTemplates", "replicationControllers", "resourceQuotas", "secrets", "serviceAccounts", "services"],
    },
  },
  discovery: {
    v1: {
      base: "/apis/discovery.k8s.io/v1",
      cluster: [],
      namespaced: ["endpointSlices"],
    },
  },
  dynamicResources: {
    v1: {
      base: "/apis/resource.k8s.io/v1",
      cluster: ["deviceClasses", "resourceSlices"],
      namespaced: ["resourceClaims", "resourceClaimTemplates"],
    },
  },
  events: {
    v1: {
      base: "/apis/events.k8s.io/v1",
      cluster: [],
      namespaced: ["events"],
    },
  },
  flowControl: {
    v1: {
      base: "/apis/flowcontrol.apiserver.k8s.io/v1",
      cluster: ["flowSchemas", "priorityLevelConfigurations"],
      namespaced: [],
    },
  },
  networking: {
    v1: {
      base: "/apis/networking.k8s.io/v1",
      cluster: ["ingressClasses", "ipAddresses", "serviceCIDRs"],
      namespaced: ["ingresses", "networkPolicies"],
    },
  },
  node: {
    v1: {
      base: "/apis/node.k8s.io/v1",
      cluster: ["runtimeClasses"],
      namespaced: [],
    },
  },
  policy: {
    v1: {
      base: "/apis/policy/v1",
      cluster: [],
      namespaced: ["podDisruptionBudgets"],
    },
  },
  rbac: {
    v1: {
      base: "/apis/rbac.authorization.k8s.io/v1",
      cluster: ["clusterRoleBindings", "clusterRoles"],
      namespaced: ["roleBindings", "roles"],
    },
  },
  scheduling: {
    v1: {
      base: "/apis/scheduling.k8s.io/v1",
      cluster: ["priorityClasses"],
      namespaced: [],
    },
  },
  storage: {
    v1: {
      base: "/apis/storage.k8s.io/v1",
      cluster: ["csiDrivers", "csiNodes", "storageClasses", "volumeAttachments", "volumeAttributesClasses"],
      namespaced: ["csiStorageCapacities"],
    },
  },
};
