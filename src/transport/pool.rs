//! The native [`Sender`]: pooled connections through reqwest.
//!
//! reqwest keeps one HTTP/2 connection per client and queues behind the server's stream limit. So requests get one
//! client, and open streams are spread over others, called lanes here.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream};
use reqwest::Version;

use super::{Answer, DEFAULT_PING_INTERVAL, Error, Request, Sender, one_dial::OneDial};
use crate::connect::{self, Access, Route};

/// The lowest limit that RFC 9113 recommends to servers.
const STREAMS_PER_LANE: usize = 100;
/// A stream that has no answer by then, on a connection that answered others, is taken to be queued.
const QUEUED_AFTER: Duration = Duration::from_secs(2);
/// As much as a stream buffers while its reader is busy.
const STREAM_WINDOW: u32 = 4 << 20;
/// Above the sum of all stream windows, so that a paused stream never blocks another.
const CONNECTION_WINDOW: u32 = 1 << 30;
/// Credentials that rotate leave lanes behind. Only the newest unused ones are kept.
const MAX_UNUSED_LANES: usize = 8;

struct Lane {
    client: reqwest::Client,
    route: Arc<Route>,
    /// Set for a lane of streams.
    ping_interval: Option<Duration>,
    capacity: AtomicUsize,
    answered: AtomicUsize,
}

/// A place on a lane. The places taken are the lane's reference count.
struct Place {
    lane: Arc<Lane>,
    answered: bool,
}

impl Drop for Place {
    fn drop(&mut self) {
        if self.answered {
            self.lane.answered.fetch_sub(1, Relaxed);
        }
    }
}

#[derive(Default)]
pub struct Pool {
    lanes: Mutex<Vec<Arc<Lane>>>,
}

impl Pool {
    fn take_place(&self, route: &Arc<Route>, ping_interval: Option<Duration>) -> Result<Place, Error> {
        let mut lanes = self.lanes.lock().unwrap_or_else(PoisonError::into_inner);
        let taken = |lane: &Arc<Lane>| Arc::strong_count(lane) - 1;
        let fits = |lane: &&Arc<Lane>| {
            lane.ping_interval == ping_interval
                && taken(lane) < lane.capacity.load(Relaxed)
                && (Arc::ptr_eq(&lane.route, route) || lane.route == *route)
        };
        let lane = if let Some(lane) = lanes.iter().find(fits) {
            lane.clone()
        } else {
            let mut unused = lanes.iter().filter(|lane| taken(lane) == 0).count();
            lanes.retain(|lane| {
                let surplus = unused >= MAX_UNUSED_LANES && taken(lane) == 0;
                unused -= usize::from(surplus);
                !surplus
            });
            let lane = Arc::new(Lane::new(route, ping_interval)?);
            lanes.push(lane.clone());
            lane
        };
        Ok(Place { lane, answered: false })
    }

    async fn send_on_free_lane(&self, access: &Access, request: &Request) -> Result<Answer, Error> {
        loop {
            let place = self.take_place(&access.route, request.stream.map(|stream| stream.ping_interval))?;
            let mut builder =
                place.lane.client.request(request.method.clone(), [&*access.native_server(), &request.target].concat());
            builder = builder.headers(request.all_headers(access));
            if let Some(body) = &request.body {
                builder = builder.body(body.clone());
            }
            tokio::select! {
                biased;
                response = builder.send() => return Ok(answer(response?, place)),
                () = place.lane.turns_out_full(), if request.stream.is_some() => {}
            }
        }
    }
}

impl Sender for Pool {
    fn send<'a>(&'a self, access: &'a Access, request: &'a Request) -> BoxFuture<'a, Result<Answer, Error>> {
        self.send_on_free_lane(access, request).boxed()
    }
}

impl Lane {
    fn new(route: &Arc<Route>, ping_interval: Option<Duration>) -> Result<Self, Error> {
        let ping = ping_interval.unwrap_or(DEFAULT_PING_INTERVAL);
        let client = connect::client_builder(route, false)?
            .connector_layer(OneDial::default())
            .http2_initial_stream_window_size(STREAM_WINDOW)
            .http2_initial_connection_window_size(CONNECTION_WINDOW)
            .http2_max_frame_size(256 << 10)
            .http2_max_header_list_size(1 << 20)
            .http2_keep_alive_interval(ping)
            .http2_keep_alive_timeout(ping.mul_f64(0.9))
            .http2_keep_alive_while_idle(true)
            .build()?;
        let capacity = if ping_interval.is_some() { STREAMS_PER_LANE } else { usize::MAX };
        Ok(Self { client, route: route.clone(), ping_interval, capacity: capacity.into(), answered: 0.into() })
    }

    /// Resolves once waiting any longer points at the server's stream limit, which is then this lane's capacity.
    async fn turns_out_full(&self) {
        let mut before = 0;
        loop {
            tokio::time::sleep(QUEUED_AFTER / 2).await;
            let answered = self.answered.load(Relaxed);
            if answered > 0 && answered == before {
                return self.capacity.store(answered, Relaxed);
            }
            before = answered;
        }
    }
}

fn answer(mut response: reqwest::Response, mut place: Place) -> Answer {
    let pinged = response.version() == Version::HTTP_2;
    if pinged {
        place.answered = true;
        place.lane.answered.fetch_add(1, Relaxed);
    }
    let (status, headers) = (response.status().as_u16(), std::mem::take(response.headers_mut()));
    let body = stream::try_unfold((response, place), |(mut response, place)| async {
        Ok(response.chunk().await?.map(|chunk| (chunk, (response, place))))
    });
    Answer { status, headers, body: body.boxed(), pinged }
}
