//! The HTTP client for a route.

use std::{borrow::Cow, net::IpAddr, time::Duration};

use reqwest::{
    ClientBuilder, Url,
    dns::{Addrs, Name, Resolve, Resolving},
    redirect,
};

use super::{Error, Route, proxy, tls};

/// As in client-go.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

/// A client builder with the TLS, ALPN and proxy settings of `route`. Upgrades need `http1_only`.
///
/// URLs for this client start with [`Access::native_server`](super::Access::native_server).
pub fn client_builder(route: &Route, http1_only: bool) -> Result<ClientBuilder, Error> {
    let mut tls = tls::client_config(route)?;
    tls.alpn_protocols = if http1_only { vec![b"http/1.1".into()] } else { vec![b"h2".into(), b"http/1.1".into()] };

    let mut builder = reqwest::Client::builder()
        .tls_backend_preconfigured(tls)
        .redirect(redirect::Policy::none())
        .gzip(!route.disable_compression)
        .connect_timeout(CONNECT_TIMEOUT)
        .no_proxy();
    if http1_only {
        builder = builder.http1_only();
    }
    if let Some(url) = &route.proxy {
        // reqwest would hand the address to TLS with its brackets, and fail with "Invalid Server Name".
        if route.host.contains(':') {
            let problem = "an IPv6 address cannot be reached through a proxy; use a host name, or add it to NO_PROXY";
            return Err(Error::at(format!("the server [{}]", route.host), problem));
        }
        builder = builder.proxy(proxy::parse(url, "the proxy in HTTPS_PROXY or HTTP_PROXY")?);
    }
    if announced_name(route).is_some() {
        builder = builder.dns_resolver(ResolveAs(route.host.clone()));
    }
    Ok(builder)
}

/// The name to announce in the handshake (SNI) in place of the server's host.
///
/// reqwest announces the host of the URL, so the name goes there and is resolved as the real host. A proxy would
/// be asked for that name too, so behind one it is only used to verify the certificate.
fn announced_name(route: &Route) -> Option<&str> {
    let name = route.server_name.as_deref()?;
    (route.proxy.is_none() && name.parse::<IpAddr>().is_err()).then_some(name)
}

pub(super) fn url_for<'a>(server: &'a str, route: &Route) -> Cow<'a, str> {
    let renamed = announced_name(route).and_then(|name| {
        let mut url = Url::parse(server).ok().filter(|url| url.scheme() == "https")?;
        url.set_host(Some(name)).ok()?;
        // A name such as `0x7f` is read as an address, which would bypass the resolver.
        url.domain()?;
        Some(url.as_str().trim_end_matches('/').to_owned())
    });
    renamed.map_or(Cow::Borrowed(server), Cow::Owned)
}

/// Answers every lookup with the addresses of one host.
struct ResolveAs(String);

impl Resolve for ResolveAs {
    fn resolve(&self, _: Name) -> Resolving {
        let host = self.0.clone();
        Box::pin(async move { Ok(Box::new(tokio::net::lookup_host((host, 0)).await?) as Addrs) })
    }
}
