//! A list-watch that is read at the reader's pace: `events`, and the base of `waitFor`.

use std::{cell::Cell, rc::Rc};

use futures_util::FutureExt;
use tokio::sync::{Mutex, mpsc};

use super::urls;
use crate::{
    binding::{list_watch, session::Session},
    js::{self, Callback, Error, Result, Value, host},
};

/// Only a REST client that cannot be paused gets this far ahead of the reader.
const MOST_UNREAD: usize = 10_000;

pub struct Feed {
    session: Rc<Session>,
    /// The lock is fair, so overlapping reads get the events in order.
    queue: Mutex<mpsc::UnboundedReceiver<Result<Value>>>,
    closed: Cell<bool>,
}

/// What a [`Feed`] says of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lists {
    /// ADDED for each object, and DELETED for each that is gone.
    AsEvents,
    /// The array of its objects.
    Whole,
}

impl Feed {
    /// Starts a list-watch, which ends when this is closed or dropped.
    pub fn open(client: Value, url: String, options: &Value, lists: Lists, metrics: Value) -> Result<Self> {
        let (session, (sender, queue)) = (Rc::<Session>::default(), mpsc::unbounded_channel());
        let push = Callback::unary({
            let (session, sender) = (session.clone(), sender.clone());
            move |entry| {
                let entry = if session.backlog.add() > MOST_UNREAD {
                    session.stopped.cancel();
                    Err(overflow())
                } else {
                    Ok(entry)
                };
                // Nobody reads once the feed is dropped.
                let _ = sender.send(entry);
                Ok(())
            }
        });
        let handler = push.function()?;
        host::attach(&handler, session.clone())?;
        let options = match lists {
            Lists::AsEvents => options.with([])?,
            Lists::Whole => options.with([("onResync", push.function()?), ("skipAddEventsOnResync", true.into())])?,
        };
        let signal = options.get("signal")?;
        let running = list_watch::start(client, Ok(url), handler, Value::Undefined, options, metrics)?;
        // `done` rejects with the same error.
        host::on_rejection(running.get("initialized")?, &Value::Undefined)?;
        let done = running.get("done")?.into_future();
        js::spawn_detached(async move {
            let _held = push;
            if let Err(error) = done.await.and_then(|_| fail_if_aborted(&signal)) {
                let _ = sender.send(Err(error));
            }
        })?;
        Ok(Self { session, queue: Mutex::new(queue), closed: false.into() })
    }

    /// The next entry, or `None` after the end.
    pub async fn next(&self) -> Result<Option<Value>> {
        let entry = self.queue.lock().await.recv().await;
        self.session.backlog.remove();
        entry.filter(|_| !self.closed.get()).transpose()
    }

    pub fn close(&self) {
        self.closed.set(true);
        self.session.stopped.cancel();
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.close();
    }
}

fn overflow() -> Error {
    let message = format!(
        "more than {MOST_UNREAD} events were unread, and this REST client cannot be paused; read faster, or use a KubernetesRESTClient"
    );
    Error::new(message).with("code", "ERR_TOO_MANY_EVENTS")
}

fn fail_if_aborted(signal: &Value) -> Result<()> {
    if signal.get("aborted")?.is_truthy() { Err(Error(signal.get("reason")?)) } else { Ok(()) }
}

/// `print` stands in for a missing `onError`, or a watch that is refused would look like a quiet collection.
pub fn open_events(this: Value, options: Value, metrics: Value, print: Value) -> Result<Value> {
    options.optional("options", Value::record)?;
    let options = options.with([("onError", options.field("onError", Value::function)?.unwrap_or(print))])?;
    let feed = Feed::open(this.get("client")?, urls::base(&this)?, &options, Lists::AsEvents, metrics)?;
    Value::external(Rc::new(feed))
}

fn feed_in(state: &Value) -> Result<Rc<Feed>> {
    state.downcast().ok_or_else(|| state.mismatch("state", "an event iterator's"))
}

pub async fn next_event(state: Value, signal: Value) -> Result<Option<Value>> {
    let feed = feed_in(&state)?;
    // An abort does not wait behind the events that are unread.
    if !feed.closed.get() {
        fail_if_aborted(&signal).inspect_err(|_| feed.close())?;
    }
    feed.next().await.inspect_err(|_| feed.close())
}

/// The next event if it needs no wait, which spares a task for each event of a burst.
pub fn ready_event(state: Value, signal: Value) -> Result<Option<Value>> {
    next_event(state, signal).now_or_never().unwrap_or(Ok(None))
}

pub fn close_events(state: Value) -> Result<()> {
    feed_in(&state).map(|feed| feed.close())
}
