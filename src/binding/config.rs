//! The config classes, and the connector that serves a request.

use std::{path::Path, rc::Rc, sync::Arc};

use serde::de::DeserializeOwned;

use crate::{
    connect::{self, Connector, Environment, Overlay, Profile, tls::BUNDLED_ROOTS},
    js::{Error, Module, Result, Value, host},
    kubeconfig::{self, Context},
};

pub fn define(module: &mut Module) {
    module.function("parse", parse);
    module.function("load", load);
    module.function("inCluster", in_cluster);
    module.function("describe", describe);
    module.function("profile", profile);
    module.function("authorization", authorization);
    module.function("tlsOptions", tls_options);
}

/// The connector for one request with `config`, which is any `IKubernetesClientConfig`.
pub fn connector_for(config: &Value, method: &str, path: &str, watch: bool) -> Result<Arc<dyn Connector>> {
    let settings = host::call("connectionSettings", &[config.clone(), method.into(), path.into(), watch.into()])?;
    if let Some(profile) = settings.downcast::<Arc<Profile>>() {
        return Ok(Arc::<Profile>::clone(&profile));
    }
    let base = settings.get("base")?.downcast().map(Rc::unwrap_or_clone);
    let overlay = Overlay::new(from_js(&settings.get("overrides")?)?, base).map_err(thrown)?;
    if overlay.needs_system_roots() {
        provide_bundled_roots()?;
    }
    Ok(Arc::new(overlay))
}

fn parse(contents: Value, path: Value) -> Result<Value> {
    let contents = match contents.to_bytes()? {
        Some(bytes) => bytes,
        None => contents.string("the kubeconfig file")?.into_bytes(),
    };
    to_js(&kubeconfig::from_file(&contents, Path::new(path.str("kubeconfigFile")?)).map_err(thrown)?)
}

fn load(options: Value, environment: Value) -> Result<Value> {
    for option in ["path", "context", "serviceAccountDirectory"] {
        options.field(option, Value::string)?;
    }
    to_js(&kubeconfig::load(&from_js(&options)?, &from_js(&environment)?).map_err(thrown)?)
}

fn in_cluster(environment: Value, directory: Value, namespace: Value, token: Value) -> Result<Value> {
    let directory = Path::new(directory.str("serviceAccountDirectory")?);
    to_js(&kubeconfig::in_cluster(&from_js(&environment)?, directory, namespace.str("namespace")?, token.as_str()))
}

fn describe(kubeconfig: Value) -> Result<Value> {
    let context = Context::current(from_js(&kubeconfig)?).map_err(thrown)?;
    Value::object([("apiServerURL", (*context.server.base).into()), ("namespace", context.namespace.into())])
}

fn profile(kubeconfig: Value, server_url: Value, environment: Value) -> Result<Value> {
    let environment: Environment = from_js(&environment)?;
    let context = Context::current(from_js(&kubeconfig)?).map_err(thrown)?;
    let profile = context.profile(server_url.str("apiServerURL")?, &environment).map_err(thrown)?;
    if profile.may_need_system_roots() {
        provide_bundled_roots()?;
    }
    Value::external(Rc::new(Arc::new(profile)))
}

fn authorization(profile: Value) -> Result<Value> {
    let header = profile_in(&profile)?.authorization.current().map_err(thrown)?;
    Ok(header.map(|header| String::from_utf8_lossy(header.as_bytes()).into_owned()).into())
}

fn tls_options(profile: Value) -> Result<Value> {
    let route = profile_in(&profile)?.route.current().map_err(thrown)?;
    let mut options = Vec::new();
    for (name, pem) in [("ca", &route.ca), ("cert", &route.cert), ("key", &route.key)] {
        options.extend(pem.as_deref().map(Value::buffer).transpose()?.map(|pem| (name, pem)));
    }
    options.extend(route.server_name.as_deref().map(|name| ("servername", name.into())));
    options.extend(route.insecure.then(|| ("rejectUnauthorized", false.into())));
    Value::object(options)
}

fn profile_in(state: &Value) -> Result<Arc<Profile>> {
    state.downcast().map(Rc::unwrap_or_clone).ok_or_else(|| state.mismatch("the profile", "native state"))
}

fn provide_bundled_roots() -> Result<()> {
    if BUNDLED_ROOTS.get().is_none() {
        let roots = host::call("rootCertificates", &[])?.string("tls.rootCertificates")?;
        BUNDLED_ROOTS.get_or_init(|| roots);
    }
    Ok(())
}

/// serde's own message is left out, since it can quote a credential.
fn from_js<T: DeserializeOwned>(value: &Value) -> Result<T> {
    serde_json::from_str(&host::stringify(value)?.unwrap_or_default())
        .map_err(|_| Error::type_error("the configuration holds ill-formed text, or is nested over 128 levels deep"))
}

fn to_js(value: &serde_json::Value) -> Result<Value> {
    host::parse(value.to_string())
}

fn thrown(error: connect::Error) -> Error {
    Error::new(error)
}
