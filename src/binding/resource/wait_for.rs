//! `waitFor`: a list-watch on one object, until its state pleases the caller.

use std::{cell::Cell, rc::Rc, slice, time::Duration};

use super::feed::{Feed, Lists};
use crate::{
    api::path,
    js::{self, Callback, Error, Result, Value},
};

/// As in Helm.
const DEFAULT_TIMEOUT: Duration = Duration::from_mins(5);

pub async fn wait_for(this: Value, target: Value, predicate: Value, options: Value, metrics: Value) -> Result<Value> {
    options.optional("options", Value::record)?;
    let url = this.invoke("urlForResourceOrName", slice::from_ref(&target))?.string("url")?;
    let name = if target.is_object() { target.at(&["metadata", "name"])? } else { target };
    path::segment("name", name.str("name")?)?;
    let (timeout, signal) = (options.field("timeoutMs", Value::milliseconds)?, options.get("signal")?);
    let timeout = timeout.unwrap_or(DEFAULT_TIMEOUT);

    let wait = Wait {
        url,
        name,
        predicate: predicate.function("predicate")?,
        setback: Rc::default(),
        is_absent: false.into(),
    };
    let timed = async {
        tokio::select! {
            biased;
            outcome = wait.run(this.get("client")?, metrics) => outcome,
            elapsed = js::sleep(timeout) => elapsed.and(Err(wait.timed_out(timeout))),
        }
    };
    js::abortable(&signal, timed).await
}

struct Wait {
    url: String,
    name: Value,
    predicate: Value,
    /// The last error that did not end the wait, which may be why it timed out.
    setback: Rc<Cell<Value>>,
    is_absent: Cell<bool>,
}

impl Wait {
    async fn run(&self, client: Value, metrics: Value) -> Result<Value> {
        let setback = self.setback.clone();
        let on_error = Callback::unary(move |error| {
            setback.set(error);
            Ok(())
        });
        let selector = Value::object([("metadata.name", self.name.clone())])?;
        let options = Value::object([("fieldSelector", selector), ("onError", on_error.function()?)])?;
        let (collection, _) = self.url.rsplit_once('/').unwrap_or_default();
        let feed = Feed::open(client, collection.to_owned(), &options, Lists::Whole, metrics)?;
        while let Some(entry) = feed.next().await? {
            if let Some(state) = self.state_after(&entry)?
                && self.accepts(&state).await?
            {
                return Ok(state);
            }
        }
        Err(Error::new(format!("the watch on {} ended", self.url)))
    }

    /// The object, or `undefined` if it is absent. `None` for news of another, from a fake that ignores selectors.
    fn state_after(&self, entry: &Value) -> Result<Option<Value>> {
        let listed = entry.elements()?;
        let if_absent = listed.is_some().then_some(Value::Undefined);
        for object in listed.map_or_else(|| entry.get("object").map(|object| vec![object]), Ok)? {
            if !object.at(&["metadata", "name"])?.is(&self.name)? {
                continue;
            }
            if object.at(&["metadata", "namespace"])?.is_truthy() && !self.url.contains("/namespaces/") {
                return Err(Error::type_error("waitFor() needs to know the namespace: call namespace() first"));
            }
            return Ok(Some(if entry.get("type")?.as_str() == Some("DELETED") { Value::Undefined } else { object }));
        }
        Ok(if_absent)
    }

    async fn accepts(&self, state: &Value) -> Result<bool> {
        self.is_absent.set(state.is_nullish());
        match async { self.predicate.call(slice::from_ref(state))?.await }.await {
            // `pod => pod.status.phase === "Running"` plainly means to wait for a pod that is yet to be created.
            Err(error) if state.is_nullish() && error.text("name").as_deref() == Some("TypeError") => {
                self.setback.set(error.0);
                Ok(false)
            }
            verdict => verdict.map(|verdict| verdict.is_truthy()),
        }
    }

    fn timed_out(&self, timeout: Duration) -> Error {
        let absence = if self.is_absent.get() { ", which does not exist" } else { "" };
        let message = format!("timed out after {} ms of waiting for {}{absence}", timeout.as_millis(), self.url);
        let error = Error::new(message).with("name", "TimeoutError").with("code", "ETIMEDOUT");
        match self.setback.take() {
            Value::Undefined => error,
            cause => error.with("cause", cause),
        }
    }
}
