//! Whether a client's kind needs a namespace, and whether a call has one.

use crate::{
    binding::{
        discovery::{Discovery, Resource},
        options::request_options,
    },
    js::{Error, Result, Value},
};

/// Whether `this` is a namespaced client that `namespace()` has not narrowed.
pub fn spans_namespaces(this: &Value) -> Result<bool> {
    Ok(this.get("allNamespaces")?.is_function() && !this.get("ns")?.is_truthy())
}

/// The outcome of `call`, which is about the object at `url`, with a `TypeError` for a missing namespace.
///
/// This is not checked beforehand, because a namespaced client may stand for a cluster-scoped custom kind.
pub async fn needing_namespace(
    this: &Value,
    url: &Value,
    options: &Value,
    call: impl Future<Output = Result<Value>>,
) -> Result<Value> {
    let outcome = call.await;
    // Who has rights in one namespace only gets a 403.
    let is_miss = outcome.as_ref().is_err_and(|error| matches!(error.status_code(), Some(403 | 404)));
    if is_miss
        && spans_namespaces(this)?
        && !url.str("url")?.contains("/namespaces/")
        && let Ok(Some(Resource { kind, namespaced: true, .. })) = discover(this, options).await
    {
        return Err(Error::type_error(format!(
            "the {kind} has no namespace: call namespace() first, or pass an object with metadata.namespace"
        )));
    }
    outcome
}

/// What discovery has on the client's kind.
pub async fn discover(this: &Value, options: &Value) -> Result<Option<Resource>> {
    let api_base = this.get("apiBaseURL")?.string("apiBaseURL")?;
    let plural = this.get("resourceBaseURL")?.string("resourceBaseURL")?;
    Discovery::of(&this.get("client")?, &request_options(options)?)?.find_plural(&api_base, &plural).await
}
