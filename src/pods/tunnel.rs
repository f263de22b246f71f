//! One connection to a port of a pod.
//!
//! The protocol cannot close one direction. So after the caller's end the tunnel stays open for the answer, until
//! the pod closes it. A pod that has had all input and stays silent may be slow or may wait for that end, and
//! giving up on it is an error.

use std::time::Duration;

use bytes::{Buf, Bytes};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{
    Error,
    channels::{self, Reader, Writer},
};
use crate::transport::WebSocket;

const DATA: u8 = 0;
const ERROR: u8 = 1;

pub const DEFAULT_LINGER: Duration = Duration::from_secs(10);
/// Keeps a linger of zero from sending pings without pause.
const MIN_WAIT: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub struct Input {
    writer: Writer,
    ended: CancellationToken,
}

pub struct Output {
    reader: Reader,
    input_ended: CancellationToken,
    linger: Duration,
    /// Each of the two channels opens with the port's number, in two bytes.
    preamble_left: [usize; 2],
}

pub fn open(socket: WebSocket, ping_interval: Duration, linger: Duration) -> (Input, Output) {
    let ((reader, writer), ended) = (channels::split(socket, ping_interval), CancellationToken::new());
    (Input { writer, ended: ended.clone() }, Output { reader, input_ended: ended, linger, preamble_left: [2; 2] })
}

impl Input {
    pub async fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        self.writer.send(DATA, bytes).await
    }

    pub fn close(&self) {
        self.ended.cancel();
    }
}

impl Output {
    /// What the port sent next, or `None` at the end.
    pub async fn next(&mut self) -> Result<Option<Bytes>, Error> {
        while let Some((channel, mut bytes)) = self.next_message().await? {
            let Some(left) = self.preamble_left.get_mut(usize::from(channel)) else { continue };
            let preamble = bytes.len().min(*left);
            *left -= preamble;
            bytes.advance(preamble);
            match channel {
                _ if bytes.is_empty() => {}
                ERROR => return Err(Error::Forward(String::from_utf8_lossy(&bytes).into_owned())),
                _ => return Ok(Some(bytes)),
            }
        }
        Ok(None)
    }

    async fn next_message(&mut self) -> Result<Option<(u8, Bytes)>, Error> {
        let mut pinged = false;
        loop {
            let half_the_linger = async {
                self.input_ended.cancelled().await;
                sleep((self.linger / 2).max(MIN_WAIT)).await;
            };
            tokio::select! {
                biased;
                message = self.reader.next() => return message,
                () = half_the_linger => {}
            }
            if pinged && self.reader.server_has_read_all() {
                return Err(Error::Silent(self.linger));
            }
            self.reader.ping();
            pinged = true;
        }
    }
}
