//! Reads the objects of a manifest as kubectl does. No error quotes the text, which may hold a Secret.
//!
//! Where kubectl would change what was written, this does not: the keys `y`, `on` and `0x10` and the value `08` stay
//! text, and a second `kind` in one document is an error. A number too large for JSON is an error too.

use std::fmt;

use serde_json::Value;

use super::syntax;

/// Where in the text something is. Both count from 1, and empty documents count too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub document: usize,
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "document {}, line {}", self.document, self.line)
    }
}

/// A JSON object with a non-empty `apiVersion` and `kind`. An item of a List has the List's place.
#[derive(Debug)]
pub struct Object {
    pub value: Value,
    pub place: Place,
}

#[derive(Debug, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct Error {
    pub place: Place,
    pub problem: String,
}

/// Every object in `text`, which is YAML documents or JSON objects in a row, with Lists replaced by their items.
pub fn objects(text: &str) -> Result<Vec<Object>, Error> {
    let mut objects = Vec::new();
    for (value, place) in syntax::documents(text)? {
        let items = flatten(value).map_err(|problem| Error { place, problem })?;
        objects.extend(items.into_iter().map(|value| Object { value, place }));
    }
    Ok(objects)
}

/// The objects that one document stands for: itself, or the items of a List. The error says what is wrong with it.
pub fn flatten(mut value: Value) -> Result<Vec<Value>, String> {
    if !value.is_object() {
        return Err("expected an object with apiVersion and kind".into());
    }
    let kind = required_text(&value, "kind")?;
    // A custom kind may be called `AllowList`, or have a field `items`. Only a List is both.
    let Some(item_kind) = kind.strip_suffix("List").filter(|_| kind == "List" || value.get("items").is_some()) else {
        required_text(&value, "apiVersion")?;
        return Ok(vec![value]);
    };
    let items = match value["items"].take() {
        Value::Array(items) => items,
        Value::Null => Vec::new(),
        _ => return Err("the items of a List must be an array".into()),
    };
    let mut objects = Vec::new();
    for (index, mut item) in items.into_iter().enumerate() {
        // The server leaves these two out of the items of a typed list, such as a PodList.
        if let Some(fields) = item.as_object_mut().filter(|_| !item_kind.is_empty()) {
            fields.entry("apiVersion").or_insert_with(|| value["apiVersion"].clone());
            fields.entry("kind").or_insert_with(|| item_kind.into());
        }
        objects.extend(flatten(item).map_err(|problem| format!("items[{index}]: {problem}"))?);
    }
    Ok(objects)
}

fn required_text(object: &Value, field: &str) -> Result<String, String> {
    let text = object[field].as_str().filter(|text| !text.is_empty());
    text.map(str::to_owned).ok_or_else(|| format!("{field} is missing, or is not a string"))
}

#[cfg(test)]
mod tests;
