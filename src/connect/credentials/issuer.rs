//! Credentials that must be fetched, kept until they expire or are rejected.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

use bytes::Bytes;
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use reqwest::header::HeaderValue;

use crate::connect::Error;

pub struct Credentials {
    pub authorization: Option<HeaderValue>,
    /// A PEM client certificate and its key.
    pub identity: Option<(Bytes, Bytes)>,
    pub expires: Option<SystemTime>,
}

type Fetch = Box<dyn Fn() -> BoxFuture<'static, Result<Credentials, Error>> + Send + Sync>;
type Flight = Shared<BoxFuture<'static, Result<Arc<Credentials>, Error>>>;

/// Fetches credentials once for any number of waiting requests, which share the outcome.
pub struct Issuer {
    /// What issues the credentials, for error messages.
    pub origin: String,
    fetch: Fetch,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
enum State {
    #[default]
    Empty,
    Fetching(Flight),
    Ready(Arc<Credentials>),
}

impl Issuer {
    pub fn new<F>(origin: String, fetch: impl Fn() -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<Credentials, Error>> + Send + 'static,
    {
        Self { origin, fetch: Box::new(move || fetch().boxed()), state: Arc::default() }
    }

    pub async fn credentials(&self) -> Result<Arc<Credentials>, Error> {
        let flight = {
            let mut state = lock(&self.state);
            match &*state {
                State::Ready(ready) if ready.expires.is_none_or(|end| SystemTime::now() < end) => {
                    return Ok(ready.clone());
                }
                State::Fetching(flight) => flight.clone(),
                State::Empty | State::Ready(_) => {
                    let flight = self.start();
                    *state = State::Fetching(flight.clone());
                    flight
                }
            }
        };
        flight.await
    }

    /// Makes the next request fetch anew, if the credentials at hand are the rejected ones.
    pub fn discard_if(&self, was_rejected: impl FnOnce(&Credentials) -> bool) {
        let mut state = lock(&self.state);
        if matches!(&*state, State::Ready(ready) if was_rejected(ready)) {
            *state = State::Empty;
        }
    }

    /// A task of its own finishes a login, or saves a new refresh token, even if every request gives up.
    fn start(&self) -> Flight {
        let (fetching, state, origin) = ((self.fetch)(), self.state.clone(), self.origin.clone());
        let task = tokio::spawn(async move {
            let outcome = fetching.await.map(Arc::new);
            *lock(&state) = outcome.clone().map_or(State::Empty, State::Ready);
            outcome
        });
        task.map(move |joined| joined.unwrap_or_else(|_| Err(Error::at(origin, "was interrupted")))).boxed().shared()
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
