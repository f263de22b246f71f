const { generateKeyPairSync, randomBytes } = require("node:crypto");
const { isIP } = require("node:net");
const { md, pki } = require("node-forge");

const DAY_MS = 86_400_000;

function createCertificate(subject, extensions, { issuer, notAfter = new Date(Date.now() + DAY_MS) } = {}) {
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" });
  const privateKey = pki.privateKeyFromPem(key);
  const certificate = pki.createCertificate();
  certificate.publicKey = pki.setRsaPublicKey(privateKey.n, privateKey.e);
  certificate.serialNumber = `01${randomBytes(8).toString("hex")}`;
  certificate.validity = { notBefore: new Date(Math.min(Date.now(), notAfter) - DAY_MS), notAfter };
  certificate.setSubject(subject);
  certificate.setIssuer(issuer?.subject ?? subject);
  certificate.setExtensions(extensions);
  certificate.sign(issuer?.privateKey ?? privateKey, md.sha256.create());
  return { subject, privateKey, key, cert: pki.certificateToPem(certificate) };
}

/** A new certificate authority: `ca` is its certificate, and `issue` gives `{ cert, key }` for a server or a client. */
function createAuthority(name = `test-ca-${randomBytes(4).toString("hex")}`) {
  const issuer = createCertificate(
    [{ name: "commonName", value: name }],
    [
      { name: "basicConstraints", critical: true, cA: true },
      { name: "keyUsage", critical: true, keyCertSign: true },
    ],
  );
  function issue({ commonName = "test", organization, hosts = ["127.0.0.1", "localhost"], notAfter } = {}) {
    const subject = [{ name: "commonName", value: commonName }];
    if (organization) subject.push({ name: "organizationName", value: organization });
    const altNames = hosts.map((host) => (isIP(host) ? { type: 7, ip: host } : { type: 2, value: host }));
    const extensions = [
      { name: "extKeyUsage", serverAuth: true, clientAuth: true },
      { name: "subjectAltName", altNames },
    ];
    const { cert, key } = createCertificate(subject, extensions, { issuer, notAfter });
    return { cert, key };
  }
  return { ca: issuer.cert, issue };
}

let loopback;

/** `{ ca, cert, key }` for 127.0.0.1 and localhost, in PEM, made on first use. */
function loopbackCertificates() {
  if (!loopback) {
    const { ca, issue } = createAuthority();
    loopback = { ca, ...issue() };
  }
  return loopback;
}

module.exports = { createAuthority, loopbackCertificates };
