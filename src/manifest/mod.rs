//! Manifests: Kubernetes objects written down as YAML or JSON.

pub mod identity;
pub mod read;
pub mod syntax;
