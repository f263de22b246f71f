//! A Lease as JSON, so that fields which others have set survive.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Map, Value, json};

use super::Settings;

#[derive(Clone)]
pub struct Lease(Value);

impl Lease {
    pub fn new(json: Value) -> Self {
        Self(json)
    }

    pub fn named(name: &str) -> Self {
        Self(json!({ "apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": { "name": name } }))
    }

    /// Empty if there is none.
    pub fn holder(&self) -> &str {
        self.0["spec"]["holderIdentity"].as_str().unwrap_or_default()
    }

    pub fn duration(&self) -> Option<Duration> {
        self.0["spec"]["leaseDurationSeconds"].as_u64().map(Duration::from_secs)
    }

    pub fn has_spec_of(&self, other: &Self) -> bool {
        self.0["spec"] == other.0["spec"]
    }

    /// The Lease acquired or renewed.
    pub fn claimed(&self, settings: &Settings) -> Value {
        let seconds = settings.lease_duration.as_secs_f64().ceil() as u32;
        let mut fields = vec![("leaseDurationSeconds", seconds.into()), ("renewTime", now())];
        if self.holder() != settings.identity {
            let transitions = self.0["spec"]["leaseTransitions"].as_u64().map_or(0, |count| count.saturating_add(1));
            let holder = ("holderIdentity", settings.identity.as_str().into());
            fields.extend([holder, ("acquireTime", now()), ("leaseTransitions", transitions.into())]);
        }
        self.with_spec(fields)
    }

    pub fn released(&self) -> Value {
        self.with_spec(vec![("holderIdentity", "".into()), ("leaseDurationSeconds", 1.into()), ("renewTime", now())])
    }

    fn with_spec(&self, fields: Vec<(&str, Value)>) -> Value {
        let members = |value: &Value| value.as_object().cloned().unwrap_or_else(Map::new);
        let (mut lease, mut spec) = (members(&self.0), members(&self.0["spec"]));
        spec.extend(fields.into_iter().map(|(name, value)| (name.to_owned(), value)));
        lease.insert("spec".to_owned(), spec.into());
        lease.into()
    }
}

/// The server insists on exactly six decimals.
fn now() -> Value {
    format!("{:.6}", Timestamp::now()).into()
}
