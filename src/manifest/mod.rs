//! Manifests: Kubernetes objects written down as YAML or JSON.

pub mod definition;
pub mod identity;
pub mod key;
pub mod read;
pub mod syntax;
