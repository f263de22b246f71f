//! `listWatch`: the state machine of [`crate::listwatch`] over any `IKubernetesRESTClient`.

mod consumer;
pub mod known;
mod source;

use consumer::Consumer;
use source::SeamSource;
use tokio::sync::oneshot;

use super::session::{Session, stopped_error};
use crate::{
    js::{self, Callback, Error, Module, Result, Value},
    listwatch::{self, Failure, Source},
};

pub fn define(module: &mut Module) {
    module.function("start", |client, url: Value, handler, on_error, options, metrics| {
        start(client, url.string("baseURL"), handler, on_error, options, metrics)
    });
    module.function("defaultErrorStrategy", |error, count: Value| {
        let reaction = Failure::from(&Error(error)).default_reaction(count.as_number().unwrap_or(1.0) as u32);
        Value::object([("resync", reaction.relist.into()), ("backoff", (reaction.backoff.as_millis() as u64).into())])
    });
}

/// Returns the `RunningListWatch` of `ts/resource_listwatch.ts`. Bad arguments reject its promises.
pub fn start(
    client: Value,
    url: Result<String>,
    handler: Value,
    on_error: Value,
    options: Value,
    metrics: Value,
) -> Result<Value> {
    // A handler that queues its events brings the session in which it counts them.
    let session = Session::carried_by([&handler]).unwrap_or_default();
    let stopped = session.stopped.clone();
    let stop = Callback::new({
        let stopped = stopped.clone();
        move |_| {
            stopped.cancel();
            Ok(Value::Undefined)
        }
    });
    let stop_function = stop.function()?;
    let (report, reported) = oneshot::channel();
    let initialized = js::spawn(async { reported.await.unwrap_or_else(|_| Err(stopped_error())) })?;

    let done = js::spawn(async move {
        let signal = options.get("signal")?;
        let run = async {
            let first_list = async {
                let consumer = Consumer::new(session, &handler, &on_error, &options)?;
                let source = SeamSource::new(client, url?, consumer, options, metrics)?;
                source.list().await.map(|()| source)
            };
            let source = first_list.await;
            if source.as_ref().is_ok_and(|source| source.consumer.is_stopped()) {
                return Ok(());
            }
            let _ = report.send(source.as_ref().map(drop).map_err(Error::clone));
            let source = source?;
            let relist_after =
                source.options.field("resyncAfterIterations", Value::amount)?.filter(|count| *count >= 1.0);
            Err(listwatch::follow(&source, relist_after.map(|count| count as u32)).await)
        };
        let _held = (stop, stopped.clone().drop_guard());
        tokio::select! {
            biased;
            () = stopped.cancelled() => Ok(()),
            outcome = js::abortable(&signal, run) => if signal.get("aborted")?.is_truthy() { Ok(()) } else { outcome },
        }
    })?;
    Value::object([("initialized", initialized), ("done", done), ("stop", stop_function)])
}
