//! The native half of ferrokube. docs/architecture.md explains the layers.

mod binding;
mod connect;
mod credentials;
mod js;
mod kubeconfig;
mod manifest;
mod typegen;

/// Decoding allocates on tokio and frees on the JS thread, which the system allocator handles slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
