//! What flows to and from a container: a process's streams, a forwarded port, and files.

mod archive;
pub mod backlog;
pub mod channels;
pub mod copy;
pub mod process;
pub mod tunnel;

use std::{io, time::Duration};

use bytes::Bytes;

use crate::transport;

/// What a stream from a pod yields.
pub enum Piece {
    /// Standard output, a log, or what a port sent.
    Out(Bytes),
    /// Standard error.
    Err(Bytes),
    /// The last piece of a process.
    Exit(i64),
}

impl Piece {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Out(bytes) | Self::Err(bytes) => bytes,
            Self::Exit(_) => &[],
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Transport(#[from] transport::Error),
    #[error("the connection to the pod was cut")]
    Cut,
    #[error("the connection to the pod ended without an exit status")]
    NoExitStatus,
    #[error("the connection to the pod did not answer a ping within {} ms", .0.as_millis())]
    Dead(Duration),
    #[error("cannot write, as the stream to the pod has ended")]
    Ended,
    #[error("the server broke the streaming protocol: {0}")]
    Protocol(String),
    #[error("the server cannot signal the end of stdin, which takes v5.channel.k8s.io (Kubernetes 1.30 or later)")]
    CannotCloseStdin,
    #[error("the command's output is larger than the limit of {0} bytes (maxOutputBytes); use exec() to stream it")]
    TooMuchOutput(usize),
    #[error("{0}")]
    Forward(String),
    #[error("after end(), the pod neither sent more nor closed the port for {} ms (lingerMs)", .0.as_millis())]
    Silent(Duration),
    #[error("the connection to the pod was lost before tar had finished")]
    Unconfirmed,
    #[error("tar in the container exited with code {code}: {complaint}")]
    Tar { code: i64, complaint: String },
    #[error("the archive from the pod is refused: {0}")]
    UnsafeArchive(String),
    #[error("cannot copy {what}: {source}")]
    Files { what: String, source: io::Error },
}

impl Error {
    /// The `code` of the JS error.
    pub fn code(&self) -> Option<&str> {
        Some(match self {
            Self::Transport(error) => return error.code(),
            Self::Cut | Self::NoExitStatus | Self::Unconfirmed => "ECONNRESET",
            Self::Dead(_) => "ETIMEDOUT",
            Self::Ended => "EPIPE",
            Self::Protocol(_) => "EPROTO",
            Self::CannotCloseStdin => "ERR_STDIN_CLOSE_UNSUPPORTED",
            Self::TooMuchOutput(_) => "ERR_RESPONSE_TOO_LARGE",
            Self::Forward(_) => "ERR_PORT_FORWARD",
            Self::Silent(_) => "ERR_PORT_FORWARD_SILENT",
            Self::UnsafeArchive(_) => "ERR_UNSAFE_ARCHIVE",
            Self::Files { source, .. } if source.kind() == io::ErrorKind::NotFound => "ENOENT",
            Self::Files { source, .. } if source.kind() == io::ErrorKind::PermissionDenied => "EACCES",
            Self::Tar { .. } | Self::Files { .. } => "ERR_COPY_FAILED",
        })
    }
}
