//! The object in which the server reports a failure.

use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Status {
    kind: String,
    #[serde(rename = "status")]
    outcome: String,
    pub code: Option<u16>,
    pub message: Option<String>,
    pub reason: Option<String>,
    pub details: Option<Value>,
}

impl Status {
    /// `json` as a Status, if it is one that does not report success.
    pub fn parse_failure(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|status: &Self| status.kind == "Status" && status.outcome != "Success")
    }

    pub fn says_failure(&self) -> bool {
        self.outcome == "Failure"
    }
}

/// Whether a request will go on failing until someone changes credentials, RBAC or what the server serves.
pub fn is_refusal(status_code: u16) -> bool {
    matches!(status_code, 401 | 403..=405)
}
