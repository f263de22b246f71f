//! Kubernetes' channel protocol: the first byte of each WebSocket message says which stream it belongs to.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use bytes::{Buf, Bytes};
use futures_util::{
    FutureExt, SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use reqwest::Upgraded;
use tokio::{sync::Mutex, time::timeout};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{self, Message, error::ProtocolError},
};
use tokio_util::sync::CancellationToken;

use super::Error;
use crate::transport::WebSocket;

pub const V4: &str = "v4.channel.k8s.io";
/// Adds a signal that closes one channel.
pub const V5: &str = "v5.channel.k8s.io";

/// The server holds a whole message in memory.
const MAX_PAYLOAD_BYTES: usize = 256 << 10;

struct Shared {
    sink: Mutex<SplitSink<WebSocketStream<Upgraded>, Message>>,
    /// The number of messages sent. A ping carries it, so its pong tells how far the server has read.
    sent: AtomicU64,
    reader_gone: CancellationToken,
}

pub struct Reader {
    messages: SplitStream<WebSocketStream<Upgraded>>,
    shared: Arc<Shared>,
    ping_interval: Duration,
    confirmed: u64,
}

#[derive(Clone)]
pub struct Writer(Arc<Shared>);

/// The connection closes once both halves are dropped.
pub fn split(socket: WebSocket, ping_interval: Duration) -> (Reader, Writer) {
    let (sink, messages) = socket.stream.split();
    let shared = Arc::new(Shared { sink: sink.into(), sent: 0.into(), reader_gone: CancellationToken::new() });
    (Reader { messages, shared: shared.clone(), ping_interval, confirmed: 0 }, Writer(shared))
}

impl Reader {
    /// The next channel and payload, or `None` once the server has closed in good order. Safe to cancel.
    ///
    /// Pings only go out in silence: one that reaches a server which has closed resets the connection, and that
    /// discards the output which is still on its way.
    pub async fn next(&mut self) -> Result<Option<(u8, Bytes)>, Error> {
        let mut pinged = false;
        loop {
            let Ok(message) = timeout(self.ping_interval, self.messages.next()).await else {
                // A server that waits for a process to take its input reads no pings, and is alive all the same.
                if pinged && self.server_has_read_all() {
                    return Err(Error::Dead(self.ping_interval));
                }
                self.ping();
                pinged = true;
                continue;
            };
            pinged = false;
            match message.ok_or(Error::Cut)?.map_err(read_error)? {
                Message::Binary(mut payload) if payload.len() > 1 => return Ok(Some((payload.get_u8(), payload))),
                Message::Pong(mut echo) => self.confirmed = echo.try_get_u64().unwrap_or(self.confirmed),
                Message::Close(_) => return Ok(None),
                Message::Text(_) => return Err(Error::Protocol("it sent text instead of bytes".into())),
                _ => {}
            }
        }
    }

    /// Sends a ping, unless that would have to wait behind data.
    pub fn ping(&self) {
        if let Ok(mut sink) = self.shared.sink.try_lock() {
            let sent = self.shared.sent.load(Relaxed).to_be_bytes();
            // A broken connection shows when reading.
            let _ = sink.send(Message::Ping(sent.to_vec().into())).now_or_never();
        }
    }

    /// Whether a pong has confirmed everything that was sent.
    pub fn server_has_read_all(&self) -> bool {
        self.confirmed == self.shared.sent.load(Relaxed)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.shared.reader_gone.cancel();
    }
}

fn read_error(error: tungstenite::Error) -> Error {
    match error {
        tungstenite::Error::Io(_) | tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => {
            Error::Cut
        }
        other => Error::Protocol(other.to_string()),
    }
}

impl Writer {
    /// Resolves once the socket has taken `bytes`. Why a connection ended is for the [`Reader`] to say.
    pub async fn send(&self, channel: u8, bytes: &[u8]) -> Result<(), Error> {
        let sending = async {
            let mut sink = self.0.sink.lock().await;
            for payload in bytes.chunks(MAX_PAYLOAD_BYTES) {
                self.0.sent.fetch_add(1, Relaxed);
                sink.send(Message::Binary([&[channel], payload].concat().into())).await.ok()?;
            }
            Some(())
        };
        self.0.reader_gone.run_until_cancelled(sending).await.flatten().ok_or(Error::Ended)
    }
}
