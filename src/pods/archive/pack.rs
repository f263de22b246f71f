//! Local files into an archive.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use tokio::sync::mpsc;

use super::failed;
use crate::pods::Error;

const CHUNK_BYTES: usize = 256 << 10;

/// Sends an archive in which `source` is called `name`. If `source` is itself a symlink, it is followed.
pub fn pack(source: &Path, name: &Path, follow_symlinks: bool, chunks: mpsc::Sender<Vec<u8>>) -> Result<(), Error> {
    let mut builder = tar::Builder::new(BufWriter::with_capacity(CHUNK_BYTES, Chunks(Some(chunks))));
    builder.follow_symlinks(follow_symlinks);
    // BusyBox cannot read sparse entries.
    builder.sparse(false);
    let appended = source.canonicalize().and_then(|real| {
        if real.is_dir() { builder.append_dir_all(name, real) } else { builder.append_path_with_name(real, name) }
    });
    if appended.is_err() {
        // A builder that is dropped writes the end of the archive, which would make a part look whole.
        builder.get_mut().get_mut().0 = None;
    }
    appended.and_then(|()| builder.into_inner()?.flush()).map_err(failed(source))
}

struct Chunks(Option<mpsc::Sender<Vec<u8>>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.0.as_ref().and_then(|chunks| chunks.blocking_send(bytes.to_vec()).ok());
        sent.map(|()| bytes.len()).ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
