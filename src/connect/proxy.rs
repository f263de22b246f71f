//! Which proxy serves a URL, by the rules that kubectl follows.

use std::net::IpAddr;

use ipnet::IpNet;
use reqwest::{Proxy, Url};

use super::{Environment, Error};

/// The proxy that `HTTPS_PROXY` or `HTTP_PROXY` names for `url`, unless the host is local or in `NO_PROXY`.
pub fn from_environment(url: &Url, environment: &Environment) -> Option<String> {
    let variable = |name: &str| environment.get(name).or_else(|| environment.get(&name.to_lowercase()));
    let proxy = variable(if url.scheme() == "https" { "HTTPS_PROXY" } else { "HTTP_PROXY" })?;

    let host = url.host_str()?.trim_matches(['[', ']']);
    let port = url.port_or_known_default()?;
    let is_local = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.to_canonical().is_loopback());
    let exemptions = variable("NO_PROXY").unwrap_or_default().to_lowercase();
    if is_local || exemptions.split(',').any(|exemption| exempts(exemption.trim(), host, port)) {
        return None;
    }
    Some(if proxy.contains("://") { proxy.to_owned() } else { format!("http://{proxy}") })
}

/// reqwest reads `NO_PROXY` as curl does, which knows neither ports nor `*.example.com`.
fn exempts(exemption: &str, host: &str, port: u16) -> bool {
    let address = host.parse::<IpAddr>().ok();
    if let Ok(network) = exemption.parse::<IpNet>() {
        return address.is_some_and(|address| network.contains(&address));
    }
    let name = match exemption.rsplit_once(':') {
        Some((name, only_port)) if exemption.parse::<IpAddr>().is_err() => {
            if only_port.parse() != Ok(port) {
                return false;
            }
            name.trim_matches(['[', ']'])
        }
        _ => exemption,
    };
    match (name, address) {
        ("", _) => false,
        ("*", _) => true,
        (_, Some(address)) => name.parse() == Ok(address),
        _ => match name.strip_prefix("*.").or_else(|| name.strip_prefix('.')) {
            Some(parent) => host.ends_with(&format!(".{parent}")),
            None => host == name || host.ends_with(&format!(".{name}")),
        },
    }
}

/// The proxy at `url`, which `origin` names. Messages leave the URL out, since it may hold a password.
pub fn parse(url: &str, origin: &str) -> Result<Proxy, Error> {
    let invalid = || Error::at(origin, "not an http://, https:// or socks5:// URL");
    let mut url = Url::parse(url).ok().filter(Url::has_host).ok_or_else(invalid)?;
    match url.scheme() {
        "http" | "https" | "socks5h" => {}
        // kubectl lets the proxy resolve the server's name, which is often known only behind it.
        "socks5" => url.set_scheme("socks5h").map_err(|()| invalid())?,
        _ => return Err(invalid()),
    }
    Proxy::all(url).map_err(|_| invalid())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn proxy_for(url: &str, variables: &[(&str, &str)]) -> Option<String> {
        let variables = variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()));
        from_environment(&url.parse().unwrap(), &Environment(variables.collect()))
    }

    #[test]
    fn the_scheme_selects_the_variable() {
        let variables = [("https_proxy", "secure:1"), ("HTTP_PROXY", "socks5://plain:2")];
        assert_eq!(proxy_for("https://api.test", &variables).unwrap(), "http://secure:1");
        assert_eq!(proxy_for("http://api.test", &variables).unwrap(), "socks5://plain:2");
    }

    #[test]
    fn local_and_exempt_hosts_are_reached_directly() {
        for (url, exemptions, is_direct) in [
            ("https://localhost:6443", "", true),
            ("https://127.0.0.2", "", true),
            ("https://[::1]", "", true),
            ("https://api.test", "", false),
            ("https://api.test", "*", true),
            ("https://api.test", "other, API.test", true),
            ("https://a.api.test", "api.test", true),
            ("https://myapi.test", "api.test", false),
            ("https://api.test", ".api.test", false),
            ("https://a.api.test", "*.api.test", true),
            ("https://api.test", "api.test:443", true),
            ("https://api.test:6443", "api.test:443", false),
            ("https://192.0.2.1", "192.0.2.0/24", true),
            ("https://192.0.2.1", "192.0.2.128/25,2.1", false),
            ("https://192.0.2.1:6443", "192.0.2.1:6443", true),
            ("https://[2001:db8::1]", "2001:db8::1", true),
            ("https://[2001:db8::1]", "[2001:db8::1]:443", true),
        ] {
            let proxy = proxy_for(url, &[("HTTPS_PROXY", "http://proxy:1"), ("NO_PROXY", exemptions)]);
            assert_eq!(proxy.is_none(), is_direct, "{url} with NO_PROXY={exemptions}");
        }
    }
}
