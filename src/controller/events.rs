//! Decides whether an Event is new, a repeat, or one too many.

use std::{hash::Hash, time::Duration};

use indexmap::IndexMap;

/// These three are client-go's.
const REMEMBERED: usize = 4096;
const BURST: u32 = 25;
const REFILL: Duration = Duration::from_mins(5);

/// One Event on the server, and how often it has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub name: String,
    pub count: u32,
}

#[derive(Default)]
pub struct EventLedger {
    series: IndexMap<(String, String), Series>,
    /// When each object's allowance is full again.
    refilled: IndexMap<String, Duration>,
}

fn remember<K: Hash + Eq, V>(map: &mut IndexMap<K, V>, key: K, new: impl FnOnce() -> V) -> &mut V {
    if map.len() >= REMEMBERED && !map.contains_key(&key) {
        map.drain(..REMEMBERED / 4);
    }
    map.entry(key).or_insert_with(new)
}

impl EventLedger {
    /// Counts that `what` has happened to `object`, and returns what to write unless that object has had its share.
    pub fn note(&mut self, object: &str, what: String, now: Duration, name: impl FnOnce() -> String) -> Option<Series> {
        let series = remember(&mut self.series, (object.to_owned(), what), || Series { name: name(), count: 0 });
        series.count = series.count.saturating_add(1);
        let refilled = remember(&mut self.refilled, object.to_owned(), || now);
        let next = now.max(*refilled) + REFILL;
        (next <= now + REFILL * BURST).then(|| {
            *refilled = next;
            series.clone()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_cut_off_for_its_object_only_and_still_counted() {
        let mut ledger = EventLedger::default();
        let mut note = |object, now| ledger.note(object, "x".into(), now, String::new).map(|series| series.count);
        assert_eq!((0..40).filter_map(|_| note("a", Duration::ZERO)).last(), Some(BURST));
        assert_eq!(note("b", Duration::ZERO), Some(1));
        assert_eq!([note("a", REFILL), note("a", REFILL)], [Some(41), None]);
    }
}
