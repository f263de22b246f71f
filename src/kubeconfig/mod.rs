//! The kubeconfig format: finding and merging files, what their fields mean, and the plugins and OIDC that they name.
//!
//! A kubeconfig stays a JSON value, because JavaScript holds it and may change it. Those read from files get an
//! `origin` at the top and on every entry: paths are relative to it, and errors name it.

mod context;
mod exec;
mod file;
mod load;
mod oidc;
mod section;
mod tokens;
mod user;

use self::section::Section;
pub use self::{
    context::Context,
    file::from_file,
    load::{in_cluster, load},
};

/// How to read what kubectl and `@mittwald/kubernetes` read differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Conflicting fields are errors, and credentials go over TLS only.
    Kubectl,
    /// What worked with `@mittwald/kubernetes` keeps its meaning.
    Compatible,
}
