//! The rules of the plan, on specs that the caller has read. Results hold the caller's own objects.

use hashbrown::HashSet;

use crate::{
    js::{Error, Result, Value},
    manifest::key::{GroupKind, Key},
    sync::{
        annotations::{self, IGNORE},
        plan,
    },
};

/// Whether a `ChangeType` is "delete".
pub fn is_delete(change: &Value) -> Result<bool> {
    match change.as_str() {
        Some("apply") => Ok(false),
        Some("delete") => Ok(true),
        _ => Err(Error::type_error("change must be \"apply\" or \"delete\"")),
    }
}

fn annotated(spec: &Value, keys: &[String], wanted: &str) -> Result<bool> {
    for key in keys {
        if spec.at(&["metadata", "annotations", key])?.as_str() == Some(wanted) {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn has_annotation(spec: Value, key: Value, value: Value, name: Value) -> Result<bool> {
    annotated(&spec, &annotations::keys(key.str("annotationKey")?, name.str("name")?), value.str("annotationValue")?)
}

/// Each spec of an optional array, and whether the syncer called `name` ignores it.
fn marked(specs: &Value, what: &str, name: &Value) -> Result<Vec<(Value, bool)>> {
    let keys = annotations::keys(IGNORE.0, name.str("name")?);
    let specs = specs.optional(what, Value::list)?.unwrap_or_default();
    specs.into_iter().map(|spec| annotated(&spec, &keys, IGNORE.1).map(|ignored| (spec, ignored))).collect()
}

pub fn filter_ignored(specs: Value, name: Value) -> Result<Value> {
    Value::array(marked(&specs, "specs", &name)?.into_iter().filter(|(_, ignored)| !ignored).map(|(spec, _)| spec))
}

/// The built-in resources that have no namespace, by group and plural.
struct ClusterScoped(HashSet<(String, String)>);

impl ClusterScoped {
    /// From the rows of `ts/generated/accessor_table.ts`.
    fn new(rows: &Value) -> Result<Self> {
        let mut resources = HashSet::new();
        for row in rows.list("rows")? {
            let base = row.get("base")?.string("base")?;
            let group = GroupKind::new(base.strip_prefix("/apis/").unwrap_or_default(), "").group;
            for accessor in row.get("cluster")?.list("cluster")? {
                resources.insert((group.clone(), accessor.str("accessor")?.to_lowercase()));
            }
        }
        Ok(Self(resources))
    }

    /// There is no cluster to ask, so the default namespace is `default`, and other kinds count as namespaced.
    fn identify(&self, spec: &Value) -> Result<Key> {
        let text = |path: &[&str]| spec.at(path).map(|value| value.into_string().unwrap_or_default());
        let kind = GroupKind::new(&text(&["apiVersion"])?, &text(&["kind"])?);
        let namespaced = !self.0.contains(&(kind.group.clone(), kind.built_in_plural()));
        let mut key =
            Key { kind, namespace: Some(text(&["metadata", "namespace"])?), name: text(&["metadata", "name"])? };
        key.settle(namespaced, "default");
        Ok(key)
    }
}

pub fn calculate_changes(before: Value, after: Value, change: Value, name: Value, built_in: Value) -> Result<Value> {
    let before = marked(&before, "before", &name)?;
    let after = if is_delete(&change)? { Vec::new() } else { marked(&after, "after", &name)? };
    let scopes = ClusterScoped::new(&built_in)?;
    let identify = |specs: &[(Value, bool)]| specs.iter().map(|(spec, _)| scopes.identify(spec)).collect();
    let (old, new): (Result<Vec<_>>, Result<Vec<_>>) = (identify(&before), identify(&after));
    let (old, new) = (old?, new?);
    let verdicts = plan::removed(&old.iter().zip(before.iter().map(|spec| spec.1)).collect::<Vec<_>>(), new.iter());

    let applies = after.into_iter().filter(|(_, ignored)| !ignored).map(|(spec, _)| ("apply", spec));
    let deletes = before.into_iter().zip(verdicts).filter(|(_, gone)| *gone).map(|((spec, _), _)| ("delete", spec));
    let changes =
        applies.chain(deletes).map(|(change, spec)| Value::object([("change", change.into()), ("spec", spec)]));
    Value::array(changes.collect::<Result<Vec<_>>>()?)
}
