// Real git repositories, and what the sync tests put in them and look for afterwards.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { request } = require("../support/cluster");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "ferrokube-sync-"));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

const newFolder = () => fs.mkdtempSync(path.join(scratch, "folder-"));
const env = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: "1" };
const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];

/** Objects become documents, `{ link }` a symbolic link, and `null` removes the file. */
function write(file, content) {
  fs.rmSync(file, { recursive: true, force: true });
  if (content === null) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if (typeof content === "string" || Buffer.isBuffer(content)) return fs.writeFileSync(file, content);
  if (content.link) return fs.symlinkSync(content.link, file);
  const documents = [content].flat().map((object) => JSON.stringify(object));
  fs.writeFileSync(file, `${documents.join("\n---\n")}\n`);
}

function createRepository() {
  const baseDir = newFolder();
  const git = (...args) =>
    execFileSync("git", [...author, ...args], { cwd: baseDir, env, encoding: "utf8", stdio: "pipe" }).trim();
  git("init", "--initial-branch=main", "--template=");
  return {
    baseDir,
    git,
    /** Commits these changes, by path, and returns the sha. */
    commit(files) {
      for (const [name, content] of Object.entries(files)) write(path.join(baseDir, name), content);
      git("add", "--all");
      git("commit", "--allow-empty", "--message=change");
      return git("rev-parse", "HEAD");
    },
  };
}

const configMap = (namespace, name, data = { key: "value" }, annotations = undefined) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, namespace, annotations },
  data,
});

/** The object at `url`, or `undefined`. */
const find = (url) =>
  request("GET", url).catch((error) => (error.statusCode === 404 ? undefined : Promise.reject(error)));

/** The ConfigMaps of a namespace, by name. */
async function configMapsIn(namespace) {
  const { items } = await request("GET", `/api/v1/namespaces/${namespace}/configmaps`);
  const own = items.filter((item) => item.metadata.name !== "kube-root-ca.crt");
  return Object.fromEntries(own.map((item) => [item.metadata.name, item]));
}

const namesIn = async (namespace) => Object.keys(await configMapsIn(namespace));

const definitionOf = (group, scope = "Namespaced") => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `widgets.${group}` },
  spec: {
    group,
    scope,
    names: { kind: "Widget", plural: "widgets" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
      },
    ],
  },
});

module.exports = { configMap, configMapsIn, createRepository, definitionOf, find, namesIn, newFolder };
