//! The resource version from which a watch resumes.

/// Kept as the server's text, since a version is opaque. Empty before any is known.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Position(String);

impl Position {
    pub fn new(version: impl Into<String>) -> Self {
        Self(version.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The form that `IKubernetesRESTClient` takes, which may be inexact. Zero stands for none.
    pub fn to_number(&self) -> f64 {
        self.0.parse::<u128>().map_or(0.0, |number| number as f64)
    }

    /// Moves to `version`, unless both are numbers and it is older: a watch without a version replays the existing
    /// objects in the order of their names.
    pub fn advance(&mut self, version: &str) {
        let is_older = matches!((version.parse::<u128>(), self.0.parse::<u128>()), (Ok(new), Ok(old)) if new < old);
        if !version.is_empty() && !is_older {
            version.clone_into(&mut self.0);
        }
    }
}
