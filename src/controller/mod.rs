//! What a controller decides without I/O.

mod events;
mod queue;

pub use events::{EventLedger, Series};
pub use queue::{Job, Key, Outcome, WorkQueue};
