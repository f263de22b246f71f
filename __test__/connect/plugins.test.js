const { agreeWithKubectl, bearer } = require("./oracle");
const { certificate } = require("./pki");
const { jwt, root } = require("./rig");

describe("exec plugins", () => {
  const plugin = (script, fields, others) => (rig) => ({ user: { exec: rig.plugin(script, fields), ...others } });
  const token = `say '{"token":"issued"}'`;
  const beta = "client.authentication.k8s.io/v1beta1";
  // Its token is KUBERNETES_EXEC_INFO, so the server compares what the two clients passed.
  const echoInfo = `say "{\\"token\\":\\"$(printf %s "$KUBERNETES_EXEC_INFO" | '${process.execPath}' -p '
    const sorted = (_, it) => it?.constructor === Object ? Object.fromEntries(Object.entries(it).sort()) : it;
    encodeURIComponent(JSON.stringify(JSON.parse(fs.readFileSync(0)), sorted))')\\"}"`;
  agreeWithKubectl([
    ["a token", bearer("issued"), plugin(token)],
    [
      "v1beta1, with null lists",
      bearer("issued"),
      plugin(token, { apiVersion: beta, interactiveMode: undefined, args: null, env: null }),
    ],
    ["a command relative to the file", bearer("issued"), plugin(token, { command: "../bin/plugin" })],
    [
      "a command in PATH, with arguments and variables",
      bearer("a b;$HOME||outer|inner"),
      (rig) => {
        Object.assign(process.env, { PATH: `${rig.directory}/bin:${process.env.PATH}`, A: "outer", B: "outer" });
        const env = [
          { name: "B", value: "inner" },
          { name: "PATH", value: "/nowhere" },
        ];
        return plugin(`say "{\\"token\\":\\"$1|$2|$A|$B\\"}"`, { command: "plugin", args: ["a b;$HOME", ""], env })(
          rig,
        );
      },
    ],
    [
      "a command in PATH, behind a namesake that is no program",
      bearer("issued"),
      (rig) => {
        rig.write("notes/plugin", "text");
        process.env.PATH = `${rig.directory}/notes:${rig.directory}/bin`;
        return plugin(token, { command: "plugin" })(rig);
      },
    ],
    [
      "a client certificate",
      { certificate: "carol" },
      (rig) => {
        const { cert, key } = certificate("carol", { issuer: root, encoding: "sec1" });
        rig.write("status", { clientCertificateData: cert, clientKeyData: key });
        return plugin(`say "$(cat status)"`)(rig);
      },
    ],
    [
      "KUBERNETES_EXEC_INFO",
      { authorization: expect.stringContaining("interactive") },
      plugin(echoInfo, { interactiveMode: "IfAvailable" }),
    ],
    [
      "provideClusterInfo",
      { authorization: expect.stringContaining("audience") },
      (rig) => {
        const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { audience: "a" } }];
        const cluster = { extensions, "tls-server-name": "localhost", "disable-compression": true };
        return { ...plugin(echoInfo, { provideClusterInfo: true })(rig), cluster };
      },
    ],
    ["a token in the file goes first", bearer("t"), plugin("exit 1", {}, { token: "t" })],
    [
      "a failure",
      /plugin ".*plugin" \(exec.command of user "main" in .*config\) failed with exit status: 3/,
      plugin("echo s3cret; exit 3"),
    ],
    [
      "a missing command",
      /was not found\s+Install it/,
      plugin("", { command: "ferrokube-absent", installHint: "Install it" }),
    ],
    ["output that is not JSON", /output of the plugin/, plugin('echo \'{"token": "s3cret\'')],
    [
      "output of another version",
      /apiVersion of the output/,
      plugin(`echo '{"kind":"ExecCredential","apiVersion":"${beta}","status":{"token":"s3cret"}}'`),
    ],
    ["an empty status", /needs a token/, plugin("say {}")],
    [
      "a key without a certificate",
      /needs a token, or both/,
      plugin(`say '{"token":"s3cret","clientKeyData":"s3cret"}'`),
    ],
    ["v1alpha1", /exec.apiVersion of/, plugin(token, { apiVersion: "client.authentication.k8s.io/v1alpha1" })],
    ["v1 without interactiveMode", /exec.interactiveMode of/, plugin(token, { interactiveMode: undefined })],
  ]);
});

describe("OIDC", () => {
  const [valid, renewed] = [jwt("valid", 3600), jwt("renewed", 3600)];
  // kubectl runs first and spends the refresh token, so what it saved in the file is all that is left to go on.
  const provided = (tokens) => async (rig) => {
    const provider = await rig.serve();
    let grants = 0;
    provider.handler = ({ method }, response) => {
      const isRefused = method === "POST" && (grants++ > 0 || tokens["refresh-token"] !== "good");
      const answer = {
        token_endpoint: `${provider.url}/token`,
        access_token: "a",
        id_token: renewed,
        refresh_token: "next",
      };
      response.writeHead(isRefused ? 400 : 200, { "content-type": "application/json" });
      response.end(JSON.stringify(isRefused ? { error: "invalid_grant" } : answer));
    };
    const config = {
      "idp-issuer-url": provider.url,
      "idp-certificate-authority": rig.write("ca", root.cert),
      "client-id": "cli",
    };
    return { user: { "auth-provider": { name: "oidc", config: { ...config, ...tokens } } } };
  };
  agreeWithKubectl([
    ["a valid id-token", bearer(valid), provided({ "id-token": valid })],
    ["an expired id-token", bearer(renewed), provided({ "id-token": jwt("old", -60), "refresh-token": "good" })],
    ["an expired id-token and no refresh-token", /no refresh-token/, provided({ "id-token": jwt("old", -60) })],
    ["a refused refresh-token", /invalid_grant/, provided({ "refresh-token": "s3cret" })],
    ["no client-id", /auth-provider.config.client-id of/, provided({ "id-token": valid, "client-id": "" })],
  ]);
});
