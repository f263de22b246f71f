//! Finalizers, which keep a deleted object until its controller has cleaned up.

use super::{elements_at, patch_confirmed, patch_latest};
use crate::js::{Result, Value};

pub fn is_being_deleted(object: &Value) -> Result<bool> {
    Ok(object.at(&["metadata", "deletionTimestamp"])?.is_truthy())
}

/// Whether `object` has the finalizer, and its others.
fn split(object: &Value, finalizer: &Value) -> Result<(bool, Vec<Value>)> {
    let (all, finalizer) = (elements_at(object, &["metadata", "finalizers"])?, finalizer.str("finalizer")?);
    let (own, others): (Vec<_>, _) = all.into_iter().partition(|name| name.as_str() == Some(finalizer));
    Ok((!own.is_empty(), others))
}

fn patch_of(finalizers: impl IntoIterator<Item = Value>) -> Result<Value> {
    Value::object([("metadata", Value::object([("finalizers", Value::array(finalizers)?)])?)])
}

fn patch_adding(object: &Value, finalizer: &Value) -> Result<Option<Value>> {
    let (has_it, others) = split(object, finalizer)?;
    (!has_it).then(|| patch_of(others.into_iter().chain([finalizer.clone()]))).transpose()
}

pub async fn add(client: Value, object: Value, finalizer: Value, options: Value) -> Result<Value> {
    patch_confirmed(&client, "patchMerge", object, &options, |object| patch_adding(object, &finalizer)).await
}

pub async fn remove(client: Value, object: Value, finalizer: Value, options: Value) -> Result<()> {
    let edit = |object: &Value| {
        let (has_it, others) = split(object, &finalizer)?;
        has_it.then(|| patch_of(others)).transpose()
    };
    match patch_confirmed(&client, "patchMerge", object, &options, edit).await {
        Err(error) if error.status_code() != Some(404) => Err(error),
        _ => Ok(()),
    }
}

/// One reconcile of `withFinalizer`.
pub async fn reconcile(client: Value, finalizer: Value, steps: Value, object: Value, context: Value) -> Result<Value> {
    let options = Value::object([("signal", context.get("signal")?)])?;
    // The server takes no new finalizer once the deletion has begun.
    let edit = |object: &Value| if is_being_deleted(object)? { Ok(None) } else { patch_adding(object, &finalizer) };
    let object = match patch_latest(&client, "patchMerge", object, &options, edit).await {
        Err(error) if error.status_code() == Some(404) => return Ok(Value::Undefined),
        outcome => outcome?,
    };
    if !is_being_deleted(&object)? {
        return steps.invoke("apply", &[object, context])?.await;
    }
    if !split(&object, &finalizer)?.0 {
        return Ok(Value::Undefined);
    }
    let result = steps.invoke("cleanup", &[object.clone(), context])?.await?;
    if result.get("requeueAfterMs")?.is_nullish() {
        remove(client, object, finalizer, options).await?;
    }
    Ok(result)
}
