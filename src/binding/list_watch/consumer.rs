//! The side of a list-watch that faces the caller's handlers.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    slice,
};

use super::known::{replace_known, track};
use crate::{
    binding::{cache::Mirror, rest::failure_in, session::Session},
    js::{Error, Pace, Result, Value, host},
    listwatch::Known,
};

/// The caller's handlers. None is called once the session has stopped.
pub struct Consumer {
    pub session: Rc<Session>,
    options: Value,
    signal: Value,
    handler: Value,
    pub on_error: Option<Value>,
    announces_lists: bool,
    has_listed: Cell<bool>,
    /// Only kept without `onResync`, which lets the caller see for itself what is gone.
    known: Option<RefCell<Known<Value>>>,
    /// An ERROR event that a foreign REST client passed on.
    pub failure: Cell<Option<Error>>,
}

impl Consumer {
    pub fn new(session: Rc<Session>, handler: &Value, on_error: &Value, options: &Value) -> Result<Rc<Self>> {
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

    pub fn is_stopped(&self) -> bool {
        self.session.stopped.is_cancelled() || self.signal.get("aborted").is_ok_and(|aborted| aborted.is_truthy())
    }

    pub fn call(&self, function: Option<&Value>, arguments: &[Value]) -> Result<Value> {
        function.filter(|_| !self.is_stopped()).map_or(Ok(Value::Undefined), |function| function.call(arguments))
    }

    /// Calls `options[name]`, if there is one.
    pub fn call_option(&self, name: &str, arguments: &[Value]) -> Result<Value> {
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

    pub async fn deliver_list(&self, items: Value) -> Result<()> {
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

    pub fn deliver_event(&self, event: Value) -> Result<Value> {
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
