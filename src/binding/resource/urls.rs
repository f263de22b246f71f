//! The URLs of a resource client, as `IKubernetesRESTClient` receives them.

use crate::{
    api::path,
    js::{Result, Value},
};

pub fn initialize(this: Value, api_base: Value, resource_base: Value) -> Result<()> {
    let (api_base, resource_base) = (api_base.str("apiBaseURL")?, resource_base.str("resourceBaseURL")?);
    this.set("apiBaseURL", api_base.trim_end_matches('/'))?;
    this.set("resourceBaseURL", resource_base.trim_matches('/'))?;
    // Untrimmed: fakes expect the doubled slash that this gives, and the REST client collapses it.
    this.set("baseURL", format!("{api_base}/{resource_base}"))
}

/// Never throws for a bad namespace. Every call on the client rejects instead, through [`base`].
pub fn initialize_namespaced(this: Value) -> Result<()> {
    let namespace = this.get("ns")?;
    let refused = || Ok(format!("{}/namespaces/../", text(&this, "apiBaseURL")?));
    this.set("baseURL", collection_in(&this, &namespace).or_else(|_| refused() as Result<String>)?)
}

fn text(this: &Value, key: &str) -> Result<String> {
    this.get(key)?.string(key)
}

/// The namespace as a path segment, or `None` for all namespaces.
fn namespace_segment(namespace: &Value) -> Result<Option<String>> {
    match namespace.optional("namespace", Value::str)? {
        None | Some("") => Ok(None),
        Some(namespace) => Ok(Some(path::segment("namespace", namespace)?.into_owned())),
    }
}

fn collection_in(this: &Value, namespace: &Value) -> Result<String> {
    let (api, resource) = (text(this, "apiBaseURL")?, text(this, "resourceBaseURL")?);
    Ok(match namespace_segment(namespace)? {
        Some(namespace) => format!("{api}/namespaces/{namespace}/{resource}"),
        None => format!("{api}/{resource}"),
    })
}

/// `this.baseURL`, once the client's namespace is known to be safe.
pub fn base(this: &Value) -> Result<String> {
    namespace_segment(&this.get("ns")?)?;
    text(this, "baseURL")
}

/// The collection of the resource's own namespace, or else the client's.
pub fn collection_of(this: &Value, resource: &Value) -> Result<String> {
    let own = resource.at(&["metadata", "namespace"])?;
    if own.is_truthy() { collection_in(this, &own) } else { base(this) }
}

pub fn for_name(this: &Value, name: &Value) -> Result<String> {
    Ok(format!("{}/{}", base(this)?, path::name("name", name.str("name")?)?))
}

fn with_name_of(collection: &str, resource: &Value) -> Result<String> {
    let name = resource.record("resource")?.get("metadata")?.record("metadata")?.get("name")?;
    Ok(format!("{collection}/{}", path::name("metadata.name", name.str("metadata.name")?)?))
}

pub fn for_resource(this: Value, resource: Value) -> Result<String> {
    with_name_of(&base(&this)?, &resource)
}

pub fn for_namespaced_resource(this: Value, resource: Value) -> Result<String> {
    let own = resource.at(&["metadata", "namespace"])?;
    with_name_of(&collection_in(&this, &if own.is_truthy() { own } else { this.get("ns")? })?, &resource)
}

pub fn for_resource_or_name(this: Value, target: Value) -> Result<Value> {
    match target {
        Value::String(_) => Ok(for_name(&this, &target)?.into()),
        Value::Object(_) => this.invoke("urlForResource", &[target]),
        _ => Err(target.mismatch("the first argument", "a name or a resource")),
    }
}
