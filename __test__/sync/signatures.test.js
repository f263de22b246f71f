const { createProject, installed, root } = require("../types/project");

const sync = `
import type { KubernetesObject as Spec, V1Deployment } from "@kubernetes/client-node" with { "resolution-mode": "import" };
import * as sync from "ferrokube/sync";

interface Project { baseDir: string; branch: string; push(): Promise<void> }
interface Diff { change: "apply" | "delete"; path: string; sha: string }

export const declared: {
  changeResource(p: Project, change: Diff): Promise<void>;
  calculateChanges(before: Spec[], after: Spec[] | undefined, change: sync.ChangeType): { change: sync.ChangeType; spec: Spec }[];
  filterIgnoredSpecs(specs: Spec[] | undefined): Spec[];
  hasMetadataAnnotation(spec: Spec, annotationKey: string, annotationValue: string): boolean;
} = sync;

declare const deployments: V1Deployment[];
export const changes: sync.SyncChanges[] = sync.calculateChanges(deployments, undefined, "delete");
export const spec: Spec = changes[0].spec;
sync.hasMetadataAnnotation({ kind: "Service", metadata: { labels: {} }, spec: {} }, "sync", "ignore");
// @ts-expect-error
sync.calculateChanges(deployments, [], "ignore");
`;

const dashboard = `
import * as dashboard from "ferrokube/dashboard";

type Template = { metadata: { labels: any }; spec: { terminationGracePeriodSeconds: number; containers: any[]; volumes: any[] } };
type Labels = { style: string; status: string; isExtract: string; isTarget: any };

export const declared: {
  hostPorts: any[];
  sortByPodIp(ip: any): any;
  ramdomPort(): number;
  getRandomString(len: number): string;
  resourceRCTemplate: new () => {
    image: string;
    names: string[];
    createRC(Obj: any): { apiVersion: string; kind: string; metadata: { name: any; labels: Labels }; spec: { replicas: any; template: Template } };
    createVolumeMounts(): any[];
    createVolumes(rootPath: string): any[];
    createContainers(Obj: any): any[];
    createTemplate(Obj: any): Template;
  };
  labelToChinese(labels: any): {};
  findSameNameReplicationControllers(replicationControllers: any, name: any): any;
  isFilterRC(rc: any): boolean;
  isInclude(rcs: any, rc: any): boolean;
  labelChangeToChines(value: string, key: string): string;
} = dashboard;

declare const api: import("ferrokube").KubernetesAPI;
api.core().v1().replicationControllers().post(new dashboard.resourceRCTemplate().createRC({}));
`;

test("code written against the declared signatures compiles", () => {
  const project = createProject({ ferrokube: root, "@kubernetes/client-node": installed("@kubernetes/client-node") });
  try {
    expect(project.compile({ "sync.ts": sync, "dashboard.ts": dashboard })).toBe("");
  } finally {
    project.remove();
  }
});
