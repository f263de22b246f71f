const { agreeWithKubectl } = require("./oracle");
const { authority, certificate } = require("./pki");
const { base64, root } = require("./rig");

const ok = { authorization: "Bearer plain" };
const trusting = (...trusted) => ({ "certificate-authority-data": base64(trusted.map(({ cert }) => cert).join("")) });
const noAuthority = { "certificate-authority-data": null };
const presenting = ({ cert, key }) => ({
  user: { "client-certificate-data": base64(cert), "client-key-data": base64(key) },
});
const client = (options) => certificate("alice", { issuer: root, ...options });
const issued = (options) => certificate("server", { issuer: root, ...options });

/** A server with the first certificate of `chain`, which also sends the others. */
const served = (make) => async (rig) => {
  const { chain, cluster, maxVersion } = make(rig);
  const cert = chain.map((link) => link.cert).join("");
  return { server: await rig.serve({ cert, key: chain[0].key, maxVersion }), cluster };
};
const pinned = (options) =>
  served(() => {
    const leaf = certificate("server", options);
    return { chain: [leaf], cluster: trusting(leaf) };
  });
const under = (authorityOptions, leafOptions) =>
  served(() => {
    const issuer = authority("other", authorityOptions);
    return { chain: [issued({ issuer, ...leafOptions })], cluster: trusting(issuer) };
  });
const throughIntermediate = (rootOptions, middleOptions) =>
  served(() => {
    const top = authority("top", rootOptions);
    const middle = authority("middle", { issuer: top, ...middleOptions });
    return { chain: [issued({ issuer: middle }), middle], cluster: trusting(top) };
  });

describe("client certificates", () => {
  const alice = { certificate: "alice" };
  agreeWithKubectl([
    ...[
      ["RSA-1024", "pkcs1"],
      ["RSA-1025", "pkcs8"],
      ["RSA-2048", "pkcs1"],
      ["RSA-2048", "pkcs8"],
      ["P-256", "sec1"],
      ["P-256", "pkcs8"],
      ["P-384", "sec1"],
      ["P-521", "sec1"],
      ["Ed25519", "pkcs8"],
    ].map(([keyType, encoding]) => [
      `${keyType} in ${encoding}`,
      alice,
      () => presenting(client({ keyType, encoding })),
    ]),
    ["X.509 version 1", alice, () => presenting(client({ version: 1 }))],
    [
      "a PKCS #8 key labelled as SEC1",
      alice,
      () => {
        const { cert, key } = client();
        return presenting({ cert, key: key.replaceAll("PRIVATE", "EC PRIVATE") });
      },
    ],
    [
      "EC PARAMETERS before the key",
      alice,
      () => {
        const { cert, key } = client({ encoding: "sec1" });
        return presenting({
          cert,
          key: `-----BEGIN EC PARAMETERS-----\nBggqhkjOPQMBBw==\n-----END EC PARAMETERS-----\n${key}`,
        });
      },
    ],
    [
      "certificate and key in one relative file, with CRLF and text around them",
      alice,
      (rig) => {
        const { cert, key } = client();
        rig.write("pki/both.pem", `Subject: alice\n${key}\nmore text\n${cert}`.replaceAll("\n", "\r\n"));
        return { user: { "client-certificate": "../pki/both.pem", "client-key": "../pki/both.pem" } };
      },
    ],
    [
      "with a token too",
      { ...alice, authorization: "Bearer t" },
      () => ({ user: { ...presenting(client()).user, token: "t" } }),
    ],
    [
      "over TLS 1.2",
      alice,
      async (rig) => ({ server: await rig.serve({ maxVersion: "TLSv1.2" }), ...presenting(client()) }),
    ],
    ...["RSA-PSS+SHA256", "RSA-PSS+SHA384", "RSA+SHA256", "RSA+SHA384", "RSA+SHA512"].map((sigalgs) => [
      `RSA-1024 on both sides, with ${sigalgs} over TLS 1.2`,
      alice,
      async (rig) => ({
        server: await rig.serve({ ...issued({ keyType: "RSA-1024" }), maxVersion: "TLSv1.2", sigalgs }),
        ...presenting(client({ keyType: "RSA-1024" })),
      }),
    ]),
    ["an RSA key under 1024 bits", /client-key-data of .*1024 to/, () => presenting(client({ keyType: "RSA-768" }))],
    [
      "another certificate's small key",
      /not the key of/,
      () => presenting({ ...client({ keyType: "RSA-1024" }), key: client({ keyType: "RSA-1024" }).key }),
    ],
    [
      "another certificate's key",
      /client-key-data of user "main" in .*config: not the key of/,
      () => presenting({ ...client(), key: client().key }),
    ],
    ["a broken key", /client-key-data of user "main".*no valid PEM/, () => presenting({ ...client(), key: "s3cret" })],
    [
      "a broken certificate",
      /client-certificate-data of .*no valid PEM/,
      () => presenting({ ...client(), cert: "s3cret" }),
    ],
    [
      "an encrypted key",
      /client-key-data of .*encrypted/,
      () => {
        const { cert, privateKey } = client();
        return presenting({
          cert,
          key: privateKey.export({ type: "pkcs8", format: "pem", cipher: "aes-128-cbc", passphrase: "s3cret" }),
        });
      },
    ],
    [
      "no key",
      /client-key of user "main".*missing/,
      () => ({ user: { "client-certificate-data": base64(client().cert) } }),
    ],
  ]);
});

describe("server certificates", () => {
  const expired = { days: [-3, -2] };
  const unknown = /not signed by a trusted authority/;
  agreeWithKubectl([
    ...["RSA-1024", "RSA-1025", "RSA-1536", "RSA-2048", "P-384", "P-521", "Ed25519"].map((keyType) => [
      keyType,
      ok,
      under({ keyType }, { keyType }),
    ]),
    ["under a version 1 authority", ok, under({ version: 1 })],
    ["through an intermediate", ok, throughIntermediate()],
    [
      "through an intermediate whose key is for certificates",
      ok,
      throughIntermediate({}, { keyUsage: "certificates" }),
    ],
    ["through an intermediate for any purpose", ok, throughIntermediate({}, { purposes: ["any"] })],
    ["under an authority with critical policy constraints", ok, under({ critical: "2.5.29.36" })],
    ["for any purpose", ok, under({}, { purposes: ["any"] })],
    ["within the names of its authority", ok, under({ permitted: "localhost" })],
    [
      "a chain as long as the root allows, sent out of order",
      ok,
      served(() => {
        const top = authority("top", { pathLength: 1 });
        const middle = authority("middle", { issuer: top });
        return { chain: [issued({ issuer: middle }), top, middle], cluster: trusting(top) };
      }),
    ],
    ["marked CA:TRUE, under an authority", ok, under({}, { isAuthority: true, pathLength: 0 })],
    ["self-signed and trusted itself", ok, pinned()],
    ["self-signed, marked CA:TRUE and trusted itself", ok, pinned({ isAuthority: true })],
    ["issued by an authority but trusted itself", ok, pinned({ issuer: root })],
    [
      "a trusted intermediate without its root",
      ok,
      served(() => {
        const middle = authority("middle", { issuer: root });
        return { chain: [issued({ issuer: middle })], cluster: trusting(middle) };
      }),
    ],
    [
      "a bundle with an expired, a broken and a namesake authority",
      ok,
      () => {
        const broken = { cert: "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n" };
        return { cluster: trusting(authority("old", expired), broken, authority("root"), root) };
      },
    ],
    [
      "the system's roots, from SSL_CERT_FILE",
      ok,
      (rig) => {
        process.env.SSL_CERT_FILE = rig.write("roots.pem", root.cert);
        return { cluster: noAuthority };
      },
    ],
    [
      "insecure-skip-tls-verify, with an expired version 1 certificate",
      ok,
      served(() => ({
        chain: [certificate("x", { version: 1, ...expired })],
        cluster: { ...noAuthority, "insecure-skip-tls-verify": true },
      })),
    ],
    [
      "tls-server-name",
      { serverName: "api.cluster.test" },
      served(() => ({
        chain: [issued({ hosts: ["*.cluster.test"] })],
        cluster: { "tls-server-name": "api.cluster.test" },
      })),
    ],
    [
      "tls-server-name as an address",
      ok,
      served(() => ({ chain: [issued({ hosts: ["127.0.0.9"] })], cluster: { "tls-server-name": "127.0.0.9" } })),
    ],

    ["refuses another name", /not valid for name/, under({}, { hosts: ["other.test"] })],
    [
      "refuses a name other than tls-server-name",
      /not valid for name/,
      () => ({ cluster: { "tls-server-name": "other.test" } }),
    ],
    [
      "refuses a common name alone",
      /not valid for name/,
      served(() => ({ chain: [certificate("127.0.0.1", { issuer: root, hosts: [] })] })),
    ],
    ["refuses an expired one", /expired/, under({}, expired)],
    ["refuses one that is not valid yet", /not valid yet/, under({}, { days: [1, 2] })],
    ["refuses one for clients only", /usage|purpose/i, under({}, { purposes: ["client"] })],
    ["refuses an unrelated authority", unknown, () => ({ cluster: trusting(authority("unrelated")) })],
    ["refuses an authority with the same name", unknown, () => ({ cluster: trusting(authority("root")) })],
    ["refuses a private authority when none is given", unknown, () => ({ cluster: noAuthority })],
    ["refuses an expired authority", /expired/, under(expired)],
    ["refuses an issuer that is no authority", unknown, under({ isAuthority: false })],
    ["refuses an authority for clients only", unknown, under({ purposes: ["client"] })],
    ["refuses a chain longer than the root allows", /chain is longer/, throughIntermediate({ pathLength: 0 })],
    ["refuses an authority whose key is not for certificates", unknown, under({ keyUsage: "signatures" })],
    [
      "refuses an intermediate whose key is not for certificates",
      /may not issue/,
      throughIntermediate({}, { keyUsage: "signatures" }),
    ],
    ["refuses an intermediate for clients only", /usage/, throughIntermediate({}, { purposes: ["client"] })],
    ["refuses an expired intermediate", /expired/, throughIntermediate({}, expired)],
    ["refuses an authority with an unknown critical extension", unknown, under({ critical: "1.2.3.4" })],
    ["refuses an unknown critical extension", /critical extension/, under({}, { critical: "1.2.3.4" })],
    ["refuses a name that its authority may not issue", /name constraints/, under({ permitted: "other.test" })],
    [
      "refuses a name that an intermediate excludes",
      /name constraints/,
      throughIntermediate({}, { excluded: "localhost" }),
    ],
    [
      "refuses a namesake of an RSA-1024 authority",
      unknown,
      served(() => {
        const [real, namesake] = [0, 1].map(() => authority("small", { keyType: "RSA-1024" }));
        return { chain: [issued({ issuer: namesake })], cluster: trusting(real) };
      }),
    ],
    ["refuses an authority with an RSA key under 1024 bits", unknown, under({ keyType: "RSA-768" })],
    ["refuses an intermediate that is no authority", /may not issue/, throughIntermediate({}, { isAuthority: false })],
    ["refuses a trusted one that expired", /expired/, pinned({ issuer: root, isAuthority: true, ...expired })],
    [
      "refuses a trusted one with another name",
      /not valid for name/,
      pinned({ isAuthority: true, hosts: ["other.test"] }),
    ],
    [
      "refuses one marked CA:TRUE from a namesake of the authority",
      unknown,
      served(() => ({ chain: [issued({ issuer: authority("root"), isAuthority: true })] })),
    ],
    [
      "refuses a broken authority",
      /certificate-authority-data of cluster "main" in .*config: holds no valid PEM/,
      () => ({ cluster: trusting({ cert: "text" }) }),
    ],
    [
      "refuses insecure-skip-tls-verify with an authority",
      /insecure-skip-tls-verify of/,
      () => ({ cluster: { "insecure-skip-tls-verify": true } }),
    ],
  ]);
});
