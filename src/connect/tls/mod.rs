//! TLS that accepts the keys and certificates that kubectl accepts, and refuses the servers that it refuses.

mod authority;
mod certificate;
mod chain;
mod identity;
mod small_rsa;
mod verifier;

use std::sync::Arc;

use rustls::{ClientConfig, crypto::aws_lc_rs, sign::SingleCertAndKey};

pub use self::authority::{BUNDLED_ROOTS, SystemRoots};
use self::verifier::Verifier;
use super::{Error, Route};

/// The TLS settings of `route`. Fails if its certificates or its key cannot be used.
pub fn client_config(route: &Route) -> Result<ClientConfig, Error> {
    let provider = Arc::new(aws_lc_rs::default_provider());
    let verifier = Verifier::new(route)?;
    let identity = identity::load(route, &provider)?;
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|cause| Error::at("TLS", cause))?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    Ok(match identity {
        Some(identity) => builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity))),
        None => builder.with_no_client_auth(),
    })
}
