//! Collects a client's metrics and warnings, on whichever thread they arise.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use reqwest::header::HeaderMap;

use crate::{
    binding::metrics::family_in,
    js::{Result, Value},
    metrics::Family,
    transport::{Observer, Request, Warnings},
};

#[derive(Default)]
pub struct Reports {
    /// Weak, so that a registry that is gone costs nothing.
    families: Mutex<Vec<Weak<Family>>>,
    seen: Warnings,
    unreported: Mutex<Vec<String>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn verb(request: &Request) -> &str {
    if request.stream.is_some() && request.target.contains("watch=true") { "WATCH" } else { request.method.as_str() }
}

impl Reports {
    pub fn add_metrics(&self, metrics: &Value) -> Result<()> {
        for key in ["requestDuration", "retryCount", "watchEventCount"] {
            let family = Arc::downgrade(&family_in(metrics, key)?);
            let mut families = lock(&self.families);
            families.retain(|known| known.strong_count() > 0 && !known.ptr_eq(&family));
            families.push(family);
        }
        Ok(())
    }

    pub fn count_event(&self, event_type: &str) {
        self.record("watchEventCount", &[event_type], 1.0);
    }

    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.unreported))
    }

    fn record(&self, key: &str, labels: &[&str], amount: f64) {
        for family in lock(&self.families).iter().filter_map(Weak::upgrade) {
            if family.definition.key == key {
                family.record(labels, amount);
            }
        }
    }
}

impl Observer for Reports {
    fn attempted(&self, request: &Request, answer: Option<(u16, &HeaderMap)>, took: Duration) {
        let code = answer.map_or_else(|| "error".to_owned(), |(status, _)| status.to_string());
        self.record("requestDuration", &[verb(request), &code], took.as_secs_f64());
        if let Some((_, headers)) = answer {
            lock(&self.unreported).extend(self.seen.new_in(headers));
        }
    }

    fn retrying(&self, request: &Request) {
        self.record("retryCount", &[verb(request)], 1.0);
    }
}
