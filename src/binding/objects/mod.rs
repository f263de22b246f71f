//! What reconcilers do to objects again and again: finalizers, owner references, conditions and Events.

pub mod conditions;
mod events;
pub mod finalizers;
pub mod owners;

use jiff::Timestamp;

use super::{
    arguments::expect_client,
    errors::api_error,
    resource::{CONFLICT_BACKOFF, MAX_CONFLICTS},
};
use crate::js::{self, Module, Result, Value};

const VERSION: &[&str] = &["metadata", "resourceVersion"];

pub fn define(module: &mut Module) {
    module.task("addFinalizer", finalizers::add);
    module.task("removeFinalizer", finalizers::remove);
    module.task("reconcileWithFinalizer", finalizers::reconcile);
    module.function("withOwner", owners::with_owner);
    module.function("getCondition", conditions::get);
    module.function("setCondition", conditions::set);
    module.task("patchCondition", conditions::patch);
    module.function("createEventLedger", events::create);
    module.task("recordEvent", events::record);
}

/// The time as the API writes it.
fn timestamp() -> Value {
    format!("{:.0}", Timestamp::now()).into()
}

fn metadata_of(object: &Value, name: &str) -> Result<Value> {
    object.record(name)?.get("metadata")?.record(&format!("{name}.metadata"))
}

/// The elements of an array that may be missing.
fn elements_at(object: &Value, path: &[&str]) -> Result<Vec<Value>> {
    Ok(object.at(path)?.optional(&path.join("."), Value::list)?.unwrap_or_default())
}

/// `client`, narrowed to a namespace if there is one.
pub fn scoped(client: &Value, namespace: Value) -> Result<Value> {
    if namespace.is_truthy() { client.invoke("namespace", &[namespace]) } else { Ok(client.clone()) }
}

/// Sends the merge patch that `edit` makes of `object`, if any, with `client[method]`, and returns the result.
///
/// A merge patch replaces whole lists, so it names the version that it was made from. An object from a cache is often
/// behind: after a conflict the patch is made anew from the server's.
pub async fn patch_latest(
    client: &Value,
    method: &str,
    object: Value,
    options: &Value,
    edit: impl Fn(&Value) -> Result<Option<Value>>,
) -> Result<Value> {
    expect_client(client, method)?;
    metadata_of(&object, "object")?;
    let (mut current, mut conflicts) = (object.clone(), 0);
    loop {
        let Some(patch) = edit(&current)? else { return Ok(current) };
        let version = current.at(VERSION)?;
        version.str("object.metadata.resourceVersion")?;
        patch.set("metadata", patch.get("metadata")?.with([("resourceVersion", version)])?)?;
        match client.invoke(method, &[current, patch, options.clone()])?.await {
            Err(error) if error.status_code() == Some(409) && conflicts < MAX_CONFLICTS => conflicts += 1,
            outcome => return outcome,
        }
        if conflicts > 1 {
            js::abortable(&options.get("signal")?, js::sleep(CONFLICT_BACKOFF.delay(conflicts))).await?;
        }
        current = read_again(client, &object, options).await?;
    }
}

/// Like [`patch_latest`], but only the server's object can show that there is nothing to write: `object` may predate
/// the caller's own last write. Returns `object` itself if it is current and needs no patch.
async fn patch_confirmed(
    client: &Value,
    method: &str,
    mut object: Value,
    options: &Value,
    edit: impl Fn(&Value) -> Result<Option<Value>>,
) -> Result<Value> {
    if edit(&object)?.is_none() {
        let latest = read_again(client, &object, options).await?;
        if edit(&latest)?.is_some() || !latest.at(VERSION)?.is(&object.at(VERSION)?)? {
            object = latest;
        }
    }
    patch_latest(client, method, object, options, edit).await
}

/// The server's state of `object`. A namesake counts as a 404.
async fn read_again(client: &Value, object: &Value, options: &Value) -> Result<Value> {
    expect_client(client, "get")?;
    let metadata = metadata_of(object, "object")?;
    let (name, uid) = (metadata.get("name")?, metadata.get("uid")?);
    let latest = scoped(client, metadata.get("namespace")?)?.invoke("get", &[name.clone(), options.clone()])?.await?;
    if latest.is_nullish() || (uid.is_truthy() && !latest.at(&["metadata", "uid"])?.is(&uid)?) {
        return Err(api_error(404, &format!("{:?} has been deleted", name.str("name")?), Some("NotFound")));
    }
    Ok(latest)
}
