//! A response whose body is read under limits of time and size.

use std::time::Duration;

use bytes::Bytes;
use futures_util::StreamExt;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};

use super::{Answer, ApiError, Error, Request};
use crate::{api::Status, connect::Access};

/// A Status that lists the causes of a rejected CRD can be long.
const MAX_FAILURE_BYTES: usize = 4 << 20;
const MAX_QUOTED_CHARACTERS: usize = 1000;

pub struct Response {
    pub(super) answer: Answer,
    /// How long the body may pause. Time in which the reader does not ask for more does not count.
    pub(super) patience: Option<Duration>,
    pub(super) max_bytes: usize,
    pub(super) received: usize,
}

impl Response {
    pub fn header(&self, name: impl reqwest::header::AsHeaderName) -> Option<&str> {
        self.answer.headers.get(name)?.to_str().ok()
    }

    /// Whether the server calls the body JSON, if it calls it anything.
    pub fn is_json(&self) -> Option<bool> {
        self.header(CONTENT_TYPE).map(|media_type| media_type.to_ascii_lowercase().contains("json"))
    }

    pub fn is_pinged(&self) -> bool {
        self.answer.pinged
    }

    /// The next part of the body. Safe to cancel.
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, Error> {
        let next = self.answer.body.next();
        let chunk = match self.patience {
            Some(patience) => tokio::time::timeout(patience, next).await.map_err(|_| Error::Silence(patience))?,
            None => next.await,
        }
        .transpose()?;
        self.received = self.received.saturating_add(chunk.as_ref().map_or(0, Bytes::len));
        if self.received > self.max_bytes { Err(Error::TooLarge(self.max_bytes)) } else { Ok(chunk) }
    }

    /// Reads an answer that is no success.
    pub(super) async fn into_error(mut self, access: &Access, request: &Request) -> Error {
        let mut bytes = Vec::new();
        // The status says more than a failure to read its body would.
        while bytes.len() < MAX_FAILURE_BYTES
            && let Ok(Some(chunk)) = self.chunk().await
        {
            bytes.extend_from_slice(&chunk);
        }
        let text = String::from_utf8_lossy(&bytes);
        let (status_code, status) = (self.answer.status, Status::parse_failure(&text));
        let body = status.is_none().then(|| quote(&text, access, request));
        let message = status.as_ref().and_then(|status| status.message.clone()).unwrap_or_else(|| {
            let quoted = body.as_deref().filter(|body| !body.is_empty()).map(|body| format!(": {body}"));
            format!(
                "{} {} failed with status {status_code}{}",
                request.method,
                request.path(),
                quoted.unwrap_or_default()
            )
        });
        let retry_after = self.header(RETRY_AFTER).and_then(|seconds| seconds.parse().ok()).map(Duration::from_secs);
        Error::Api(Box::new(ApiError { status_code, message, status, body, retry_after }))
    }
}

/// An error page may echo the request, so credentials and anything about a Secret are kept out.
fn quote(body: &str, access: &Access, request: &Request) -> String {
    if request.body.is_some() && request.path().split('/').any(|segment| segment == "secrets") {
        return String::new();
    }
    let credential = access.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split(' ').next_back());
    let body = match credential {
        Some(credential) if credential.len() >= 8 => body.replace(credential, "[REDACTED]"),
        _ => body.to_owned(),
    };
    body.trim().chars().take(MAX_QUOTED_CHARACTERS).collect()
}
