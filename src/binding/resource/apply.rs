//! `apply`: replace the object, or create it.

use std::{slice, time::Duration};

use super::send;
use crate::{
    backoff::Backoff,
    binding::options::{invoke_with, trailing},
    js::{self, Error, Result, Value},
};

/// One of the racing writers wins each round, and the jitter lets most others through between rounds.
pub const MAX_CONFLICTS: u32 = 30;
pub const CONFLICT_BACKOFF: Backoff = Backoff { first: Duration::from_millis(5), cap: Duration::from_millis(250) };

pub async fn apply(this: Value, resource: Value, options: Value) -> Result<Value> {
    let metadata = resource.record("resource")?.get("metadata")?.record("metadata")?;
    if !metadata.get("name")?.is_truthy() && metadata.get("generateName")?.is_truthy() {
        return invoke_with(&this, "post", &resource, &options)?.await;
    }
    let apply = Apply { this, resource, metadata, options };
    js::abortable(&apply.options.get("signal")?, apply.run()).await
}

struct Apply {
    this: Value,
    resource: Value,
    metadata: Value,
    options: Value,
}

impl Apply {
    async fn run(&self) -> Result<Value> {
        let mut existing = self.read().await?;
        let mut outcome = self.write(&existing, &self.resource).await;
        if self.metadata.get("resourceVersion")?.is_truthy() {
            return outcome;
        }
        for retry in 0..MAX_CONFLICTS {
            let error = match outcome {
                Err(error) if self.may_succeed_again(&error, &existing, retry)? => error,
                settled => return settled,
            };
            // A missing version is the one failure after which the object that was read is still good.
            if error.status_code() != Some(422) {
                if retry > 0 {
                    js::sleep(CONFLICT_BACKOFF.delay(retry)).await?;
                }
                existing = self.read().await.or(Err(error.clone()))?;
            }
            let version = existing.at(&["metadata", "resourceVersion"])?;
            let versioned = self.resource.with([("metadata", self.metadata.with([("resourceVersion", version)])?)])?;
            outcome = self.write(&existing, if existing.is_truthy() { &versioned } else { &self.resource }).await;
        }
        outcome
    }

    async fn read(&self) -> Result<Value> {
        let url = self.this.invoke("urlForResource", slice::from_ref(&self.resource))?;
        send(&self.this, "get", &trailing([url], &self.options)).await
    }

    async fn write(&self, existing: &Value, resource: &Value) -> Result<Value> {
        invoke_with(&self.this, if existing.is_truthy() { "put" } else { "post" }, resource, &self.options)?.await
    }

    fn may_succeed_again(&self, error: &Error, existing: &Value, retry: u32) -> Result<bool> {
        let uid = self.metadata.get("uid")?;
        if uid.is_truthy() && !uid.is(&existing.at(&["metadata", "uid"])?)? {
            return Ok(false);
        }
        Ok(match error.status_code() {
            Some(409) => true,
            // Deleted since it was read.
            Some(404) => existing.is_truthy() && !uid.is_truthy(),
            // Custom resources and some built-in kinds take no update without a version.
            Some(422) => retry == 0 && error.message().contains("metadata.resourceVersion"),
            _ => false,
        })
    }
}
