//! How to apply a Secret, and whether a server's message gives away what one holds.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::Value;

/// What Go's formatting puts before a value, which may then be spelt in any way.
const QUOTATION_SIGNS: [&str; 4] = ["got ", "[]byte", "interface {}", "{\\\""];
/// A shorter part of a value says nothing, and is in every message.
const SHORTEST_TELLING_WORD: usize = 4;

/// Whether `path` is that of one Secret.
pub fn is_at(path: &str) -> bool {
    matches!(path.trim_end_matches('/').split('/').collect::<Vec<_>>()[..], [.., "namespaces", _, "secrets", _])
}

/// Turns `stringData` into `data`, the only entries that the server removes when a later apply leaves them out.
pub fn encode_string_data(secret: &mut Value) {
    let Some(entries) = secret["stringData"].as_object() else { return };
    let encoded = entries.iter().map(|(name, text)| Some((name.clone(), BASE64_STANDARD.encode(text.as_str()?))));
    // What is malformed stays as it is, for the applier to name.
    let Some(encoded) = encoded.collect::<Option<Vec<_>>>() else { return };
    if secret["data"].is_object() || secret["data"].is_null() {
        for (name, value) in encoded {
            secret["data"][name] = value.into();
        }
        secret.as_object_mut().and_then(|fields| fields.shift_remove("stringData"));
    }
}

/// Whether `text` may quote the contents of `secret`, plain, escaped or in base64. In doubt it does.
pub fn is_quoted_in(text: &str, secret: &Value) -> bool {
    let public = ["apiVersion", "kind", "metadata", "type", "immutable"];
    let fields = secret.as_object().into_iter().flatten().filter(|(key, _)| !public.contains(&key.as_str()));
    // kubectl keeps a copy of the whole Secret in an annotation.
    let mut private = fields.map(|(_, value)| value).chain([&secret["metadata"]["annotations"]]);
    QUOTATION_SIGNS.iter().any(|sign| text.contains(sign)) || private.any(|value| holds_part_of(text, value))
}

fn holds_part_of(text: &str, value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(_) => false,
        Value::Number(number) => text.contains(&number.to_string()),
        Value::Array(items) => items.iter().any(|item| holds_part_of(text, item)),
        Value::Object(fields) => fields.values().any(|field| holds_part_of(text, field)),
        Value::String(written) => {
            let decoded = BASE64_STANDARD.decode(written).unwrap_or_default();
            [written, &*String::from_utf8_lossy(&decoded), &BASE64_STANDARD.encode(written)].into_iter().any(
                |form: &str| {
                    let words = form.split(|character: char| !character.is_ascii_alphanumeric());
                    let mut parts = words.filter(|word| word.len() >= SHORTEST_TELLING_WORD).chain([form]);
                    parts.any(|part| !part.is_empty() && text.contains(part))
                },
            )
        }
    }
}
