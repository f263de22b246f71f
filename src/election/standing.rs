//! What the election and the program that it elects tell each other, without waiting for the other's thread.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

#[derive(Default)]
pub struct Standing(Mutex<State>);

#[derive(Default)]
struct State {
    /// Its number, and when it ends unless renewed.
    term: Option<(u64, Instant)>,
    unanswered_since: Option<Instant>,
    refused: bool,
}

impl Standing {
    /// The number of the term in which this candidate leads. It goes by the clock, so it holds after a pause too.
    pub fn term(&self) -> Option<u64> {
        self.lock().term.filter(|(_, deadline)| Instant::now() < *deadline).map(|(term, _)| term)
    }

    /// Whether the server has refused a request for the Lease, with no round succeeding since.
    pub fn is_refused(&self) -> bool {
        self.lock().refused
    }

    pub(super) fn set_refused(&self, refused: bool) {
        self.lock().refused = refused;
    }

    pub fn show_life(&self) {
        self.lock().unanswered_since = None;
    }

    /// How long the last question has been open, or nothing if this asks a new one.
    pub(super) fn ask_for_life(&self) -> Option<Duration> {
        let mut state = self.lock();
        let silence = state.unanswered_since.map(|since| since.elapsed());
        state.unanswered_since.get_or_insert_with(Instant::now);
        silence
    }

    pub(super) fn lead(&self, term: u64, deadline: Instant) {
        self.lock().term = Some((term, deadline));
    }

    pub(super) fn step_down(&self) {
        self.lock().term = None;
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
