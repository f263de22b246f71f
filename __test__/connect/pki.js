// Certificates in the shapes that clusters issue. node-forge's own builder knows only RSA and version 3.
const { generateKeyPairSync, randomBytes, sign } = require("node:crypto");
const { isIP } = require("node:net");
const { asn1, util } = require("node-forge");

const DAY_MS = 86_400_000;
const { Class, Type } = asn1;

const primitive = (type, bytes) => asn1.create(Class.UNIVERSAL, type, false, bytes);
const sequence = (...items) => asn1.create(Class.UNIVERSAL, Type.SEQUENCE, true, items.filter(Boolean));
const tagged = (tag, value) => asn1.create(Class.CONTEXT_SPECIFIC, tag, Array.isArray(value), value);
const oid = (id) => primitive(Type.OID, asn1.oidToDer(id).getBytes());
const integer = (number) => primitive(Type.INTEGER, String.fromCharCode(number));
const time = (days) => primitive(Type.UTCTIME, asn1.dateToUtcTime(new Date(Date.now() + days * DAY_MS)));
const encode = (value) => asn1.toDer(value).getBytes();
const extension = (id, value, isCritical) =>
  sequence(oid(id), isCritical && primitive(Type.BOOLEAN, "\xff"), primitive(Type.OCTETSTRING, encode(value)));
const nameOf = (name) =>
  sequence(asn1.create(Class.UNIVERSAL, Type.SET, true, [sequence(oid("2.5.4.3"), primitive(Type.UTF8, name))]));

const ALGORITHMS = {
  ec: () => sequence(oid("1.2.840.10045.4.3.2")),
  rsa: () => sequence(oid("1.2.840.113549.1.1.11"), primitive(Type.NULL, "")),
  ed25519: () => sequence(oid("1.3.101.112")),
};
const PURPOSES = { server: "1.3.6.1.5.5.7.3.1", client: "1.3.6.1.5.5.7.3.2", any: "2.5.29.37.0" };
/** Bit strings, each with its number of unused bits first. */
const KEY_USAGES = { signatures: "\x07\x80", certificates: "\x02\x04" };

function altName(host) {
  if (!isIP(host)) return tagged(2, host);
  return tagged(7, util.bytesFromIP(host));
}

function keyPair(type) {
  if (type.startsWith("P-")) return generateKeyPairSync("ec", { namedCurve: type });
  return type.startsWith("RSA-")
    ? generateKeyPairSync("rsa", { modulusLength: Number(type.slice(4)) })
    : generateKeyPairSync("ed25519");
}

/** A certificate, self-signed unless it has an `issuer`. `days` is its validity, counted from now. */
function certificate(name, options = {}) {
  const { issuer, keyType = "P-256", encoding = "pkcs8", version = 3, days = [-1, 1] } = options;
  const { isAuthority = false, pathLength, hosts = ["127.0.0.1", "::1", "localhost"], purposes } = options;
  const { keyUsage, permitted, excluded, critical } = options;
  const { publicKey, privateKey } = keyPair(keyType);
  const signer = issuer ?? { name, privateKey };
  const algorithm = signer.privateKey.asymmetricKeyType;
  const constraints = [isAuthority && primitive(Type.BOOLEAN, "\xff"), pathLength !== undefined && integer(pathLength)];
  const extensions = sequence(
    extension("2.5.29.19", sequence(...constraints)),
    hosts.length > 0 && extension("2.5.29.17", sequence(...hosts.map(altName))),
    purposes && extension("2.5.29.37", sequence(...purposes.map((purpose) => oid(PURPOSES[purpose])))),
    keyUsage && extension("2.5.29.15", primitive(Type.BITSTRING, KEY_USAGES[keyUsage]), true),
    (permitted || excluded) &&
      extension("2.5.29.30", sequence(tagged(permitted ? 0 : 1, [sequence(altName(permitted ?? excluded))])), true),
    critical && extension(critical, sequence(), true),
  );
  const signed = sequence(
    version === 3 && tagged(0, [integer(2)]),
    primitive(Type.INTEGER, `\x01${randomBytes(8).toString("latin1")}`),
    ALGORITHMS[algorithm](),
    nameOf(signer.name),
    sequence(...days.map(time)),
    nameOf(name),
    asn1.fromDer(publicKey.export({ type: "spki", format: "der" }).toString("latin1"), { decodeBitStrings: false }),
    version === 3 && tagged(3, [extensions]),
  );
  const digest = algorithm === "ed25519" ? null : "sha256";
  const signature = sign(digest, Buffer.from(encode(signed), "latin1"), signer.privateKey).toString("latin1");
  const der = encode(sequence(signed, ALGORITHMS[algorithm](), primitive(Type.BITSTRING, `\0${signature}`)));
  const lines = Buffer.from(der, "latin1")
    .toString("base64")
    .match(/.{1,64}/g);
  const cert = ["-----BEGIN CERTIFICATE-----", ...lines, "-----END CERTIFICATE-----", ""].join("\n");
  return { name, privateKey, cert, key: privateKey.export({ type: encoding, format: "pem" }) };
}

const authority = (name, options) => certificate(name, { isAuthority: true, hosts: [], ...options });

module.exports = { authority, certificate };
