//! Whether to trust a server's certificate.
//!
//! rustls validates every chain. This adds two shapes that Go and OpenSSL accept (a server certificate that is
//! itself trusted, and one marked `CA:TRUE`) and the checks that they make on the trusted certificate.

use std::{fmt, sync::OnceLock};

use rustls::{
    CertificateError, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature},
    pki_types::{
        AlgorithmIdentifier, CertificateDer, InvalidSignature, ServerName, SignatureVerificationAlgorithm, UnixTime,
    },
    server::ParsedCertificate,
};

use super::{
    authority::{Authority, SystemRoots},
    certificate::Certificate,
};
use crate::connect::{Error, Route};

const UNKNOWN_ISSUER: rustls::Error = rustls::Error::InvalidCertificate(CertificateError::UnknownIssuer);

pub struct Verifier {
    /// Filled from `system_roots` at the first handshake if the route has none, since that takes milliseconds.
    authorities: OnceLock<Vec<Authority>>,
    system_roots: SystemRoots,
    server_name: Option<ServerName<'static>>,
    insecure: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub fn new(route: &Route, algorithms: WebPkiSupportedAlgorithms) -> Result<Self, Error> {
        let authorities = match route.ca.as_deref().map(Authority::all_in) {
            Some(none) if none.is_empty() && !route.insecure => {
                return Err(Error::at(&route.origins.ca, "holds no valid PEM certificate"));
            }
            Some(authorities) => OnceLock::from(authorities),
            None => OnceLock::new(),
        };
        let server_name = route.server_name.as_ref().map(|name| {
            ServerName::try_from(name.clone())
                .map_err(|_| Error::at("tls-server-name", format!("{name:?} is not a host name or an IP address")))
        });
        Ok(Self {
            authorities,
            system_roots: route.system_roots.clone(),
            server_name: server_name.transpose()?,
            insecure: route.insecure,
            algorithms,
        })
    }

    fn verify_chain(
        &self,
        leaf: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        now: UnixTime,
    ) -> Result<(), rustls::Error> {
        let unflagged = without_authority_flag(leaf);
        let parsed = ParsedCertificate::try_from(&unflagged)?;
        let algorithms: Vec<_> =
            self.algorithms.all.iter().map(|&inner| AsSigned { inner, shown: &unflagged, signed: leaf }).collect();
        let algorithms: Vec<_> = algorithms.iter().map(|it| it as &dyn SignatureVerificationAlgorithm).collect();
        let verify = |anchor: &RootCertStore, intermediates: &[CertificateDer<'_>]| {
            verify_server_cert_signed_by_trust_anchor(&parsed, anchor, intermediates, now, &algorithms)
        };

        // A certificate's own dates and purposes are checked before its issuer is looked for.
        match verify(&RootCertStore::empty(), &[]) {
            Err(fault) if fault != UNKNOWN_ISSUER => return Err(fault),
            _ => {}
        }
        let mut refusal = UNKNOWN_ISSUER;
        for authority in self.authorities.get_or_init(|| self.system_roots.load()) {
            if authority.der == *leaf {
                return Ok(());
            }
            let allowed = &intermediates[..intermediates.len().min(authority.max_intermediates)];
            match verify(&authority.anchor, allowed).and_then(|()| Ok(authority.check_validity(now)?)) {
                Ok(()) => return Ok(()),
                Err(fault) if fault != UNKNOWN_ISSUER => refusal = fault,
                Err(_) => {}
            }
        }
        Err(refusal)
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        leaf: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if !self.insecure {
            self.verify_chain(leaf, intermediates, now)?;
            verify_server_name(&ParsedCertificate::try_from(leaf)?, self.server_name.as_ref().unwrap_or(host))?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        if self.insecure {
            return Ok(HandshakeSignatureValid::assertion());
        }
        verify_tls12_signature(message, leaf, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        if self.insecure {
            return Ok(HandshakeSignatureValid::assertion());
        }
        verify_tls13_signature(message, leaf, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

impl fmt::Debug for Verifier {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Verifier").finish_non_exhaustive()
    }
}

/// `openssl req -x509` marks certificates `CA:TRUE`, and rustls refuses those from a server with no way to opt out.
/// It is shown a copy that says `CA:FALSE`, and [`AsSigned`] checks the signature against the real one.
fn without_authority_flag(leaf: &CertificateDer<'_>) -> CertificateDer<'static> {
    let mut copy = leaf.to_vec();
    if let Some(flag) = Certificate::parse(leaf).and_then(|parsed| copy.get_mut(parsed.authority_flag?)) {
        *flag = 0;
    }
    copy.into()
}

/// A signature algorithm that, asked about a part of `shown`, verifies the same part of `signed`.
#[derive(Debug)]
struct AsSigned<'a> {
    inner: &'static dyn SignatureVerificationAlgorithm,
    shown: &'a [u8],
    signed: &'a [u8],
}

impl SignatureVerificationAlgorithm for AsSigned<'_> {
    fn verify_signature(&self, public_key: &[u8], message: &[u8], signature: &[u8]) -> Result<(), InvalidSignature> {
        let start = message.as_ptr().addr().checked_sub(self.shown.as_ptr().addr());
        let signed = start.and_then(|start| self.signed.get(start..)?.get(..message.len()));
        self.inner.verify_signature(public_key, signed.unwrap_or(message), signature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        self.inner.public_key_alg_id()
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.inner.signature_alg_id()
    }
}
