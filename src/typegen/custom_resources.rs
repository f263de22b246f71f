//! `CustomResourceDefinitions` as one TypeScript module.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;
use serde_json::Value;

use super::render::{Dialect, declaration, literal, pascal_case};
use super::schema::Schema;

const API_VERSION: &str = "apiextensions.k8s.io/v1";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("only CustomResourceDefinitions of {API_VERSION} can be read, not of {0}")]
    Version(String),
    #[error("the CustomResourceDefinition is malformed: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("the kind {0:?} does not start with a letter")]
    Kind(String),
    #[error("{kind} of {group} was already defined differently")]
    Conflict { group: String, kind: String },
    #[error("no CustomResourceDefinition with a served version was found")]
    Empty,
}

#[derive(Deserialize)]
struct Definition {
    spec: Spec,
}

#[derive(Deserialize)]
struct Spec {
    group: String,
    names: Names,
    versions: Vec<Version>,
}

#[derive(Deserialize)]
struct Names {
    kind: String,
}

#[derive(Deserialize, PartialEq)]
struct Version {
    name: String,
    served: bool,
    storage: bool,
    schema: Option<Validation>,
}

#[derive(Deserialize, PartialEq)]
struct Validation {
    #[serde(rename = "openAPIV3Schema")]
    root: Option<Schema>,
}

/// The custom kinds to write types for, by kind and group.
#[derive(Default)]
pub struct Definitions(BTreeMap<(String, String), Vec<Version>>);

impl Definitions {
    /// Takes an object if it is a `CustomResourceDefinition`: operators ship theirs among other manifests.
    pub fn add(&mut self, object: &Value) -> Result<(), Error> {
        if object["kind"] != "CustomResourceDefinition" {
            return Ok(());
        }
        if object["apiVersion"] != API_VERSION {
            return Err(Error::Version(object["apiVersion"].to_string()));
        }
        let Spec { group, names: Names { kind }, mut versions } = Definition::deserialize(object)?.spec;
        if !kind.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return Err(Error::Kind(kind));
        }
        versions.retain(|version| version.served);
        versions.sort_by_key(|version| !version.storage);
        let key = (kind, group);
        if self.0.get(&key).is_some_and(|earlier| *earlier != versions) {
            return Err(Error::Conflict { kind: key.0, group: key.1 });
        }
        self.0.insert(key, versions);
        Ok(())
    }

    /// The module's source. It imports `ObjectMeta` from `package`.
    pub fn render(&self, package: &str) -> Result<String, Error> {
        let mut names = TakenNames::default();
        // Kinds are named before their parts, so that a kind `WidgetSpec` keeps its name beside a kind `Widget`.
        let roots = self.roots(&mut names);
        if roots.is_empty() {
            return Err(Error::Empty);
        }
        let meta = literal(&format!("{package}/types/meta/v1").into());
        let mut parts = vec![format!("// Written by `ferrokube types`.\nimport type * as meta from {meta};\n")];
        for (name, mut root) in roots {
            let mut details = Vec::new();
            for field in ["spec", "status"] {
                if let Some(schema) = root.properties.as_mut().and_then(|fields| fields.get_mut(field)) {
                    let part = names.take(format!("{name}{}", pascal_case(field)));
                    details.push(declaration(&part, schema, &mut CustomResources));
                    *schema = Schema::reference_to(&part);
                }
            }
            parts.push(declaration(&name, &root, &mut CustomResources));
            parts.append(&mut details);
        }
        Ok(parts.join("\n"))
    }

    fn roots(&self, names: &mut TakenNames) -> Vec<(String, Schema)> {
        let mut groups_with = HashMap::<&str, usize>::new();
        for (kind, _) in self.0.keys() {
            *groups_with.entry(kind).or_default() += 1;
        }
        let mut roots = Vec::new();
        for ((kind, group), versions) in &self.0 {
            for (position, version) in versions.iter().enumerate() {
                let group_part = if groups_with[kind.as_str()] > 1 { group } else { "" };
                let version_part = if position > 0 { &version.name } else { "" };
                let name = names.take(pascal_case(&format!("{kind} {group_part} {version_part}")));
                roots.push((name, root_schema(group, kind, version)));
            }
        }
        roots
    }
}

/// The version's schema with the three fields that the server adds to it.
fn root_schema(group: &str, kind: &str, version: &Version) -> Schema {
    let declared = version.schema.as_ref().and_then(|validation| validation.root.clone());
    let mut root = declared.unwrap_or_else(|| Schema { keeps_unknown_fields: true, ..Schema::default() });
    root.set_field("apiVersion", Schema::constant(&format!("{group}/{}", version.name)), false);
    root.set_field("kind", Schema::constant(kind), false);
    root.set_field("metadata", Schema::reference_to("meta.ObjectMeta"), true);
    root
}

#[derive(Default)]
struct TakenNames(HashSet<String>);

impl TakenNames {
    fn take(&mut self, mut name: String) -> String {
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        name
    }
}

struct CustomResources;

impl Dialect for CustomResources {
    // The server refuses other values.
    const OPEN_ENUMS: bool = false;

    // A definition may not use `$ref`, so anything but a name that this module made is a fault in it.
    fn resolve(&mut self, reference: &str) -> String {
        let is_name = reference.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.');
        if is_name { reference } else { "unknown" }.to_owned()
    }
}
