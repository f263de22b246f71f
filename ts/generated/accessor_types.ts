// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as clients from "../apis/clients";
import type * as admissionregistrationV1 from "./admissionregistration/v1";
import type * as apiextensionsV1 from "./apiextensions/v1";
import type * as apiregistrationV1 from "./apiregistration/v1";
import type * as appsV1 from "./apps/v1";
import type * as authenticationV1 from "./authentication/v1";
import type * as authorizationV1 from "./authorization/v1";
import type * as autoscalingV1 from "./autoscaling/v1";
import type * as autoscalingV2 from "./autoscaling/v2";
import type * as batchV1 from "./batch/v1";
import type * as certificatesV1 from "./certificates/v1";
import type * as coordinationV1 from "./coordination/v1";
import type * as coreV1 from "./core/v1";
import type * as discoveryV1 from "./discovery/v1";
import type * as eventsV1 from "./events/v1";
import type * as flowcontrolV1 from "./flowcontrol/v1";
import type * as networkingV1 from "./networking/v1";
import type * as nodeV1 from "./node/v1";
import type * as policyV1 from "./policy/v1";
import type * as rbacV1 from "./rbac/v1";
import type * as resourceV1 from "./resource/v1";
import type * as schedulingV1 from "./scheduling/v1";
import type * as storageV1 from "./storage/v1";

export interface BuiltInClients {
  admissionRegistration: {
    v1: {
      mutatingWebhookConfigurations: clients.ClusterClient<admissionregistrationV1.MutatingWebhookConfiguration>;
      validatingAdmissionPolicies: clients.ClusterClient<admissionregistrationV1.ValidatingAdmissionPolicy>;
      validatingAdmissionPolicyBindings: clients.ClusterClient<admissionregistrationV1.ValidatingAdmissionPolicyBinding>;
      validatingWebhookConfigurations: clients.ClusterClient<admissionregistrationV1.ValidatingWebhookConfiguration>;
    };
  };
  apiRegistration: {
    v1: {
      apiServices: clients.ClusterClient<apiregistrationV1.APIService>;
    };
  };
  apiextensions: {
    v1: {
      customResourceDefinitions: clients.ClusterClient<apiextensionsV1.CustomResourceDefinition>;
    };
  };
  apps: {
    v1: {
      controllerRevisions: clients.NamespacedClient<appsV1.ControllerRevision>;
      daemonSets: clients.NamespacedClient<appsV1.DaemonSet>;
      deployments: clients.NamespacedClient<appsV1.Deployment>;
      replicaSets: clients.NamespacedClient<appsV1.ReplicaSet>;
      statefulSets: clients.NamespacedClient<appsV1.StatefulSet>;
    };
  };
  authentication: {
    v1: {
      selfSubjectReviews: clients.ClusterPostClient<authenticationV1.SelfSubjectReview>;
      tokenReviews: clients.ClusterPostClient<authenticationV1.TokenReview>;
    };
  };
  authorization: {
    v1: {
      localSubjectAccessReviews: clients.NamespacedPostClient<authorizationV1.LocalSubjectAccessReview>;
      selfSubjectAccessReviews: clients.ClusterPostClient<authorizationV1.SelfSubjectAccessReview>;
      selfSubjectRulesReviews: clients.ClusterPostClient<authorizationV1.SelfSubjectRulesReview>;
      subjectAccessReviews: clients.ClusterPostClient<authorizationV1.SubjectAccessReview>;
    };
  };
  autoscaling: {
    v1: {
      horizontalPodAutoscalers: clients.NamespacedClient<autoscalingV1.HorizontalPodAutoscaler>;
    };
    v2: {
      horizontalPodAutoscalers: clients.NamespacedClient<autoscalingV2.HorizontalPodAutoscaler>;
    };
  };
  batch: {
    v1: {
      cronJobs: clients.NamespacedClient<batchV1.CronJob>;
      jobs: clients.NamespacedClient<batchV1.Job>;
    };
  };
  certificates: {
    v1: {
      certificateSigningRequests: clients.ClusterClient<certificatesV1.CertificateSigningRequest>;
    };
  };
  coordination: {
    v1: {
      leases: clients.NamespacedClient<coordinationV1.Lease>;
    };
  };
  core: {
    v1: {
      bindings: clients.NamespacedPostClient<coreV1.Binding>;
      componentStatuses: clients.ClusterClient<coreV1.ComponentStatus>;
      configMaps: clients.NamespacedClient<coreV1.ConfigMap>;
      endpoints: clients.NamespacedClient<coreV1.Endpoints>;
      events: clients.NamespacedClient<coreV1.Event>;
      limitRanges: clients.NamespacedClient<coreV1.LimitRange>;
      namespaces: clients.ClusterClient<coreV1.Namespace>;
      nodes: clients.ClusterClient<coreV1.Node>;
      persistentVolumeClaims: clients.NamespacedClient<coreV1.PersistentVolumeClaim>;
      persistentVolumes: clients.ClusterClient<coreV1.PersistentVolume>;
      pods: clients.NamespacedClient<coreV1.Pod>;
      podTemplates: clients.NamespacedClient<coreV1.PodTemplate>;
      replicationControllers: clients.NamespacedClient<coreV1.ReplicationController>;
      resourceQuotas: clients.NamespacedClient<coreV1.ResourceQuota>;
      secrets: clients.NamespacedClient<coreV1.Secret>;
      serviceAccounts: clients.NamespacedClient<coreV1.ServiceAccount>;
      services: clients.NamespacedClient<coreV1.Service>;
    };
  };
  discovery: {
    v1: {
      endpointSlices: clients.NamespacedClient<discoveryV1.EndpointSlice>;
    };
  };
  dynamicResources: {
    v1: {
      deviceClasses: clients.ClusterClient<resourceV1.DeviceClass>;
      resourceClaims: clients.NamespacedClient<resourceV1.ResourceClaim>;
      resourceClaimTemplates: clients.NamespacedClient<resourceV1.ResourceClaimTemplate>;
      resourceSlices: clients.ClusterClient<resourceV1.ResourceSlice>;
    };
  };
  events: {
    v1: {
      events: clients.NamespacedClient<eventsV1.Event>;
    };
  };
  flowControl: {
    v1: {
      flowSchemas: clients.ClusterClient<flowcontrolV1.FlowSchema>;
      priorityLevelConfigurations: clients.ClusterClient<flowcontrolV1.PriorityLevelConfiguration>;
    };
  };
  networking: {
    v1: {
      ingressClasses: clients.ClusterClient<networkingV1.IngressClass>;
      ingresses: clients.NamespacedClient<networkingV1.Ingress>;
      ipAddresses: clients.ClusterClient<networkingV1.IPAddress>;
      networkPolicies: clients.NamespacedClient<networkingV1.NetworkPolicy>;
      serviceCIDRs: clients.ClusterClient<networkingV1.ServiceCIDR>;
    };
  };
  node: {
    v1: {
      runtimeClasses: clients.ClusterClient<nodeV1.RuntimeClass>;
    };
  };
  policy: {
    v1: {
      podDisruptionBudgets: clients.NamespacedClient<policyV1.PodDisruptionBudget>;
    };
  };
  rbac: {
    v1: {
      clusterRoleBindings: clients.ClusterClient<rbacV1.ClusterRoleBinding>;
      clusterRoles: clients.ClusterClient<rbacV1.ClusterRole>;
      roleBindings: clients.NamespacedClient<rbacV1.RoleBinding>;
      roles: clients.NamespacedClient<rbacV1.Role>;
    };
  };
  scheduling: {
    v1: {
      priorityClasses: clients.ClusterClient<schedulingV1.PriorityClass>;
    };
  };
  storage: {
    v1: {
      csiDrivers: clients.ClusterClient<storageV1.CSIDriver>;
      csiNodes: clients.ClusterClient<storageV1.CSINode>;
      csiStorageCapacities: clients.NamespacedClient<storageV1.CSIStorageCapacity>;
      storageClasses: clients.ClusterClient<storageV1.StorageClass>;
      volumeAttachments: clients.ClusterClient<storageV1.VolumeAttachment>;
      volumeAttributesClasses: clients.ClusterClient<storageV1.VolumeAttributesClass>;
    };
  };
}
