//! Selectors as callers write them.

use crate::{
    api::{
        Invalid,
        selector::{self, Operator, Term},
    },
    js::{Error, Module, Result, Value},
};

pub fn define(module: &mut Module) {
    module.function("format", format);
    module.function("parse", parse);
}

/// The terms of a selector object, unchecked. `name` names it in errors.
pub fn terms(selector: &Value, name: &str) -> Result<Vec<Term>> {
    // A `Map` has no entries of its own, and would select everything.
    if !selector.is_object() || selector.get("forEach")?.is_function() {
        return Err(selector.mismatch(name, "a plain object or a string"));
    }
    let read = |(key, condition): (String, Value)| {
        if let Some(value) = condition.as_str() {
            return Ok(Term { key, operator: Operator::Equal, values: vec![value.to_owned()] });
        }
        let name = format!("{name}[{key:?}]");
        let Some(operator) = condition.get("operator")?.into_string() else {
            return Err(condition.mismatch(&name, "a string or { operator, values }"));
        };
        let values = condition.get("values")?.optional(&format!("{name}.values"), Value::list)?.unwrap_or_default();
        let values = values.iter().map(|value| value.string(&format!("each of {name}.values")));
        Ok(Term { key, operator: operator.parse()?, values: values.collect::<Result<_>>()? })
    };
    selector.entries()?.into_iter().map(read).collect()
}

type Print = fn(&Term) -> std::result::Result<String, Invalid>;

fn join(terms: &[Term], print: Print, separator: &str) -> Result<String> {
    Ok(terms.iter().map(print).collect::<std::result::Result<Vec<_>, _>>()?.join(separator))
}

/// The query parameters for the `labelSelector` and `fieldSelector` of `options`.
pub fn query(options: &Value) -> Result<Vec<(String, String)>> {
    let mut parameters = Vec::new();
    for (name, print) in [("labelSelector", Term::to_label_text as Print), ("fieldSelector", Term::to_field_text)] {
        let selector = options.get(name)?;
        let text = match selector.as_str() {
            _ if selector.is_nullish() => continue,
            // `selectorToString` separates with semicolons, which the server does not know.
            Some(text) if name == "labelSelector" => text.replace(';', ","),
            Some(text) => text.to_owned(),
            None => join(&terms(&selector, name)?, print, ",")?,
        };
        parameters.push((name.to_owned(), text));
    }
    Ok(parameters)
}

/// Callers format both kinds of selector with this. A value that no label can have is escaped as a field's, which
/// the server reads rightly in a field selector and rejects in a label selector.
fn format(selector: Value, separator: Value) -> Result<Value> {
    if selector.as_str().is_some() {
        return Ok(selector);
    }
    let print: Print = |term| term.to_label_text().or_else(|invalid| term.to_field_text().or(Err(invalid)));
    Ok(join(&terms(&selector, "selector")?, print, separator.str("separator")?)?.into())
}

fn parse(text: Value) -> Result<Value> {
    let terms = selector::parse_labels(text.str("selector")?)?;
    let mut entries = indexmap::IndexMap::new();
    for Term { key, operator, values } in &terms {
        let condition = if let (Operator::Equal, [value]) = (operator, values.as_slice()) {
            value.as_str().into()
        } else {
            let values = Value::array(values.iter().map(|value| value.as_str().into()))?;
            Value::object([("operator", operator.as_str().into()), ("values", values)])?
        };
        if entries.insert(key.as_str(), condition).is_some() {
            return Err(Error::type_error(format!(
                "a selector object holds one condition per label, and {key:?} has two; pass the selector as a string"
            )));
        }
    }
    Value::object(entries)
}
