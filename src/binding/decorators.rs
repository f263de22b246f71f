//! `MonitoringKubernetesRESTClient` and `RatelimitedKubernetesRESTClient`.

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use tokio::sync::{Mutex, Semaphore};
use tokio_util::sync::CancellationToken;

use super::{
    metrics,
    session::{Session, cancellable},
};
use crate::{
    js::{self, Callback, Error, Module, Result, Value, host},
    metrics::{Definition, Kind},
};

pub fn define(module: &mut Module) {
    module.function("createMonitoringMetrics", || metrics::create(MONITORING));
    module.task("monitored", monitored);
    module.function("createLimiter", || Value::external(Rc::new(Limiter::new())));
    module.task("schedule", schedule);
    module.task("limited", limited);
    module.task("limitedWatch", limited_watch);
}

const MONITORING: &[Definition] = &[
    Definition {
        key: "latency",
        kind: Kind::Histogram,
        name: "kubernetes_api_request_latency_milliseconds",
        help: "Duration of calls to the REST client, in seconds despite the name",
        labels: &["method"],
    },
    Definition {
        key: "errors",
        kind: Kind::Counter,
        name: "kubernetes_api_error_count",
        help: "Calls to the REST client that failed",
        labels: &["method"],
    },
];

async fn monitored(families: Value, inner: Value, method: Value, arguments: Value) -> Result<Value> {
    let (method, arguments, started) = (method.str("method")?, arguments.list("arguments")?, Instant::now());
    let outcome = async { inner.invoke(method, &arguments)?.await }.await;
    metrics::family_in(&families, "latency")?.record(&[method], started.elapsed().as_secs_f64());
    if outcome.as_ref().is_err_and(|error| error.text("name").as_deref() != Some("AbortError")) {
        metrics::family_in(&families, "errors")?.record(&[method], 1.0);
    }
    outcome
}

/// The default limiter. Its figures are those of the package that this one replaces.
struct Limiter {
    slots: Semaphore,
    next_start: Mutex<Duration>,
}

impl Limiter {
    const CONCURRENCY: usize = 2;
    const SPACING: Duration = Duration::from_millis(200);

    fn new() -> Self {
        Self { slots: Semaphore::new(Self::CONCURRENCY), next_start: Mutex::default() }
    }
}

async fn schedule(state: Value, job: Value) -> Result<Value> {
    let limiter = state.downcast::<Limiter>().ok_or_else(|| state.mismatch("state", "a limiter's"))?;
    let mut next_start = limiter.next_start.lock().await;
    let _slot = limiter.slots.acquire().await.map_err(Error::new)?;
    // The clock jumps back when a test installs fake timers.
    let wait = next_start.saturating_sub(host::now()).min(Limiter::SPACING);
    if !wait.is_zero() {
        js::sleep(wait).await?;
    }
    let (now, running) = (host::now(), job.call(&[]));
    // The job of a cancelled call returns nothing. If it used up a turn, a queue of those would starve the others.
    if !matches!(running, Ok(Value::Undefined)) {
        *next_start = now + Limiter::SPACING;
    }
    drop(next_start);
    running?.await
}

/// A call that is cancelled while it waits for the limiter is never made.
async fn limited(limiter: Value, inner: Value, method: Value, arguments: Value, options: Value) -> Result<Value> {
    let job = Callback::new(move |_| {
        js::spawn(inner.invoke(method.str("method")?, &arguments.list("arguments")?)?.into_future())
    });
    let scheduled = async { limiter.invoke("schedule", &[job.function()?])?.await };
    cancellable(&options, Session::carried_by([&options]).as_deref(), scheduled).await
}

/// The limiter's job ends once the watch is established, so an open watch holds no slot.
async fn limited_watch(
    limiter: Value,
    inner: Value,
    url: Value,
    on_update: Value,
    on_error: Value,
    options: Value,
) -> Result<Value> {
    let (established, watch) = (CancellationToken::new(), Rc::new(Cell::new(Value::Undefined)));
    let on_established = Callback::new({
        let (established, callers) = (established.clone(), options.field("onEstablished", Value::function)?);
        move |_| {
            established.cancel();
            callers.as_ref().map_or(Ok(Value::Undefined), |callers| callers.call(&[]))
        }
    });
    let session = Session::carried_by([&on_error, &options.get("onEstablished")?]);
    let replacement = on_established.function()?;
    if let Some(session) = &session {
        host::attach(&replacement, session.clone())?;
    }
    let arguments = [url, on_update, on_error, options.with([("onEstablished", replacement)])?];
    let job = Callback::new({
        let watch = watch.clone();
        move |_| {
            let (running, established) = (inner.invoke("watch", &arguments)?, established.clone());
            watch.set(running.clone());
            let ended = running.into_future();
            js::spawn(async move { established.run_until_cancelled(ended).await.transpose() })
        }
    });
    let scheduled = async {
        limiter.invoke("schedule", &[job.function()?])?.await?;
        watch.take().await
    };
    cancellable(&options, session.as_deref(), scheduled).await
}
