//! An archive from a container, which is not to be trusted, into a local folder.
//!
//! Nothing is written through a symlink, whoever made it, and no link that is made leads out of the folder. A file
//! gets its name only once it is whole.

use std::{
    cell::Cell,
    fs,
    io::{self, Read},
    path::{Component, Path, PathBuf},
};

use bytes::{Buf, Bytes};
use tar::{Archive, Entry, EntryType};
use tokio::sync::mpsc;

use super::failed;
use crate::pods::Error;

/// The headers of one entry, long names included, are held in memory.
const MAX_HEADER_BYTES: usize = 1 << 20;
/// Write access for the group and for others.
const DROPPED_PERMISSIONS: u32 = 0o022;

/// Unpacks the entries at and under `name`, or all if it is `.`. Returns those that were left out.
pub fn unpack(chunks: mpsc::Receiver<Bytes>, name: &Path, folder: &Path) -> Result<Vec<String>, Error> {
    let header_budget = Cell::new(None);
    let mut archive = Archive::new(Chunks { queue: chunks, current: Bytes::new(), header_budget: &header_budget });
    archive.set_mask(DROPPED_PERMISSIONS);
    let mut target = Target { folder, asked_for: plain(name)?, checked_folder: None };
    let (mut entries, mut skipped) = (archive.entries().map_err(failed(name))?, Vec::new());
    loop {
        header_budget.set(Some(MAX_HEADER_BYTES));
        let Some(mut entry) = entries.next().transpose().map_err(failed(name))? else { return Ok(skipped) };
        header_budget.set(None);
        if entry.header().entry_type() != EntryType::XGlobalHeader {
            let path = target.admit(&entry.path().map_err(failed(name))?)?;
            if !target.place(&mut entry, &path)? {
                skipped.push(path.to_string_lossy().into_owned());
            }
        }
        io::copy(&mut entry, &mut io::sink()).map_err(failed(name))?;
    }
}

struct Target<'f> {
    folder: &'f Path,
    asked_for: PathBuf,
    /// Entries come folder by folder, and nothing here turns a folder into something else.
    checked_folder: Option<PathBuf>,
}

impl Target<'_> {
    /// `path` without `.` parts, if it is something that the caller asked for.
    fn admit(&self, path: &Path) -> Result<PathBuf, Error> {
        let path = plain(path)?;
        if path.starts_with(&self.asked_for) { Ok(path) } else { Err(refused(&path, "was not asked for")) }
    }

    /// Tells whether the entry is of a kind that is copied.
    fn place(&mut self, entry: &mut Entry<impl Read>, path: &Path) -> Result<bool, Error> {
        let link = entry.link_name().map_err(failed(path))?.unwrap_or_default().into_owned();
        match entry.header().entry_type() {
            EntryType::Directory => self.make_folder(path, entry.header().mode().ok())?,
            EntryType::Symlink if !stays_inside(path, &link) => return Ok(false),
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse | EntryType::Symlink => {
                self.replace(path, |draft| entry.unpack(draft).map(drop))?;
            }
            EntryType::Link => {
                let original = self.admit(&link)?;
                self.make_parent(&original)?;
                let original = self.folder.join(original);
                // A symlink would point somewhere else from its second place.
                if !original.symlink_metadata().is_ok_and(|found| found.is_file()) {
                    return Ok(false);
                }
                self.replace(path, |draft| fs::hard_link(original, draft))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Renaming replaces a link that is in the way instead of following it, and fails on a folder.
    fn replace(&mut self, path: &Path, create: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), Error> {
        self.make_parent(path)?;
        let destination = self.folder.join(path);
        let draft = destination.with_file_name(format!(".ferrokube-{:016x}", fastrand::u64(..)));
        let outcome = create(&draft).and_then(|()| fs::rename(&draft, &destination));
        // It is left after a failure, and after renaming a hard link onto its own file.
        let _ = fs::remove_file(&draft);
        outcome.map_err(|error| failed(&destination)(root_cause(error)))
    }

    fn make_parent(&mut self, path: &Path) -> Result<(), Error> {
        self.make_folder(path.parent().ok_or_else(|| refused(Path::new("."), "is not a folder"))?, None)
    }

    /// Folders that exist keep their permissions.
    fn make_folder(&mut self, path: &Path, mode: Option<u32>) -> Result<(), Error> {
        match &self.checked_folder {
            Some(checked) if checked == path => return Ok(()),
            Some(_) => {}
            None => fs::create_dir_all(self.folder).map_err(failed(self.folder))?,
        }
        let mut current = self.folder.to_owned();
        for part in path {
            current.push(part);
            match current.symlink_metadata() {
                Ok(found) if found.is_dir() => {}
                Ok(_) => return Err(refused(path, "would be written through a symlink or a file")),
                Err(_) => create_folder(&current, mode).map_err(failed(&current))?,
            }
        }
        self.checked_folder = Some(path.to_owned());
        Ok(())
    }
}

/// Its owner may always write to it, or its entries could not follow.
#[cfg_attr(not(unix), allow(unused_mut, unused_variables))]
fn create_folder(path: &Path, mode: Option<u32>) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(
        &mut builder,
        (mode.unwrap_or(0o777) & 0o777 & !DROPPED_PERMISSIONS) | 0o700,
    );
    // Recursive, so that it is no error if another copy has just made it.
    builder.recursive(true).create(path)
}

fn plain(path: &Path) -> Result<PathBuf, Error> {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    // On Windows, `a/C:b` has a part that names a drive once it stands alone.
    let is_name = |part: Component| matches!(Path::new(&part).components().next(), Some(Component::Normal(_)));
    if parts.clone().all(is_name) { Ok(parts.collect()) } else { Err(refused(path, "leads out of the target folder")) }
}

/// `..` may only come first: after a name, which may be a link, there is no telling where it leads.
fn stays_inside(path: &Path, link: &Path) -> bool {
    let mut parts = link.components().filter(|part| *part != Component::CurDir).peekable();
    let ups = std::iter::from_fn(|| parts.next_if_eq(&Component::ParentDir)).count();
    ups < path.components().count() && parts.all(|part| matches!(part, Component::Normal(_)))
}

fn refused(path: &Path, problem: &str) -> Error {
    Error::UnsafeArchive(format!("{:?} {problem}", path.to_string_lossy()))
}

/// The tar crate's own text names the draft and leaves out the cause, such as a full disk.
fn root_cause(error: io::Error) -> io::Error {
    let causes = std::iter::successors(std::error::Error::source(&error), |cause| cause.source());
    causes.last().map(|cause| io::Error::new(error.kind(), cause.to_string())).unwrap_or(error)
}

struct Chunks<'b> {
    queue: mpsc::Receiver<Bytes>,
    current: Bytes,
    header_budget: &'b Cell<Option<usize>>,
}

impl Read for Chunks<'_> {
    /// Never reports an end: a whole archive has an end marker, and the tar crate would accept one without.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.current.is_empty() {
            self.current = self.queue.blocking_recv().ok_or_else(|| io::Error::other("the archive is cut short"))?;
        }
        let length = buffer.len().min(self.current.len());
        if let Some(budget) = self.header_budget.get() {
            let too_large = || io::Error::other(format!("an entry has over {MAX_HEADER_BYTES} bytes of headers"));
            self.header_budget.set(Some(budget.checked_sub(length).ok_or_else(too_large)?));
        }
        self.current.copy_to_slice(&mut buffer[..length]);
        Ok(length)
    }
}
