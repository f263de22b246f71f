//! Whether to trust a server's certificate.

use std::{fmt, sync::OnceLock};

use rustls::{
    DigitallySignedStruct, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_name,
    },
    crypto::{verify_tls12_signature, verify_tls13_signature},
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};

use super::{
    authority::{Authority, SystemRoots},
    chain,
    small_rsa::ALGORITHMS,
};
use crate::connect::{Error, Route};

pub struct Verifier {
    /// Filled from `system_roots` at the first handshake if the route has none, since that takes milliseconds.
    authorities: OnceLock<Vec<Authority>>,
    system_roots: SystemRoots,
    server_name: Option<ServerName<'static>>,
    insecure: bool,
}

impl Verifier {
    pub fn new(route: &Route) -> Result<Self, Error> {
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
        })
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
            chain::verify(leaf, intermediates, self.authorities.get_or_init(|| self.system_roots.load()), now)?;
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
        verify_tls12_signature(message, leaf, signature, &ALGORITHMS)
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
        verify_tls13_signature(message, leaf, signature, &ALGORITHMS)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        ALGORITHMS.supported_schemes()
    }
}

impl fmt::Debug for Verifier {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Verifier").finish_non_exhaustive()
    }
}
