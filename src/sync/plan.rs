//! Decides what to apply and what to delete, in time linear in the number of objects.

use hashbrown::{HashMap, HashSet};

use super::{
    Refusal,
    annotations::{self, IGNORE},
    history::{History, Manifest},
};
use crate::{
    api::secret,
    manifest::{
        definition::Definition,
        key::{GroupKind, Key, first_duplicate},
    },
};

/// For each of `before`, whether to delete it: it is not ignored, and not in `after` in any form. An object that
/// `before` has twice is deleted once, and not at all if either is ignored.
pub fn removed<'a>(before: &[(&'a Key, bool)], after: impl Iterator<Item = &'a Key>) -> Vec<bool> {
    let ignored = before.iter().filter(|(_, ignored)| *ignored).map(|(key, _)| *key);
    let mut settled: HashSet<_> = after.chain(ignored).collect();
    before.iter().map(|(key, _)| settled.insert(*key)).collect()
}

/// What the plan must know of the cluster.
pub struct Cluster {
    /// Whether each kind that it serves is namespaced.
    pub namespaced: HashMap<GroupKind, bool>,
    pub default_namespace: String,
}

pub struct Plan {
    pub sha: String,
    /// Stamped with the commit.
    pub apply: Vec<Manifest>,
    pub delete: Vec<Manifest>,
    pub warnings: Vec<String>,
}

/// The plan for the syncer called `name`.
pub fn plan(mut history: History, cluster: &Cluster, name: &str) -> Result<Plan, Refusal> {
    settle_namespaces(&mut history, cluster);
    let History { sha, before, mut after, others, moves, covers_folder, blind_spot, mut warnings } = history;
    let present = || after.iter().chain(&others);
    let in_scope = after.iter().chain(others.iter().filter(|_| covers_folder));
    if let Some([first, second]) = first_duplicate(in_scope, |manifest| &manifest.key) {
        return Err(Refusal(format!("{second}: {} is a duplicate of the one in {first}", second.key)));
    }

    let keys = annotations::keys(IGNORE.0, name);
    let is_ignored =
        |manifest: &Manifest| keys.iter().any(|name| manifest.value["metadata"]["annotations"][name] == IGNORE.1);
    let moves: HashMap<_, _> = moves.into_iter().collect();
    let specs: Vec<_> = before.iter().map(|manifest| (&manifest.key, is_ignored(manifest))).collect();
    let verdicts = removed(&specs, present().map(|manifest| &manifest.key));
    let (mut delete, mut spared) = (Vec::new(), Vec::new());
    for (manifest, is_removed) in before.into_iter().zip(verdicts) {
        if let Some(path) = moves.get(&manifest.key).filter(|_| is_removed) {
            warnings.push(format!("{} is not deleted, as it seems to have moved to {path}", manifest.key));
            spared.push(manifest);
        } else if is_removed && cluster.namespaced.contains_key(&manifest.key.kind) {
            // A kind that the cluster does not serve has no objects left.
            delete.push(manifest);
        } else if is_ignored(&manifest) {
            spared.push(manifest);
        }
    }

    if let (Some(first), Some(blind_spot)) = (delete.first(), blind_spot) {
        return Err(Refusal(format!("cannot tell whether {} was removed or has moved: {blind_spot}", first.key)));
    }
    refuse_cascades(&delete, present().chain(&spared))?;
    after.retain(|manifest| !is_ignored(manifest));
    for manifest in &mut after {
        annotations::stamp(&mut manifest.value, &sha);
        if manifest.key.kind.is("", "Secret") {
            secret::encode_string_data(&mut manifest.value);
        }
    }
    Ok(Plan { sha, apply: after, delete, warnings })
}

fn definition(manifest: &Manifest) -> Option<Definition<'_>> {
    manifest.key.kind.is_definition().then(|| Definition::of(&manifest.value))?
}

fn settle_namespaces(history: &mut History, cluster: &Cluster) {
    let definitions = history.after.iter().chain(&history.others).filter_map(definition);
    let defined: HashMap<_, _> = definitions.map(|definition| (definition.kind, definition.namespaced)).collect();
    let manifests = history.before.iter_mut().chain(&mut history.after).chain(&mut history.others);
    for key in manifests.map(|manifest| &mut manifest.key).chain(history.moves.iter_mut().map(|(key, _)| key)) {
        let namespaced = cluster.namespaced.get(&key.kind).or_else(|| defined.get(&key.kind));
        key.settle(namespaced.copied().unwrap_or(true), &cluster.default_namespace);
    }
}

/// The server deletes what is in a Namespace, or of a definition's kind, along with it.
fn refuse_cascades<'a>(delete: &[Manifest], kept: impl Iterator<Item = &'a Manifest>) -> Result<(), Refusal> {
    let namespaces = delete.iter().filter(|manifest| manifest.key.kind.is("", "Namespace"));
    let namespaces: HashMap<_, _> = namespaces.map(|manifest| (&manifest.key.name, manifest)).collect();
    let kinds: HashMap<_, _> =
        delete.iter().filter_map(|manifest| Some((definition(manifest)?.kind, manifest))).collect();
    for manifest in kept {
        let Key { kind, namespace, .. } = &manifest.key;
        if let Some(holder) = namespace.as_ref().and_then(|name| namespaces.get(name)).or_else(|| kinds.get(kind)) {
            return Err(Refusal(format!(
                "{holder}: {} was removed, but deleting it would also delete {}, which is to stay ({manifest})",
                holder.key, manifest.key
            )));
        }
    }
    Ok(())
}
