//! The connector for a request whose settings come from the caller's own code.

use std::{sync::Arc, time::Duration};

use bytes::Bytes;
use futures_util::{FutureExt, future::BoxFuture};
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderName, HeaderValue};

use super::{Access, Connector, Environment, Error, Profile, Server, proxy};

/// What a custom configuration asked for.
#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Overrides {
    server: String,
    headers: Vec<(String, String)>,
    ca: Option<String>,
    cert: Option<String>,
    key: Option<String>,
    reject_unauthorized: Option<bool>,
    servername: Option<String>,
    /// Empty for a direct connection.
    proxy: Option<String>,
    timeout_ms: Option<f64>,
    /// Whether it left the credentials of the configuration that it builds on as they were.
    keeps_credentials: bool,
    environment: Environment,
}

/// [`Overrides`], on top of the profile that the custom configuration extends or wraps, if there is one.
pub struct Overlay {
    access: Access,
    credentials: Option<Arc<Profile>>,
}

impl Overlay {
    pub fn new(overrides: Overrides, base: Option<Arc<Profile>>) -> Result<Self, Error> {
        let server = Server::parse(&overrides.server, "apiServerURL")?;
        let mut route = server.route(&overrides.environment);
        let mut headers = HeaderMap::new();
        if let Some(base) = &base {
            headers.clone_from(&base.headers);
            if base.server == server.base {
                route.clone_from(&*base.route.current()?);
            }
        }

        for (name, pem, setting, origin) in [
            ("ca", overrides.ca, &mut route.ca, &mut route.origins.ca),
            ("cert", overrides.cert, &mut route.cert, &mut route.origins.cert),
            ("key", overrides.key, &mut route.key, &mut route.origins.key),
        ] {
            let pem = pem.filter(|pem| !pem.is_empty()).map(Bytes::from);
            if *setting != pem {
                *setting = pem;
                *origin = format!("the option {name} of the client configuration");
            }
        }
        route.insecure = overrides.reject_unauthorized.map_or(overrides.environment.disables_verification(), |it| !it);
        route.server_name = overrides.servername.filter(|name| !name.is_empty());
        match overrides.proxy {
            Some(none) if none.is_empty() => route.proxy = None,
            Some(url) => {
                proxy::parse(&url, "the option proxy of the client configuration")?;
                route.proxy = Some(url);
            }
            None => {}
        }

        headers.extend(server.authorization.map(|value| (AUTHORIZATION, value)));
        headers.extend(header_map(overrides.headers)?);
        let timeout = overrides.timeout_ms.and_then(|ms| Duration::try_from_secs_f64(ms / 1000.0).ok());
        Ok(Self {
            access: Access { server: server.base, route: Arc::new(route), headers, timeout },
            credentials: base.filter(|_| overrides.keeps_credentials),
        })
    }

    /// Whether verifying the server takes the system's roots.
    pub fn needs_system_roots(&self) -> bool {
        self.access.server.starts_with("https:") && self.access.route.ca.is_none() && !self.access.route.insecure
    }
}

fn header_map(pairs: Vec<(String, String)>) -> Result<HeaderMap, Error> {
    let mut headers = HeaderMap::new();
    for (name, value) in pairs {
        let refusal = |problem| Error::at(format!("the header {name:?} of the client configuration"), problem);
        let key = HeaderName::try_from(&name).map_err(|_| refusal("not a valid name"))?;
        let mut value =
            HeaderValue::try_from(value.trim()).map_err(|_| refusal("the value holds a control character"))?;
        value.set_sensitive(true);
        headers.try_append(key, value).map_err(|_| refusal("too many headers"))?;
    }
    Ok(headers)
}

impl Connector for Overlay {
    fn access(&self) -> BoxFuture<'_, Result<Access, Error>> {
        let access = self.access.clone();
        match &self.credentials {
            Some(profile) => profile.authenticate(access).boxed(),
            None => std::future::ready(Ok(access)).boxed(),
        }
    }

    fn refresh<'a>(&'a self, rejected: &'a Access) -> BoxFuture<'a, bool> {
        match &self.credentials {
            Some(profile) => profile.replace(rejected, self).boxed(),
            None => std::future::ready(false).boxed(),
        }
    }
}
