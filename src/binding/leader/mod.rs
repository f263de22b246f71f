//! `LeaderElector`: runs an election on tokio, and tells JavaScript how it goes.

mod route;

use std::{rc::Rc, sync::Arc, time::Duration};

use route::Route;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::{
    api::path,
    election::{Election, Event, Settings, Standing},
    js::{self, Error, Module, Result, Value},
};

pub fn define(module: &mut Module) {
    module.function("create", create);
    module.task("run", run);
    module.function("lasts", |term| Ok(Term::of(&term)?.is_some_and(|term| term.lasts())));
    module.function("isRefused", |standing: Value| {
        Ok(standing.downcast::<Arc<Standing>>().is_some_and(|it| it.is_refused()))
    });
}

/// One unbroken stretch of leading.
#[derive(Clone)]
pub struct Term {
    standing: Arc<Standing>,
    number: u64,
}

impl Term {
    pub fn of(term: &Value) -> Result<Option<Self>> {
        term.optional("term", |term, name| {
            term.downcast().map(Rc::unwrap_or_clone).ok_or_else(|| term.mismatch(name, "a term"))
        })
    }

    pub fn lasts(&self) -> bool {
        self.standing.term() == Some(self.number)
    }
}

fn create(options: Value, identity: Value) -> Result<Value> {
    for callback in ["onStartedLeading", "onStoppedLeading", "onNewLeader", "onError"] {
        options.record("options")?.field(callback, Value::function)?;
    }
    for key in ["namespace", "name"] {
        path::segment(key, options.get(key)?.str(key)?)?;
    }
    let time =
        |key, seconds| Result::Ok(options.field(key, Value::milliseconds)?.unwrap_or(Duration::from_secs(seconds)));
    let settings = Settings {
        name: options.get("name")?.string("name")?,
        identity: identity.string("identity")?,
        // The first three are client-go's.
        lease_duration: time("leaseDurationMs", 15)?,
        renew_deadline: time("renewDeadlineMs", 10)?,
        retry_period: time("retryPeriodMs", 2)?,
        stuck_after: time("stuckAfterMs", 60)?,
    };
    let Settings { lease_duration, renew_deadline, retry_period, .. } = settings;
    if ![Duration::ZERO, retry_period, renew_deadline, lease_duration].is_sorted_by(|shorter, longer| shorter < longer)
    {
        return Err(Error::type_error("the timing must be 0 < retryPeriodMs < renewDeadlineMs < leaseDurationMs"));
    }
    if settings.identity.is_empty() {
        return Err(Error::type_error("identity must not be empty"));
    }
    Value::external(Rc::new(settings))
}

/// Stands until `signal` aborts, and then releases the Lease. Calls the methods of `listener` meanwhile.
async fn run(state: Value, leases: Value, listener: Value, signal: Value) -> Result<()> {
    let settings = state.downcast::<Settings>().ok_or_else(|| state.mismatch("this", "a LeaderElector"))?;
    let route = js::abortable(&signal, Route::find(leases, &settings.name)).await?;
    let (standing, stopped) = (Arc::<Standing>::default(), CancellationToken::new());
    let (events, mut inbox) = mpsc::unbounded_channel();
    let job = js::offload(Box::pin({
        let (settings, leases) = (Settings::clone(&settings), route.leases.clone());
        let (standing, stopped) = (standing.clone(), stopped.clone());
        async move {
            let mut election = Election::new(&*leases, &settings, &standing, move |event| drop(events.send(event)));
            stopped.run_until_cancelled(election.run()).await;
            election.release().await;
        }
    }));

    let tell = |method, argument: Value| listener.invoke(method, &[argument]);
    let mut relay = async || {
        while let Some(event) = inbox.recv().await {
            match event {
                Event::Won(number) => {
                    tell("won", Value::external(Rc::new(Term { standing: standing.clone(), number }))?)
                }
                Event::Lost => tell("lost", Value::Undefined),
                Event::Holder(holder) => tell("holder", holder.into()),
                Event::Failed(error) => tell("failed", Error::from(error).0),
                Event::Round => {
                    standing.show_life();
                    route.refresh().map_or_else(|Error(thrown)| tell("failed", thrown), |()| Ok(Value::Undefined))
                }
            }?;
        }
        Ok(())
    };
    tell("standing", Value::external(Rc::new(standing.clone()))?)?;
    // The listener's methods do not throw, so this ends with the signal's reason.
    let _ = js::abortable(&signal, relay()).await;
    stopped.cancel();
    relay().await?;
    job.await
}
