//! Copies files through `tar` in the container. No shell reads a path, and none can pass for an option.

use std::{
    io,
    path::{self, Path, PathBuf},
    thread,
};

use tokio::sync::{mpsc, oneshot};

use super::{
    Error, Piece, archive,
    process::{Input, Output, Process},
};
use crate::api::Invalid;

/// Chunks between the socket and the thread that works on the files.
const QUEUED_CHUNKS: usize = 16;
const MAX_COMPLAINT_BYTES: usize = 4096;
/// An API server that loses its link to the node reports success, so the container itself has to say how far it got.
const CONFIRMING_SCRIPT: &str = r#"echo started; "$@" && echo finished"#;

/// A local file or folder on its way into a folder of the container.
#[derive(Clone)]
pub struct Upload {
    source: PathBuf,
    /// Empty when only the contents of a folder are copied.
    name: PathBuf,
    folder: String,
    follow_symlinks: bool,
}

/// A file or folder of the container on its way into a local folder.
pub struct Download {
    parent: String,
    /// `.` when only the contents of a folder are copied.
    name: String,
    folder: PathBuf,
    follow_symlinks: bool,
}

impl Upload {
    pub fn new(local_path: &str, remote_folder: &str, follow_symlinks: bool) -> Result<Self, Invalid> {
        let last = checked("localPath", local_path)?.rsplit(path::is_separator).find(|part| !part.is_empty());
        Ok(Self {
            source: absolute(local_path)?,
            name: last.filter(|last| !matches!(*last, "." | "..")).unwrap_or_default().into(),
            folder: anchored(checked("remoteFolder", remote_folder)?),
            follow_symlinks,
        })
    }

    /// Fails if there is nothing to copy, so that no process is started in vain.
    pub async fn check(&self) -> Result<(), Error> {
        let source = self.source.clone();
        on_own_thread(move || source.metadata().map(drop).map_err(archive::failed(&source))).await
    }

    /// `-o` keeps local user ids out of the container, and is spelt alike in GNU tar, busybox and bsdtar.
    pub fn command(&self) -> Vec<String> {
        tar(&["-x", "-o", "-f", "-", "-C", &self.folder])
    }

    /// The same in a shell, for [`Self::run_confirmed`].
    pub fn confirming_command(&self) -> Vec<String> {
        ["sh", "-c", CONFIRMING_SCRIPT, "sh"].into_iter().map(str::to_owned).chain(self.command()).collect()
    }

    /// Tells whether the container has a shell. If not, nothing was copied.
    pub async fn run_confirmed(self, Process { input, output }: Process) -> Result<bool, Error> {
        let (chunks, mut queue) = mpsc::channel::<bytes::Bytes>(QUEUED_CHUNKS);
        let last_words = async {
            let mut said = Vec::new();
            while let Some(bytes) = queue.recv().await {
                said.extend(bytes);
                said.drain(..said.len().saturating_sub(CONFIRMING_SCRIPT.len()));
            }
            said
        };
        match tokio::join!(self.send(input, follow_tar(output, Some(chunks))), last_words) {
            (Ok(()), said) if said.ends_with(b"finished\n") => Ok(true),
            (Ok(()) | Err(Error::Ended), _) => Err(Error::Unconfirmed),
            // Runtimes differ in how they say that a program is missing: by a Status, or by an exit code and any text.
            (Err(Error::Tar { .. } | Error::Transport(_)), said) if !said.starts_with(b"started\n") => Ok(false),
            (Err(error), _) => Err(error),
        }
    }

    pub async fn run(self, Process { input, output }: Process) -> Result<(), Error> {
        self.send(input, follow_tar(output, None)).await
    }

    async fn send(self, input: Input, tar: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
        let (chunks, mut queue) = mpsc::channel(QUEUED_CHUNKS);
        let packing = on_own_thread(move || archive::pack(&self.source, &self.name, self.follow_symlinks, chunks));
        let sending = async move {
            while let Some(chunk) = queue.recv().await {
                input.write(&chunk).await?;
            }
            Ok::<_, Error>(input)
        };
        let local = async {
            let (packed, sent) = tokio::join!(packing, sending);
            let input = sent?;
            packed?;
            input.close().await
        };
        both_ends(local, tar).await
    }
}

impl Download {
    pub fn new(remote_path: &str, local_folder: &str, follow_symlinks: bool) -> Result<Self, Invalid> {
        let whole = anchored(checked("remotePath", remote_path)?);
        let (parent, name) = match whole.trim_end_matches('/').rsplit_once('/') {
            None | Some((_, "." | "..")) => (whole.clone(), "."),
            Some((parent, name)) => (format!("{parent}/"), name),
        };
        let folder = absolute(checked("localFolder", local_folder)?)?;
        Ok(Self { parent, name: name.to_owned(), folder, follow_symlinks })
    }

    pub fn command(&self) -> Vec<String> {
        let member = format!("./{}", self.name);
        tar(&[if self.follow_symlinks { "-ch" } else { "-c" }, "-f", "-", "-C", &self.parent, &member])
    }

    /// Returns the entries that were left out.
    pub async fn run(self, process: Process) -> Result<Vec<String>, Error> {
        let (chunks, queue) = mpsc::channel(QUEUED_CHUNKS);
        let unpacking = on_own_thread(move || archive::unpack(queue, Path::new(&self.name), &self.folder));
        both_ends(unpacking, follow_tar(process.output, Some(chunks))).await
    }
}

fn checked<'p>(what: &str, path: &'p str) -> Result<&'p str, Invalid> {
    match path {
        "" => Err(Invalid(format!("{what} must not be empty"))),
        _ if path.contains('\0') => Err(Invalid(format!("{what} must not contain a NUL character"))),
        _ => Ok(path),
    }
}

/// Taken at the call, so that a later `process.chdir()` does not move the copy.
fn absolute(path: &str) -> Result<PathBuf, Invalid> {
    path::absolute(path).map_err(|error| Invalid(format!("cannot resolve {path:?}: {error}")))
}

fn anchored(remote_path: &str) -> String {
    if remote_path.starts_with('/') { remote_path.to_owned() } else { format!("./{remote_path}") }
}

/// GNU tar reads `\n` in a name as an escape. The option against that is its own, so it is only given when needed.
fn tar(arguments: &[&str]) -> Vec<String> {
    let literal = arguments.iter().any(|argument| argument.contains('\\')).then_some("--no-unquote");
    ["tar"].into_iter().chain(literal).chain(arguments.iter().copied()).map(str::to_owned).collect()
}

/// Waits for `tar` to succeed, and passes what it writes to `archive`.
async fn follow_tar(mut output: Output, archive: Option<mpsc::Sender<bytes::Bytes>>) -> Result<(), Error> {
    let mut complaint = Vec::new();
    loop {
        match (output.next().await?, &archive) {
            // Nobody reads the padding after the archive's end.
            (Piece::Out(bytes), Some(archive)) => drop(archive.send(bytes).await),
            (Piece::Out(_), None) => {}
            (Piece::Err(bytes), _) => complaint.extend(bytes.iter().take(MAX_COMPLAINT_BYTES - complaint.len())),
            (Piece::Exit(0), _) => return Ok(()),
            (Piece::Exit(code), _) => {
                return Err(Error::Tar { code, complaint: String::from_utf8_lossy(&complaint).trim().to_owned() });
            }
        }
    }
}

/// The end that fails first knows the cause, unless all that it knows is that the other end is gone.
async fn both_ends<T>(
    local: impl Future<Output = Result<T, Error>>,
    remote: impl Future<Output = Result<(), Error>>,
) -> Result<T, Error> {
    tokio::pin!(local, remote);
    tokio::select! {
        biased;
        verdict = &mut remote => {
            // Awaited either way, so that no file is touched after the call has ended.
            verdict.and(local.await)
        }
        outcome = &mut local => match outcome {
            Ok(_) | Err(Error::Ended) => remote.await.and(outcome),
            Err(error) => Err(error),
        },
    }
}

/// A copy can take hours, and tokio's few blocking threads also look up host names.
async fn on_own_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let failed = |source| Error::Files { what: "files".into(), source };
    let (result, done) = oneshot::channel();
    thread::Builder::new().name("ferrokube-copy".into()).spawn(move || drop(result.send(work()))).map_err(failed)?;
    done.await.map_err(|_| failed(io::Error::other("internal error in ferrokube")))?
}
