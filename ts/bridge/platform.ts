import { readFileSync } from "node:fs";

function abi(): string {
  if (process.platform === "win32") return "-msvc";
  if (process.platform !== "linux") return "";
  return readFileSync("/proc/self/maps", "latin1").includes("/ld-musl-") ? "-musl" : "-gnu";
}

/** This platform under the name that napi-rs gives it, such as `linux-x64-gnu`. */
export function platformName(): string {
  return `${process.platform}-${process.arch}${abi()}`;
}

export function addonFileName(): string {
  return `ferrokube.${platformName()}.node`;
}
