//! `listWatch`: the state machine of [`crate::listwatch`] over any `IKubernetesRESTClient`.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    slice,
    time::Duration,
};

use tokio::sync::oneshot;

use super::{
    cache::Mirror,
    resource::{expect_full_list, items},
    rest::failure_in,
    session::{Session, stopped_error},
};
use crate::{
    js::{self, Callback, Error, Module, Pace, Result, Value, host},
    listwatch::{self, End, Failure, Identity, Known, Position, Reaction, Source, Watched},
};

pub fn define(module: &mut Module) {
    module.function("start", |client, url: Value, handler, on_error, options, metrics| {
        start(client, url.string("baseURL"), handler, on_error, options, metrics)
    });
    module.function("defaultErrorStrategy", |error, count: Value| {
        let reaction = Failure::from(&Error(error)).default_reaction(count.as_number().unwrap_or(1.0) as u32);
        Value::object([("resync", reaction.relist.into()), ("backoff", (reaction.backoff.as_millis() as u64).into())])
    });
}

/// Returns the `RunningListWatch` of `ts/resource_listwatch.ts`. Bad arguments reject its promises.
pub fn start(
    client: Value,
    url: Result<String>,
    handler: Value,
    on_error: Value,
    options: Value,
    metrics: Value,
) -> Result<Value> {
    // A handler that queues its events brings the session in which it counts them.
    let session = Session::carried_by([&handler]).unwrap_or_default();
    let stopped = session.stopped.clone();
    let stop = Callback::new({
        let stopped = stopped.clone();
        move |_| {
            stopped.cancel();
            Ok(Value::Undefined)
        }
    });
    let stop_function = stop.function()?;
    let (report, reported) = oneshot::channel();
    let initialized = js::spawn(async { reported.await.unwrap_or_else(|_| Err(stopped_error())) })?;

    let done = js::spawn(async move {
        let signal = options.get("signal")?;
        let run = async {
            let first_list = async {
                let consumer = Consumer::new(session, &handler, &on_error, &options)?;
                let source = SeamSource::new(client, url?, consumer, options, metrics)?;
                source.list().await.map(|()| source)
            };
            let source = first_list.await;
            if source.as_ref().is_ok_and(|source| source.consumer.is_stopped()) {
                return Ok(());
            }
            let _ = report.send(source.as_ref().map(drop).map_err(Error::clone));
            let source = source?;
            let relist_after =
                source.options.field("resyncAfterIterations", Value::amount)?.filter(|count| *count >= 1.0);
            Err(listwatch::follow(&source, relist_after.map(|count| count as u32)).await)
        };
        let _held = (stop, stopped.clone().drop_guard());
        tokio::select! {
            biased;
            () = stopped.cancelled() => Ok(()),
            outcome = js::abortable(&signal, run) => if signal.get("aborted")?.is_truthy() { Ok(()) } else { outcome },
        }
    })?;
    Value::object([("initialized", initialized), ("done", done), ("stop", stop_function)])
}

pub fn identity(object: &Value) -> Result<Identity> {
    let metadata = object.get("metadata")?;
    let text = |key| metadata.get(key).map(|value| value.into_string().unwrap_or_default());
    Ok(Identity { key: [text("namespace")?, text("name")?].join("/"), uid: text("uid")? })
}

/// Makes `list` what is known, after it has passed each object that is gone to `report`. One that is cut short leaves
/// the rest to the next.
pub async fn replace_known(known: &RefCell<Known<Value>>, list: &[Value], report: impl AsyncFn(Value)) -> Result<()> {
    let (mut listed, mut pace) = (Known::default(), Pace::for_items(list.len()));
    for object in list {
        listed.insert(identity(object)?, object.clone());
        pace.breathe().await?;
    }
    let gone = known.borrow().gone_from(&listed);
    let mut pace = Pace::for_items(gone.len());
    for key in gone {
        let Some(last_state) = known.borrow_mut().remove(&key) else { continue };
        report(last_state).await;
        pace.breathe().await?;
    }
    known.replace(listed);
    Ok(())
}

/// Notes a live event in `known`.
pub fn track(known: &RefCell<Known<Value>>, deleted: bool, object: &Value) -> Result<()> {
    let identity = identity(object)?;
    if deleted {
        known.borrow_mut().remove(&identity.key);
    } else {
        known.borrow_mut().insert(identity, object.clone());
    }
    Ok(())
}

/// The caller's handlers. None is called once the session has stopped.
struct Consumer {
    session: Rc<Session>,
    options: Value,
    signal: Value,
    handler: Value,
    on_error: Option<Value>,
    announces_lists: bool,
    has_listed: Cell<bool>,
    /// Only kept without `onResync`, which lets the caller see for itself what is gone.
    known: Option<RefCell<Known<Value>>>,
    /// An ERROR event that a foreign REST client passed on.
    failure: Cell<Option<Error>>,
}

impl Consumer {
    fn new(session: Rc<Session>, handler: &Value, on_error: &Value, options: &Value) -> Result<Rc<Self>> {
        let on_resync = options.record("options")?.field("onResync", Value::function)?;
        // An override of `listWatch` that wraps a cache's handlers must see the objects.
        if let Some(mirror) = host::attached::<Mirror>(handler)
            && on_resync.as_ref().and_then(host::attached::<Mirror>).is_some()
        {
            session.mirror.get_or_init(|| mirror);
        }
        Ok(Rc::new(Self {
            session,
            options: options.clone(),
            signal: options.get("signal")?,
            handler: handler.function("handler")?,
            on_error: on_error.optional("errorHandler", Value::function)?,
            announces_lists: !options.get("skipAddEventsOnResync")?.is_truthy(),
            known: on_resync.is_none().then(RefCell::default),
            has_listed: false.into(),
            failure: Cell::default(),
        }))
    }

    fn is_stopped(&self) -> bool {
        self.session.stopped.is_cancelled() || self.signal.get("aborted").is_ok_and(|aborted| aborted.is_truthy())
    }

    fn call(&self, function: Option<&Value>, arguments: &[Value]) -> Result<Value> {
        function.filter(|_| !self.is_stopped()).map_or(Ok(Value::Undefined), |function| function.call(arguments))
    }

    /// Calls `options[name]`, if there is one.
    fn call_option(&self, name: &str, arguments: &[Value]) -> Result<Value> {
        let is_due = !self.is_stopped() && self.options.field(name, Value::function)?.is_some();
        if is_due { self.options.invoke(name, arguments) } else { Ok(Value::Undefined) }
    }

    async fn announce(&self, event_type: &str, object: Value) -> Result<()> {
        self.session.backlog.room().await;
        let event = Value::object([("type", event_type.into()), ("object", object)])?;
        self.call(Some(&self.handler), &[event])?.await.map(drop)
    }

    /// As with a live event, a handler that throws holds up neither the other objects nor the watch.
    async fn announce_in_relist(&self, event_type: &str, object: Value) {
        if let Err(Error(thrown)) = self.announce(event_type, object).await {
            let _ = self.call(self.on_error.as_ref(), &[thrown]);
        }
    }

    async fn deliver_list(&self, items: Value) -> Result<()> {
        let is_relist = self.has_listed.replace(true);
        // An `Informer` works on the list in a task of its own, which has to stop with this one.
        host::attach(&items, self.session.clone())?;
        self.call_option("onResync", slice::from_ref(&items))?.await?;
        if self.known.is_none() && !self.announces_lists {
            return Ok(());
        }
        let objects = items.list("items")?;
        if let Some(known) = &self.known {
            replace_known(known, &objects, async |gone| self.announce_in_relist("DELETED", gone).await).await?;
        }
        let mut pace = Pace::for_items(objects.len());
        for object in objects.into_iter().filter(|_| self.announces_lists) {
            if is_relist {
                self.announce_in_relist("ADDED", object).await;
            } else {
                self.announce("ADDED", object).await?;
            }
            pace.breathe().await?;
        }
        Ok(())
    }

    fn deliver_event(&self, event: Value) -> Result<Value> {
        let (event_type, object) = (event.get("type")?, event.get("object")?);
        if event_type.as_str() == Some("ERROR") {
            self.failure.set(Some(failure_in(&event)?));
            return Ok(Value::Undefined);
        }
        let version = object.at(&["metadata", "resourceVersion"])?;
        self.session.position.borrow_mut().advance(version.as_str().unwrap_or_default());
        if event_type.as_str() == Some("BOOKMARK") {
            return Ok(Value::Undefined);
        }
        if let Some(known) = &self.known {
            track(known, event_type.as_str() == Some("DELETED"), &object)?;
        }
        self.call(Some(&self.handler), &[event])
    }
}

struct SeamSource {
    client: Value,
    url: String,
    options: Value,
    metrics: Value,
    consumer: Rc<Consumer>,
    on_update: Callback,
    on_handler_error: Callback,
    has_watched: Cell<bool>,
}

impl SeamSource {
    fn new(client: Value, url: String, consumer: Rc<Consumer>, options: Value, metrics: Value) -> Result<Self> {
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
