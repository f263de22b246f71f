//! Keeps a burst of requests from opening a connection each, when one HTTP/2 connection will serve them all.
//!
//! hyper's pool dials for every request that finds it empty, because only the handshake tells the protocol. Such a
//! request takes whichever comes first, its own connection or a pooled one, so it is enough to hold its dial back.

use std::{
    error::Error,
    io,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    task::{Context, Poll},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use hyper_util::client::legacy::connect::Connection;
use tokio::sync::Mutex;
use tower_layer::Layer;
use tower_service::Service;

type BoxError = Box<dyn Error + Send + Sync>;

/// Time for the shared connection to reach the pool, and the waiting requests to take it.
const HANDOVER: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Dials {
    turn: Mutex<()>,
    finished: AtomicU64,
    /// The value of `finished` after the last dial that gave HTTP/2.
    last_shared: AtomicU64,
}

#[derive(Clone, Default)]
pub struct OneDial<S = ()> {
    dials: Arc<Dials>,
    inner: S,
}

impl<S> Layer<S> for OneDial {
    type Service = OneDial<S>;

    fn layer(&self, inner: S) -> OneDial<S> {
        OneDial { dials: self.dials.clone(), inner }
    }
}

impl<S, Target> Service<Target> for OneDial<S>
where
    S: Service<Target, Response: Connection + Send, Error = BoxError, Future: Send + 'static>,
{
    type Response = S::Response;
    type Error = BoxError;
    type Future = BoxFuture<'static, Result<S::Response, BoxError>>;

    fn poll_ready(&mut self, context: &mut Context) -> Poll<Result<(), BoxError>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, target: Target) -> Self::Future {
        let (dial, dials) = (self.inner.call(target), self.dials.clone());
        let finished_before = dials.finished.load(Relaxed);
        async move {
            let turn = dials.turn.lock().await;
            if dials.last_shared.load(Relaxed) > finished_before {
                drop(turn);
                tokio::time::sleep(HANDOVER).await;
                // Only a request whose shared connection died at once is still listening.
                return Err(io::Error::from(io::ErrorKind::ConnectionReset).into());
            }
            // The dial that this one waited for failed or gave HTTP/1.1, so there is nothing to share.
            let _turn = (dials.finished.load(Relaxed) == finished_before).then_some(turn);
            let connection = dial.await;
            let finished = dials.finished.fetch_add(1, Relaxed) + 1;
            if connection.as_ref().is_ok_and(|connection| connection.connected().is_negotiated_h2()) {
                dials.last_shared.store(finished, Relaxed);
            }
            connection
        }
        .boxed()
    }
}
