//! The certificates that are trusted.

use std::{ops::RangeInclusive, path::Path, sync::OnceLock, time::Duration};

use rustls::pki_types::{CertificateDer, TrustAnchor, UnixTime, pem::PemObject};
use rustls_native_certs::{load_certs_from_paths, load_native_certs};

use super::certificate::Certificate;
use crate::connect::Environment;

/// The PEM roots that are built into Node. They stand in on systems that have none, such as Node's slim images.
pub static BUNDLED_ROOTS: OnceLock<String> = OnceLock::new();

/// A trusted certificate, with the limits that webpki does not apply to one.
pub struct Authority {
    pub der: CertificateDer<'static>,
    /// Absent if the certificate can vouch only for itself.
    pub anchor: Option<TrustAnchor<'static>>,
    max_intermediates: usize,
    validity: RangeInclusive<Duration>,
}

impl Authority {
    /// The usable certificates in `pem`. Like kubectl, this passes over the others.
    pub fn all_in(pem: &[u8]) -> Vec<Self> {
        CertificateDer::pem_slice_iter(pem).flatten().filter_map(Self::new).collect()
    }

    fn new(der: CertificateDer<'static>) -> Option<Self> {
        let Certificate { validity, is_authority, max_intermediates, .. } = Certificate::parse(&der)?;
        let anchor = webpki::anchor_from_trusted_cert(&der).ok().filter(|_| is_authority).map(|it| it.to_owned());
        Some(Self { der, anchor, max_intermediates, validity })
    }

    /// Whether it vouches at `time` for a server that is so many `intermediates` away.
    pub fn check(&self, intermediates: usize, time: UnixTime) -> Result<(), webpki::Error> {
        let [not_before, not_after] = [*self.validity.start(), *self.validity.end()].map(UnixTime::since_unix_epoch);
        if time < not_before {
            Err(webpki::Error::CertNotValidYet { time, not_before })
        } else if time > not_after {
            Err(webpki::Error::CertExpired { time, not_after })
        } else if intermediates > self.max_intermediates {
            Err(webpki::Error::PathLenConstraintViolated)
        } else {
            Ok(())
        }
    }
}

/// Where to find the authorities for a configuration that names none.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct SystemRoots {
    file: Option<String>,
    directories: Option<String>,
    extra_file: Option<String>,
}

impl SystemRoots {
    pub fn new(environment: &Environment) -> Self {
        let [file, directories, extra_file] =
            ["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS"].map(|name| environment.get(name).map(Into::into));
        Self { file, directories, extra_file }
    }

    /// Files that cannot be read add nothing, as in Node and in kubectl.
    pub(super) fn load(&self) -> Vec<Authority> {
        let from_file = |file: &Option<String>| load_certs_from_paths(file.as_deref().map(Path::new), None).certs;
        let mut roots = from_file(&self.file);
        for directory in self.directories.iter().flat_map(std::env::split_paths) {
            roots.extend(load_certs_from_paths(None, Some(&directory)).certs);
        }
        if self.file.is_none() && self.directories.is_none() {
            roots = load_native_certs().certs;
            if let (true, Some(bundled)) = (roots.is_empty(), BUNDLED_ROOTS.get()) {
                roots.extend(CertificateDer::pem_slice_iter(bundled.as_bytes()).flatten());
            }
        }
        roots.into_iter().chain(from_file(&self.extra_file)).filter_map(Authority::new).collect()
    }
}
