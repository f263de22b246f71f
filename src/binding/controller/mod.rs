//! `Controller`: turns the changes of caches into keys, and keys into calls of `reconcile`.

mod metrics;
mod worker;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use metrics::Metrics;
use tokio::sync::Notify;

use super::{
    arguments::{SELECTORS, expect_options, is_promise},
    cache::{Mirror, Subscriber},
};
use crate::{
    backoff::Backoff,
    cache::{Change, Record, key},
    controller::{Key, WorkQueue},
    js::{Error, Module, Result, Value, host},
};

/// Soon enough for a conflict with a write that the cache has yet to see.
const DEFAULT_BACKOFF: Backoff = Backoff { first: Duration::from_millis(50), cap: Duration::from_mins(5) };
const DEFAULT_STUCK_AFTER: Duration = Duration::from_mins(10);
const OPTIONS: &[&str] =
    &["concurrency", "leader", "name", "registry", "minBackoffMs", "maxBackoffMs", "stuckAfterMs", "onError"];

pub fn define(module: &mut Module) {
    module.function("createMetrics", metrics::create);
    module.function("create", create);
    module.function("followPrimary", follow_primary);
    module.function("followOwned", follow_owned);
    module.function("followMapped", follow_mapped);
    module.task("work", worker::work);
    module.function("close", close);
    module.function("health", health);
}

struct Controller {
    primary: Rc<Mirror>,
    queue: RefCell<WorkQueue>,
    backoff: Backoff,
    concurrency: usize,
    stuck_after: Duration,
    /// How many terms are starting reconciles. Changes in between need no note: a term begins with every object.
    terms: Cell<usize>,
    queue_changed: Notify,
    subscriptions: RefCell<Vec<(Rc<Mirror>, Rc<Subscriber>)>>,
    metrics: Metrics,
}

fn create(cache: Value, options: Value, name: Value, metrics: Value) -> Result<Value> {
    expect_options(&options, &[SELECTORS, OPTIONS])?;
    options.field("onError", Value::function)?;
    let concurrency = options.field("concurrency", Value::amount)?.unwrap_or(1.0);
    let backoff = Backoff {
        first: options.field("minBackoffMs", Value::milliseconds)?.unwrap_or(DEFAULT_BACKOFF.first),
        cap: options.field("maxBackoffMs", Value::milliseconds)?.unwrap_or(DEFAULT_BACKOFF.cap),
    };
    if concurrency < 1.0 || backoff.first.min(backoff.cap).is_zero() {
        return Err(Error::type_error("concurrency, minBackoffMs and maxBackoffMs must be 1 or more"));
    }
    Value::external(Rc::new(Controller {
        primary: Mirror::of(&cache)?,
        queue: WorkQueue::new(backoff).into(),
        backoff,
        concurrency: concurrency as usize,
        stuck_after: options.field("stuckAfterMs", Value::milliseconds)?.unwrap_or(DEFAULT_STUCK_AFTER),
        terms: Cell::default(),
        queue_changed: Notify::new(),
        subscriptions: RefCell::default(),
        metrics: Metrics::new(name.string("name")?, &metrics)?,
    }))
}

impl Controller {
    fn of(state: &Value) -> Result<Rc<Self>> {
        state.downcast().ok_or_else(|| state.mismatch("this", "a Controller"))
    }

    fn change_queue<T>(&self, change: impl FnOnce(&mut WorkQueue) -> T) -> T {
        let mut queue = self.queue.borrow_mut();
        let result = change(&mut queue);
        self.metrics.show_queue(&queue);
        result
    }

    fn add(&self, keys: impl IntoIterator<Item = Key>) {
        let now = host::now();
        let added = self.change_queue(|queue| keys.into_iter().filter(|key| queue.add(key, now)).count());
        if added > 0 {
            self.metrics.count_adds(added);
            self.queue_changed.notify_waiters();
        }
    }

    /// Calls `trigger` for each change of `cache`, until [`close`].
    fn follow(state: &Value, cache: &Value, trigger: impl Fn(&Self, &Mirror, &Change) + 'static) -> Result<()> {
        let controller = Self::of(state)?;
        let weak = Rc::downgrade(&controller);
        let subscriber: Rc<Subscriber> = Rc::new(move |mirror, change| {
            if let Some(controller) = weak.upgrade().filter(|controller| controller.terms.get() > 0) {
                trigger(&controller, mirror, change);
            }
        });
        let mirror = Mirror::of(cache)?;
        mirror.subscribe(&subscriber);
        controller.subscriptions.borrow_mut().push((mirror, subscriber));
        Ok(())
    }
}

/// `is_news(new, old)`, if given, picks the updates that count.
fn follow_primary(state: Value, cache: Value, is_news: Value) -> Result<()> {
    Controller::follow(&state, &cache, move |this, mirror, change| {
        let ask = || is_news.call(&mirror.read_all(change.states())?.list("objects")?);
        if is_news.is_function() && matches!(change, Change::Updated { .. }) && matches!(ask(), Ok(Value::Bool(false)))
        {
            return;
        }
        // A delete is queued too, which ends a delay that its key may be in.
        this.add(change.states().take(1).map(|it| it.key.clone()));
    })
}

fn follow_owned(state: Value, cache: Value) -> Result<()> {
    Controller::follow(&state, &cache, |this, _, change| {
        let store = this.primary.store.borrow();
        for child in change.states() {
            for owner in child.owners() {
                let found = [child.namespace(), ""].into_iter().find_map(|scope| store.get(&key(scope, &owner.name)));
                // An owner that was created again waits for the children of its predecessor to go.
                let found = found.filter(|found| found.uid == owner.uid || this.primary.holds_kind(&owner.kind));
                this.add(found.map(|found| found.key.clone()));
            }
        }
    })
}

fn follow_mapped(state: Value, cache: Value, map: Value, on_error: Value) -> Result<()> {
    Controller::follow(&state, &cache, move |this, mirror, change| {
        for record in change.states() {
            match mirror
                .read(record)
                .and_then(|object| keys_in(&map.call(&[object])?, record, &this.primary, &on_error))
            {
                Ok(keys) => this.add(keys),
                Err(Error(thrown)) => drop(on_error.call(&[thrown])),
            }
        }
    })
}

/// A name alone is that of a cluster-scoped object, or else of one in the namespace of `watched`.
fn keys_in(mapped: &Value, watched: &Record, primary: &Mirror, on_error: &Value) -> Result<Vec<Key>> {
    let key_of = |reference: &Value| {
        if is_promise(reference)? {
            host::on_rejection(reference.clone(), on_error)?;
            return Err(Error::type_error("the map function of watches() must not be async; read from a Cache in it"));
        }
        let named = reference.field("metadata", Value::record)?.unwrap_or_else(|| reference.clone());
        let name = named.get("name")?.string("the name in what a map function returns")?;
        let given = named.field("namespace", Value::string)?;
        let as_given = key(given.as_deref().unwrap_or_default(), &name);
        let is_complete = given.is_some() || primary.store.borrow().get(&as_given).is_some();
        Ok(if is_complete { as_given } else { key(watched.namespace(), &name) }.into())
    };
    let references = mapped.elements()?.unwrap_or_else(|| vec![mapped.clone()]);
    references.iter().filter(|one| !one.is_nullish()).map(key_of).collect()
}

/// Lets go of caches, JS functions and queued keys. No reconcile may be running.
fn close(state: Value) -> Result<()> {
    let this = Controller::of(&state)?;
    this.subscriptions.take();
    this.change_queue(|queue| *queue = WorkQueue::new(this.backoff));
    Ok(())
}

/// `may_work` says that it has started, and that its elector, if any, is not being refused.
fn health(state: Value, may_work: Value) -> Result<Value> {
    let (this, now) = (Controller::of(&state)?, host::now());
    let queue = this.queue.borrow();
    let is_refused = this.subscriptions.borrow().iter().any(|(mirror, _)| mirror.refused.get());
    Value::object([
        ("live", (queue.longest_run(now) <= this.stuck_after).into()),
        ("ready", (may_work.is_truthy() && !is_refused).into()),
        ("active", (this.terms.get() > 0).into()),
        ("queued", queue.ready_count().into()),
        ("running", queue.running_count().into()),
    ])
}
