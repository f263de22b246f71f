//! `ResourceClient` and `NamespacedResourceClient`.
//!
//! Each function takes the JS object as `this` and reaches everything through it, so overrides, spies and fake REST
//! clients see every call.

mod apply;
mod delete;
mod feed;
mod pages;
mod scope;
mod server_side;
mod subresources;
mod update;
mod urls;
mod wait_for;

pub use apply::{CONFLICT_BACKOFF, MAX_CONFLICTS};

use super::{
    lists::{expect_list, items},
    options::{trailing, write_url},
};
use crate::js::{Module, Result, Value};

const JSON_PATCH: &str = "application/json-patch+json";
const MERGE_PATCH: &str = "application/merge-patch+json";

pub fn define(module: &mut Module) {
    module.function("initialize", urls::initialize);
    module.function("initializeNamespaced", urls::initialize_namespaced);
    module.function("urlForResource", urls::for_resource);
    module.function("urlForNamespacedResource", urls::for_namespaced_resource);
    module.function("urlForResourceOrName", urls::for_resource_or_name);
    module.task("list", list);
    module.task("get", get);
    module.task("put", put);
    module.task("post", post);
    module.task("postNamespaced", post_namespaced);
    module.task("patch", patch);
    module.task("apply", apply::apply);
    module.task("delete", delete::delete);
    module.task("deleteMany", delete::delete_many);
    module.task("watch", watch);
    module.function("listWatch", list_watch);
    module.task("serverSideApply", server_side::server_side_apply);
    module.task("putStatus", subresources::put_status);
    module.task("patchStatus", subresources::patch_status);
    module.task("scale", subresources::scale);
    module.task("requestToken", subresources::request_token);
    module.task("update", update::update);
    module.task("page", pages::page);
    module.task("listMetadata", pages::list_metadata);
    module.task("deleteAll", delete::delete_all);
    module.task("waitFor", wait_for::wait_for);
    module.function("openEvents", feed::open_events);
    module.task("nextEvent", feed::next_event);
    module.function("readyEvent", feed::ready_event);
    module.function("closeEvents", feed::close_events);
}

/// `await this.client[verb](...arguments)`.
pub async fn send(this: &Value, verb: &str, arguments: &[Value]) -> Result<Value> {
    this.get("client")?.invoke(verb, arguments)?.await
}

async fn list(this: Value, options: Value) -> Result<Value> {
    options.optional("options", Value::record)?;
    let url = urls::base(&this)?;
    items(&expect_list(send(&this, "get", &[url.as_str().into(), options]).await?, &url)?)
}

async fn get(this: Value, name: Value, options: Value) -> Result<Value> {
    // `names.map(client.get, client)` passes an index here.
    let options = if options.is_object() { options } else { Value::Undefined };
    send(&this, "get", &trailing([urls::for_name(&this, &name)?.into()], &options)).await
}

async fn put(this: Value, resource: Value, options: Value) -> Result<Value> {
    let url = this.invoke("urlForResource", &[resource.record("resource")?])?;
    send(&this, "put", &trailing([write_url(url, &options)?, resource], &options)).await
}

async fn post(this: Value, resource: Value, options: Value) -> Result<Value> {
    post_to(&this, urls::base(&this)?, resource, &options).await
}

async fn post_namespaced(this: Value, resource: Value, options: Value) -> Result<Value> {
    post_to(&this, urls::collection_of(&this, &resource)?, resource, &options).await
}

async fn post_to(this: &Value, url: String, resource: Value, options: &Value) -> Result<Value> {
    send(this, "post", &trailing([write_url(url.into(), options)?, resource.record("resource")?], options)).await
}

async fn patch(this: Value, target: Value, patch: Value, kind: Value, options: Value) -> Result<Value> {
    let url = write_url(this.invoke("urlForResourceOrName", &[target])?, &options)?;
    if kind.as_str() == Some(JSON_PATCH) {
        patch.list("patch")?;
    } else {
        patch.record("patch")?;
    }
    send(&this, "patch", &trailing([url, patch, kind], &options)).await
}

async fn watch(this: Value, handler: Value, on_error: Value, options: Value) -> Result<Value> {
    let (handler, on_error) = (handler.function("handler")?, on_error.function("errorHandler")?);
    send(&this, "watch", &[urls::base(&this)?.into(), handler, on_error, options.record("options")?]).await
}

fn list_watch(this: Value, handler: Value, on_error: Value, options: Value, metrics: Value) -> Result<Value> {
    super::list_watch::start(this.get("client")?, urls::base(&this), handler, on_error, options, metrics)
}
