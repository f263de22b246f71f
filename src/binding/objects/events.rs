//! Writes the Events that `kubectl describe` shows.

use std::{cell::RefCell, rc::Rc};

use super::{metadata_of, scoped, timestamp};
use crate::{
    controller::{EventLedger, Series},
    js::{Error, Result, Value, host},
};

/// With the suffix, a name stays within the API's 253 characters.
const MAX_NAME_PREFIX: usize = 230;

pub fn create() -> Result<Value> {
    Value::external(Rc::<RefCell<EventLedger>>::default())
}

pub async fn record(state: Value, events: Value, component: Value, object: Value, event: Value) -> Result<()> {
    let ledger = state.downcast::<RefCell<EventLedger>>().ok_or_else(|| state.mismatch("this", "an EventRecorder"))?;
    let metadata = metadata_of(&object, "object")?;
    let (name, namespace) = (metadata.get("name")?.string("object.metadata.name")?, metadata.get("namespace")?);
    let subject = Value::object([
        ("apiVersion", object.get("apiVersion")?.string("object.apiVersion")?.into()),
        ("kind", object.get("kind")?.string("object.kind")?.into()),
        ("namespace", namespace.clone()),
        ("name", name.as_str().into()),
        ("uid", metadata.get("uid")?),
    ])?;
    let severity = event.record("event")?.field("type", Value::string)?.unwrap_or_else(|| "Normal".to_owned());
    if severity != "Normal" && severity != "Warning" {
        return Err(Error::type_error("event.type must be \"Normal\" or \"Warning\""));
    }
    let what = Value::object([
        ("type", severity.into()),
        ("reason", event.get("reason")?.string("event.reason")?.into()),
        ("message", event.get("message")?.string("event.message")?.into()),
    ])?;

    let text = |value| host::stringify(value).map(Option::unwrap_or_default);
    let new_name = || {
        let prefix = name[..name.floor_char_boundary(MAX_NAME_PREFIX)].trim_end_matches(['.', '-']);
        format!("{prefix}.{:016x}", fastrand::u64(..))
    };
    let (subject_text, what_text, now) = (text(&subject)?, text(&what)?, host::now());
    let noted = ledger.borrow_mut().note(&subject_text, what_text, now, new_name);
    let Some(Series { name, count }) = noted else { return Ok(()) };

    // The Events of cluster-scoped objects go where kubectl looks for them.
    let events = scoped(&events, if namespace.is_truthy() { namespace } else { "default".into() })?;
    let latest = [("count", count.into()), ("lastTimestamp", timestamp())];
    if count > 1 {
        match events.invoke("patchMerge", &[name.as_str().into(), Value::object(latest.clone())?])?.await {
            // Events expire, by default after an hour.
            Err(error) if error.status_code() == Some(404) => {}
            outcome => return outcome.map(drop),
        }
    }
    let body = what.with(latest.into_iter().chain([
        ("metadata", Value::object([("name", name.into())])?),
        ("involvedObject", subject),
        ("firstTimestamp", timestamp()),
        ("source", Value::object([("component", component.clone())])?),
        ("reportingComponent", component),
    ]))?;
    match events.invoke("post", &[body])?.await {
        // A repeat has overtaken the first.
        Err(error) if error.status_code() == Some(409) => Ok(()),
        outcome => outcome.map(drop),
    }
}
