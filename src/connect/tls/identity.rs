//! The client's certificate and key.

use std::sync::Arc;

use der::{Decode, asn1::AnyRef};
use rustls::{
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    sign::CertifiedKey,
};

use super::{certificate::Certificate, small_rsa};
use crate::connect::{Error, Route};

/// Pairs the certificate with its key here, because rustls's own check refuses version 1 certificates.
pub fn load(route: &Route, provider: &CryptoProvider) -> Result<Option<CertifiedKey>, Error> {
    let Some(cert) = &route.cert else { return Ok(None) };
    let bad_cert = |problem| Error::at(&route.origins.cert, problem);
    let bad_key = |problem: &str| Error::at(&route.origins.key, problem);

    let chain: Vec<_> = CertificateDer::pem_slice_iter(cert).map_while(Result::ok).collect();
    let leaf = chain.first().and_then(|leaf| Certificate::parse(leaf));
    let leaf = leaf.ok_or_else(|| bad_cert("holds no valid PEM certificate"))?;

    let pem = route.key.as_ref().ok_or_else(|| bad_cert("a client certificate needs its key"))?;
    let labelled = PrivateKeyDer::from_pem_slice(pem)
        .map_err(|_| bad_key("holds no valid PEM private key (an encrypted key cannot be used)"))?;
    // Tools mislabel keys, so the encoding is told from the contents.
    let key = PrivateKeyDer::try_from(labelled.secret_der())
        .ok()
        .and_then(|key| match small_rsa::PrivateKey::parse(&key) {
            Some(small) => Some(Arc::new(small) as _),
            None => provider.key_provider.load_private_key(key.clone_key()).ok(),
        })
        .ok_or_else(|| bad_key("not an RSA (1024 to 8192 bits), ECDSA (P-256, P-384, P-521) or Ed25519 key"))?;

    let is_its_key = |public: &[u8]| AnyRef::from_der(public).is_ok_and(|public| public.value() == leaf.public_key);
    if key.public_key().is_some_and(|public| !is_its_key(&public)) {
        return Err(bad_key(&format!("not the key of the certificate in {}", route.origins.cert)));
    }
    Ok(Some(CertifiedKey::new(chain, key)))
}
