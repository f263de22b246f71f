//! The native side of the Node streams in ts/pods/streams.ts.

use std::{
    cell::{Cell, RefCell},
    mem::discriminant,
    rc::Rc,
};

use tokio_util::sync::CancellationToken;

use super::small_number;
use crate::{
    js::{self, Error, Pace, Result, Value},
    pods::{
        self, Piece,
        backlog::{Backlog, Source},
        process, tunnel,
    },
};

/// From 128 KiB on, glibc maps fresh pages for a `Buffer`, which doubles its cost.
const MAX_BUFFER_BYTES: usize = 120 << 10;

#[derive(Clone)]
pub enum Input {
    Process { input: process::Input, stdin: bool, tty: bool },
    Tunnel(tunnel::Input),
}

pub struct Stream {
    source: Cell<Option<Source>>,
    /// Gone once the stream has ended, which closes the connection.
    input: RefCell<Option<Input>>,
    closed: CancellationToken,
}

impl Stream {
    pub fn wrap(source: Source, input: Option<Input>) -> Result<Value> {
        let closed = CancellationToken::new();
        Value::external(Rc::new(Self { source: Some(source).into(), input: input.into(), closed }))
    }

    fn of(state: &Value) -> Result<Rc<Self>> {
        state.downcast().ok_or_else(|| state.mismatch("state", "a stream's"))
    }

    fn input(&self) -> Option<Input> {
        self.input.borrow().clone()
    }
}

/// Calls `deliver(buffer, isStderr)` until the stream ends or is closed, and waits whenever that returns a promise.
/// Resolves with the exit code, if there is one.
pub async fn pump(state: Value, deliver: Value, signal: Value) -> Result<Value> {
    let stream = Stream::of(&state)?;
    let Some(source) = stream.source.take() else { return Ok(Value::Undefined) };
    let outcome = stream.closed.run_until_cancelled(js::abortable(&signal, deliver_all(source, &deliver))).await;
    stream.input.take();
    Ok(outcome.transpose()?.flatten().into())
}

async fn deliver_all(source: Source, deliver: &Value) -> Result<Option<i64>> {
    let (mut backlog, filling) = Backlog::of(source);
    let (job, mut pace) = (js::offload(filling), Pace::new());
    loop {
        let pieces = backlog.take().await;
        if pieces.is_empty() {
            job.await??;
            return Ok(None);
        }
        for run in pieces.chunk_by(|one, next| discriminant(one) == discriminant(next)) {
            if let Piece::Exit(code) = run[0] {
                return Ok(Some(code));
            }
            for parts in portions(run) {
                deliver.call(&[Value::joined_buffer(&parts)?, matches!(run[0], Piece::Err(_)).into()])?.await?;
                pace.breathe().await?;
            }
        }
    }
}

/// The bytes of `pieces`, in groups that each fill one `Buffer`.
fn portions(pieces: &[Piece]) -> Vec<Vec<&[u8]>> {
    let (mut portions, mut room) = (Vec::<Vec<_>>::new(), 0);
    for part in pieces.iter().flat_map(|piece| piece.bytes().chunks(MAX_BUFFER_BYTES)) {
        match portions.last_mut() {
            Some(last) if part.len() <= room => last.push(part),
            _ => {
                portions.push(vec![part]);
                room = MAX_BUFFER_BYTES;
            }
        }
        room -= part.len();
    }
    portions
}

pub async fn write(state: Value, chunk: Value) -> Result<()> {
    let input = Stream::of(&state)?.input().ok_or(pods::Error::Ended)?;
    if matches!(input, Input::Process { stdin: false, .. }) {
        return Err(Error::type_error("cannot write to stdin, as the process was started without { stdin: true }"));
    }
    let bytes = chunk.to_bytes()?.ok_or_else(|| chunk.mismatch("chunk", "a Buffer"))?;
    let job = js::offload(async move {
        match input {
            Input::Process { input, .. } => input.write(&bytes).await,
            Input::Tunnel(input) => input.write(&bytes).await,
        }
    });
    Ok(job.await??)
}

pub async fn end(state: Value) -> Result<()> {
    match Stream::of(&state)?.input() {
        Some(Input::Process { input, stdin: true, .. }) => js::offload(async move { input.close().await }).await??,
        Some(Input::Tunnel(input)) => input.close(),
        _ => {}
    }
    Ok(())
}

pub fn resize(state: Value, columns: Value, rows: Value) -> Result<()> {
    let (columns, rows) = (small_number(&columns, "columns", 0)?, small_number(&rows, "rows", 0)?);
    match Stream::of(&state)?.input() {
        Some(Input::Process { input, tty: true, .. }) => js::spawn_detached(async move {
            // A process that has exited has no terminal to resize.
            let _ = js::offload(async move { input.resize(columns, rows).await }).await;
        }),
        Some(_) => Err(Error::type_error("cannot resize, as the process was started without { tty: true }")),
        None => Ok(()),
    }
}

pub fn close(state: Value) -> Result<()> {
    Stream::of(&state)?.closed.cancel();
    Ok(())
}
