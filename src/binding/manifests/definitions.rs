//! Waits until the kind of a CRD can be used.

use std::time::Duration;

use serde_json::Value as Json;

use super::plan::defined_by;
use crate::{
    backoff::Backoff,
    binding::{discovery::Discovery, errors::api_error, options::trailing},
    js::{self, Result, Value, host},
};

/// Several API servers hold a new CRD back for five seconds. A minute is what Helm allows.
const PATIENCE: Duration = Duration::from_mins(1);
const POLLING: Backoff = Backoff { first: Duration::from_millis(10), cap: Duration::from_millis(500) };

/// The CRD at `url`, once it is established and discovery lists each version that `definition` serves.
///
/// It polls, because discovery cannot be watched.
pub async fn served(
    client: &Value,
    options: &Value,
    discovery: &Discovery,
    url: &str,
    definition: &Json,
) -> Result<Value> {
    let (started, mut polls) = (host::now(), 0);
    loop {
        let current = client.invoke("get", &trailing([url.into()], options))?.await?;
        if current.is_nullish() || current.at(&["metadata", "deletionTimestamp"])?.is_truthy() {
            return Err(api_error(409, "it is being deleted; apply it again once it is gone", Some("Conflict")));
        }
        if is_established(&current)? && is_discoverable(discovery, definition).await? {
            return Ok(current);
        }
        if host::now().saturating_sub(started) > PATIENCE {
            let message = format!("its kind is not served after {} s", PATIENCE.as_secs());
            return Err(api_error(504, &message, Some("Timeout")));
        }
        polls += 1;
        js::sleep(POLLING.delay(polls)).await?;
    }
}

fn is_established(definition: &Value) -> Result<bool> {
    let mut established = false;
    for condition in definition.at(&["status", "conditions"])?.elements()?.unwrap_or_default() {
        match (condition.get("type")?.as_str(), condition.get("status")?.as_str()) {
            (Some("Established"), Some("True")) => established = true,
            (Some("NamesAccepted"), Some("False")) => {
                let cause = condition.get("message")?.into_string().unwrap_or_default();
                return Err(api_error(409, &format!("its names were not accepted: {cause}"), Some("Conflict")));
            }
            _ => {}
        }
    }
    Ok(established)
}

async fn is_discoverable(discovery: &Discovery, definition: &Json) -> Result<bool> {
    for ((api_version, kind), expected) in defined_by(definition) {
        if discovery.find(&api_version, &kind).await? != Some(expected) {
            discovery.forget(&api_version);
            return Ok(false);
        }
    }
    Ok(true)
}
