//! The side of a list-watch that faces the REST client.

use std::{cell::Cell, rc::Rc, slice, time::Duration};

use super::consumer::Consumer;
use crate::{
    binding::lists::{expect_full_list, items},
    js::{self, Callback, Error, Result, Value, host},
    listwatch::{End, Failure, Position, Reaction, Source, Watched},
};

pub struct SeamSource {
    client: Value,
    url: String,
    pub options: Value,
    metrics: Value,
    pub consumer: Rc<Consumer>,
    on_update: Callback,
    on_handler_error: Callback,
    has_watched: Cell<bool>,
}

impl SeamSource {
    pub fn new(client: Value, url: String, consumer: Rc<Consumer>, options: Value, metrics: Value) -> Result<Self> {
        for name in ["errorStrategy", "onError", "onEstablished"] {
            options.field(name, Value::function)?;
        }
        for name in ["abortAfterErrorCount", "resyncAfterIterations", "pingIntervalSeconds", "timeoutSeconds"] {
            options.field(name, Value::amount)?;
        }
        let (for_events, for_errors) = (consumer.clone(), consumer.clone());
        let on_update = Callback::unary(move |event| for_events.deliver_event(event));
        let on_handler_error = Callback::unary(move |error| for_errors.call(for_errors.on_error.as_ref(), &[error]));
        let source =
            Self { client, url, options, metrics, consumer, on_update, on_handler_error, has_watched: false.into() };
        source.count("watchOpenCount", "inc");
        Ok(source)
    }

    /// A metric that cannot be updated must not end the list-watch.
    fn count(&self, metric: &str, change: &str) {
        let labels = Value::object([("baseURL", self.url.as_str().into())]);
        let _ = labels.and_then(|labels| self.metrics.get(metric)?.invoke(change, &[labels]));
    }

    fn carrying_session(&self, argument: Value) -> Result<Value> {
        host::attach(&argument, self.consumer.session.clone()).map(|()| argument)
    }

    fn position(&self) -> Position {
        self.consumer.session.position.borrow().clone()
    }

    async fn get(&self, url: &str) -> Result<Value> {
        self.client.invoke("get", &[url.into(), self.carrying_session(self.options.with([])?)?])?.await
    }

    /// Returns whether the REST client asks for a list.
    async fn watch_once(&self, on_established: &Callback) -> Result<bool> {
        let options = self.options.with([
            ("resourceVersion", self.position().to_number().into()),
            ("onEstablished", self.carrying_session(on_established.function()?)?),
        ])?;
        // REST clients call `.catch` on what the event handler returns.
        let on_update = self.carrying_session(self.on_update.async_function()?)?;
        let on_error = self.carrying_session(self.on_handler_error.function()?)?;
        let result = self.client.invoke("watch", &[self.url.as_str().into(), on_update, on_error, options])?.await;
        let result = self.consumer.failure.take().map_or(result, Err)?;
        if result.get("resyncRequired")?.is_truthy() {
            return Ok(true);
        }
        if let Some(version) = result.get("resourceVersion")?.as_number()
            && version > self.position().to_number()
        {
            self.consumer.session.position.replace(Position::new(version.to_string()));
        }
        Ok(false)
    }
}

impl Drop for SeamSource {
    fn drop(&mut self) {
        self.count("watchOpenCount", "dec");
    }
}

impl Source for SeamSource {
    type Error = Error;

    async fn list(&self) -> Result<()> {
        host::debug("resource:listwatch", || format!("listing {}", self.url));
        let list = if let Some(mirror) = self.consumer.session.mirror.get() {
            mirror.list(&self.url, async |url| self.get(url).await).await?
        } else {
            let list = expect_full_list(self.get(&self.url).await?, &self.url)?;
            self.consumer.deliver_list(items(&list)?).await?;
            list
        };
        let version = list.at(&["metadata", "resourceVersion"])?;
        let version = version.as_number().map(|number| number.to_string()).or_else(|| version.into_string());
        self.consumer.session.position.replace(Position::new(version.unwrap_or_default()));
        Ok(())
    }

    async fn watch(&self) -> Watched<Error> {
        if self.has_watched.replace(true) {
            self.count("watchReconnectCount", "inc");
        }
        let (from, established) = (self.position(), Rc::new(Cell::new(false)));
        let on_established = Callback::new({
            let (established, consumer) = (established.clone(), self.consumer.clone());
            move |_| {
                established.set(true);
                consumer.call_option("onEstablished", &[])
            }
        });
        let end = match self.watch_once(&on_established).await {
            Ok(false) => End::Closed,
            Err(error) if !Failure::from(&error).is_version_lost() => End::Failed(error),
            Ok(true) | Err(_) => End::Expired,
        };
        Watched { established: established.get(), advanced: self.position() != from, end }
    }

    fn react(&self, error: Error, count: u32, setbacks: u32) -> Result<Reaction> {
        let reaction = match self.options.field("errorStrategy", Value::function)? {
            None => Failure::from(&error).default_reaction(setbacks),
            Some(strategy) => {
                let answer = self.consumer.call(Some(&strategy), &[error.0.clone(), count.into()])?;
                let backoff = answer.get("backoff")?.milliseconds("backoff").unwrap_or_default();
                Reaction { relist: answer.get("resync")?.is_truthy(), backoff }
            }
        };
        self.count("watchResyncErrorCount", "inc");
        host::debug("resource:listwatch", || format!("error {count} on {}, waiting {:?}", self.url, reaction.backoff));
        self.consumer.call_option("onError", slice::from_ref(&error.0))?;
        match self.options.field("abortAfterErrorCount", Value::amount)? {
            Some(limit) if limit > 0.0 && f64::from(count) > limit => {
                let message = format!("more than {limit} consecutive errors when watching {}", self.url);
                Err(Error::new(message).with("cause", error.0))
            }
            _ => Ok(reaction),
        }
    }

    async fn sleep(&self, duration: Duration) -> Result<()> {
        // Even without a back-off the event loop gets a turn, or a client that fails at once would starve it.
        if duration.is_zero() { js::next_turn().await } else { js::sleep(duration).await }
    }

    fn now(&self) -> Duration {
        host::now()
    }
}
