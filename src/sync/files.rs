//! Tells a repository's manifests from its other YAML and JSON. A broken manifest must never pass for one of those:
//! its objects would look removed.

use std::path::Path;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::templates::{self, Unquoted};
use crate::manifest::{identity::Identity, key::Key, read, syntax};

pub enum File {
    Manifest(Vec<(Key, read::Object)>),
    /// Such as a package.json or a CI workflow, with what keeps it from being a manifest.
    Other(String),
}

pub fn has_manifest_extension(path: &str) -> bool {
    ["yaml", "yml", "json"].iter().any(|extension| has_extension(path, extension))
}

/// `web.yaml` for both `apps/web.yaml` and `old/web.yaml.off`.
pub fn manifest_name(path: &str) -> Option<&str> {
    let name = path.rsplit('/').next()?;
    [name, name.rsplit_once('.')?.0].into_iter().find(|name| has_manifest_extension(name))
}

/// The error says where in the file the fault is.
pub fn parse(path: &str, bytes: &[u8]) -> Result<File, String> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
        format!("line {line}: the file is not UTF-8")
    })?;
    match read::objects(text) {
        Ok(objects) => {
            let for_server = objects.into_iter().filter(|object| !is_for_kustomize(&object.value));
            let identified = for_server.map(|object| match identify(&object.value) {
                Ok(key) => Ok((key, object)),
                Err(problem) => Err(format!("{}: {problem}", object.place)),
            });
            let objects = identified.collect::<Result<Vec<_>, _>>()?;
            if templates::has_marker(text) {
                refuse_placeholders(text, &objects)?;
            }
            Ok(File::Manifest(objects))
        }
        Err(error) if is_other_data(path, text) => Ok(File::Other(error.to_string())),
        Err(error) if text.contains("{{") => Err(format!("{error}; if this is a template, commit what it renders")),
        Err(error) => Err(error.to_string()),
    }
}

fn has_extension(path: &str, wanted: &str) -> bool {
    Path::new(path).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Whether a file that does not read as a manifest is something else, such as a package.json, and not a broken one.
fn is_other_data(path: &str, text: &str) -> bool {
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

fn refuse_placeholders(text: &str, objects: &[(Key, read::Object)]) -> Result<(), String> {
    let unquoted = Unquoted::of(text);
    // The descriptions in a schema are prose, which may well be about templates.
    for (key, read::Object { value, place }) in objects.iter().filter(|(key, _)| !key.kind.is_definition()) {
        // A custom resource, such as a policy, may hold patterns for containers.
        if !key.kind.group.contains('.') && templates::has_templated_image(value) {
            return Err(format!("{place}: an image of {key} is a template; commit what it renders"));
        }
        if let Some(line) = unquoted.line_in("", value) {
            let place = read::Place { line, ..*place };
            return Err(format!("{place}: this is a template; commit what it renders, or quote it if it is text"));
        }
    }
    Ok(())
}

fn is_for_kustomize(object: &Value) -> bool {
    object["apiVersion"].as_str().is_some_and(|version| version.starts_with("kustomize.config.k8s.io/"))
}

fn identify(object: &Value) -> Result<Key, String> {
    let identity = Identity::of(object)?;
    let Identity { api_version, kind, name, namespace } = &identity;
    let names = [("apiVersion", api_version), ("kind", kind), ("metadata.name", name)];
    for (field, text) in names.into_iter().chain(namespace.iter().map(|namespace| ("metadata.namespace", namespace))) {
        if templates::has_marker(text) {
            return Err(format!("{field} is a template; commit what it renders"));
        }
    }
    Ok(identity.key())
}
