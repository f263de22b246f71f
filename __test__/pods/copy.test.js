const { execFileSync } = require("node:child_process");
const { randomBytes } = require("node:crypto");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const path = require("node:path");
const { cluster } = require("../support/cluster");
const { startKubelet } = require("../support/kubelet");
const { podsOf, withScriptedSocket } = require("../support/pods");
const { until } = require("../support/until");

let kubelet, pods, pod, local;
beforeAll(async () => {
  kubelet = await startKubelet(cluster);
  pods = podsOf(cluster.kubeconfig, kubelet.namespace);
});
afterAll(() => kubelet.stop());
beforeEach(() => (local = fs.mkdtempSync(path.join(os.tmpdir(), "copy-"))));
afterEach(() => fs.rmSync(local, { recursive: true }));

const here = (...parts) => path.join(local, ...parts);
const there = (...parts) => path.join(pod.root, ...parts);

function write(file, content, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
}

/** A folder as nested objects, with each file's text and each symlink's target. */
function tree(at) {
  const found = fs.lstatSync(at);
  if (found.isSymbolicLink()) return `-> ${fs.readlinkSync(at)}`;
  if (!found.isDirectory()) return fs.readFileSync(at, "latin1");
  return Object.fromEntries(fs.readdirSync(at).map((name) => [name, tree(path.join(at, name))]));
}

describe("with a real tar", () => {
  beforeEach(async () => (pod = await kubelet.runPod()));

  test("a folder goes there and back, with modes, links and long names", async () => {
    write(here("app/big"), randomBytes(3 << 20));
    write(here("app/bin/run"), "#!", 0o755);
    write(here("app", "é".repeat(100), "empty"), "");
    fs.mkdirSync(here("app/nothing"));
    fs.symlinkSync("../big", here("app/bin/link"));
    await pods.copyTo(pod.name, here("app"), pod.root);
    expect(tree(there("app"))).toEqual(tree(here("app")));

    fs.linkSync(there("app/bin/run"), there("app/again"));
    for (let round = 0; round < 2; round++) {
      expect(await pods.copyFrom(pod.name, there("app/"), here("new/folder"))).toStrictEqual({ skipped: [] });
      expect(tree(here("new/folder"))).toEqual({ app: tree(there("app")) });
    }
    expect(fs.statSync(here("new/folder/app/again"))).toMatchObject({ mode: 0o100755, nlink: 2 });
  });

  test("a path that ends in /. copies what the folder holds", async () => {
    write(here("from/a"), "1");
    await pods.copyTo(pod.name, `${here("from")}/.`, ".");
    await pods.copyFrom(pod.name, `${pod.root}/.`, here("to"));
    expect([tree(pod.root), tree(here("to"))]).toEqual([{ a: "1" }, { a: "1" }]);
  });

  test.each(["--version", "-", "a b;$(touch x)", "*", "back\\tslash", "@list", "host:file", "new\nline"])(
    "%j is a name like any other",
    async (name) => {
      write(here("from", name), "1");
      fs.mkdirSync(there(name));
      await pods.copyTo(pod.name, here("from", name), name);
      await pods.copyFrom(pod.name, `${name}/${name}`, here("to"));
      expect([tree(pod.root), tree(here("to"))]).toEqual([{ [name]: { [name]: "1" } }, { [name]: "1" }]);
    },
  );

  test("links that lead out, and pipes, are reported and left out; followSymlinks copies their targets", async () => {
    write(there("outside"), "1");
    fs.mkdirSync(there("app"));
    fs.symlinkSync(there("outside"), there("app/link"));
    execFileSync("mkfifo", [there("app/pipe")]);
    const { skipped } = await pods.copyFrom(pod.name, "app", local);
    expect([skipped.sort(), tree(local)]).toEqual([["app/link", "app/pipe"], { app: {} }]);
    await pods.copyFrom(pod.name, "app/link", local, { followSymlinks: true });
    expect(tree(here("link"))).toBe("1");
  });

  test("what is missing is named", async () => {
    write(here("file"), randomBytes(100_000));
    const asked = kubelet.requests.length;
    await expect(pods.copyTo(pod.name, here("absent"), ".")).rejects.toMatchObject({ code: "ENOENT" });
    await expect(pods.copyFrom(pod.name, "", local)).rejects.toThrow("remotePath must not be empty");
    expect(kubelet.requests).toHaveLength(asked);
    await expect(pods.copyTo(pod.name, here("file"), "absent")).rejects.toThrow(/absent.*No such file|chdir.*absent/);
    await expect(pods.copyFrom(pod.name, "absent", here("to"))).rejects.toThrow(/absent.*No such file/);
    expect(fs.existsSync(here("to"))).toBe(false);
  });

  test("a download that the node cuts off fails", async () => {
    write(there("huge"), "");
    fs.truncateSync(there("huge"), 2 ** 33);
    const copying = pods.copyFrom(pod.name, "huge", local);
    await until(() => fs.readdirSync(local).length > 0);
    kubelet.cut();
    await expect(copying).rejects.toMatchObject({ code: "ECONNRESET" });
    expect(tree(local)).toEqual({});
  });

  test("an upload that the node cuts off fails, although the API server reports success", async () => {
    write(here("bin/tar"), "#!/bin/sh\ncat > /dev/null\ntouch received\nexec sleep 5", 0o755);
    pod = await kubelet.runPod(undefined, { env: { PATH: `${here("bin")}:${process.env.PATH}` } });
    const copying = pods.copyTo(pod.name, here("bin"), ".");
    await until(() => fs.existsSync(there("received")));
    kubelet.cut();
    await expect(copying).rejects.toMatchObject({ code: "ECONNRESET" });
  });

  test("a container without a shell takes an upload, and one without tar says so", async () => {
    const having = (program) => {
      fs.mkdirSync(here(program));
      const found = execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" });
      fs.symlinkSync(found.trim(), here(program, program));
      return kubelet.runPod({ main: ["/bin/cat"] }, { env: { PATH: here(program) } });
    };
    const content = randomBytes(1 << 20);
    write(here("file"), content);
    pod = await having("tar");
    await pods.copyTo(pod.name, here("file"), ".");
    expect(fs.readFileSync(there("file")).equals(content)).toBe(true);
    await expect(pods.copyTo((await having("sh")).name, here("file"), ".")).rejects.toThrow(/tar.*not found/);
  });

  test("a local file that cannot be archived fails the copy", async () => {
    const server = net.createServer().listen(here("socket"));
    await expect(pods.copyTo(pod.name, local, ".").finally(() => server.close())).rejects.toThrow(/socket can not/);
  });
});

describe("with an archive that no honest tar writes", () => {
  const [FILE, HARD_LINK, SYMLINK, FOLDER, LONG_NAME] = "0125L";

  function entry(name, type, { link = "", content = "", mode = 0o644 } = {}) {
    const header = Buffer.alloc(512);
    const fields = { 0: name, 100: mode.toString(8), 124: content.length.toString(8), 136: "1", 148: " ".repeat(8) };
    for (const [at, value] of Object.entries({ ...fields, 156: type, 157: link, 257: "ustar\x0000" })) {
      header.write(value, Number(at));
    }
    header.write(`${header.reduce((sum, byte) => sum + byte).toString(8)}\0`, 148);
    return Buffer.concat([header, Buffer.from(content), Buffer.alloc(-content.length & 511)]);
  }
  const archive = (...entries) => Buffer.concat([...entries, Buffer.alloc(1024)]);
  const file = (name, mode) => entry(name, FILE, { content: "theirs", mode });

  /** Copies `/app`, checks that the folder beside the target is untouched, and gives the result or the error. */
  async function receive(bytes) {
    write(here("outside/mine"), "mine");
    let outcome;
    await withScriptedSocket(
      (ws) => [ws.channel(1, bytes), ws.succeed()],
      async (scripted) => (outcome = await scripted.copyFrom("web", "/app", here("to")).catch((error) => error)),
    );
    expect({ ...tree(local), to: undefined }).toEqual({ outside: { mine: "mine" } });
    expect(fs.statSync(here("outside/mine")).nlink).toBe(1);
    return outcome;
  }

  test.each([
    ["..", () => [file("app/../../outside/mine")]],
    ["an absolute path", () => [file(here("outside/mine"))]],
    ["a file that was not asked for", () => [file(".profile")]],
    ["a hard link to the outside", () => [entry("app/x", HARD_LINK, { link: "../outside/mine" })]],
    ["a file under a symlink", () => [entry("app/x", SYMLINK, { link: ".." }), file("app/x/other")]],
  ])("%s is refused", async (_, entries) => {
    expect(await receive(archive(...entries()))).toMatchObject({ code: "ERR_UNSAFE_ARCHIVE" });
  });

  test("no link is made that leads out, alone or together with others", async () => {
    const { skipped } = await receive(
      archive(
        entry("app/absolute", SYMLINK, { link: here("outside") }),
        entry("app/up", SYMLINK, { link: "../../outside" }),
        entry("app/deep/top", SYMLINK, { link: "../.." }),
        entry("app/chained", SYMLINK, { link: "deep/top/.." }),
        entry("app/moved", HARD_LINK, { link: "app/deep/top" }),
      ),
    );
    expect(skipped).toEqual(["app/absolute", "app/up", "app/chained", "app/moved"]);
    expect(tree(here("to"))).toEqual({ app: { deep: { top: "-> ../.." } } });
  });

  test("links that were in the target folder before are not followed", async () => {
    write(here("to/app/keep"), "kept");
    fs.symlinkSync(here("outside"), here("to/app/folder"));
    fs.symlinkSync(here("outside/mine"), here("to/app/file"));
    const link = entry("app/x", HARD_LINK, { link: "app/folder/mine" });
    for (const through of [file("app/folder/mine"), entry("app/folder", FOLDER), link]) {
      expect(await receive(archive(through))).toMatchObject({ code: "ERR_UNSAFE_ARCHIVE" });
    }
    await receive(archive(file("app/file")));
    expect(tree(here("to/app"))).toMatchObject({ file: "theirs", keep: "kept" });
  });

  test("set-user-id and write access for others are dropped", async () => {
    await receive(archive(file("app", 0o6777)));
    expect(fs.statSync(here("to/app")).mode).toBe(0o100755);
  });

  test("an archive that is cut short fails, and leaves the earlier file whole", async () => {
    write(here("to/app"), "earlier");
    expect((await receive(file("app").subarray(0, 515))).message).toMatch(/cut short/);
    expect(tree(here("to"))).toEqual({ app: "earlier" });
    expect((await receive(file("app"))).message).toMatch(/cut short/);
  });

  test("a name without end is refused", async () => {
    const name = entry("././@LongLink", LONG_NAME, { content: "a".repeat(2 << 20) });
    expect((await receive(archive(name, file("app")))).message).toMatch(/bytes of headers/);
  });
});
