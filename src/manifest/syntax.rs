//! Manifest text to JSON values.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::{Map, Value, value::RawValue};
use serde_saphyr::granit_parser::ErrorKind;
use serde_saphyr::{DuplicateKeyPolicy, ExternalMessageSource, Options, Spanned};

use super::read::{Error, Place};

/// Far more than real schemas need, and little enough for a worker thread's stack.
const MAX_DEPTH: usize = 100;
/// What aliases may add to a manifest, in YAML nodes and in bytes of text.
const MAX_ALIAS_NODES: usize = 1_000_000;
const MAX_ALIAS_BYTES: usize = 64 << 20;

const TWO_KINDS: &str = "the document has two kinds: is a --- missing between two objects?";

/// The documents that are not empty.
pub fn documents(text: &str) -> Result<Vec<(Value, Place)>, Error> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        return yaml(text);
    }
    // YAML may start with a brace too. If the text is neither, the reading that got further found the real fault.
    json(text).or_else(|as_json| {
        yaml(text).map_err(|as_yaml| if as_yaml.place.line > as_json.place.line { as_yaml } else { as_json })
    })
}

fn json(text: &str) -> Result<Vec<(Value, Place)>, Error> {
    let mut documents = Vec::new();
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let (mut line, mut counted) = (1, 0);
    while let Some(source) = stream.next() {
        let document = documents.len() + 1;
        let fault = |error: serde_json::Error, first_line: usize| {
            let message = error.to_string();
            let problem = message.split(" at line ").next().unwrap_or_default();
            let place = Place { document, line: first_line + error.line().saturating_sub(1) };
            Error { place, problem: format!("invalid JSON: {problem}") }
        };
        let source = source.map_err(|error| fault(error, 1))?.get();
        let start = stream.byte_offset() - source.len();
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..start]).count();
        counted = start;
        let value = serde_json::from_str(source).map_err(|error| fault(error, line))?;
        documents.push((value, Place { document, line }));
    }
    Ok(documents)
}

fn yaml(text: &str) -> Result<Vec<(Value, Place)>, Error> {
    let mut documents = Vec::new();
    let mut line = 1;
    let stream = serde_saphyr::iter_from_str_with_options::<Spanned<Option<Document>>>(text, options(text));
    for (document, result) in (1..).zip(stream) {
        let parsed = result.map_err(|error| {
            let line = error.location().map_or(line, |location| location.line() as usize);
            Error { place: Place { document, line }, problem: describe(error.original_error()) }
        })?;
        line = parsed.referenced.line() as usize;
        if let Some(Document(fields)) = parsed.value {
            let mut value = Value::Object(fields);
            drop_zero_fractions(&mut value);
            documents.push((value, Place { document, line }));
        }
    }
    Ok(documents)
}

/// kubectl's dialect is YAML 1.1, in which `0644` is octal, `yes` is true and the last of two equal keys wins.
fn options(text: &str) -> Options {
    serde_saphyr::options! {
        legacy_octal_numbers: true,
        duplicate_keys: DuplicateKeyPolicy::PassThrough,
        block_scalar_indent_at_least_one: true,
        skip_null_documents: false,
        with_snippet: false,
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MAX_ALIAS_NODES },
        // What is written out costs no more than its text, so only what aliases add is limited.
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_total_scalar_bytes: 2 * text.len() + MAX_ALIAS_BYTES,
            max_nodes: 2 * text.len() + MAX_ALIAS_NODES,
            max_events: usize::MAX,
            max_documents: usize::MAX,
            max_aliases: usize::MAX,
            max_anchors: usize::MAX,
            max_merge_keys: usize::MAX,
            enforce_alias_anchor_ratio: false,
        },
    }
}

/// The library's own messages quote the text, so only those known not to are passed on.
fn describe(error: &serde_saphyr::Error) -> String {
    use serde_saphyr::Error as Yaml;
    use serde_saphyr::budget::BudgetBreach;

    let problem = match error {
        Yaml::ExternalMessage { source, .. } => match source.as_ref() {
            ExternalMessageSource::Parser(scan) => match scan.kind() {
                ErrorKind::UnexpectedCharacter { .. } | ErrorKind::Custom(_) => "unexpected character",
                _ => return format!("invalid YAML: {}", scan.info()),
            },
            _ => "syntax error",
        },
        Yaml::Message { msg, .. } if msg == TWO_KINDS => return msg.clone(),
        Yaml::SerdeInvalidType { .. } | Yaml::Unexpected { .. } => "expected an object whose keys are strings",
        Yaml::UnknownAnchor { .. } => "an alias names no anchor; quote a value that starts with *",
        Yaml::NonFiniteFloat { .. } => "a number is infinite or NaN; quote it if it is text",
        Yaml::MergeValueNotMapOrSeqOfMaps { .. } => "only mappings can be merged with <<",
        Yaml::Budget { breach: BudgetBreach::Depth { .. }, .. } => {
            return format!("the document is nested deeper than {MAX_DEPTH} levels");
        }
        Yaml::Budget { .. } | Yaml::AliasReplayLimitExceeded { .. } | Yaml::AliasReplayStackDepthExceeded { .. } => {
            return format!("aliases add more than {MAX_ALIAS_NODES} nodes or {} MiB", MAX_ALIAS_BYTES >> 20);
        }
        _ => "a key or value cannot be written as JSON",
    };
    format!("invalid YAML: {problem}")
}

/// kubectl sends `1.0` and `1e3` as integers, and the server takes nothing else for an integer field.
fn drop_zero_fractions(value: &mut Value) {
    const LARGEST_EXACT: f64 = (1u64 << 53) as f64;
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_zero_fractions),
        Value::Object(fields) => fields.values_mut().for_each(drop_zero_fractions),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|float| float.fract() == 0.0 && float.abs() <= LARGEST_EXACT) {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// A document's top level. With a second `kind` there, letting the last key win would silently lose an object.
struct Document(Map<String, Value>);

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Map::new()))
    }
}

impl<'de> Visitor<'de> for Document {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = entries.next_entry::<String, Value>()? {
            let is_kind = key == "kind";
            if self.0.insert(key, value).is_some() && is_kind {
                return Err(de::Error::custom(TWO_KINDS));
            }
        }
        Ok(self)
    }
}
