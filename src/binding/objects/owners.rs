//! Owner references, by which the garbage collector deletes children with their owner.

use super::{elements_at, metadata_of};
use crate::js::{Error, Result, Value};

/// The uid of the owner that controls `object`.
pub fn controller_of(object: &Value) -> Result<Option<String>> {
    for reference in elements_at(object, &["metadata", "ownerReferences"])? {
        if reference.get("controller")?.is_truthy() {
            return Ok(reference.get("uid")?.into_string());
        }
    }
    Ok(None)
}

/// A copy of `child` that `owner` owns.
pub fn with_owner(child: Value, owner: Value, options: Value) -> Result<Value> {
    let (own, owners) = (metadata_of(&child, "child")?, metadata_of(&owner, "owner")?);
    let controls = options.field("controller", Value::boolean)?.unwrap_or(true);
    let uid = owners.get("uid")?.string("owner.metadata.uid")?;
    if controls && controller_of(&child)?.is_some_and(|controller| controller != uid) {
        return Err(Error::new("the child has another controller already"));
    }
    let mut fields = Vec::new();
    if let Some(namespace) = owners.field("namespace", Value::string)?.filter(|name| !name.is_empty()) {
        // The collector would look for the owner in the child's namespace, and delete the child at once.
        if own.field("namespace", Value::string)?.is_some_and(|name| !name.is_empty() && name != namespace) {
            return Err(Error::new(format!("a child must be in the namespace of its owner, {namespace:?}")));
        }
        fields.push(("namespace", namespace.into()));
    }
    if owner.get("apiVersion")?.is_nullish() || owner.get("kind")?.is_nullish() {
        return Err(Error::type_error(
            "the owner needs apiVersion and kind, which list() omits for built-in kinds: add them, or use get() or a Cache",
        ));
    }
    let reference = Value::object([
        ("apiVersion", owner.get("apiVersion")?.string("owner.apiVersion")?.into()),
        ("kind", owner.get("kind")?.string("owner.kind")?.into()),
        ("name", owners.get("name")?.string("owner.metadata.name")?.into()),
        ("uid", uid.as_str().into()),
        ("controller", controls.into()),
        ("blockOwnerDeletion", options.field("blockOwnerDeletion", Value::boolean)?.unwrap_or(controls).into()),
    ])?;
    let mut references = elements_at(&child, &["metadata", "ownerReferences"])?;
    references.retain(|other| !other.get("uid").is_ok_and(|other| other.as_str() == Some(&uid)));
    fields.push(("ownerReferences", Value::array(references.into_iter().chain([reference]))?));
    child.with([("metadata", own.with(fields)?)])
}
