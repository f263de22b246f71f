import type * as api from "../../generated/certificates/v1";
import type { Compat, CompatKind } from "../compat";

/** A CertificateSigningRequest in a version that Kubernetes 1.22 removed. */
export interface CertificateSigningRequest extends CompatKind<
  api.CertificateSigningRequest,
  { spec: CertificateSigningRequestSpec; status?: CertificateSigningRequestStatus }
> {}

/** The certificate asked for, and who asks. */
export interface CertificateSigningRequestSpec extends Compat<
  api.CertificateSigningRequestSpec,
  "request",
  { usages: KeyUsage[] }
> {}

/** The decision, and the certificate once it is issued. */
export interface CertificateSigningRequestStatus extends Compat<
  api.CertificateSigningRequestStatus,
  never,
  { conditions?: CertificateSigningRequestCondition[] }
> {}

/** A decision on a request. The server knows `lastUpdateTime`, not `lastUpdateTIme`. */
export interface CertificateSigningRequestCondition extends Compat<
  api.CertificateSigningRequestCondition,
  never,
  { lastUpdateTIme?: string; type: RequestConditionType }
> {}

/** The possible decisions on a request. */
export enum RequestConditionType {
  CertificateApproved = "Approved",
  CertificateDenied = "Denied",
}

/** What a certificate may be used for. */
export enum KeyUsage {
  Signing = "signing",
  DigitalSignature = "digital signature",
  ContentCommitment = "content commitment",
  KeyEncipherment = "key encipherment",
  KeyAgreement = "key agreement",
  DataEncipherment = "data encipherment",
  CertSign = "cert sign",
  CRLSign = "crl sign",
  EncipherOnly = "encipher only",
  DecipherOnly = "decipher only",
  Any = "any",
  ServerAuth = "server auth",
  ClientAuth = "client auth",
  CodeSigning = "code signing",
  EmailProtection = "email protection",
  SMIME = "s/mime",
  IPsecEndSystem = "ipsec end system",
  IPsecTunnel = "ipsec tunnel",
  IPsecUser = "ipsec user",
  Timestamping = "timestamping",
  OCSPSigning = "ocsp signing",
  MicrosoftSGC = "microsoft sgc",
  NetscapeSGC = "netscape sgc",
}
