import { posix } from "node:path";
import { nativeModule } from "./bridge";

const rust = nativeModule<{
  addressKey(ip: unknown): string;
  takePort(taken: unknown[]): number;
  randomName(length: number): string;
  labelsInChinese(labels: unknown): Record<string, string>;
  valueInChinese(value: string, key: string): string;
}>("dashboard");

const STYLE = "dashboard";

/** The pod template of what `resourceRCTemplate` builds. */
export interface RCPodTemplate {
  metadata: { labels: any };
  spec: { terminationGracePeriodSeconds: number; containers: any[]; volumes: any[] };
}

/** The ReplicationController that `resourceRCTemplate` builds. */
export interface RC {
  apiVersion: "v1";
  kind: "ReplicationController";
  metadata: { name: any; labels: { style: string; status: string; isExtract: string; isTarget: any } };
  spec: { replicas: any; template: RCPodTemplate };
}

/** The ports that `ramdomPort` will not return. Add those that are in use, and remove those that are free again. */
export let hostPorts: any[] = [];

/** A key that sorts addresses by number: IPv4, then IPv6, then whatever is missing or no address. */
export function sortByPodIp(ip: any): any {
  return rust.addressKey(ip);
}

/** A random port from 30000 to 32767 that was not in `hostPorts`, and now is. Throws when none is left. */
export function ramdomPort(): number {
  return rust.takePort(hostPorts);
}

/** `len` lower-case letters and digits, of which the first is a letter. For names, not for secrets. */
export function getRandomString(len: number): string {
  return rust.randomName(len);
}

/** Builds ReplicationControllers from `{ name, replicas, labels, isTarget, path }`. */
export class resourceRCTemplate {
  /** The image of the pods' one container. */
  public image: string = "busybox";
  /** Each is a volume: the folder of that name under `path` on the node, mounted at `/<name>`. */
  public names: string[] = ["data"];

  /** The whole ReplicationController. */
  public createRC(Obj: any): RC {
    const labels = { style: STYLE, status: "created", isExtract: "false", isTarget: String(Obj.isTarget ?? false) };
    return {
      apiVersion: "v1",
      kind: "ReplicationController",
      metadata: { name: Obj.name, labels },
      spec: { replicas: Obj.replicas ?? 1, template: this.createTemplate(Obj) },
    };
  }

  /** One mount for each of `names`. */
  public createVolumeMounts(): any[] {
    return this.names.map((name) => ({ name, mountPath: `/${name}` }));
  }

  /** One host-path volume under `rootPath` for each of `names`. */
  public createVolumes(rootPath: string): any[] {
    return this.names.map((name) => {
      if (typeof rootPath !== "string" || !posix.isAbsolute(rootPath)) {
        throw new TypeError("path must be an absolute path on the node");
      }
      return { name, hostPath: { path: posix.join(rootPath, name) } };
    });
  }

  /** The one container, named after the controller. */
  public createContainers(Obj: any): any[] {
    // A controller's name may have dots and be longer than a container's.
    const name = String(Obj.name).split(".")[0].slice(0, 63).replace(/-+$/, "");
    return [{ name, image: this.image, volumeMounts: this.createVolumeMounts() }];
  }

  /** The pod template. Its labels are also the selector, which must not be empty: the default is `{ name }`. */
  public createTemplate(Obj: any): RCPodTemplate {
    const containers = this.createContainers(Obj);
    const labels = Object.keys(Obj.labels ?? {}).length > 0 ? { ...Obj.labels } : { name: containers[0].name };
    return {
      metadata: { labels },
      spec: { terminationGracePeriodSeconds: 30, containers, volumes: this.createVolumes(Obj.path) },
    };
  }
}

/** A copy of `labels` in which the template's keys and values are Chinese display text. */
export function labelToChinese(labels: any): Record<string, string> {
  return rust.labelsInChinese(labels);
}

/** The Chinese display text for a value of the template's label `key`. Any other value is returned as it is. */
export function labelChangeToChines(value: string, key: string): string {
  return rust.valueInChinese(value, key);
}

/** Those that are called `name`, in any namespace. */
export function findSameNameReplicationControllers(replicationControllers: any, name: any): any {
  return (replicationControllers ?? []).filter((rc: any) => rc?.metadata && rc.metadata.name === name);
}

/** Whether `rc` carries the `style` label that `resourceRCTemplate` gives. */
export function isFilterRC(rc: any): boolean {
  return rc?.metadata?.labels?.style === STYLE;
}

/** Whether `rcs` holds one with the namespace and name of `rc`. */
export function isInclude(rcs: any, rc: any): boolean {
  const namesakes = rc?.metadata ? findSameNameReplicationControllers(rcs, rc.metadata.name) : [];
  return namesakes.some((other: any) => other.metadata.namespace === rc.metadata.namespace);
}
