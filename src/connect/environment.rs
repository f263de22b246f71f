//! The caller's environment variables.

use std::collections::BTreeMap;

/// `process.env` as the caller sees it, which under jest and in worker threads is not the process's own.
#[derive(Clone, Default, serde::Deserialize)]
#[serde(transparent)]
pub struct Environment(pub BTreeMap<String, String>);

impl Environment {
    /// The value of a variable, unless it is unset or empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let value = if cfg!(windows) {
            self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
        } else {
            self.0.get(name)
        };
        value.map(String::as_str).filter(|value| !value.is_empty())
    }

    /// Whether Node itself was told to accept any certificate.
    pub fn disables_verification(&self) -> bool {
        self.get("NODE_TLS_REJECT_UNAUTHORIZED") == Some("0")
    }
}
