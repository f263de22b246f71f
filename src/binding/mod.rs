//! What JavaScript calls. The modules named in [`load`] back a TypeScript file each, and the others serve them.

mod arguments;
mod cache;
mod cdk8s;
mod config;
mod controller;
mod dashboard;
mod decorators;
mod discovery;
mod errors;
mod informer;
mod label;
mod leader;
mod list_watch;
mod lists;
mod manifests;
mod metrics;
mod objects;
mod options;
mod pods;
mod reader;
mod resource;
mod rest;
mod secrets;
mod session;
mod sync;
mod typegen;

use napi::Env;
use napi_derive::napi;

use crate::js::{Module, RawValue};

/// The addon's one export: the functions of the module called `name`.
#[napi(catch_unwind)]
#[cfg_attr(test, allow(dead_code))]
pub fn load(env: Env, name: String) -> napi::Result<RawValue> {
    let define: fn(&mut Module) = match name.as_str() {
        "bridge" => Module::bridge,
        "cache" => cache::define,
        "cdk8s" => cdk8s::define,
        "controller" => controller::define,
        "dashboard" => dashboard::define,
        "decorators" => decorators::define,
        "discovery" => discovery::define,
        "informer" => informer::define,
        "label" => label::define,
        "leader" => leader::define,
        "listWatch" => list_watch::define,
        "manifests" => manifests::define,
        "metrics" => metrics::define,
        "pods" => pods::define,
        "objects" => objects::define,
        "resource" => resource::define,
        "rest" => rest::define,
        "sync" => sync::define,
        "typegen" => typegen::define,
        "config" => config::define,
        _ => return Err(napi::Error::from_reason(format!("the addon has no module called {name}"))),
    };
    Ok(Module::load(env, define))
}
