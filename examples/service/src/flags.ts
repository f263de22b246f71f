import { IResourceClient } from "@mittwald/kubernetes";
import { Controller, Informer } from "@mittwald/kubernetes/cache";
import { ConfigMap } from "@mittwald/kubernetes/types/core/v1/configmap";
import { flagLabels } from "./flag_client";

/** Feature flags that are written to the cluster and read from memory. */
export class Flags {
  private readonly informer: Informer<ConfigMap>;

  public constructor(
    private readonly client: IResourceClient<ConfigMap, "ConfigMap", "v1">,
    private readonly namespace: string,
  ) {
    this.informer = new Informer(client, { labelSelector: flagLabels });
  }

  public async start(): Promise<Controller> {
    const controller = this.informer.start();
    await controller.waitForInitialList();
    return controller;
  }

  public onChange(listener: (name: string) => void): void {
    this.informer.store.onStoredOrUpdated((flag) => listener(flag.metadata.name));
  }

  public async isOn(name: string): Promise<boolean> {
    return (await this.informer.store.get(this.namespace, name))?.data.on === "true";
  }

  public async set(name: string, on: boolean): Promise<void> {
    await this.client.apply({ metadata: { name }, data: { on: String(on) } });
  }

  public clear(): Promise<void> {
    return this.client.deleteMany({ labelSelector: flagLabels });
  }
}
