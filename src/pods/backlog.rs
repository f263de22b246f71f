//! Carries a stream's pieces from tokio to a reader that takes many at once. Full, it stops reading the socket.

use std::sync::Arc;

use futures_util::{StreamExt, stream::BoxStream};
use tokio::sync::{Semaphore, mpsc};

use super::{Error, Piece};

pub type Source = BoxStream<'static, Result<Piece, Error>>;

const CAPACITY_BYTES: usize = 1 << 20;
/// What a piece costs besides its bytes, so that tiny ones are bounded too.
const OVERHEAD_BYTES: usize = 64;

pub struct Backlog {
    queue: mpsc::UnboundedReceiver<Piece>,
    room: Arc<Semaphore>,
}

impl Backlog {
    /// A backlog, and the work that fills it from `source`.
    pub fn of(mut source: Source) -> (Self, impl Future<Output = Result<(), Error>> + Send) {
        let ((pieces, queue), room) = (mpsc::unbounded_channel(), Arc::new(Semaphore::new(CAPACITY_BYTES)));
        let backlog = Self { queue, room: room.clone() };
        let filling = async move {
            while let Some(piece) = source.next().await.transpose()? {
                // Neither fails: the semaphore is never closed, and this work is dropped with the backlog.
                let _ = room.acquire_many(cost(&piece) as u32).await.map(tokio::sync::SemaphorePermit::forget);
                let _ = pieces.send(piece);
            }
            Ok(())
        };
        (backlog, filling)
    }

    /// All the pieces that wait, as soon as there is one. Empty once the source has ended.
    pub async fn take(&mut self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        self.queue.recv_many(&mut pieces, usize::MAX).await;
        self.room.add_permits(pieces.iter().map(cost).sum());
        pieces
    }
}

fn cost(piece: &Piece) -> usize {
    (piece.bytes().len() + OVERHEAD_BYTES).min(CAPACITY_BYTES)
}
