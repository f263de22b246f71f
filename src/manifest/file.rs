//! Which files of a folder are meant as manifests.

use std::path::Path;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::syntax;

pub fn has_extension(path: &str, wanted: &str) -> bool {
    Path::new(path).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Whether a file that does not read as a manifest is something else, such as a package.json, and not a broken one.
pub fn is_other_data(path: &str, text: &str) -> bool {
    // One of these alone is common elsewhere, as in Chart.yaml. Two are a manifest with a mistake.
    let is_manifest = |document: &Value| {
        ["apiVersion", "kind", "metadata", "items"].iter().filter(|key| document.get(key).is_some()).count() >= 2
    };
    match syntax::documents(text) {
        Ok(documents) => !documents.iter().any(|(document, _)| is_manifest(document)),
        Err(_) if text.contains("apiVersion") => false,
        // Tools allow comments in their JSON, and some keep a list in their YAML.
        Err(_) => has_extension(path, "json") || serde_saphyr::from_str::<Vec<IgnoredAny>>(text).is_ok(),
    }
}
