//! Hands metric families to ts/bridge/metrics.ts.

use std::{rc::Rc, sync::Arc};

use crate::{
    js::{Error, Module, Result, Value},
    metrics::{Definition, Family, Kind, Sample},
};

pub fn define(module: &mut Module) {
    module.function("createClientMetrics", || create(CLIENT));
    module.function("samples", |state| Value::array(family(&state)?.samples_as_values()?));
    module.function("reset", |state| family(&state).map(|family| family.reset()));
    module.function("record", record);
}

const CLIENT: &[Definition] = &[
    Definition {
        key: "watchResyncErrorCount",
        kind: Kind::Counter,
        name: "kubernetes_listwatch_resync_errors",
        help: "Errors that list-watches have met",
        labels: &["baseURL"],
    },
    Definition {
        key: "watchOpenCount",
        kind: Kind::Gauge,
        name: "kubernetes_listwatch_open",
        help: "List-watches that are running",
        labels: &["baseURL"],
    },
    Definition {
        key: "watchReconnectCount",
        kind: Kind::Counter,
        name: "kubernetes_listwatch_reconnects_total",
        help: "Watches that list-watches have opened after their first",
        labels: &["baseURL"],
    },
    Definition {
        key: "requestDuration",
        kind: Kind::Histogram,
        name: "kubernetes_client_request_duration_seconds",
        help: "Time from sending an attempt to the headers of its answer",
        labels: &["verb", "code"],
    },
    Definition {
        key: "retryCount",
        kind: Kind::Counter,
        name: "kubernetes_client_retries_total",
        help: "Attempts after the first",
        labels: &["verb"],
    },
    Definition {
        key: "watchEventCount",
        kind: Kind::Counter,
        name: "kubernetes_client_watch_events_total",
        help: "Events received on watches",
        labels: &["type"],
    },
];

/// New families, in the form that `metricsIn` takes.
pub fn create(definitions: &'static [Definition]) -> Result<Value> {
    let describe = |definition: &'static Definition| {
        let kind = match definition.kind {
            Kind::Counter => "counter",
            Kind::Gauge => "gauge",
            Kind::Histogram => "histogram",
        };
        let family = Arc::new(Family::new(definition).map_err(Error::new)?);
        Value::object([
            ("key", definition.key.into()),
            ("name", definition.name.into()),
            ("help", definition.help.into()),
            ("type", kind.into()),
            ("state", Value::external(Rc::new(family))?),
        ])
    };
    Value::array(definitions.iter().map(describe).collect::<Result<Vec<_>>>()?)
}

/// The family under `key` in what `metricsIn` returned.
pub fn family_in(metrics: &Value, key: &str) -> Result<Arc<Family>> {
    family(&metrics.at(&[key, "state"])?)
}

fn family(state: &Value) -> Result<Arc<Family>> {
    state.downcast::<Arc<Family>>().map(|family| Arc::clone(&family)).ok_or_else(|| state.mismatch("state", "a metric"))
}

fn record(state: Value, labels: Value, amount: Value) -> Result<()> {
    let family = family(&state)?;
    let values = family.definition.labels.iter().map(|name| labels.get(name)).collect::<Result<Vec<_>>>()?;
    let values: Vec<_> = values.iter().map(|value| value.as_str().unwrap_or_default()).collect();
    family.record(&values, amount.as_number().unwrap_or_default());
    Ok(())
}

impl Family {
    /// The `values` of prom-client's `get()`.
    fn samples_as_values(&self) -> Result<Vec<Value>> {
        let convert = |Sample { suffix, bound, labels, value }| {
            let bound = bound.map(|bound: f64| ("le", if bound.is_finite() { bound.into() } else { "+Inf".into() }));
            let labels = labels.iter().map(|(name, value)| (name.as_str(), value.as_str().into()));
            let name = (!suffix.is_empty()).then(|| ("metricName", [self.definition.name, suffix].concat().into()));
            let fields = [("value", value.into()), ("labels", Value::object(bound.into_iter().chain(labels))?)];
            Value::object(fields.into_iter().chain(name))
        };
        self.samples().into_iter().map(convert).collect()
    }
}
