//! Checks on what the classes of `ferrokube/runtime` are given.

use crate::js::{Error, Result, Value};

pub const SELECTORS: &[&str] = &["labelSelector", "fieldSelector"];

pub fn is_promise(value: &Value) -> Result<bool> {
    Ok(value.get("then")?.is_function())
}

/// Fails unless `client` has `method`.
pub fn expect_client(client: &Value, method: &str) -> Result<()> {
    if client.get(method)?.is_function() {
        return Ok(());
    }
    let hint = if is_promise(client)? { ", not a promise: await api.resource() first" } else { "" };
    Err(Error::type_error(format!("client must be a resource client{hint}")))
}

/// An option that was ignored could set an operator to work on more than was meant.
pub fn expect_options(options: &Value, known: &[&[&str]]) -> Result<()> {
    let (given, known) = (options.record("options")?.entries()?, known.concat());
    let Some((key, _)) = given.iter().find(|(key, value)| !value.is_nullish() && !known.contains(&key.as_str())) else {
        return Ok(());
    };
    let hint = match key.as_str() {
        "namespace" => "for one namespace, pass client.namespace(name) as the client".to_owned(),
        _ => format!("the options are {}", known.join(", ")),
    };
    Err(Error::type_error(format!("unknown option {key:?}: {hint}")))
}
