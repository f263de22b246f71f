//! Checks a list of objects as a whole and finds the URL of each, before anything is written.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use serde_json::Value as Json;

use crate::{
    api::path,
    binding::discovery::{Discovery, Resource, not_served},
    js::{Error, Pace, Result, Value},
    manifest::{
        definition::Definition,
        identity::Identity,
        key::{Key, first_duplicate},
        read::Place,
    },
};

/// An object to apply or delete.
pub struct Item {
    pub object: Json,
    /// Where it stands in a text. Without that, errors name its index.
    pub place: Option<Place>,
    /// What errors call that text, if there are several.
    pub file: Option<Arc<str>>,
}

impl From<Json> for Item {
    fn from(object: Json) -> Self {
        Self { object, place: None, file: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Apply,
    Delete,
}

pub struct Target {
    pub index: usize,
    pub item: Item,
    /// With the namespace that the object ends up in.
    pub identity: Identity,
    /// `None` only for a delete: the kind is gone, and its objects with it.
    pub resource: Option<Resource>,
    /// Whether the CRD of its kind is among the items.
    pub is_defined_here: bool,
}

impl Target {
    pub fn url(&self, resource: &Resource) -> Result<String> {
        resource.object_url(self.identity.namespace.as_deref(), &self.identity.name)
    }

    /// A copy of `error` that says which object it is about.
    pub fn blame(&self, error: &Error) -> Error {
        located(error, &format!("{}: {}", origin(self.index, &self.item), self.identity), self.item.place)
    }
}

fn origin(index: usize, item: &Item) -> String {
    let place = item.place.map_or_else(|| format!("object {}", index + 1), |place| place.to_string());
    if let Some(file) = &item.file { format!("{file}: {place}") } else { place }
}

/// A copy of `error` whose message starts with `prefix`. One error may be the cause of many, so it is left as it is.
pub fn located(error: &Error, prefix: &str, place: Option<Place>) -> Error {
    let class = if error.status_code().is_some() { "KubernetesError" } else { "Error" };
    let mut copy = Error::of_class(class, format!("{prefix}: {}", error.message()));
    for key in ["statusCode", "reason", "details", "body", "code"] {
        if let Some(value) = error.0.get(key).ok().filter(|value| !value.is_nullish()) {
            copy = copy.with(key, value);
        }
    }
    match place {
        Some(Place { document, line }) => copy.with("document", document).with("line", line),
        None => copy,
    }
}

/// Fails on an object that is malformed, named twice or of a kind that neither the server nor the items define.
pub async fn plan(
    items: Vec<Item>,
    purpose: Purpose,
    namespace: Option<&str>,
    discovery: &Discovery,
) -> Result<Vec<Target>> {
    let (mut targets, mut pace) = (Vec::with_capacity(items.len()), Pace::new());
    for (index, item) in items.into_iter().enumerate() {
        let refuse = |problem: String| located(&Error::new(problem), &origin(index, &item), item.place);
        let identity = Identity::of(&item.object).map_err(refuse)?;
        if purpose == Purpose::Apply && identity.is("", "Secret") {
            check_secret(&item.object).map_err(|problem| refuse(format!("{identity}: {problem}")))?;
        }
        targets.push(Target { index, item, identity, resource: None, is_defined_here: false });
        pace.breathe().await?;
    }
    refuse_duplicates(&targets, namespace)?;

    let defined: HashMap<_, _> = definitions(&targets).collect();
    if purpose == Purpose::Delete {
        // A 404 from an outdated URL would pass for an object that is gone.
        let versions: HashSet<_> = targets.iter().map(|target| &target.identity.api_version).collect();
        versions.into_iter().for_each(|version| discovery.forget(version));
    }
    let mut found: HashMap<_, Option<Resource>> = HashMap::new();
    for target in &mut targets {
        let key = (target.identity.api_version.clone(), target.identity.kind.clone());
        target.is_defined_here = defined.contains_key(&key);
        if !found.contains_key(&key) {
            let resource = match defined.get(&key).filter(|_| purpose == Purpose::Apply) {
                Some(resource) => Some(resource.clone()),
                None => look_up(&target.identity, purpose, discovery).await.map_err(|error| target.blame(&error))?,
            };
            found.insert(key.clone(), resource);
        }
        target.resource.clone_from(&found[&key]);
        settle_namespace(target, namespace)?;
        pace.breathe().await?;
    }
    // Only now is it known that the namespaces of two cluster-scoped objects do not set them apart.
    refuse_duplicates(&targets, None).map(|()| targets)
}

/// The server's own message for these would quote the value.
fn check_secret(object: &Json) -> std::result::Result<(), String> {
    for field in ["data", "stringData"] {
        match &object[field] {
            Json::Null => {}
            Json::Object(entries) => {
                if let Some((key, _)) = entries.iter().find(|(_, value)| !value.is_string() && !value.is_null()) {
                    return Err(format!("{field}.{key} must be a string; quote it"));
                }
            }
            _ => return Err(format!("{field} must map keys to strings")),
        }
    }
    Ok(())
}

fn refuse_duplicates(targets: &[Target], default_namespace: Option<&str>) -> Result<()> {
    let key = |target: &Target| {
        let key = target.identity.key();
        Key { namespace: key.namespace.or_else(|| default_namespace.map(str::to_owned)), ..key }
    };
    let Some([first, second]) = first_duplicate(targets, key) else { return Ok(()) };
    Err(second.blame(&Error::new(format!("it is a duplicate of {}", origin(first.index, &first.item)))))
}

/// The resources that the CRDs among `targets` define, by API version and kind.
fn definitions(targets: &[Target]) -> impl Iterator<Item = ((String, String), Resource)> {
    targets.iter().filter(|target| target.identity.is_definition()).flat_map(|target| defined_by(&target.item.object))
}

/// The resources of one CRD, by API version and kind.
pub fn defined_by(crd: &Json) -> Vec<((String, String), Resource)> {
    let Some(definition) = Definition::of(crd) else { return Vec::new() };
    let Definition { kind, plural, namespaced, .. } = &definition;
    let resource = |api_version: String| {
        let (api_base, kind) = (path::api_base(&api_version).ok()?, kind.kind.clone());
        Some((
            (api_version, kind.clone()),
            Resource { api_base, plural: (*plural).to_owned(), kind, namespaced: *namespaced },
        ))
    };
    definition.api_versions().filter_map(resource).collect()
}

async fn look_up(identity: &Identity, purpose: Purpose, discovery: &Discovery) -> Result<Option<Resource>> {
    let mut found = discovery.find(&identity.api_version, &identity.kind).await?;
    if found.is_none() && purpose == Purpose::Delete && !identity.group().is_empty() {
        found = discovery.find_in_any_version(identity.group(), &identity.kind).await?;
    }
    // Only a group with a dot can be a CRD's, and so have been deleted.
    if found.is_some() || (purpose == Purpose::Delete && identity.group().contains('.')) {
        return Ok(found);
    }
    Err(not_served(&identity.api_version, &identity.kind))
}

fn settle_namespace(target: &mut Target, default: Option<&str>) -> Result<()> {
    match &target.resource {
        Some(resource) if !resource.namespaced => target.identity.namespace = None,
        Some(_) if target.identity.namespace.is_none() => {
            let problem = "it names no namespace, and neither does this REST client; pass the namespace option";
            target.identity.namespace = Some(default.ok_or_else(|| target.blame(&Error::new(problem)))?.to_owned());
        }
        _ => {}
    }
    Ok(())
}

/// The namespace of the REST client's configuration, which this package's decorators keep in `inner`.
pub fn configured_namespace(client: &Value) -> Result<Option<String>> {
    const MOST_DECORATORS: usize = 16;
    let mut client = client.clone();
    for _ in 0..MOST_DECORATORS {
        let config = client.get("config")?;
        if config.get("apiServerURL")?.is_truthy() {
            let namespace = config.get("namespace")?.into_string().filter(|namespace| !namespace.is_empty());
            return Ok(Some(namespace.unwrap_or_else(|| "default".to_owned())));
        }
        client = client.get("inner")?;
    }
    Ok(None)
}
