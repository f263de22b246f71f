//! The one list-watch state machine: list, watch from the list's version, and recover from whatever ends the watch.

mod known;
mod position;
mod strategy;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use known::{Identity, Known};
pub use position::Position;
pub use strategy::{Failure, Reaction};

/// A watch that ends sooner, with no news, points at trouble. client-go draws the line at the same place.
const SHORT_WATCH: Duration = Duration::from_secs(1);
/// A list is costly, so a version must last longer before its expiry counts as ordinary.
const SHORT_LIVED_VERSION: Duration = Duration::from_secs(30);

/// What the machine drives. The source delivers objects and keeps the [`Position`].
pub trait Source {
    type Error;

    /// Lists, delivers the list, and only then moves the position to its version.
    async fn list(&self) -> Result<(), Self::Error>;

    /// Watches from the position until the watch ends.
    async fn watch(&self) -> Watched<Self::Error>;

    /// Reports the `count`th error in a row and decides what follows. `setbacks` also counts the watches that were
    /// established and came to nothing. An error from here ends the list-watch.
    fn react(&self, error: Self::Error, count: u32, setbacks: u32) -> Result<Reaction, Self::Error>;

    async fn sleep(&self, duration: Duration) -> Result<(), Self::Error>;

    /// A monotonic clock.
    fn now(&self) -> Duration;
}

pub struct Watched<E> {
    pub established: bool,
    /// The position moved.
    pub advanced: bool,
    pub end: End<E>,
}

pub enum End<E> {
    Closed,
    /// The server cannot serve the position.
    Expired,
    Failed(E),
}

#[derive(Clone, Copy)]
enum Step {
    List,
    Watch,
}

struct Machine<'s, S> {
    source: &'s S,
    relist_after_watches: Option<u32>,
    watches_since_list: u32,
    errors: u32,
    setbacks: u32,
}

/// Keeps `source` current after its first list. Only returns the error with which [`Source::react`] gives up.
pub async fn follow<S: Source>(source: &S, relist_after_watches: Option<u32>) -> S::Error {
    let mut machine = Machine { source, relist_after_watches, watches_since_list: 0, errors: 0, setbacks: 0 };
    let mut step = Step::Watch;
    loop {
        let outcome = match step {
            Step::List => machine.list().await,
            Step::Watch => machine.watch().await,
        };
        match outcome {
            Ok(next) => step = next,
            Err(error) => return error,
        }
    }
}

impl<S: Source> Machine<'_, S> {
    async fn list(&mut self) -> Result<Step, S::Error> {
        if let Err(error) = self.source.list().await {
            // Whatever the strategy says: the list may be half delivered, and only another makes that whole.
            return self.recover(error).await.map(|_| Step::List);
        }
        self.watches_since_list = 0;
        Ok(Step::Watch)
    }

    async fn watch(&mut self) -> Result<Step, S::Error> {
        let started = self.source.now();
        let Watched { established, advanced, end } = self.source.watch().await;
        let lasted = self.source.now().saturating_sub(started);
        if established || advanced {
            self.errors = 0;
            self.watches_since_list += 1;
        }
        let was_healthy = match end {
            End::Expired => lasted >= SHORT_LIVED_VERSION,
            End::Closed => advanced || lasted >= SHORT_WATCH,
            End::Failed(_) => advanced || (established && lasted >= SHORT_WATCH),
        };
        if was_healthy {
            self.setbacks = 0;
        }
        let relist = match end {
            End::Failed(error) => self.recover(error).await?,
            End::Closed if was_healthy => false,
            End::Closed | End::Expired => {
                self.pace().await?;
                matches!(end, End::Expired)
            }
        };
        let relist_is_due = self.relist_after_watches.is_some_and(|limit| self.watches_since_list >= limit);
        Ok(if relist || relist_is_due { Step::List } else { Step::Watch })
    }

    /// Waits as the source's strategy says, and tells whether it asks for a list.
    async fn recover(&mut self, error: S::Error) -> Result<bool, S::Error> {
        self.errors = self.errors.saturating_add(1);
        self.setbacks = self.setbacks.saturating_add(1);
        let reaction = self.source.react(error, self.errors, self.setbacks)?;
        self.source.sleep(reaction.backoff).await?;
        Ok(reaction.relist)
    }

    /// One setback is ordinary. A series must not become a hot loop.
    async fn pace(&mut self) -> Result<(), S::Error> {
        let earlier = self.setbacks;
        self.setbacks = earlier.saturating_add(1);
        if earlier == 0 { Ok(()) } else { self.source.sleep(strategy::BACKOFF.delay(earlier)).await }
    }
}
