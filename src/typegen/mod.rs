//! Writes TypeScript types from `OpenAPI` v3 schemas: their structure, without their descriptions.

mod components;
mod custom_resources;
mod render;
mod schema;

pub use components::modules;
pub use custom_resources::Definitions;
