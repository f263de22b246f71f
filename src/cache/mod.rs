//! Objects kept as compressed JSON, with the few facts that queries need beside them. No I/O.

mod field;
mod packer;
mod record;
mod sinks;
mod store;
#[cfg(test)]
mod tests;

pub use field::FieldPath;
pub use packer::Packer;
pub use record::{Record, key};
pub use sinks::{Event, EventSink, PageSink, Piece};
pub use store::{Change, Index, Relist, Store};
