//! When two manifests mean the same object.

use std::{fmt, hash::Hash};

use hashbrown::HashMap;

/// Kinds that two groups have served from the same storage, with the group that serves them today.
const MOVES: [(&str, &str, &str); 7] = [
    ("extensions", "DaemonSet", "apps"),
    ("extensions", "Deployment", "apps"),
    ("extensions", "ReplicaSet", "apps"),
    ("extensions", "Ingress", "networking.k8s.io"),
    ("extensions", "NetworkPolicy", "networking.k8s.io"),
    ("extensions", "PodSecurityPolicy", "policy"),
    ("events.k8s.io", "Event", ""),
];

/// A kind, whatever its version and whichever of its groups names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GroupKind {
    pub group: String,
    pub kind: String,
}

impl GroupKind {
    pub fn new(api_version: &str, kind: &str) -> Self {
        let written = api_version.split_once('/').map_or("", |(group, _)| group);
        let moved = MOVES.iter().find(|(old, moved, _)| (*old, *moved) == (written, kind));
        Self { group: moved.map_or(written, |(.., current)| current).to_owned(), kind: kind.to_owned() }
    }

    /// The name of the resource, by the rule that built-in kinds follow.
    pub fn built_in_plural(&self) -> String {
        let singular = self.kind.to_lowercase();
        match singular.strip_suffix('y') {
            Some(stem) => format!("{stem}ies"),
            None if singular.ends_with('s') => singular + "es",
            None => singular + "s",
        }
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.group == group && self.kind == kind
    }

    pub fn is_definition(&self) -> bool {
        self.is("apiextensions.k8s.io", "CustomResourceDefinition")
    }
}

/// Equal for all manifests of one object, once it is settled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub kind: GroupKind,
    pub namespace: Option<String>,
    pub name: String,
}

impl Key {
    /// Makes the namespace the one in which the server keeps the object, whatever the manifest says or leaves out.
    pub fn settle(&mut self, namespaced: bool, default_namespace: &str) {
        let written = self.namespace.take().filter(|namespace| !namespace.is_empty());
        self.namespace = namespaced.then(|| written.unwrap_or_else(|| default_namespace.to_owned()));
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(formatter, "{} {namespace}/{}", self.kind.kind, self.name),
            None => write!(formatter, "{} {}", self.kind.kind, self.name),
        }
    }
}

/// The earliest two of `objects` that have the same key.
pub fn first_duplicate<'a, T, K: Hash + Eq>(
    objects: impl IntoIterator<Item = &'a T>,
    key: impl Fn(&'a T) -> K,
) -> Option<[&'a T; 2]> {
    let mut seen = HashMap::new();
    objects.into_iter().find_map(|object| Some([seen.insert(key(object), object)?, object]))
}
