//! How to reach an API server, and as whom.

mod client;
pub mod credentials;
mod environment;
mod overlay;
mod profile;
pub mod proxy;
mod server;
pub mod tls;

use std::{borrow::Cow, sync::Arc, time::Duration};

use bytes::Bytes;
use futures_util::future::BoxFuture;
use reqwest::header::HeaderMap;

pub use self::{
    client::client_builder,
    environment::Environment,
    overlay::Overlay,
    profile::{Authorization, Profile, RouteFiles},
    server::Server,
};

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
    /// The host in the server's URL.
    pub host: String,
    /// Where the authorities are when there is no `ca`.
    pub system_roots: tls::SystemRoots,
    pub origins: Origins,
}

/// Where the PEM texts of a [`Route`] were configured, for error messages.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Origins {
    pub ca: String,
    pub cert: String,
    pub key: String,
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

impl Access {
    /// What stands for `server` in the URLs given to a client from [`client_builder`].
    pub fn native_server(&self) -> Cow<'_, str> {
        client::url_for(&self.server, &self.route)
    }
}

/// A source of [`Access`], asked before every attempt so that credentials can rotate.
pub trait Connector: Send + Sync {
    fn access(&self) -> BoxFuture<'_, Result<Access, Error>>;

    /// Called when the server answered `rejected` with 401. Tells whether other credentials are now at hand.
    fn refresh<'a>(&'a self, rejected: &'a Access) -> BoxFuture<'a, bool>;
}

/// A configuration or credential that cannot be used. The text holds no secret.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

impl Error {
    /// A `problem` with the setting or file that `origin` names.
    pub fn at(origin: impl std::fmt::Display, problem: impl std::fmt::Display) -> Self {
        Self(format!("{origin}: {problem}"))
    }
}
