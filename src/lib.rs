//! The native half of ferrokube. docs/architecture.md explains the layers.

mod api;
mod backoff;
mod binding;
mod cache;
mod codec;
mod connect;
mod controller;
mod dashboard;
mod election;
mod js;
mod kubeconfig;
mod listwatch;
mod manifest;
mod metrics;
mod pods;
mod sync;
mod transport;
mod typegen;

/// Decoding allocates on tokio and frees on the JS thread, which the system allocator handles slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
