//! Finds the objects that seem removed and have only gone to a place that is not synced.

use hashbrown::{HashMap, HashSet};

use super::{Manifest, Tree, read_file};
use crate::{
    manifest::key::Key,
    sync::{
        Refusal, files,
        git::{Content, Entry, OutsideFile, Repository},
    },
};

/// An object, and the file that it may have gone to.
pub type Move = (Key, String);

pub(super) fn find(
    repository: &mut Repository,
    earlier: &Tree,
    later: &Tree,
    before: &[Manifest],
) -> Result<Vec<Move>, Refusal> {
    let (old_paths, new_paths) = (earlier.paths(), later.paths());
    let mut search = Search { repository, by_name: HashMap::new(), by_lost_file: HashMap::new(), found: Vec::new() };
    for Manifest { key, path, .. } in before {
        search.by_name.entry(key.name.as_str()).or_default().push(key);
        if let Some(name) = files::manifest_name(path).filter(|_| !new_paths.contains(&**path)) {
            search.by_lost_file.entry(name).or_default().push((&**path, key));
        }
    }
    for Entry { path, content } in &later.entries {
        if let Content::File(blob) = content
            && !files::has_manifest_extension(path)
            && !old_paths.contains(path.as_str())
        {
            search.look_inside(path, blob)?;
        }
    }
    for file in search.repository.written_outside(&earlier.sha, &later.sha)? {
        search.look_outside(&file)?;
    }
    Ok(search.found)
}

struct Search<'a> {
    repository: &'a mut Repository,
    /// The objects of the earlier commit.
    by_name: HashMap<&'a str, Vec<&'a Key>>,
    /// Those whose file is gone, with its path, by its name.
    by_lost_file: HashMap<&'a str, Vec<(&'a str, &'a Key)>>,
    found: Vec<Move>,
}

impl Search<'_> {
    /// A new file of the folder, without a manifest's extension.
    fn look_inside(&mut self, path: &str, blob: &str) -> Result<(), Refusal> {
        let keys = self.objects_in(path, blob)?.unwrap_or_else(|| {
            // It may have become a template, as `web.yaml.j2`.
            let shortened = path.rsplit_once('.').map(|(old, _)| old);
            self.namesakes_of(path).filter(|(old, _)| Some(*old) == shortened).map(|(_, key)| key.clone()).collect()
        });
        self.found.extend(keys.into_iter().map(|key| (key, path.to_owned())));
        Ok(())
    }

    /// Another syncer may have taken over what such a file has gained. As that applies only what changes, it would
    /// never make up for a delete.
    fn look_outside(&mut self, OutsideFile { path, before, after }: &OutsideFile) -> Result<(), Refusal> {
        if files::manifest_name(path).is_none() {
            return Ok(());
        }
        let mut gained = self.traces_in(path, after, before.is_none())?;
        // What it held already is a copy for another cluster, as in a folder for each environment.
        if let Some(before) = before {
            gained = &gained - &self.traces_in(path, before, false)?;
        }
        self.found.extend(gained.into_iter().map(|key| (key, path.clone())));
        Ok(())
    }

    /// `None` for a file that does not read as a manifest.
    fn objects_in(&mut self, path: &str, blob: &str) -> Result<Option<HashSet<Key>>, Refusal> {
        let objects = read_file(self.repository, path, blob)?.ok().and_then(Result::ok);
        Ok(objects.map(|objects| objects.into_iter().map(|manifest| manifest.key).collect()))
    }

    /// The objects of a manifest. In other text, such as a template, those whose kind and name it mentions. A template
    /// may have no literal name, so the kind is enough in a new file that is called as the lost one was.
    fn traces_in(&mut self, path: &str, blob: &str, is_new: bool) -> Result<HashSet<Key>, Refusal> {
        if let Some(keys) = self.objects_in(path, blob)? {
            return Ok(keys);
        }
        let bytes = self.repository.read(blob, path)?.unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let words: HashSet<_> = text.split(|c: char| c.is_whitespace() || "\"',[]{}".contains(c)).collect();
        let named = words.iter().filter_map(|word| self.by_name.get(word)).flatten().copied();
        let namesakes = self.namesakes_of(path).filter(|_| is_new).map(|(_, key)| key);
        Ok(named.chain(namesakes).filter(|key| words.contains(key.kind.kind.as_str())).cloned().collect())
    }

    fn namesakes_of(&self, path: &str) -> impl Iterator<Item = (&str, &Key)> {
        files::manifest_name(path).and_then(|name| self.by_lost_file.get(name)).into_iter().flatten().copied()
    }
}
