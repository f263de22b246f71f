//! `delete`, `deleteMany` and `deleteAll`.

use std::slice;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::{scope::spans_namespaces, send, urls};
use crate::{
    binding::{
        label,
        options::{delete_fields, invoke_with, request_fields},
    },
    js::{Error, Result, Value},
};

/// Enough to keep a server busy, and too few to run into its rate limits.
const DELETES_AT_ONCE: usize = 64;

pub async fn delete(this: Value, target: Value, options: Value) -> Result<Value> {
    let url = urls::for_resource_or_name(this.clone(), target)?;
    send(&this, "delete", &[url, options]).await
}

pub async fn delete_many(this: Value, options: Value) -> Result<Value> {
    let selectors = label::query(&options.record("options")?)?;
    if !selectors.iter().any(|(_, text)| text.contains(char::is_alphanumeric)) {
        return Err(Error::type_error(
            "deleteMany() needs a labelSelector or fieldSelector with a condition; to delete everything, call deleteAll()",
        ));
    }
    delete_selected(&this, options).await
}

pub async fn delete_all(this: Value, options: Value) -> Result<Value> {
    options.optional("options", Value::record)?;
    // The server refuses a collection delete across namespaces. Single deletes must not get around that.
    if spans_namespaces(&this)? && !this.get("supportsCollectionDeletion")?.is_truthy() {
        return Err(Error::type_error("deleteAll() works in one namespace: call namespace() first"));
    }
    delete_selected(&this, options).await
}

/// Deletes what `options` selects, which is everything if it has no selector.
async fn delete_selected(this: &Value, options: Value) -> Result<Value> {
    if this.get("supportsCollectionDeletion")?.is_truthy() {
        return send(this, "delete", &[urls::base(this)?.into(), options]).await;
    }
    let fields = [delete_fields(&options)?, request_fields(&options)?].concat();
    let each = if fields.is_empty() { Value::Undefined } else { Value::object(fields)? };
    let resources = this.invoke("list", slice::from_ref(&options))?.await?.list("the result of list()")?;
    let delete = async |resource: Value| match invoke_with(this, "delete", &resource, &each)?.await {
        Err(error) if error.status_code() != Some(404) => Err(error),
        _ => Ok(()),
    };
    stream::iter(resources).map(Ok).try_for_each_concurrent(DELETES_AT_ONCE, delete).await?;
    Ok(Value::Undefined)
}
