//! The native half of ferrokube. docs/architecture.md explains the layers.

mod connect;
