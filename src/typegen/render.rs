//! One schema as TypeScript.

use serde_json::Value;

use super::schema::{Additional, Schema};

/// What differs between the built-in kinds and custom resources.
pub trait Dialect {
    /// Whether a string enum admits other strings too.
    const OPEN_ENUMS: bool;

    /// The type that a `$ref` stands for.
    fn resolve(&mut self, reference: &str) -> String;
}

pub fn declaration(name: &str, schema: &Schema, dialect: &mut impl Dialect) -> String {
    if schema.is_struct() {
        format!("export interface {name} {}\n", object(schema, 0, dialect))
    } else {
        format!("export type {name} = {};\n", union(schema, 0, dialect).join(" | "))
    }
}

fn union<D: Dialect>(schema: &Schema, depth: usize, dialect: &mut D) -> Vec<String> {
    let mut members = if let Some(reference) = &schema.reference {
        vec![dialect.resolve(reference)]
    } else if let Some(mut literals) = literals(schema) {
        if D::OPEN_ENUMS && literals.len() > 1 {
            // Plain `string` would swallow the literals, and editors would not offer them.
            literals.push("(string & {})".into());
        }
        literals
    } else if schema.int_or_string {
        vec!["number".into(), "string".into()]
    } else {
        match (schema.type_name.as_deref(), schema.all_of.as_deref()) {
            (Some("integer" | "number"), _) => vec!["number".into()],
            (Some(name @ ("string" | "boolean")), _) => vec![name.into()],
            (Some("array"), _) => vec![array(schema, depth, dialect)],
            (Some("object"), _) => vec![object(schema, depth, dialect)],
            (None, _) if schema.properties.is_some() => vec![object(schema, depth, dialect)],
            (None, Some([only])) => union(only, depth, dialect),
            _ => vec!["unknown".into()],
        }
    };
    if schema.nullable && !members.iter().any(|member| member == "null") {
        members.push("null".into());
    }
    members
}

/// A JSON scalar is a TypeScript literal as it stands.
fn literals(schema: &Schema) -> Option<Vec<String>> {
    let values = schema.values.as_ref().filter(|values| !values.is_empty())?;
    values.iter().map(|value| (!value.is_array() && !value.is_object()).then(|| literal(value))).collect()
}

/// Older compilers end a string at the two line separators that JSON leaves unescaped.
pub fn literal(value: &Value) -> String {
    value.to_string().replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029")
}

// Neither `Array` nor `Record` is ever written: a custom kind may have that name.
fn array(schema: &Schema, depth: usize, dialect: &mut impl Dialect) -> String {
    let Some(items) = &schema.items else { return "unknown[]".into() };
    match union(items, depth, dialect).as_slice() {
        [only] => format!("{only}[]"),
        members => format!("({})[]", members.join(" | ")),
    }
}

fn object(schema: &Schema, depth: usize, dialect: &mut impl Dialect) -> String {
    let Some(fields) = schema.properties.as_ref().filter(|fields| !fields.is_empty()) else {
        let values = match &schema.additional_properties {
            Some(Additional::Typed(values)) => union(values, depth, dialect).join(" | "),
            _ => "unknown".into(),
        };
        return format!("{{ [key: string]: {values} }}");
    };
    let mut lines: Vec<String> = fields
        .iter()
        .map(|(name, field)| {
            let mark = if schema.requires(name) { "" } else { "?" };
            format!("{}{mark}: {};", key(name), union(field, depth + 1, dialect).join(" | "))
        })
        .collect();
    let allows_more = !matches!(schema.additional_properties, None | Some(Additional::Allowed(false)));
    if allows_more || schema.keeps_unknown_fields || schema.embedded_resource {
        lines.push("[key: string]: unknown;".into());
    }
    let indent = "  ".repeat(depth);
    format!("{{\n{indent}  {}\n{indent}}}", lines.join(&format!("\n{indent}  ")))
}

fn key(name: &str) -> String {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '$';
    if name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(is_word) {
        name.to_owned()
    } else {
        literal(&name.into())
    }
}

/// `cert-manager.io` becomes `CertManagerIo`.
pub fn pascal_case(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}
