//! What a range of git commits means for a cluster. Nothing here talks to one.

pub mod annotations;
pub mod diff;
mod files;
mod git;
pub mod history;
pub mod plan;
mod templates;

/// Why a run stops before its first write. It never quotes a file, which may hold a Secret.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);
