//! `serverSideApply`.

use super::{
    scope::{discover, needing_namespace},
    send,
};
use crate::{
    api::apply_patch,
    binding::{
        errors::api_error,
        options::{apply_url, trailing},
        secrets,
    },
    js::{Result, Value, host},
};

pub async fn server_side_apply(this: Value, resource: Value, options: Value) -> Result<Value> {
    let url = apply_url(this.invoke("urlForResource", &[resource.record("resource")?])?, &options)?;
    let body = complete(&this, &resource, &options).await?;
    let arguments = trailing([url.clone(), body.clone(), apply_patch::CONTENT_TYPE.into()], &options);
    match needing_namespace(&this, &url, &options, send(&this, "patch", &arguments)).await {
        Err(error) if body.get("kind")?.as_str() == Some("Secret") => {
            let secret = serde_json::from_str(&host::stringify(&body)?.unwrap_or_default());
            Err(secrets::without_data(error, secret.as_ref().ok()))
        }
        outcome => outcome,
    }
}

/// Unlike other writes, this one must say what the object is, and must not have `managedFields`.
async fn complete(this: &Value, resource: &Value, options: &Value) -> Result<Value> {
    let mut changes = Vec::new();
    let api_base = this.get("apiBaseURL")?.string("apiBaseURL")?;
    if !resource.get("apiVersion")?.is_truthy() {
        let (_, api_version) = api_base.trim_start_matches('/').split_once('/').unwrap_or_default();
        changes.push(("apiVersion", api_version.into()));
    }
    if !resource.get("kind")?.is_truthy() {
        let Some(found) = discover(this, options).await? else {
            let plural = this.get("resourceBaseURL")?.string("resourceBaseURL")?;
            let message = format!("the server has no resource at {api_base}/{plural}; is its CRD installed?");
            return Err(api_error(404, &message, Some("NotFound")));
        };
        changes.push(("kind", found.kind.into()));
    }
    let metadata = resource.get("metadata")?;
    if metadata.get("managedFields")?.is_truthy() {
        changes.push(("metadata", metadata.with([("managedFields", Value::Undefined)])?));
    }
    if changes.is_empty() { Ok(resource.clone()) } else { resource.with(changes) }
}
