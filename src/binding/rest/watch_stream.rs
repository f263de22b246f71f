//! The half of a watch that runs on tokio: bytes in, batches out.

use std::time::Duration;

use futures_util::FutureExt;
use tokio::{
    sync::mpsc,
    time::{Instant, timeout_at},
};

use crate::{
    codec::{LineDecoder, Sink},
    transport::{Client, Error, Request, Response},
};

const BATCH_BYTES: usize = 256 << 10;
/// Tables pay in a burst. Kept longer, a thousand quiet watches would each hold on to megabytes.
const TABLE_LIFETIME: Duration = Duration::from_secs(10);
/// A list-watch reopens a watch that is silent for this many ping intervals. Without pings that is how a dead
/// connection is found. With them, only a stuck proxy is left to find, and a bookmark is due about once a minute.
const SILENCE_WITHOUT_PINGS: u32 = 2;
const SILENCE_WITH_PINGS: u32 = 6;

pub enum Part<B> {
    Established,
    Events(B),
}

/// When to end a watch that the server does not end.
pub struct Limits {
    pub lifetime: Option<Duration>,
    /// The ping interval, for a watch whose owner resumes it.
    pub silence_unit: Option<Duration>,
}

/// Returns the length of the silence, if that is what ended the watch.
pub async fn pump<S: Sink>(
    client: Client,
    request: Request,
    limits: Limits,
    sink: S,
    parts: mpsc::Sender<Part<S::Batch>>,
) -> Result<Option<Duration>, Error> {
    // The queue only closes together with the job that runs this.
    let send = async |part| drop(parts.send(part).await);
    let mut response = client.open(&request).await?;
    send(Part::Established).await;

    let intervals = if response.is_pinged() { SILENCE_WITH_PINGS } else { SILENCE_WITHOUT_PINGS };
    let silence = limits.silence_unit.map(|unit| unit * intervals);
    let mut decoder = LineDecoder::new(sink, client.settings.max_object_bytes);
    let mut heard = Instant::now();
    let ends = limits.lifetime.map(|lifetime| heard + lifetime);
    let mut forget_at = None;
    loop {
        let give_up_at = silence.map(|silence| heard + silence).into_iter().chain(ends).min();
        let reading = read_available(&mut response, &mut decoder);
        let open = match give_up_at.into_iter().chain(forget_at).min() {
            Some(wake_at) => timeout_at(wake_at, reading).await.ok(),
            None => Some(reading.await),
        };
        if let Some(batch) = decoder.take_batch() {
            send(Part::Events(batch)).await;
            forget_at.get_or_insert_with(|| Instant::now() + TABLE_LIFETIME);
        }
        let now = Instant::now();
        match open.transpose()? {
            Some(true) => heard = now,
            None if give_up_at.is_none_or(|at| now < at) => {}
            None => return Ok(silence.filter(|silence| heard + *silence <= now)),
            Some(false) => return Ok(None),
        }
        if forget_at.take_if(|at| *at <= now).is_some() {
            send(Part::Events(decoder.forget())).await;
        }
    }
}

/// Waits for one chunk, then takes those that are there already. Tells whether the stream is still open.
async fn read_available(response: &mut Response, decoder: &mut LineDecoder<impl Sink>) -> Result<bool, Error> {
    let (mut chunk, mut read) = (response.chunk().await?, 0);
    while let Some(bytes) = chunk {
        decoder.push(&bytes)?;
        read += bytes.len();
        match (read < BATCH_BYTES).then(|| response.chunk().now_or_never()).flatten() {
            Some(next) => chunk = next?,
            None => return Ok(true),
        }
    }
    decoder.finish()?;
    Ok(false)
}
