//! A controller's metrics, under the names that controller-runtime's dashboards expect.

use std::{cell::Cell, sync::Arc, time::Duration};

use crate::{
    binding::metrics::{self, family_in},
    controller::{Outcome, WorkQueue},
    js::{Result, Value},
    metrics::{Definition, Family, Kind},
};

const fn define(kind: Kind, name: &'static str, labels: &'static [&'static str], help: &'static str) -> Definition {
    Definition { key: name, kind, name, help, labels }
}

static FAMILIES: [Definition; 7] = [
    define(Kind::Gauge, "workqueue_depth", &["name"], "Keys that are ready to be reconciled"),
    define(Kind::Counter, "workqueue_adds_total", &["name"], "Keys that changes have queued"),
    define(Kind::Counter, "workqueue_retries_total", &["name"], "Keys queued again after a failure"),
    define(Kind::Histogram, "workqueue_queue_duration_seconds", &["name"], "Time that keys were ready but not started"),
    define(Kind::Gauge, "controller_runtime_active_workers", &["controller"], "Reconciles that are running"),
    define(Kind::Counter, "controller_runtime_reconcile_total", &["controller", "result"], "Reconciles that ended"),
    define(Kind::Histogram, "controller_runtime_reconcile_time_seconds", &["controller"], "Time that reconciles took"),
];

pub fn create() -> Result<Value> {
    metrics::create(&FAMILIES)
}

pub struct Metrics {
    name: String,
    depth: Arc<Family>,
    adds: Arc<Family>,
    retries: Arc<Family>,
    wait: Arc<Family>,
    workers: Arc<Family>,
    results: Arc<Family>,
    time: Arc<Family>,
    /// This controller's share of `depth` and `workers`. Others may have the same name.
    shown: Cell<[usize; 2]>,
}

impl Metrics {
    pub fn new(name: String, metrics: &Value) -> Result<Self> {
        let [depth, adds, retries, wait, workers, results, time] =
            FAMILIES.each_ref().map(|definition| family_in(metrics, definition.key));
        let (depth, adds, retries, wait) = (depth?, adds?, retries?, wait?);
        Ok(Self {
            name,
            depth,
            adds,
            retries,
            wait,
            workers: workers?,
            results: results?,
            time: time?,
            shown: Cell::default(),
        })
    }

    pub fn show_queue(&self, queue: &WorkQueue) {
        let counts = [queue.ready_count(), queue.running_count()];
        let before = self.shown.replace(counts);
        for (at, family) in [&self.depth, &self.workers].into_iter().enumerate() {
            if counts[at] != before[at] {
                family.record(&[&self.name], counts[at] as f64 - before[at] as f64);
            }
        }
    }

    pub fn count_adds(&self, count: usize) {
        self.adds.record(&[&self.name], count as f64);
    }

    pub fn count_reconcile(&self, outcome: Outcome, waited: Duration, took: Duration) {
        let result = match outcome {
            Outcome::Done => "success",
            Outcome::RequeueAfter(_) => "requeue_after",
            Outcome::Failed => {
                self.retries.record(&[&self.name], 1.0);
                "error"
            }
        };
        self.results.record(&[&self.name, result], 1.0);
        self.wait.record(&[&self.name], waited.as_secs_f64());
        self.time.record(&[&self.name], took.as_secs_f64());
    }
}
