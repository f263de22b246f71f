//! The grammar of the Kubernetes API: paths, selectors and Status objects. No I/O.

pub mod apply_patch;
pub mod path;
pub mod secret;
pub mod selector;
mod status;

pub use status::{Status, is_refusal};

/// Input that would change the meaning of a request.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);
