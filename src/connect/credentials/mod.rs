//! Tokens and certificates that can change: those in a file, and those that must be fetched.

mod issuer;
mod source;

use base64::{Engine, prelude::BASE64_STANDARD};
use reqwest::header::HeaderValue;

pub use self::{
    issuer::{Credentials, Issuer},
    source::Source,
};
use super::Error;

/// The `Authorization` header for the token that `origin` names.
pub fn bearer(token: &[u8], origin: &str) -> Result<HeaderValue, Error> {
    let mut value = HeaderValue::from_bytes(&[b"Bearer ", token.trim_ascii()].concat())
        .map_err(|_| Error::at(origin, "the token holds a line break or another control character"))?;
    value.set_sensitive(true);
    Ok(value)
}

/// The `Authorization` header for a user name and password.
pub fn basic(username: &str, password: &str) -> HeaderValue {
    let encoded = BASE64_STANDARD.encode(format!("{username}:{password}"));
    let mut value = HeaderValue::try_from(format!("Basic {encoded}")).expect("base64 is valid in a header");
    value.set_sensitive(true);
    value
}
