//! `update`: read, change and write, again and again until nobody else wrote in between.

use std::slice;

use super::{
    apply::{CONFLICT_BACKOFF, MAX_CONFLICTS},
    scope::needing_namespace,
    send,
};
use crate::{
    binding::{
        errors::api_error,
        options::{trailing, write_url},
    },
    js::{self, Error, Result, Value},
};

pub async fn update(this: Value, target: Value, change: Value, options: Value) -> Result<Value> {
    let (url, change) = (this.invoke("urlForResourceOrName", &[target])?, change.function("change")?);
    let write_to = write_url(url.clone(), &options)?;
    let attempts = async {
        let mut conflicts = 0;
        loop {
            let current = send(&this, "get", &trailing([url.clone()], &options)).await?;
            if current.is_nullish() {
                let message = format!("cannot update {}: it does not exist", url.str("url")?);
                return Err(api_error(404, &message, Some("NotFound")));
            }
            let body = changed(current, &change).await?;
            match send(&this, "put", &trailing([write_to.clone(), body], &options)).await {
                Err(error) if error.status_code() == Some(409) && conflicts < MAX_CONFLICTS => conflicts += 1,
                outcome => return outcome,
            }
            js::sleep(CONFLICT_BACKOFF.delay(conflicts)).await?;
        }
    };
    js::abortable(&options.get("signal")?, needing_namespace(&this, &url, &options, attempts)).await
}

/// What `change` makes of `current`, at the version of `current` whatever `change` did to that.
async fn changed(current: Value, change: &Value) -> Result<Value> {
    let (name, version) = (current.at(&["metadata", "name"])?, current.at(&["metadata", "resourceVersion"])?);
    let (api_version, kind) = (current.get("apiVersion")?, current.get("kind")?);
    let returned = change.call(slice::from_ref(&current))?.await?;
    let object = if returned.is_object() { returned } else { current };
    let metadata = object.get("metadata")?;
    if !metadata.get("name")?.is(&name)? {
        return Err(Error::type_error(
            "change must edit the object and return nothing, or return the whole object, with the same metadata.name",
        ));
    }
    let metadata = metadata.with([("resourceVersion", version)])?;
    object.with([("apiVersion", api_version), ("kind", kind), ("metadata", metadata)])
}
