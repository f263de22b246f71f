//! The bridge that lets Rust on the JS thread read like the JavaScript it replaces.
//!
//! A [`Value`] is an owned JS value that can be kept across an `.await`, and awaiting one awaits it as JS would.
//! [`Module::task`] exports an `async fn` as a JS function that returns a promise. Such a task runs on the JS
//! thread, in its caller's realm and async context; [`offload`] moves work from there to tokio.

mod args;
mod callback;
mod error;
mod executor;
pub mod host;
mod module;
#[allow(unsafe_code)]
mod raw;
mod runtime;
mod value;
mod wait;

pub use callback::Callback;
pub use error::{Error, Result};
pub use executor::{spawn, spawn_detached};
pub use module::Module;
pub use raw::RawValue;
pub use runtime::{blocking, offload};
pub use value::Value;
pub use wait::{Pace, abortable, next_turn, sleep};
