//! Signing the handshake with a small key.

use std::fmt;

use crypto_bigint::BoxedUint;
use der::{Decode, Encode, Tag, asn1::AnyRef};
use rustls::{
    SignatureAlgorithm, SignatureScheme,
    pki_types::{PrivateKeyDer, SubjectPublicKeyInfoDer, alg_id},
    sign::{Signer, SigningKey, public_key_to_spki},
};

use super::{Modulus, PADDINGS, Padding, elements, magnitude};

#[derive(Clone)]
pub struct PrivateKey {
    modulus: Modulus,
    exponent: BoxedUint,
    public_key: SubjectPublicKeyInfoDer<'static>,
}

impl PrivateKey {
    /// `None` unless `key` is a small RSA key.
    pub fn parse(key: &PrivateKeyDer<'_>) -> Option<Self> {
        let fields = |der| elements(AnyRef::from_der(der).ok()?.value());
        let pkcs1 = match key {
            PrivateKeyDer::Pkcs8(_) => fields(key.secret_der())?.get(2)?.value(),
            _ => key.secret_der(),
        };
        let [_version, modulus, public_exponent, private_exponent, ..] = fields(pkcs1)?[..] else { return None };
        let public = [encode(modulus)?, encode(public_exponent)?].concat();
        let public_key =
            public_key_to_spki(&alg_id::RSA_ENCRYPTION, encode(AnyRef::new(Tag::Sequence, &public).ok()?)?);
        let modulus = Modulus::new(modulus)?;
        Some(Self { exponent: modulus.number(magnitude(private_exponent)?)?, modulus, public_key })
    }
}

pub(super) fn encode(value: impl Encode) -> Option<Vec<u8>> {
    let mut der = vec![0; value.encoded_len().ok()?.try_into().ok()?];
    value.encode_to_slice(&mut der).ok()?;
    Some(der)
}

impl SigningKey for PrivateKey {
    fn choose_scheme(&self, offered: &[SignatureScheme]) -> Option<Box<dyn Signer>> {
        let fits =
            |padding: &Padding| padding.block(&[], &vec![0; padding.salt_length()], self.modulus.bits()).is_some();
        let padding = PADDINGS.iter().find(|padding| offered.contains(&padding.scheme) && fits(padding))?;
        Some(Box::new(Signing { key: self.clone(), padding }))
    }

    fn public_key(&self) -> Option<SubjectPublicKeyInfoDer<'_>> {
        Some(self.public_key.clone())
    }

    fn algorithm(&self) -> SignatureAlgorithm {
        SignatureAlgorithm::RSA
    }
}

impl fmt::Debug for PrivateKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("PrivateKey").finish_non_exhaustive()
    }
}

#[derive(Debug)]
struct Signing {
    key: PrivateKey,
    padding: &'static Padding,
}

impl Signer for Signing {
    fn sign(&self, message: &[u8]) -> Result<Vec<u8>, rustls::Error> {
        let PrivateKey { modulus, exponent, .. } = &self.key;
        let mut salt = vec![0; self.padding.salt_length()];
        aws_lc_rs::rand::fill(&mut salt).map_err(|_| rustls::Error::FailedToGetRandomBytes)?;
        let block = self.padding.block(message, &salt, modulus.bits());
        let signature = block.and_then(|block| modulus.raise(&block, exponent));
        signature.ok_or_else(|| rustls::Error::General("the client key cannot sign".into()))
    }

    fn scheme(&self) -> SignatureScheme {
        self.padding.scheme
    }
}
