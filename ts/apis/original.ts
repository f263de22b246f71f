import type { AdmissionRegistrationAPI } from "./admissionregistration";
import type { CertificatesAPI } from "./certificates";
import type {
  APIExtensionsAPI,
  AppsAPI,
  AutoscalingAPI,
  BatchAPI,
  CoreAPI,
  ExtensionsAPI,
  PolicyAPI,
  RBACAPI,
} from "./index";

/** The groups of `@mittwald/kubernetes`. Users implement these in fakes, so they gain no member. */
export interface OriginalGroups {
  admissionRegistration(): AdmissionRegistrationAPI;
  apiextensions(): APIExtensionsAPI;
  apps(): AppsAPI;
  autoscaling(): AutoscalingAPI;
  batch(): BatchAPI;
  certificates(): CertificatesAPI;
  core(): CoreAPI;
  extensions(): ExtensionsAPI;
  policy(): PolicyAPI;
  rbac(): RBACAPI;
}
