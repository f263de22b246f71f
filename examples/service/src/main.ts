import {
  FileBasedConfig,
  InClusterConfig,
  KubernetesRESTClient,
  MonitoringKubernetesRESTClient,
} from "@mittwald/kubernetes";
import { register } from "prom-client";
import { FlagClient } from "./flag_client";
import { Flags } from "./flags";

async function main(): Promise<void> {
  const config = process.env.KUBECONFIG ? new FileBasedConfig(process.env.KUBECONFIG) : new InClusterConfig();
  const rest = new MonitoringKubernetesRESTClient(new KubernetesRESTClient(config), register);
  const flags = new Flags(new FlagClient(rest, register, config.namespace), config.namespace);
  await flags.start();

  for (const on of [true, false]) {
    const changed = new Promise((resolve) => flags.onChange(resolve));
    await flags.set("search", on);
    await changed;
    console.log(`search: ${(await flags.isOn("search")) ? "on" : "off"}`);
  }
  await flags.clear();
  process.exit(0);
}

void main();
