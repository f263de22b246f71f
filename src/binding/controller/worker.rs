//! Runs reconciles for one term: from a controller's start, or an election won, until its signal aborts.

use std::{pin::pin, rc::Rc, time::Duration};

use futures_util::{
    FutureExt, StreamExt,
    future::{Fuse, LocalBoxFuture, poll_immediate},
    stream::FuturesUnordered,
};

use super::Controller;
use crate::{
    binding::leader,
    controller::{Job, Key, Outcome},
    js::{self, Error, Pace, Result, Value, host},
};

/// How soon to look again when the lease has run out by the clock, but the signal has not aborted.
const LEASE_RECHECK: Duration = Duration::from_millis(100);

struct Worker {
    controller: Rc<Controller>,
    reconcile: Value,
    on_error: Value,
    signal: Value,
    term: Option<leader::Term>,
}

type Running<'w> = FuturesUnordered<LocalBoxFuture<'w, ()>>;

/// Resolves once `signal` has aborted and the reconciles that this started have ended.
pub async fn work(state: Value, reconcile: Value, on_error: Value, signal: Value, term: Value) -> Result<()> {
    let controller = Controller::of(&state)?;
    let worker = Worker { controller: controller.clone(), reconcile, on_error, signal, term: leader::Term::of(&term)? };
    let mut running = Running::new();
    controller.terms.update(|terms| terms + 1);
    let outcome = js::abortable(&worker.signal, worker.dispatch(&mut running)).await;
    controller.terms.update(|terms| terms - 1);
    running.count().await;
    if worker.signal.get("aborted")?.is_truthy() { Ok(()) } else { outcome }
}

/// A time such as `expiry - Date.now()` may have passed already.
fn requeue_delay(delay: &Value, name: &str) -> Result<Duration> {
    if delay.as_number().is_some_and(|number| number < 0.0) { Ok(Duration::ZERO) } else { delay.milliseconds(name) }
}

impl Worker {
    async fn dispatch<'w>(&'w self, running: &mut Running<'w>) -> Result<()> {
        let (controller, mut pace) = (&*self.controller, Pace::new());
        let existing: Vec<_> = controller.primary.store.borrow().list(None).map(|record| record.key.clone()).collect();
        for keys in existing.chunks(1024) {
            controller.add(keys.iter().cloned());
            pace.breathe().await?;
        }
        let (mut timer, mut timer_due) = (pin!(Fuse::terminated()), None);
        loop {
            pace.breathe().await?;
            let has_room = controller.queue.borrow().running_count() < controller.concurrency;
            let due = if !has_room {
                None
            } else if self.may_start()? {
                let now = host::now();
                if let Some(job) = controller.change_queue(|queue| queue.start(now)) {
                    running.extend(self.start(job, now));
                    // Ended runs are collected as they come, however high the concurrency.
                    let _ = poll_immediate(running.next()).await;
                    continue;
                }
                controller.queue.borrow().next_due()
            } else {
                Some(host::now() + LEASE_RECHECK)
            };
            if due != timer_due {
                timer_due = due;
                timer.set(due.map_or_else(Fuse::terminated, |due| js::sleep(due.saturating_sub(host::now())).fuse()));
            }
            tokio::select! {
                biased;
                Some(()) = running.next() => {}
                () = controller.queue_changed.notified() => {}
                slept = &mut timer, if due.is_some() => timer_due = slept.map(|()| None)?,
            }
        }
    }

    /// The lease is checked by the clock: after a pause this thread may run before the news of its loss arrives.
    fn may_start(&self) -> Result<bool> {
        Ok(self.term.as_ref().is_none_or(leader::Term::lasts) && !self.signal.get("aborted")?.is_truthy())
    }

    /// Calls `reconcile` at once, and returns the wait for its end. An object that is gone needs neither.
    fn start(&self, job: Job, started: Duration) -> Option<LocalBoxFuture<'_, ()>> {
        let Controller { primary, metrics, .. } = &*self.controller;
        let Some(record) = primary.store.borrow().get(&job.key).cloned() else {
            self.finish(job.key, Outcome::Done, started);
            return None;
        };
        let returned = primary.read(&record).and_then(|object| self.reconcile.call(&[object, job.failures.into()]));
        let returned = returned.map(IntoFuture::into_future);
        let end = async move {
            let delay = async { returned?.await?.field("requeueAfterMs", requeue_delay) }.await;
            let outcome = match delay {
                Ok(delay) => delay.map_or(Outcome::Done, Outcome::RequeueAfter),
                Err(Error(thrown)) => {
                    let _ = self.on_error.call(&[thrown, job.key.trim_start_matches('/').into()]);
                    Outcome::Failed
                }
            };
            let now = host::now();
            metrics.count_reconcile(outcome, job.waited, now.saturating_sub(started));
            self.finish(job.key, outcome, now);
        };
        Some(end.boxed_local())
    }

    fn finish(&self, key: Key, outcome: Outcome, now: Duration) {
        self.controller.change_queue(|queue| queue.finish(key, outcome, now));
        // The next term may be waiting for this key.
        self.controller.queue_changed.notify_waiters();
    }
}
