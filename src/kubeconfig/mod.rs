//! The kubeconfig format: finding, reading and merging files, and what their fields mean.
//!
//! A kubeconfig stays a JSON value, because JavaScript holds it and may change it. Those read from files get an
//! `origin` at the top and on every entry: paths are relative to it, and errors name it.

mod context;
mod file;
mod load;
mod section;
mod tokens;
mod user;

pub use self::{
    context::Context,
    file::{from_file, parse},
    load::{in_cluster, load},
    section::Section,
    tokens::{store_tokens, stored_tokens},
};

/// How to read what kubectl and `@mittwald/kubernetes` read differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Conflicting fields are errors, and credentials go over TLS only.
    Kubectl,
    /// What worked with `@mittwald/kubernetes` keeps its meaning.
    Compatible,
}
