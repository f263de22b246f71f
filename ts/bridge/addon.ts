import { join } from "node:path";
import { addonFileName, platformName } from "./platform";

type NativeFunction = (...args: unknown[]) => unknown;

interface Addon {
  load(module: string): Record<string, NativeFunction>;
}

function loadAddon(): Addon {
  try {
    return require(join(__dirname, "..", "..", addonFileName())) as Addon;
  } catch (cause) {
    throw new Error(
      `ferrokube cannot load its binary for ${platformName()} (${addonFileName()}). Install a release that has one, ` +
        `or install Rust and then ferrokube from its git URL, which builds it. If you bundle your program, mark ` +
        `ferrokube as external.`,
      { cause },
    );
  }
}

export const addon: Addon = loadAddon();
