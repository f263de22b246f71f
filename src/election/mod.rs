//! Leader election on a Lease, in client-go's protocol.
//!
//! No clocks are compared: a candidate takes over once it has itself seen the Lease unchanged for its duration, and a
//! leader steps down sooner than that after sending its last renewal. This is no fence. A request that a former
//! leader has already sent can still arrive.

mod lease;
mod standing;
#[cfg(test)]
mod tests;

use std::time::Duration;

use lease::Lease;
use serde_json::Value;
pub use standing::Standing;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use crate::{api::is_refusal, transport::Error};

/// The one Lease on the server.
pub trait Leases: Send + Sync {
    fn get(&self) -> impl Future<Output = Result<Option<Value>, Error>> + Send;
    fn create(&self, lease: Value) -> impl Future<Output = Result<Value, Error>> + Send;
    fn update(&self, lease: Value) -> impl Future<Output = Result<Value, Error>> + Send;
}

#[derive(Clone)]
pub struct Settings {
    pub name: String,
    pub identity: String,
    pub lease_duration: Duration,
    pub renew_deadline: Duration,
    pub retry_period: Duration,
    /// How long the program may leave a [`Event::Round`] unanswered.
    pub stuck_after: Duration,
}

pub enum Event {
    /// The number of the term that has begun.
    Won(u64),
    Lost,
    /// The holder has changed. It is empty while there is none.
    Holder(String),
    Failed(Error),
    /// To be answered with [`Standing::show_life`].
    Round,
}

/// The Lease as last read or written, and since when it has been so.
struct Observation {
    lease: Lease,
    since: Instant,
}

pub struct Election<'e, L, R> {
    leases: &'e L,
    settings: &'e Settings,
    standing: &'e Standing,
    report: R,
    observed: Option<Observation>,
    term: u64,
    /// A write that was cut off may have arrived all the same.
    has_claimed: bool,
}

fn is_lost_race(error: &Error) -> bool {
    matches!(error, Error::Api(api) if api.status_code == 409)
}

impl<'e, L: Leases, R: Fn(Event)> Election<'e, L, R> {
    pub fn new(leases: &'e L, settings: &'e Settings, standing: &'e Standing, report: R) -> Self {
        Self { leases, settings, standing, report, observed: None, term: 0, has_claimed: false }
    }

    /// Stands, leads and stands again. Never returns.
    pub async fn run(&mut self) {
        let Settings { renew_deadline, retry_period, .. } = *self.settings;
        loop {
            let started = Instant::now();
            if self.round(started + renew_deadline, false).await == Some(true) {
                self.lead(started).await;
            }
            // The spread keeps candidates from moving in step.
            sleep_until(Instant::now() + retry_period.mul_f64(1.0 + fastrand::f64() / 5.0)).await;
        }
    }

    /// Frees the Lease if it names this candidate, so that the next need not wait for it to expire.
    pub async fn release(&mut self) {
        self.standing.step_down();
        if !self.has_claimed {
            return;
        }
        let attempt = async || match self.leases.get().await?.map(Lease::new) {
            Some(lease) if lease.holder() == self.settings.identity => {
                self.leases.update(lease.released()).await.map(drop)
            }
            _ => Ok(()),
        };
        let attempts = async {
            match attempt().await {
                // A renewal that was cut off may have arrived in between.
                Err(error) if is_lost_race(&error) => attempt().await,
                outcome => outcome,
            }
        };
        let patience = self.settings.renew_deadline;
        if let Err(error) = timeout(patience, attempts).await.unwrap_or(Err(Error::Deadline(patience))) {
            (self.report)(Event::Failed(error));
        }
    }

    async fn lead(&mut self, acquired: Instant) {
        let Settings { renew_deadline, retry_period, .. } = *self.settings;
        let mut deadline = acquired + renew_deadline;
        self.term += 1;
        self.standing.lead(self.term, deadline);
        (self.report)(Event::Won(self.term));
        let mut started = acquired;
        loop {
            sleep_until(deadline.min(started + retry_period)).await;
            started = Instant::now();
            if started >= deadline {
                break;
            }
            match self.round(deadline, true).await {
                // A term that has been seen to end, as by a process that was paused, stays ended.
                Some(true) if Instant::now() < deadline => deadline = started + renew_deadline,
                Some(_) => break,
                None => {}
            }
            self.standing.lead(self.term, deadline);
        }
        self.standing.step_down();
        (self.report)(Event::Lost);
    }

    /// Tells whether the Lease is now this candidate's, if that is known by `deadline`.
    async fn round(&mut self, deadline: Instant, leading: bool) -> Option<bool> {
        match self.standing.ask_for_life() {
            None => (self.report)(Event::Round),
            Some(silence) if silence >= self.settings.stuck_after => return Some(false),
            Some(_) => {}
        }
        // One request that hangs must leave time for another.
        let patience = (self.settings.renew_deadline / 2).min(deadline.saturating_duration_since(Instant::now()));
        match timeout_at(Instant::now() + patience, self.claim(leading)).await.unwrap_or(Err(Error::Deadline(patience)))
        {
            Ok(held) => {
                self.standing.set_refused(false);
                return Some(held);
            }
            Err(error) if is_lost_race(&error) => {}
            Err(error) => {
                if matches!(&error, Error::Api(api) if is_refusal(api.status_code)) {
                    self.standing.set_refused(true);
                }
                (self.report)(Event::Failed(error));
            }
        }
        None
    }

    async fn claim(&mut self, leading: bool) -> Result<bool, Error> {
        // A leader saves the read: the version in the Lease makes the write fail if anything has changed.
        if leading
            && let Some(Observation { lease, .. }) = &self.observed
            && let Ok(renewed) = self.leases.update(lease.claimed(self.settings)).await
        {
            self.observe(Lease::new(renewed));
            return Ok(true);
        }
        let current = self.leases.get().await?.map(Lease::new);
        if let Some(lease) = &current {
            self.observe(lease.clone());
        }
        // This also goes for a Lease that was deleted, whose holder may not have noticed.
        if let Some(Observation { lease, since }) = &self.observed
            && !["", &self.settings.identity].contains(&lease.holder())
            && since.elapsed() < lease.duration().unwrap_or(self.settings.lease_duration)
        {
            return Ok(false);
        }
        self.has_claimed = true;
        let written = match current {
            Some(lease) => self.leases.update(lease.claimed(self.settings)).await?,
            None => self.leases.create(Lease::named(&self.settings.name).claimed(self.settings)).await?,
        };
        self.observe(Lease::new(written));
        Ok(true)
    }

    fn observe(&mut self, lease: Lease) {
        let before = self.observed.take();
        if before.as_ref().map_or("", |before| before.lease.holder()) != lease.holder() {
            (self.report)(Event::Holder(lease.holder().to_owned()));
        }
        let unchanged = before.filter(|before| before.lease.has_spec_of(&lease));
        self.observed = Some(Observation { lease, since: unchanged.map_or_else(Instant::now, |before| before.since) });
    }
}
