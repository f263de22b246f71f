// Runs one configuration through kubectl and through ferrokube.
const { execFile } = require("node:child_process");
const path = require("node:path");
const { promisify } = require("node:util");
const { KubernetesRESTClient, loadConfig } = require("ferrokube");
const { cluster } = require("../support/cluster");
const { kubeconfigOf, useRig } = require("./rig");

async function runKubectl(options) {
  const flags = Object.entries({ kubeconfig: options.path, context: options.context }).filter(([, value]) => value);
  // Without a configuration kubectl would try localhost:8080.
  const env = { ...process.env, KUBERNETES_MASTER: options.fallback };
  const args = ["version", ...flags.map(([flag, value]) => `--${flag}=${value}`)];
  const running = promisify(execFile)(path.join(cluster.binDir, "kubectl"), args, { env });
  running.child.stdin.end();
  await running;
}

/**
 * Makes a test of each form. A form is `[title, expected, arrange]`.
 *
 * `expected` is a part of what the server must see, or a pattern for the error. `arrange(rig, server)` returns the
 * `cluster` and `user` fields, or the `options` for `loadConfig` if it wrote the files itself, and `server` if it
 * started another.
 */
function agreeWithKubectl(forms) {
  const currentRig = useRig();
  test.each(forms)("%s", async (_, expected, arrange) => {
    const rig = currentRig();
    const usual = await rig.serve();
    const { server = usual, cluster: fields, user, options } = await arrange(rig, usual);
    const search = options ?? { path: rig.write("kube/config", kubeconfigOf({ ...server.cluster, ...fields }, user)) };
    const outcomeOf = async (run) => {
      const error = await run().then(
        () => undefined,
        (thrown) => thrown,
      );
      return { error, seen: Object.assign({}, ...server.seen.splice(0)) };
    };
    const unreachable = await rig.serve({ plain: true });
    unreachable.accepts = () => false;

    const theirs = await outcomeOf(() => runKubectl({ ...search, fallback: unreachable.url }));
    const ours = await outcomeOf(async () => {
      const config = loadConfig({ ...search, serviceAccountDirectory: rig.directory });
      await new KubernetesRESTClient(config).get("/version");
    });

    if (expected instanceof RegExp) {
      expect(theirs.error).toBeDefined();
      expect(ours.error?.message).toMatch(expected);
      expect(ours.error.message).not.toMatch(/s3cret/);
    } else {
      expect(theirs.error).toBeUndefined();
      expect(ours.error).toBeUndefined();
      expect(ours.seen).toMatchObject(expected);
    }
    expect(ours.seen).toEqual(theirs.seen);
  });
}

const bearer = (token) => ({ authorization: `Bearer ${token}` });

module.exports = { agreeWithKubectl, bearer };
