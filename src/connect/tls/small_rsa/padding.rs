//! The blocks that RSA signs: sections 9.1 and 9.2 of RFC 8017. A block is checked by making it again, not by parsing.

use aws_lc_rs::digest::{self, SHA256, SHA384, SHA512, digest};
use rustls::{
    SignatureScheme::{
        self, RSA_PKCS1_SHA256, RSA_PKCS1_SHA384, RSA_PKCS1_SHA512, RSA_PSS_SHA256, RSA_PSS_SHA384, RSA_PSS_SHA512,
    },
    pki_types::{AlgorithmIdentifier, alg_id},
};

const PSS_TRAILER: u8 = 0xbc;
/// The object identifiers of SHA-2 differ in the byte after these.
const SHA2_ID: [u8; 8] = [0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02];

#[derive(Debug)]
pub struct Padding {
    pub scheme: SignatureScheme,
    pub id: AlgorithmIdentifier,
    hash: &'static digest::Algorithm,
    layout: Layout,
}

#[derive(Debug)]
enum Layout {
    /// With a salt as long as the hash, as TLS demands.
    Pss,
    /// With the last byte of the hash's object identifier.
    Pkcs1(u8),
}

/// In the order of preference.
pub static PADDINGS: [Padding; 6] = [
    Padding { scheme: RSA_PSS_SHA256, id: alg_id::RSA_PSS_SHA256, hash: &SHA256, layout: Layout::Pss },
    Padding { scheme: RSA_PSS_SHA384, id: alg_id::RSA_PSS_SHA384, hash: &SHA384, layout: Layout::Pss },
    Padding { scheme: RSA_PSS_SHA512, id: alg_id::RSA_PSS_SHA512, hash: &SHA512, layout: Layout::Pss },
    Padding { scheme: RSA_PKCS1_SHA256, id: alg_id::RSA_PKCS1_SHA256, hash: &SHA256, layout: Layout::Pkcs1(1) },
    Padding { scheme: RSA_PKCS1_SHA384, id: alg_id::RSA_PKCS1_SHA384, hash: &SHA384, layout: Layout::Pkcs1(2) },
    Padding { scheme: RSA_PKCS1_SHA512, id: alg_id::RSA_PKCS1_SHA512, hash: &SHA512, layout: Layout::Pkcs1(3) },
];

impl Padding {
    pub fn salt_length(&self) -> usize {
        self.hash.output_len()
    }

    /// The block for `message` under a modulus of `bits`, if there is room. Only PSS uses `salt`.
    pub fn block(&self, message: &[u8], salt: &[u8], bits: usize) -> Option<Vec<u8>> {
        let (hashed, length) = (digest(self.hash, message), bits.div_ceil(8));
        let hashed = hashed.as_ref();
        match self.layout {
            Layout::Pkcs1(id) => {
                let size = hashed.len() as u8;
                let algorithm = [&[0x30, 13, 0x06, 9][..], &SHA2_ID, &[id, 0x05, 0]].concat();
                let info = [&[0x30, 17 + size][..], &algorithm, &[0x04, size], hashed].concat();
                Some([&[0, 1][..], &vec![0xff; length.checked_sub(info.len() + 3)?], &[0], &info].concat())
            }
            Layout::Pss => {
                let used = (bits - 1).div_ceil(8);
                let seed = digest(self.hash, &[&[0; 8], hashed, salt].concat());
                let zeros = vec![0; used.checked_sub(hashed.len() + salt.len() + 2)?];
                let mut masked = self.mask(&[&zeros[..], &[1], salt].concat(), seed.as_ref());
                masked[0] &= 0xff >> (8 * used - (bits - 1));
                Some([&vec![0; length - used][..], &masked, seed.as_ref(), &[PSS_TRAILER]].concat())
            }
        }
    }

    /// Whether `block`, which is as long as the modulus, is one for `message`.
    pub fn matches(&self, block: &[u8], message: &[u8], bits: usize) -> bool {
        let used = &block[block.len() - (bits - 1).div_ceil(8)..block.len() - 1];
        let (masked, seed) = used.split_at(used.len() - self.hash.output_len());
        let unmasked = self.mask(masked, seed);
        let salt = &unmasked[unmasked.len().saturating_sub(self.salt_length())..];
        self.block(message, salt, bits).is_some_and(|expected| expected == block)
    }

    /// Applies MGF1, which undoes itself.
    fn mask(&self, bytes: &[u8], seed: &[u8]) -> Vec<u8> {
        let round = |counter: u32| digest(self.hash, &[seed, &counter.to_be_bytes()].concat()).as_ref().to_vec();
        bytes.iter().zip((0..).flat_map(round)).map(|(byte, mask)| byte ^ mask).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_matches_only_its_message_and_only_as_it_is() {
        for (padding, bits) in PADDINGS.iter().flat_map(|padding| [1024, 1025, 2047].map(|bits| (padding, bits))) {
            let Some(block) = padding.block(b"message", &vec![7; padding.salt_length()], bits) else {
                assert_eq!((padding.scheme, bits < 2047), (RSA_PSS_SHA512, true));
                assert!(!padding.matches(&vec![0; bits.div_ceil(8)], b"message", bits));
                continue;
            };
            assert!(padding.matches(&block, b"message", bits));
            assert!(!padding.matches(&block, b"another", bits));
            for bit in 0..block.len() * 8 {
                let mut changed = block.clone();
                changed[bit / 8] ^= 1 << (bit % 8);
                assert!(!padding.matches(&changed, b"message", bits), "{:?}, {bits} bits, bit {bit}", padding.scheme);
            }
        }
    }
}
