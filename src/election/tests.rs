use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use serde_json::json;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::*;
use crate::api::Status;

const SECOND: Duration = Duration::from_secs(1);

type Server = Arc<Mutex<Option<Value>>>;

#[derive(Default)]
struct Candidate {
    server: Server,
    standing: Standing,
    cut_off: AtomicBool,
    stuck: AtomicBool,
    stop: CancellationToken,
}

impl Candidate {
    fn start(server: &Server, identity: &str) -> Arc<Self> {
        let candidate = Arc::new(Self { server: server.clone(), ..Self::default() });
        let settings = Settings {
            name: "lease".into(),
            identity: identity.into(),
            lease_duration: SECOND * 15,
            renew_deadline: SECOND * 10,
            retry_period: SECOND * 2,
            stuck_after: SECOND * 60,
        };
        let this = candidate.clone();
        tokio::spawn(async move {
            let report = |_| {
                if !this.stuck.load(Relaxed) {
                    this.standing.show_life();
                }
            };
            let mut election = Election::new(&*this, &settings, &this.standing, report);
            this.stop.run_until_cancelled(election.run()).await;
            election.release().await;
        });
        candidate
    }

    async fn reach(&self) {
        if self.cut_off.load(Relaxed) {
            std::future::pending::<()>().await;
        }
    }
}

impl Leases for Candidate {
    async fn get(&self) -> Result<Option<Value>, Error> {
        self.reach().await;
        Ok(self.server.lock().unwrap().clone())
    }

    async fn create(&self, lease: Value) -> Result<Value, Error> {
        self.update(lease).await
    }

    async fn update(&self, mut lease: Value) -> Result<Value, Error> {
        self.reach().await;
        let version = |lease: &Value| lease["metadata"]["resourceVersion"].as_u64();
        let mut stored = self.server.lock().unwrap();
        if version(&lease) != stored.as_ref().and_then(version) {
            return Err(Status::parse_failure(r#"{"kind":"Status","code":409}"#).unwrap().into());
        }
        lease["metadata"]["resourceVersion"] = version(&lease).map_or(1, |version| version + 1).into();
        // A paused clock renews faster than the wall clock ticks.
        lease["spec"]["renewTime"] = lease["metadata"]["resourceVersion"].clone();
        Ok(stored.insert(lease).clone())
    }
}

async fn leader_and_follower() -> (Server, [Arc<Candidate>; 2]) {
    let server = Server::default();
    let leader = Candidate::start(&server, "a");
    sleep(SECOND).await;
    let follower = Candidate::start(&server, "b");
    sleep(SECOND).await;
    (server, [leader, follower])
}

/// Who leads after `seconds`. Fails if both ever do.
async fn leading_after(seconds: u32, candidates: &[Arc<Candidate>; 2]) -> [bool; 2] {
    let leading = || candidates.each_ref().map(|candidate| candidate.standing.term().is_some());
    for _ in 0..seconds * 10 {
        sleep(SECOND / 10).await;
        assert_ne!(leading(), [true, true]);
    }
    leading()
}

#[tokio::test(start_paused = true)]
async fn a_leader_that_is_cut_off_steps_down_before_the_next_wins_and_later_stands_again() {
    let (_, both) = leader_and_follower().await;
    assert_eq!(leading_after(100, &both).await, [true, false]);
    both[0].cut_off.store(true, Relaxed);
    assert_eq!(leading_after(11, &both).await, [false, false]);
    assert_eq!(leading_after(10, &both).await, [false, true]);
    both[0].cut_off.store(false, Relaxed);
    both[1].stop.cancel();
    assert_eq!(leading_after(8, &both).await, [true, false]);
    assert_eq!(both[0].standing.term(), Some(2));
}

#[tokio::test(start_paused = true)]
async fn one_request_that_hangs_does_not_end_the_term() {
    let (_, both) = leader_and_follower().await;
    both[0].cut_off.store(true, Relaxed);
    sleep(SECOND * 3).await;
    both[0].cut_off.store(false, Relaxed);
    leading_after(30, &both).await;
    assert_eq!(both[0].standing.term(), Some(1));
}

#[tokio::test(start_paused = true)]
async fn a_busy_program_keeps_the_lease_and_a_stuck_one_gives_it_up() {
    let (_, both) = leader_and_follower().await;
    both[0].stuck.store(true, Relaxed);
    assert_eq!(leading_after(55, &both).await, [true, false]);
    assert_eq!(leading_after(30, &both).await, [false, true]);
    both[1].stop.cancel();
    assert_eq!(leading_after(30, &both).await, [false, false]);
}

#[tokio::test(start_paused = true)]
async fn deleting_the_lease_makes_no_second_leader() {
    let (server, both) = leader_and_follower().await;
    for _ in 0..20 {
        server.lock().unwrap().take();
        assert_eq!(leading_after(5, &both).await, [true, false]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_takeover_waits_for_the_holders_own_duration_and_keeps_unknown_fields() {
    let spec = json!({ "holderIdentity": "go", "leaseDurationSeconds": 40, "leaseTransitions": 3, "other": 1 });
    let server = Arc::new(Mutex::new(Some(json!({ "metadata": { "resourceVersion": 1 }, "spec": spec }))));
    let both = ["a", "b"].map(|identity| Candidate::start(&server, identity));
    assert_eq!(leading_after(39, &both).await, [false, false]);
    assert_ne!(leading_after(5, &both).await, [false, false]);
    let spec = server.lock().unwrap().as_ref().unwrap()["spec"].clone();
    assert_eq!([&spec["leaseTransitions"], &spec["other"], &spec["leaseDurationSeconds"]], [4, 1, 15]);
}
