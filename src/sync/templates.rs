//! Finds the placeholders of a template that happens to be valid YAML, such as `image: shop:{{ .Values.tag }}`.
//!
//! Many objects hold such text for a program in the cluster to fill in, so quotes and block scalars make it text.

use hashbrown::HashMap;
use serde_json::Value;
use serde_saphyr::granit_parser::{Event, Parser};

/// Prometheus fills these in, and published alerting rules leave them unquoted.
const ALERT_VARIABLES: [&str; 3] = ["$labels", "$value", "$externalLabels"];

pub fn has_marker(text: &str) -> bool {
    text.contains("{{") || text.contains("${")
}

/// The unquoted keys and values of a file that have a marker, each with its first line.
pub struct Unquoted(HashMap<String, usize>);

impl Unquoted {
    pub fn of(text: &str) -> Self {
        let mut found = HashMap::new();
        // The text has been read, so only a second JSON object is an error here, and JSON quotes everything.
        for (event, span) in Parser::new_from_str(text.trim_start_matches('\u{feff}')).map_while(Result::ok) {
            if let Event::Scalar { value, style, .. } = event
                && style.is_plain()
                && has_marker(&value)
                && !ALERT_VARIABLES.iter().any(|variable| value.contains(variable))
            {
                found.entry(value.into_owned()).or_insert(span.start.line());
            }
        }
        Self(found)
    }

    /// The line of the first one in `value`, which is the content of `field`.
    pub fn line_in(&self, field: &str, value: &Value) -> Option<usize> {
        match value {
            // A shell expands `${HOME}`.
            Value::String(text) if matches!(field, "command" | "args") && !text.contains("{{") => None,
            Value::String(text) => self.0.get(text).copied(),
            Value::Array(items) => items.iter().find_map(|item| self.line_in(field, item)),
            Value::Object(fields) => {
                fields.iter().find_map(|(key, value)| self.0.get(key).copied().or_else(|| self.line_in(key, value)))
            }
            _ => None,
        }
    }
}

/// Whether a container's image has a marker, quoted or not. The server stores that, and no node can pull it.
pub fn has_templated_image(value: &Value) -> bool {
    value.as_object().into_iter().flatten().any(|(key, value)| match (key.as_str(), value) {
        ("containers" | "initContainers", Value::Array(containers)) => {
            containers.iter().any(|container| container["image"].as_str().is_some_and(has_marker))
        }
        _ => has_templated_image(value),
    })
}
