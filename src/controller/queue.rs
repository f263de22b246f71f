//! Decides which key is reconciled next. Time is an argument, so any clock will do.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use hashbrown::HashMap;

use crate::backoff::Backoff;

pub type Key = Arc<str>;

#[derive(Clone, Copy)]
pub enum Outcome {
    Done,
    RequeueAfter(Duration),
    Failed,
}

/// A key that is out until [`WorkQueue::finish`].
pub struct Job {
    pub key: Key,
    /// How many runs in a row have failed before this one.
    pub failures: u32,
    pub waited: Duration,
}

#[derive(Clone, Copy)]
enum State {
    Ready { since: Duration },
    Delayed { until: Duration },
    Running { since: Duration, again: bool },
}

struct Entry {
    state: State,
    failures: u32,
}

/// A key is in one state at a time, so it never waits twice or runs twice. One that is done takes no memory.
pub struct WorkQueue {
    backoff: Backoff,
    entries: HashMap<Key, Entry>,
    ready: VecDeque<Key>,
    delayed: BTreeSet<(Duration, Key)>,
    running: BTreeSet<(Duration, Key)>,
}

impl WorkQueue {
    pub fn new(backoff: Backoff) -> Self {
        let (entries, ready, delayed, running) = Default::default();
        Self { backoff, entries, ready, delayed, running }
    }

    /// Asks for a run that starts no earlier than now, cutting any delay short. Tells whether none was asked for yet.
    pub fn add(&mut self, key: &Key, now: Duration) -> bool {
        let failures = match self.entries.get_mut(key) {
            None => 0,
            Some(Entry { state: State::Ready { .. }, .. }) => return false,
            Some(Entry { state: State::Running { again, .. }, .. }) => return !std::mem::replace(again, true),
            Some(Entry { state: State::Delayed { until }, failures }) => {
                self.delayed.remove(&(*until, key.clone()));
                *failures
            }
        };
        self.make_ready(key.clone(), failures, now);
        true
    }

    /// Takes the key that has waited longest.
    pub fn start(&mut self, now: Duration) -> Option<Job> {
        while let Some((_, key)) = self.delayed.first().filter(|(until, _)| *until <= now).cloned() {
            self.add(&key, now);
        }
        let key = self.ready.pop_front()?;
        let entry = self.entries.get_mut(&key)?;
        let waited = if let State::Ready { since } = entry.state { now.saturating_sub(since) } else { Duration::ZERO };
        entry.state = State::Running { since: now, again: false };
        self.running.insert((now, key.clone()));
        Some(Job { key, failures: entry.failures, waited })
    }

    pub fn finish(&mut self, key: Key, outcome: Outcome, now: Duration) {
        let Some(Entry { state: State::Running { since, again }, failures }) = self.entries.remove(&key) else {
            return;
        };
        self.running.remove(&(since, key.clone()));
        let (failures, delay) = match outcome {
            Outcome::Done => (0, None),
            Outcome::RequeueAfter(delay) => (0, Some(delay)),
            Outcome::Failed => (failures.saturating_add(1), Some(self.backoff.delay(failures.saturating_add(1)))),
        };
        if again {
            self.make_ready(key, failures, now);
        } else if let Some(until) = delay.map(|delay| now + delay) {
            self.delayed.insert((until, key.clone()));
            self.entries.insert(key, Entry { state: State::Delayed { until }, failures });
        }
    }

    /// When the next delayed key is due.
    pub fn next_due(&self) -> Option<Duration> {
        self.delayed.first().map(|(until, _)| *until)
    }

    pub fn ready_count(&self) -> usize {
        self.ready.len()
    }

    pub fn running_count(&self) -> usize {
        self.running.len()
    }

    pub fn longest_run(&self, now: Duration) -> Duration {
        self.running.first().map_or(Duration::ZERO, |(since, _)| now.saturating_sub(*since))
    }

    fn make_ready(&mut self, key: Key, failures: u32, now: Duration) {
        self.ready.push_back(key.clone());
        self.entries.insert(key, Entry { state: State::Ready { since: now }, failures });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const START: Duration = Duration::ZERO;

    fn queue_of(keys: &[&str]) -> WorkQueue {
        let mut queue = WorkQueue::new(Backoff { first: SECOND, cap: SECOND * 8 });
        for &key in keys {
            queue.add(&key.into(), START);
        }
        queue
    }

    fn start_all(queue: &mut WorkQueue, now: Duration) -> Vec<String> {
        std::iter::from_fn(|| queue.start(now)).map(|job| job.key.to_string()).collect()
    }

    #[test]
    fn keys_start_once_each_in_the_order_they_came() {
        assert_eq!(start_all(&mut queue_of(&["b", "a", "b", "c", "a"]), START), ["b", "a", "c"]);
    }

    #[test]
    fn a_key_that_is_added_while_it_runs_runs_once_more_afterwards() {
        let (mut queue, key) = (queue_of(&["a"]), Key::from("a"));
        queue.start(START);
        assert_eq!([queue.add(&key, START), queue.add(&key, START)], [true, false]);
        assert!(queue.start(SECOND).is_none());
        assert_eq!(queue.longest_run(SECOND), SECOND);
        queue.finish(key.clone(), Outcome::RequeueAfter(SECOND * 60), SECOND);
        assert_eq!(start_all(&mut queue, SECOND), ["a"]);
        queue.finish(key, Outcome::Done, SECOND);
        assert!(queue.entries.is_empty() && queue.next_due().is_none());
    }

    #[test]
    fn failures_wait_ever_longer_up_to_the_cap_and_a_success_resets_that() {
        let (mut queue, mut now) = (queue_of(&["a"]), START);
        for (failures, longest) in (0..).zip([1, 2, 4, 8, 8]) {
            let job = queue.start(now).unwrap();
            assert_eq!(job.failures, failures);
            queue.finish(job.key, Outcome::Failed, now);
            assert!(queue.start(now).is_none());
            let due = queue.next_due().unwrap();
            assert!((now + SECOND * longest / 2..=now + SECOND * longest).contains(&due));
            now = due;
        }
        let job = queue.start(now).unwrap();
        queue.finish(job.key, Outcome::RequeueAfter(SECOND), now);
        assert_eq!(queue.start(now + SECOND).unwrap().failures, 0);
    }

    #[test]
    fn news_cut_a_delay_short_and_replace_it() {
        let mut queue = queue_of(&["a"]);
        let job = queue.start(START).unwrap();
        queue.finish(job.key.clone(), Outcome::RequeueAfter(SECOND * 60), START);
        queue.add(&job.key, SECOND);
        assert_eq!(start_all(&mut queue, SECOND), ["a"]);
        assert!(queue.next_due().is_none());
    }
}
