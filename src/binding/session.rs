//! What a list-watch shares with the native REST client.
//!
//! The arguments that cross `IKubernetesRESTClient` are fixed, and mocks compare them. So the session is tied to
//! the identity of those arguments instead, where only the native client looks, whatever decorators lie between.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::{Rc, Weak},
    time::Duration,
};

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::cache::Mirror;
use crate::{
    js::{self, Error, Result, Value, host},
    listwatch::Position,
    transport::Request,
};

#[derive(Default)]
pub struct Session {
    pub stopped: CancellationToken,
    pub position: RefCell<Position>,
    /// After how long a silent watch was given up, if one was.
    pub silence: Cell<Option<Duration>>,
    /// Set when a `Cache` is the consumer. It takes objects packed, so that they never become JS objects.
    pub mirror: OnceCell<Rc<Mirror>>,
    pub backlog: Backlog,
    /// Where an elector waits to learn which native client its requests come to.
    pub arrival: Weak<OnceCell<Arrival>>,
}

impl Session {
    /// The session that one of `arguments` carries.
    pub fn carried_by<'a>(arguments: impl IntoIterator<Item = &'a Value>) -> Option<Rc<Self>> {
        arguments.into_iter().find_map(host::attached)
    }
}

/// A request that has come to a native client, which lets Rust send more like it without the JS thread.
#[derive(Clone)]
pub struct Arrival {
    /// The `Link` of ts/client.ts.
    pub link: Value,
    pub request: Request,
}

/// Counts the events that a consumer who reads at its own pace has yet to read. Other consumers leave it at zero.
#[derive(Default)]
pub struct Backlog {
    unread: Cell<usize>,
    shrunk: Notify,
}

impl Backlog {
    const LIMIT: usize = 256;

    /// Returns how many are unread now.
    pub fn add(&self) -> usize {
        self.unread.update(|unread| unread + 1);
        self.unread.get()
    }

    pub fn remove(&self) {
        self.unread.update(|unread| unread.saturating_sub(1));
        // Not sooner, so that the producer wakes once for many events.
        if self.unread.get() == Self::LIMIT / 2 {
            self.shrunk.notify_waiters();
        }
    }

    /// Waits until another event may be delivered.
    pub async fn room(&self) {
        while self.unread.get() >= Self::LIMIT {
            self.shrunk.notified().await;
        }
    }
}

/// Runs `work` until the `signal` of `options` aborts or the session stops.
pub async fn cancellable<T>(
    options: &Value,
    session: Option<&Session>,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let stopped = async {
        match session {
            Some(session) => session.stopped.cancelled().await,
            None => std::future::pending().await,
        }
    };
    let signal = options.get("signal")?;
    tokio::select! {
        biased;
        () = stopped => Err(stopped_error()),
        result = js::abortable(&signal, work) => result,
    }
}

pub fn stopped_error() -> Error {
    Error::new("the list-watch was stopped").with("name", "AbortError").with("code", "ABORT_ERR")
}
