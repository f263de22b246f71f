//! The streams and the exit status of a process, for `exec` and `attach`.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::{
    Error, Piece,
    channels::{self, Reader, V5, Writer},
};
use crate::{
    api::Status,
    transport::{self, WebSocket},
};

const STDIN: u8 = 0;
const STDOUT: u8 = 1;
const STDERR: u8 = 2;
const STATUS: u8 = 3;
const RESIZE: u8 = 4;
const CLOSE: u8 = 255;

const MAX_STATUS_BYTES: usize = 1 << 20;
/// Servers close right after the status. One that does not is given this long for any last output.
const CLOSE_GRACE: Duration = Duration::from_secs(2);

pub struct Process {
    pub input: Input,
    pub output: Output,
}

#[derive(Clone)]
pub struct Input {
    writer: Writer,
    closable: bool,
}

pub struct Output {
    reader: Reader,
    status: Vec<u8>,
}

/// All that a process wrote, and how it ended.
#[derive(Default)]
pub struct Collected {
    pub exit_code: i64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Process {
    pub fn new(socket: WebSocket, ping_interval: Duration) -> Self {
        let closable = socket.protocol == V5;
        let (reader, writer) = channels::split(socket, ping_interval);
        Self { input: Input { writer, closable }, output: Output { reader, status: Vec::new() } }
    }

    /// Feeds the process `stdin` and waits for its end.
    pub async fn collect(self, stdin: Option<Vec<u8>>, max_bytes: usize) -> Result<Collected, Error> {
        let Self { input, mut output } = self;
        let feeding = async {
            // A process may exit without reading its input.
            if let Some(stdin) = stdin
                && input.write(&stdin).await.is_ok()
            {
                input.close().await?;
            }
            Ok(())
        };
        let reading = async move {
            let mut all = Collected::default();
            while all.stdout.len() + all.stderr.len() <= max_bytes {
                match output.next().await? {
                    Piece::Out(bytes) => all.stdout.extend_from_slice(&bytes),
                    Piece::Err(bytes) => all.stderr.extend_from_slice(&bytes),
                    Piece::Exit(exit_code) => return Ok(Collected { exit_code, ..all }),
                }
            }
            Err(Error::TooMuchOutput(max_bytes))
        };
        Ok(tokio::try_join!(feeding, reading)?.1)
    }
}

impl Input {
    pub async fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        self.writer.send(STDIN, bytes).await
    }

    /// Lets the process read the end of its input, while its output goes on.
    pub async fn close(&self) -> Result<(), Error> {
        if !self.closable {
            return Err(Error::CannotCloseStdin);
        }
        // The input of a process that has exited is as closed as it gets.
        let _ = self.writer.send(CLOSE, &[STDIN]).await;
        Ok(())
    }

    /// Only for a process with a terminal. Without one, nothing on the server reads this, and all input is stuck.
    pub async fn resize(&self, columns: u16, rows: u16) -> Result<(), Error> {
        self.writer.send(RESIZE, json!({ "Width": columns, "Height": rows }).to_string().as_bytes()).await
    }
}

impl Output {
    /// The next piece, up to [`Piece::Exit`].
    pub async fn next(&mut self) -> Result<Piece, Error> {
        loop {
            let message = if self.status.is_empty() {
                Some(self.reader.next().await?.ok_or(Error::NoExitStatus)?)
            } else {
                timeout(CLOSE_GRACE, self.reader.next()).await.ok().and_then(Result::ok).flatten()
            };
            match message {
                None => return exit_code(&self.status).map(Piece::Exit),
                Some((STDOUT, bytes)) => return Ok(Piece::Out(bytes)),
                Some((STDERR, bytes)) => return Ok(Piece::Err(bytes)),
                Some((STATUS, bytes)) if self.status.len() < MAX_STATUS_BYTES => self.status.extend_from_slice(&bytes),
                Some((STATUS, _)) => return Err(Error::Protocol("the exit status has no end".into())),
                Some(_) => {}
            }
        }
    }
}

/// A Status without an exit code says that the process could not be run or followed.
fn exit_code(json: &[u8]) -> Result<i64, Error> {
    let malformed = |_| Error::Protocol("the exit status is not a Status".into());
    let status: Value = serde_json::from_slice(json).map_err(malformed)?;
    if status["status"] == "Success" {
        return Ok(0);
    }
    let mut causes = status["details"]["causes"].as_array().into_iter().flatten();
    let code = causes.find(|cause| cause["reason"] == "ExitCode").and_then(|cause| cause["message"].as_str());
    match code.and_then(|code| code.parse().ok()) {
        Some(code) => Ok(code),
        None => Err(transport::Error::from(Status::deserialize(status).map_err(malformed)?).into()),
    }
}
