//! The annotations that a syncer reads and writes.

use serde_json::{Map, Value};

/// The commit that an object was last applied from.
pub const SYNC_SHA: &str = "atomist.com/sync-sha";

/// Keys that start like this have too many slashes for the server.
const ATOMIST_PREFIX: &str = "atomist.com/sdm-pack-k8s/";
const LONGEST_KEY_NAME: usize = 63;

/// The two spellings of `key` for the syncer called `name`. Kubernetes accepts the second.
pub fn keys(key: &str, name: &str) -> [String; 2] {
    let allowed = |character: char| character.is_ascii_alphanumeric() || "._-".contains(character);
    let mut portable = format!("{key}.{name}").replace(|character| !allowed(character), "-");
    portable.truncate(LONGEST_KEY_NAME);
    [format!("{ATOMIST_PREFIX}{key}/{name}"), format!("ferrokube/{}", portable.trim_matches(['.', '_', '-']))]
}

/// The key and value with which a manifest tells a syncer to leave its object alone.
pub const IGNORE: (&str, &str) = ("sync", "ignore");

/// Makes `object` what is sent for the commit `sha`: stamped, and without the keys that the server would reject.
pub fn stamp(object: &mut Value, sha: &str) {
    let Some(metadata) = object.get_mut("metadata").and_then(Value::as_object_mut) else { return };
    // A manifest saved from `kubectl get` has these, and the server would take them for preconditions.
    metadata.retain(|key, _| key != "resourceVersion" && key != "uid");
    let annotations = metadata.entry("annotations").or_insert(Value::Null);
    if annotations.is_null() {
        *annotations = Map::new().into();
    }
    if let Some(annotations) = annotations.as_object_mut() {
        annotations.retain(|key, _| !key.starts_with(ATOMIST_PREFIX));
        annotations.insert(SYNC_SHA.to_owned(), sha.into());
    }
}
