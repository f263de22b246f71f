//! The current context of a kubeconfig, and the connection that it describes.

use serde_json::Value;

use super::{Dialect, Section, user::User};
use crate::connect::{Environment, Error, Profile, Route, RouteFiles, Server, proxy};

pub struct Context {
    pub server: Server,
    pub namespace: String,
    root: Section,
    entry: Section,
    cluster: Section,
}

impl Context {
    /// Looks up the current context and its cluster. Credentials are not looked at yet.
    pub fn current(kubeconfig: Value) -> Result<Self, Error> {
        let place = kubeconfig["origin"].as_str().unwrap_or("the kubeconfig").to_owned();
        let mut root = Section::root(kubeconfig, place.clone());
        if root.raw("dialect") != "kubectl" {
            root.dialect = Dialect::Compatible;
        }
        let name = root.raw("current-context");
        let entry = root.entry("context", name).ok_or_else(|| match root.text("current-context") {
            Ok(None) => root.fault("current-context", "is not set"),
            _ => Error(format!("there is no context {name} in {place}")),
        })?;
        let name = entry.raw("cluster");
        let cluster = root.entry("cluster", name);
        let cluster = cluster.ok_or_else(|| entry.fault("cluster", format!("there is no cluster {name}")))?;
        Ok(Self {
            server: Server::parse(&cluster.required("server")?, &cluster.origin("server"))?,
            namespace: entry.text("namespace")?.unwrap_or_else(|| "default".to_owned()),
            root,
            entry,
            cluster,
        })
    }

    /// The connector for this context, sending to `server_url` where that is not the cluster's.
    pub fn profile(mut self, server_url: &str, environment: &Environment) -> Result<Profile, Error> {
        if *self.server.base != *server_url {
            self.server = Server::parse(server_url, "apiServerURL")?;
        }
        let ca = self.cluster.source("certificate-authority")?;
        let route = self.route(ca.is_some(), environment)?;
        let mut user = self.user(environment)?;
        if user.issuer.is_none() && user.authorization.fixed.is_none() {
            user.authorization.fixed = self.server.authorization;
        }
        Ok(Profile {
            server: self.server.base,
            route: RouteFiles::new(route, ca, user.cert, user.key),
            headers: user.impersonation,
            authorization: user.authorization,
            issuer: user.issuer,
        })
    }

    fn route(&self, has_ca: bool, environment: &Environment) -> Result<Route, Error> {
        let cluster = &self.cluster;
        let mut route = self.server.route(environment);
        route.server_name = cluster.text("tls-server-name")?;
        route.disable_compression = cluster.flag("disable-compression")?;
        if let Some(url) = cluster.text("proxy-url")? {
            proxy::parse(&url, &cluster.origin("proxy-url"))?;
            route.proxy = Some(url);
        }
        let skips_verification = cluster.flag("insecure-skip-tls-verify")?;
        if skips_verification && has_ca && self.server.is_tls() {
            cluster.conflict("insecure-skip-tls-verify", "a certificate-authority")?;
        }
        route.insecure = skips_verification && !has_ca
            || cluster.dialect == Dialect::Compatible && environment.disables_verification();
        Ok(route)
    }

    fn user(&self, environment: &Environment) -> Result<User, Error> {
        let name = self.entry.raw("user");
        match self.root.entry("user", name) {
            Some(user) if user.dialect == Dialect::Kubectl && !self.server.is_tls() => User::anonymous(&user),
            Some(user) => User::new(&user, name.as_str().unwrap_or_default(), &self.cluster, environment),
            None if self.entry.text("user")?.is_none() || !self.server.is_tls() => Ok(User::default()),
            None => Err(self.entry.fault("user", format!("there is no user {name}"))),
        }
    }
}
