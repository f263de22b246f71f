//! Where a decoder puts the JSON values that it has framed.

use super::Error;

pub trait Sink {
    type Batch;

    /// Takes `text`, which must be exactly one value.
    fn write(&mut self, text: &str) -> Result<(), Error>;

    fn is_empty(&self) -> bool;

    fn take_batch(&mut self) -> Self::Batch;

    /// Frees what is kept from one batch to the next.
    fn forget(&mut self) {}
}

pub trait ListSink: Sink {
    /// Takes the value that `text` begins with, and returns the rest. A failure leaves no trace.
    fn write_first<'t>(&mut self, text: &'t str) -> Result<&'t str, Error>;
}
