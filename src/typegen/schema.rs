//! The keywords of an `OpenAPI` v3 schema that bear on a type.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a keyword of the format")]
pub struct Schema {
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    #[serde(rename = "type")]
    pub type_name: Option<String>,
    #[serde(rename = "enum")]
    pub values: Option<Vec<Value>>,
    pub nullable: bool,
    pub items: Option<Box<Schema>>,
    pub properties: Option<BTreeMap<String, Schema>>,
    pub required: Option<Vec<String>>,
    pub additional_properties: Option<Additional>,
    pub all_of: Option<Vec<Schema>>,
    #[serde(rename = "x-kubernetes-int-or-string")]
    pub int_or_string: bool,
    #[serde(rename = "x-kubernetes-preserve-unknown-fields")]
    pub keeps_unknown_fields: bool,
    #[serde(rename = "x-kubernetes-embedded-resource")]
    pub embedded_resource: bool,
}

#[derive(Clone, Deserialize, PartialEq)]
#[serde(untagged, expecting = "additionalProperties must be a boolean or a valid schema")]
pub enum Additional {
    Allowed(bool),
    Typed(Box<Schema>),
}

impl Schema {
    pub fn reference_to(name: &str) -> Self {
        Self { reference: Some(name.to_owned()), ..Self::default() }
    }

    pub fn constant(text: &str) -> Self {
        Self { values: Some(vec![text.into()]), ..Self::default() }
    }

    /// Whether an `interface` can declare this type.
    pub fn is_struct(&self) -> bool {
        self.properties.is_some() && !self.nullable && self.values.is_none()
    }

    pub fn requires(&self, field: &str) -> bool {
        self.required.iter().flatten().any(|name| name == field)
    }

    pub fn set_field(&mut self, name: &str, schema: Self, required: bool) {
        self.properties.get_or_insert_default().insert(name.to_owned(), schema);
        let names = self.required.get_or_insert_default();
        names.retain(|other| other != name);
        names.extend(required.then(|| name.to_owned()));
    }
}
