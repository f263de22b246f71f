//! Capped exponential back-off with jitter.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Backoff {
    pub first: Duration,
    pub cap: Duration,
}

impl Backoff {
    /// The wait after `failures` failures in a row: between half and all of `first`, doubled for each after the first.
    pub fn delay(self, failures: u32) -> Duration {
        let doubled = self.first.saturating_mul(2_u32.saturating_pow(failures.saturating_sub(1)));
        doubled.min(self.cap).mul_f64(0.5 + fastrand::f64() / 2.0)
    }
}
