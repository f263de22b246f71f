//! The address of an API server.

use std::sync::Arc;

use percent_encoding::percent_decode_str;
use reqwest::{Url, header::HeaderValue};

use super::{Environment, Error, Route, credentials, tls::SystemRoots};

/// A server URL, with any user name and password set apart so that they reach no message.
pub struct Server {
    /// Scheme, host and path prefix, without a trailing slash.
    pub base: Arc<str>,
    pub url: Url,
    pub authorization: Option<HeaderValue>,
}

impl Server {
    /// Reads the URL that `origin` names. As for kubectl, one without a scheme means plain HTTP.
    pub fn parse(text: &str, origin: &str) -> Result<Self, Error> {
        let text = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
        let mut url = Url::parse(&text).map_err(|cause| Error::at(origin, format!("not a URL ({cause})")))?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(Error::at(origin, "the URL must start with https:// or http://"));
        }
        let decode = |part| percent_decode_str(part).decode_utf8_lossy();
        let authorization = (!url.username().is_empty() || url.password().is_some())
            .then(|| credentials::basic(&decode(url.username()), &decode(url.password().unwrap_or_default())));

        // Parsing drops a default port and changes case; callers who compare URLs expect their own spelling.
        let is_plain = authorization.is_none() && !text.contains(['?', '#', ' ', '\t', '\r', '\n']);
        url.set_query(None);
        url.set_fragment(None);
        let _ = url.set_username("").and(url.set_password(None));
        let base = if is_plain { &text } else { url.as_str() }.trim_end_matches('/').into();
        Ok(Self { base, url, authorization })
    }

    pub fn is_tls(&self) -> bool {
        self.url.scheme() == "https"
    }

    /// The route to this server when only the environment has a say.
    pub fn route(&self, environment: &Environment) -> Route {
        Route {
            host: self.url.host_str().unwrap_or_default().trim_matches(['[', ']']).to_owned(),
            proxy: super::proxy::from_environment(&self.url, environment),
            system_roots: SystemRoots::new(environment),
            ..Route::default()
        }
    }
}
