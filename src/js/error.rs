//! What JavaScript threw, or is about to be thrown at it.

use std::{any::Any, fmt::Display};

use super::{Value, host};

pub type Result<T> = std::result::Result<T, Error>;

/// A thrown JS value. One that came from the caller's code goes back to it unchanged.
#[derive(Clone)]
pub struct Error(pub Value);

impl Error {
    /// An `Error` of the caller's realm.
    pub fn new(message: impl Display) -> Self {
        Self::of_class("Error", message)
    }

    pub fn type_error(message: impl Display) -> Self {
        Self::of_class("TypeError", message)
    }

    /// An instance of one of the `errorClasses` of ts/bridge/host.ts.
    pub fn of_class(class: &str, message: impl Display) -> Self {
        host::call("error", &[class.into(), message.to_string().into()]).map_or_else(|failure| failure, Self)
    }

    pub(super) fn from_panic(panic: &(dyn Any + Send)) -> Self {
        let cause =
            panic.downcast_ref::<&str>().copied().or_else(|| panic.downcast_ref::<String>().map(String::as_str));
        Self::new(format!("internal error in ferrokube: {}", cause.unwrap_or("panic")))
    }

    /// Sets a property, such as `code`.
    pub fn with(self, key: &str, value: impl Into<Value>) -> Self {
        self.0.set(key, value).err().unwrap_or(self)
    }

    /// The HTTP status of a `KubernetesError`, or of a fake that has the same property.
    pub fn status_code(&self) -> Option<u16> {
        Some(self.0.get("statusCode").ok()?.as_number()? as u16)
    }

    /// A string property, such as `code` or `reason`.
    pub fn text(&self, key: &str) -> Option<String> {
        self.0.get(key).ok()?.into_string()
    }

    pub fn message(&self) -> String {
        self.text("message").or_else(|| self.0.clone().into_string()).unwrap_or_else(|| self.0.type_name().to_owned())
    }
}
