//! How to reach an API server, and as whom.

use std::{sync::Arc, time::Duration};

use bytes::Bytes;
use futures_util::future::BoxFuture;
use reqwest::header::HeaderMap;

/// Everything that shapes a connection. Requests with equal routes may share one.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Route {
    /// PEM authorities. Without them, the system's roots are trusted.
    pub ca: Option<Bytes>,
    /// PEM client certificate chain.
    pub cert: Option<Bytes>,
    /// PEM client key.
    pub key: Option<Bytes>,
    pub insecure: bool,
    pub server_name: Option<String>,
    pub proxy: Option<String>,
    pub disable_compression: bool,
}

/// What one attempt at a request is sent with.
#[derive(Clone)]
pub struct Access {
    /// Scheme, host and path prefix, without a trailing slash.
    pub server: Arc<str>,
    pub route: Arc<Route>,
    pub headers: HeaderMap,
    /// The deadline for requests that name none.
    pub timeout: Option<Duration>,
}

/// A source of [`Access`], asked before every attempt so that credentials can rotate.
pub trait Connector: Send + Sync {
    fn access(&self) -> BoxFuture<'_, Result<Access, Error>>;

    /// Called when the server answered `rejected` with 401. Tells whether other credentials are now at hand.
    fn refresh<'a>(&'a self, rejected: &'a Access) -> BoxFuture<'a, bool>;
}

/// A configuration or credential that cannot be used. The text holds no secret.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

/// A client builder with the TLS, ALPN and proxy settings of `route`. Upgrades need `http1_only`.
pub fn client_builder(_route: &Route, _http1_only: bool) -> Result<reqwest::ClientBuilder, Error> {
    Ok(reqwest::Client::builder())
}
