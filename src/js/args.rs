//! Reads a caller's value as the type that it must have. Errors name the argument and never quote it.

use std::time::Duration;

use super::{Error, Result, Value};

impl Value {
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Undefined => "undefined",
            Self::Null => "null",
            Self::Bool(_) => "a boolean",
            Self::Number(_) => "a number",
            Self::String(_) => "a string",
            Self::Object(_) if self.is_array().unwrap_or(false) => "an array",
            Self::Object(_) => "an object",
            Self::Function(_) => "a function",
            Self::Other(_) => "a symbol or bigint",
        }
    }

    /// The `TypeError` for an argument called `name` that is not what was `expected`.
    pub fn mismatch(&self, name: &str, expected: &str) -> Error {
        Error::type_error(format!("{name} must be {expected}, got {}", self.type_name()))
    }

    /// `None` for `undefined` and `null`, else what `read` makes of the value: `value.optional("name", Value::string)`.
    pub fn optional<'a, T>(&'a self, name: &str, read: impl FnOnce(&'a Self, &str) -> Result<T>) -> Result<Option<T>> {
        (!self.is_nullish()).then(|| read(self, name)).transpose()
    }

    /// An optional property, named in errors by its key: `options.field("force", Value::boolean)`.
    pub fn field<T>(&self, key: &str, read: impl FnOnce(&Self, &str) -> Result<T>) -> Result<Option<T>> {
        self.get(key)?.optional(key, read)
    }

    pub fn str(&self, name: &str) -> Result<&str> {
        self.as_str().ok_or_else(|| self.mismatch(name, "a string"))
    }

    pub fn string(&self, name: &str) -> Result<String> {
        self.str(name).map(str::to_owned)
    }

    pub fn boolean(&self, name: &str) -> Result<bool> {
        if let Self::Bool(value) = self { Ok(*value) } else { Err(self.mismatch(name, "a boolean")) }
    }

    /// A number that is zero or more, `Infinity` included.
    pub fn amount(&self, name: &str) -> Result<f64> {
        match self {
            Self::Number(number) if *number >= 0.0 => Ok(*number),
            Self::Number(number) => Err(Error::type_error(format!("{name} must be zero or more, got {number}"))),
            _ => Err(self.mismatch(name, "a number")),
        }
    }

    pub fn milliseconds(&self, name: &str) -> Result<Duration> {
        Ok(duration(self.amount(name)? / 1000.0))
    }

    pub fn seconds(&self, name: &str) -> Result<Duration> {
        Ok(duration(self.amount(name)?))
    }

    pub fn function(&self, name: &str) -> Result<Self> {
        if self.is_function() { Ok(self.clone()) } else { Err(self.mismatch(name, "a function")) }
    }

    /// An object that is not an array.
    pub fn record(&self, name: &str) -> Result<Self> {
        if self.is_object() && !self.is_array()? { Ok(self.clone()) } else { Err(self.mismatch(name, "an object")) }
    }

    pub fn list(&self, name: &str) -> Result<Vec<Self>> {
        self.elements()?.ok_or_else(|| self.mismatch(name, "an array"))
    }
}

/// Capped at the longest delay of a Node timer, about 24 days, so that no sum with an instant overflows.
fn duration(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds.min(f64::from(i32::MAX) / 1000.0))
}
