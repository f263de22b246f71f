//! `applyManifests` and `deleteManifests`, and the [`Applier`] behind them.

mod applier;
mod definitions;
mod plan;

pub use applier::{Applier, Outcome};
pub use plan::Item;

use crate::{
    js::{self, Error, Module, Pace, Result, Value, host},
    manifest::read,
};

pub fn define(module: &mut Module) {
    module.task("apply", apply);
    module.task("delete", delete);
}

async fn apply(client: Value, manifests: Value, options: Value) -> Result<Value> {
    let applier = Applier::new(&client, &options)?;
    let outcomes = applier.apply(items(manifests).await?, |_| ()).await?;
    fail_on_any(&outcomes)?;
    Value::array(outcomes.into_iter().flat_map(|outcome| outcome.result))
}

async fn delete(client: Value, manifests: Value, options: Value) -> Result<Value> {
    let applier = Applier::new(&client, &options)?;
    let outcomes = applier.delete(items(manifests).await?, |_| ()).await?;
    fail_on_any(&outcomes)?;
    let describe = |Outcome { identity, result, .. }: Outcome<bool>| {
        let names = [("apiVersion", identity.api_version), ("kind", identity.kind), ("name", identity.name)];
        let names = names.into_iter().chain(identity.namespace.map(|namespace| ("namespace", namespace)));
        Value::object(names.map(|(key, text)| (key, text.into())).chain([("existed", result?.into())]))
    };
    Value::array(outcomes.into_iter().map(describe).collect::<Result<Vec<_>>>()?)
}

/// Fails with the first failure, which lists all of them in `errors`.
pub fn fail_on_any<T>(outcomes: &[Outcome<T>]) -> Result<()> {
    let errors: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.result.as_ref().err()).collect();
    let Some(first) = errors.first() else { return Ok(()) };
    let summary = plan::located(first, &format!("{} of {} objects failed", errors.len(), outcomes.len()), None);
    let summary = ["document", "line"].into_iter().try_fold(summary, |summary, key| {
        first.0.get(key).map(|value| if value.is_nullish() { summary } else { summary.with(key, value) })
    })?;
    Err(summary.with("errors", Value::array(errors.into_iter().map(|error| error.0.clone()))?))
}

/// The objects in a text, in its bytes, in an object or in an array of objects.
pub async fn items(manifests: Value) -> Result<Vec<Item>> {
    if let Some(bytes) = manifests.to_bytes()? {
        return parse(String::from_utf8(bytes).map_err(|_| Error::new(NOT_UTF8))?).await;
    }
    if !manifests.is_object() {
        let mismatch = manifests.mismatch("manifests", "a text, a Buffer, an object or an array of objects");
        return parse(manifests.into_string().ok_or(mismatch)?).await;
    }
    let (mut items, mut pace) = (Vec::new(), Pace::new());
    for (index, object) in manifests.elements()?.unwrap_or_else(|| vec![manifests]).iter().enumerate() {
        let json = host::stringify(object)?.unwrap_or_else(|| "null".to_owned());
        let objects = serde_json::from_str(&json)
            .map_err(|_| "it holds ill-formed text, or is nested over 128 levels deep".to_owned())
            .and_then(read::flatten)
            .map_err(|problem| Error::new(format!("object {}: {problem}", index + 1)))?;
        items.extend(objects.into_iter().map(Item::from));
        pace.breathe().await?;
    }
    Ok(items)
}

pub const NOT_UTF8: &str = "the manifest is not UTF-8; save it with that encoding";

async fn parse(text: String) -> Result<Vec<Item>> {
    let objects = js::blocking(move || read::objects(&text))
        .await?
        .map_err(|error| plan::located(&Error::new(&error.problem), &error.place.to_string(), Some(error.place)))?;
    // As in kubectl: an empty text is what a failed export or template leaves.
    if objects.is_empty() {
        return Err(Error::new("the manifest has no objects"));
    }
    Ok(objects.into_iter().map(|object| Item { object: object.value, place: Some(object.place), file: None }).collect())
}
