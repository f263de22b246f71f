import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Program } from "./program";

const KUBERNETES_VERSION = "1.34";
const ENVTEST_RELEASE = `envtest-v${KUBERNETES_VERSION}.1`;
const ENVTEST_DOWNLOADS = "https://github.com/kubernetes-sigs/controller-tools/releases/download";
const INSTALL_TIMEOUT_MS = 10 * 60_000;

/** The path of each program. */
export type Binaries = Record<"etcd" | "kube-apiserver" | "kube-controller-manager", string>;

/** Looks in `KUBEBUILDER_ASSETS`, else on PATH, else installs into the user's cache. */
export async function findBinaries(controllerManager: boolean): Promise<Binaries> {
  const names = ["etcd", "kube-apiserver", ...(controllerManager ? ["kube-controller-manager"] : [])];
  const path = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const pick = (directories: string[], place: string) => {
    const missing = names.filter((name) => !locate(name, directories));
    if (missing.length > 0) throw new Error(`${place} lacks ${missing.join(" and ")}`);
    return Object.fromEntries(names.map((name) => [name, locate(name, directories)])) as Binaries;
  };

  const assets = process.env.KUBEBUILDER_ASSETS;
  if (assets) return pick([assets], `KUBEBUILDER_ASSETS (${assets})`);
  if (names.every((name) => locate(name, path))) return pick(path, "PATH");

  const micromamba = locate("micromamba", path);
  if (!micromamba && controllerManager) {
    throw new Error("envtest has no kube-controller-manager: install micromamba, or put the program on PATH");
  }
  const installed = micromamba
    ? await installOnce(`conda-forge-${KUBERNETES_VERSION}`, (prefix) => installFromCondaForge(micromamba, prefix))
    : await installOnce(ENVTEST_RELEASE, installFromEnvtest);
  return pick([join(installed, "bin")], `the cache (${installed})`);
}

function locate(name: string, directories: string[]): string | undefined {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return directories.map((directory) => resolve(directory, file)).find((candidate) => existsSync(candidate));
}

/** The rename makes an installation appear whole or not at all. The lock only saves downloading it twice. */
async function installOnce(name: string, install: (prefix: string) => Promise<void>): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "ferrokube");
  const target = join(cache, `${name}-${process.platform}-${process.arch}`);
  const lock = `${target}.lock`;
  if (existsSync(target)) return target;

  mkdirSync(cache, { recursive: true });
  const deadline = Date.now() + INSTALL_TIMEOUT_MS;
  while (!tryLock(lock) && Date.now() < deadline) await sleep(200);
  const staging = mkdtempSync(`${target}.partial-`);
  const cleanUp = () => [staging, lock].forEach((path) => rmSync(path, { recursive: true, force: true }));
  process.once("exit", cleanUp);
  try {
    if (!existsSync(target)) {
      await install(join(staging, "prefix"));
      renameSync(join(staging, "prefix"), target);
    }
  } catch (error) {
    if (!existsSync(target)) throw error;
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
  return target;
}

/** Takes the lock, unless a live process holds it. */
function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  try {
    process.kill(Number(readFileSync(lock, "utf8")), 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") rmSync(lock, { force: true });
  }
  return false;
}

function installFromCondaForge(micromamba: string, prefix: string): Promise<void> {
  const packages = ["etcd", `kubernetes-server=${KUBERNETES_VERSION}`, `kubernetes-client=${KUBERNETES_VERSION}`];
  const flags = ["--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  return new Program(micromamba, ["create", ...flags, ...packages]).succeeded();
}

async function installFromEnvtest(prefix: string): Promise<void> {
  const os = process.platform === "win32" ? "windows" : process.platform;
  const arch = ({ x64: "amd64", ppc64: "ppc64le" } as Record<string, string>)[process.arch] ?? process.arch;
  const downloads = process.env.FERROKUBE_ENVTEST_MIRROR || ENVTEST_DOWNLOADS;
  const url = `${downloads}/${ENVTEST_RELEASE}/${ENVTEST_RELEASE}-${os}-${arch}.tar.gz`;
  const [expected] = String(await download(`${url}.sha512`)).split(/\s/);
  const archive = await download(url);
  const actual = createHash("sha512").update(archive).digest("hex");
  if (actual !== expected) throw new Error(`${url} does not match its SHA-512 checksum`);

  const bin = join(prefix, "bin");
  mkdirSync(bin, { recursive: true });
  writeFileSync(`${prefix}.tar.gz`, archive);
  await new Program("tar", ["-xzf", `${prefix}.tar.gz`, "-C", bin, "--strip-components=2"]).succeeded();
}

async function download(url: string): Promise<Buffer> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(INSTALL_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    const cure = "Set KUBEBUILDER_ASSETS to a folder with etcd and kube-apiserver, or install micromamba";
    throw new Error(`cannot download ${url} (${(error as Error).cause ?? error}). ${cure}`, { cause: error });
  }
}
