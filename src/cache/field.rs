//! Finds the values at a path in JSON text, without decoding the rest.

use std::collections::HashMap;

use serde_json::value::RawValue;

/// The keys from an object down to a field. An array on the way stands for each of its elements.
pub struct FieldPath(pub Vec<String>);

impl FieldPath {
    /// The strings, numbers and booleans at this path, as text.
    pub fn values_in(&self, json: &str) -> Vec<String> {
        let (mut values, mut open) = (Vec::new(), vec![(json, self.0.as_slice(), false)]);
        while let Some((json, path, in_array)) = open.pop() {
            match (json.as_bytes().first(), path) {
                // Arrays of arrays are left out, which keeps the work linear.
                (Some(b'['), _) if !in_array => {
                    let elements: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
                    open.extend(elements.into_iter().map(|element| (element.get(), path, true)));
                }
                (Some(b'{'), [key, rest @ ..]) => {
                    let members: HashMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
                    open.extend(members.get(key).map(|&member| (member.get(), rest, false)));
                }
                (Some(b'"'), []) => values.extend(serde_json::from_str::<String>(json)),
                (Some(b't' | b'f' | b'-' | b'0'..=b'9'), []) => values.push(json.to_owned()),
                _ => {}
            }
        }
        values
    }
}
