//! The objects of a folder at two commits.

mod moves;

use std::{fmt, sync::Arc};

use hashbrown::{HashMap, HashSet};
use serde_json::Value;

pub use super::git::Checkout;
use super::{
    Refusal,
    files::{self, File},
    git::{Commit, Content, Entry, MAX_FILE_BYTES, Repository},
};
use crate::manifest::{
    key::Key,
    read::{Object, Place},
};

/// A file that has been broken for longer than this is taken for one that never was a manifest.
const MOST_COMMITS_BACK: usize = 1000;

/// What a run looks at.
pub enum Scope {
    /// Every file that differs between two revisions, or that a commit between them changed. Without `from`, every file.
    Range { from: Option<String>, to: String },
    /// One file, between a commit and its parent. `deleted` is what the caller says happened to it.
    File { path: String, sha: String, deleted: bool },
}

/// An object, and where it is written.
pub struct Manifest {
    pub key: Key,
    pub value: Value,
    pub path: Arc<str>,
    pub place: Place,
    /// From before the earlier commit, at which its file is broken. The cluster may never have had it from a syncer.
    pub is_recovered: bool,
}

impl fmt::Display for Manifest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.path, self.place)
    }
}

#[derive(Default)]
pub struct History {
    /// The id of the later commit.
    pub sha: String,
    /// What the files in scope held at the earlier commit.
    pub before: Vec<Manifest>,
    /// What they hold at the later one.
    pub after: Vec<Manifest>,
    /// What the folder's other files hold at the later one.
    pub others: Vec<Manifest>,
    /// The objects that went to a place that is not synced, such as `web.yaml.off` or another folder.
    pub moves: Vec<moves::Move>,
    /// Whether an object that is in `others` twice, or there and in `after`, concerns this run.
    pub covers_folder: bool,
    /// A place that could not be read, to which an object that seems removed may have moved.
    pub blind_spot: Option<String>,
    /// What may be a mistake, but is no reason to stop.
    pub warnings: Vec<String>,
}

/// The folder at one commit.
#[derive(Default)]
struct Tree {
    sha: String,
    entries: Vec<Entry>,
}

impl Tree {
    fn of(repository: &mut Repository, commit: Option<&Commit>) -> Result<Self, Refusal> {
        let Some(commit) = commit else { return Ok(Self::default()) };
        Ok(Self { sha: commit.id.clone(), entries: repository.entries(commit)? })
    }

    fn paths(&self) -> HashSet<&str> {
        self.entries.iter().map(|entry| entry.path.as_str()).collect()
    }

    fn has(&self, path: &str) -> bool {
        self.entries.iter().any(|entry| entry.path == path)
    }

    /// The files that may be manifests, and their blobs. A link to a file that is listed already adds nothing.
    fn candidates(&self) -> Vec<(&str, Option<&str>)> {
        let named = || self.entries.iter().filter(|entry| files::has_manifest_extension(&entry.path));
        let own = named().filter_map(|entry| if let Content::File(id) = &entry.content { Some(id) } else { None });
        let mut listed: HashSet<_> = own.collect();
        let candidates = named().filter_map(|Entry { path, content }| match content {
            Content::File(id) => Some((path.as_str(), Some(id.as_str()))),
            Content::LinkedFile(id) => listed.insert(id).then_some((path.as_str(), Some(id.as_str()))),
            Content::Elsewhere => Some((path.as_str(), None)),
        });
        candidates.collect()
    }

    fn elsewhere(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|entry| entry.content == Content::Elsewhere).map(|entry| entry.path.as_str())
    }

    fn fault(&self, path: &str, problem: &str) -> Refusal {
        Refusal(format!("{path}: {problem} (in commit {:.12})", self.sha))
    }

    /// Its objects, or else why the file is no manifest.
    fn read(&self, repository: &mut Repository, path: &str, blob: Option<&str>) -> Result<Objects, Refusal> {
        let blob = blob.ok_or_else(|| self.fault(path, "the link does not lead to a file in the repository"))?;
        read_file(repository, path, blob)?.map_err(|problem| self.fault(path, &problem))
    }

    /// What a file that is broken here held when it was last readable, which is the last that a run can have applied.
    fn last_readable(&self, repository: &mut Repository, path: &str, broken: &str) -> Result<Vec<Manifest>, Refusal> {
        let (mut commit, mut broken) = (repository.commit(&self.sha)?, broken.to_owned());
        for _ in 0..MOST_COMMITS_BACK {
            let Some(parent) = repository.parent(&commit)? else { break };
            let Some(blob) = repository.blob_at(&parent, path.as_bytes())? else { break };
            if blob != broken
                && let Ok(objects) = read_file(repository, path, &blob)?
            {
                let recovered = |manifest| Manifest { is_recovered: true, ..manifest };
                return Ok(objects.into_iter().flatten().map(recovered).collect());
            }
            (commit, broken) = (parent, blob);
        }
        Ok(Vec::new())
    }
}

type Objects = Result<Vec<Manifest>, String>;

/// The outer error is git's. The inner one says what is wrong with the file.
fn read_file(repository: &mut Repository, path: &str, blob: &str) -> Result<Result<Objects, String>, Refusal> {
    let Some(bytes) = repository.read(blob, path)? else {
        return Ok(Err(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    };
    let shared = Arc::<str>::from(path);
    let locate =
        |(key, Object { value, place })| Manifest { key, value, path: shared.clone(), place, is_recovered: false };
    Ok(files::parse(path, &bytes).map(|file| match file {
        File::Other(reason) => Err(reason),
        File::Manifest(objects) => Ok(objects.into_iter().map(locate).collect()),
    }))
}

/// Blocks until git has answered and every file is parsed.
pub fn read(checkout: Checkout, scope: &Scope) -> Result<History, Refusal> {
    let repository = &mut Repository::open(checkout)?;
    let (earlier, later) = trees(repository, scope)?;
    let (old_files, new_files) = (earlier.candidates(), later.candidates());
    let [old_blobs, new_blobs] = [&old_files, &new_files].map(|files| files.iter().copied().collect::<HashMap<_, _>>());
    let differs = |path: &str| match scope {
        Scope::Range { .. } => old_blobs.get(path) != new_blobs.get(path),
        Scope::File { path: wanted, .. } => path == wanted,
    };

    let covers_folder = matches!(scope, Scope::Range { .. });
    let mut history = History { sha: later.sha.clone(), covers_folder, ..History::default() };
    let mut touched = HashSet::new();
    if let Scope::Range { from: Some(_), .. } = scope {
        // A failed run may have applied a version that a later commit has reverted.
        let changes = repository.touched(&earlier.sha, &later.sha)?;
        touched.extend(later.entries.iter().filter(|entry| changes.includes(entry)).map(|entry| entry.path.as_str()));
        if earlier.entries.is_empty() && repository.is_subfolder() {
            history.warnings.push(format!(
                "the folder to sync does not exist in commit {:.12}, so everything is applied and nothing is deleted; \
                 if it was renamed, objects that were removed since then stay in the cluster",
                earlier.sha
            ));
        }
    }
    let in_scope = |path: &str| differs(path) || touched.contains(path);
    for &(path, blob) in old_files.iter().filter(|(path, _)| differs(path)) {
        let Some(blob) = blob else { continue };
        history.before.extend(match read_file(repository, path, blob)? {
            Ok(objects) => objects.unwrap_or_default(),
            // Stopping here would stop the commit that repairs the file.
            Err(_) => earlier.last_readable(repository, path, blob)?,
        });
    }
    let were_manifests: HashSet<_> = history.before.iter().map(|manifest| manifest.path.clone()).collect();
    for &(path, blob) in new_files.iter().filter(|(path, _)| in_scope(path)) {
        match later.read(repository, path, blob)? {
            Err(reason) if were_manifests.contains(path) => return Err(later.fault(path, &reason)),
            objects => history.after.extend(objects.unwrap_or_default()),
        }
    }

    let may_have_lost_objects = history.may_have_lost_objects();
    if may_have_lost_objects {
        history.moves = moves::find(repository, &earlier, &later, &history.before)?;
    }
    // The other files matter to a single file only if it may have lost an object to one of them.
    if covers_folder || may_have_lost_objects {
        for &(path, blob) in new_files.iter().filter(|(path, _)| !in_scope(path)) {
            match later.read(repository, path, blob) {
                Ok(objects) => history.others.extend(objects.unwrap_or_default()),
                Err(refusal) if covers_folder => return Err(refusal),
                Err(refusal) => history.blind_spot = Some(refusal.0),
            }
        }
    }
    let known: HashSet<_> = earlier.elsewhere().collect();
    if let Some(path) = later.elsewhere().find(|path| !known.contains(path)) {
        history.blind_spot = Some(format!("{path} is a new submodule or link, whose files are not read"));
    }
    Ok(history)
}

impl History {
    fn may_have_lost_objects(&self) -> bool {
        let kept: HashSet<_> = self.after.iter().map(|manifest| &manifest.key).collect();
        self.before.iter().any(|manifest| !kept.contains(&manifest.key))
    }
}

fn trees(repository: &mut Repository, scope: &Scope) -> Result<(Tree, Tree), Refusal> {
    let (Scope::Range { to: revision, .. } | Scope::File { sha: revision, .. }) = scope;
    let commit = repository.commit(revision)?;
    let base = match scope {
        Scope::Range { from, .. } => from.as_deref().map(|from| repository.commit(from)).transpose()?,
        Scope::File { .. } => repository.parent(&commit)?,
    };
    let (earlier, later) = (Tree::of(repository, base.as_ref())?, Tree::of(repository, Some(&commit))?);
    match scope {
        // More likely a folder that was renamed, or never committed, than a wish to delete everything.
        Scope::Range { .. } if later.entries.is_empty() && repository.is_subfolder() => {
            Err(Refusal(format!("the folder to sync does not exist in commit {:.12}", later.sha)))
        }
        Scope::File { path, deleted: false, .. } if !later.has(path) => {
            Err(later.fault(path, "there is no such file to apply under baseDir"))
        }
        Scope::File { path, deleted: true, .. } if later.has(path) || !earlier.has(path) => {
            Err(later.fault(path, "the commit does not delete such a file under baseDir"))
        }
        _ => Ok((earlier, later)),
    }
}
