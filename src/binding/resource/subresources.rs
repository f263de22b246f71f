//! `putStatus`, `patchStatus`, `scale` and `requestToken`.

use super::{JSON_PATCH, MERGE_PATCH, scope::needing_namespace, send};
use crate::{
    binding::options::{trailing, write_url},
    js::{Error, Result, Value},
};

fn url_of(this: &Value, target: Value, subresource: &str, options: &Value) -> Result<Value> {
    let object = this.invoke("urlForResourceOrName", &[target])?;
    write_url(format!("{}/{subresource}", object.str("url")?).into(), options)
}

/// The first of `arguments` is the URL.
async fn write<const N: usize>(this: &Value, verb: &str, arguments: [Value; N], options: &Value) -> Result<Value> {
    let arguments = trailing(arguments, options);
    needing_namespace(this, &arguments[0], options, send(this, verb, &arguments)).await
}

pub async fn put_status(this: Value, resource: Value, options: Value) -> Result<Value> {
    let url = url_of(&this, resource.record("resource")?, "status", &options)?;
    write(&this, "put", [url, resource], &options).await
}

pub async fn patch_status(this: Value, target: Value, patch: Value, options: Value) -> Result<Value> {
    let url = url_of(&this, target, "status", &options)?;
    let kind = if patch.is_array()? { JSON_PATCH } else { MERGE_PATCH };
    // The server would answer with success, and store nothing.
    if kind == MERGE_PATCH && matches!(patch.record("patch")?.get("status")?, Value::Undefined) {
        return Err(Error::type_error("the patch has no status: write it as { status: { ... } }"));
    }
    write(&this, "patch", [url, patch, kind.into()], &options).await
}

pub async fn scale(this: Value, target: Value, replicas: Value, options: Value) -> Result<Value> {
    let url = url_of(&this, target, "scale", &options)?;
    let count = replicas.amount("replicas")?;
    // `Infinity` would be sent as `null`, which scales to zero.
    if count.fract() != 0.0 || count > f64::from(i32::MAX) {
        return Err(Error::type_error(format!("replicas must be a whole number below 2^31, got {count}")));
    }
    let patch = Value::object([("spec", Value::object([("replicas", replicas)])?)])?;
    write(&this, "patch", [url, patch, MERGE_PATCH.into()], &options).await
}

pub async fn request_token(this: Value, target: Value, spec: Value, options: Value) -> Result<Value> {
    let url = url_of(&this, target, "token", &options)?;
    let body = Value::object([
        ("apiVersion", "authentication.k8s.io/v1".into()),
        ("kind", "TokenRequest".into()),
        ("spec", spec.optional("spec", Value::record)?.map_or_else(|| Value::object([]), Ok)?),
    ])?;
    write(&this, "post", [url, body], &options).await
}
