//! Waiting for promises, timers and abort signals.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use futures_util::{FutureExt, future::LocalBoxFuture};
use tokio::sync::oneshot;

use super::{Callback, Error, Result, Value, host};

/// Calls a JS function when dropped.
struct Undo(Value);

impl Drop for Undo {
    fn drop(&mut self) {
        if self.0.is_function() {
            // This fails only during shutdown, when there is nothing left to undo.
            let _ = self.0.call(&[]);
        }
    }
}

/// Starts a wait in the host, which answers with `(fulfilled, value)` and may return a function that ends it.
fn wait(helper: &str, subject: Value) -> impl Future<Output = Result<Value>> + use<> {
    let (sender, receiver) = oneshot::channel();
    let sender = Cell::new(Some(sender));
    let callback = Callback::new(move |arguments| {
        if let (Some(sender), [fulfilled, value]) = (sender.take(), arguments) {
            let _ = sender.send(if fulfilled.is_truthy() { Ok(value.clone()) } else { Err(Error(value.clone())) });
        }
        Ok(Value::Undefined)
    });
    let undo = host::call(helper, &[callback.id(), subject]).map(Undo);
    async move {
        let _held = (callback, undo?);
        receiver.await.map_err(Error::new)?
    }
}

impl IntoFuture for Value {
    type Output = Result<Value>;
    type IntoFuture = LocalBoxFuture<'static, Result<Value>>;

    /// `await value`, except that a primitive is ready at once.
    fn into_future(self) -> Self::IntoFuture {
        if self.is_object() { wait("whenSettled", self).boxed_local() } else { async { Ok(self) }.boxed_local() }
    }
}

/// Waits on the caller's `setTimeout`, so fake timers apply and the process stays alive.
pub async fn sleep(duration: Duration) -> Result<()> {
    wait("whenElapsed", (duration.as_secs_f64() * 1000.0).into()).await.map(drop)
}

/// Lets the event loop run its timers and I/O, whatever timers are faked.
pub async fn next_turn() -> Result<()> {
    wait("whenNextTurn", Value::Undefined).await.map(drop)
}

/// Runs `work` unless `signal`, an optional `AbortSignal`, aborts first: that drops it and fails with the reason.
pub async fn abortable<T>(signal: &Value, work: impl Future<Output = Result<T>>) -> Result<T> {
    if signal.is_nullish() {
        return work.await;
    }
    if !signal.get("addEventListener")?.is_function() {
        return Err(signal.mismatch("signal", "an AbortSignal"));
    }
    tokio::select! {
        biased;
        reason = wait("whenAborted", signal.clone()) => Err(Error(reason?)),
        result = work => result,
    }
}

/// Cuts a long loop on the JS thread into slices that do not stall the event loop.
pub struct Pace {
    slice: Duration,
    slice_started: Instant,
}

impl Pace {
    const SLICE: Duration = Duration::from_millis(3);
    const FEW_ITEMS: usize = 100;

    pub fn new() -> Self {
        Self { slice: Self::SLICE, slice_started: Instant::now() }
    }

    /// For a loop over a caller's objects. A short one is never cut, or a test that only flushes promises would depend
    /// on the speed of its machine.
    pub fn for_items(count: usize) -> Self {
        if count > Self::FEW_ITEMS { Self::new() } else { Self { slice: Duration::MAX, ..Self::new() } }
    }

    pub async fn breathe(&mut self) -> Result<()> {
        if self.slice_started.elapsed() > self.slice {
            next_turn().await?;
            self.slice_started = Instant::now();
        }
        Ok(())
    }
}
