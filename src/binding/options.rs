//! The options of requests, writes and deletes.

use crate::{
    api::path,
    js::{Error, Result, Value},
};

/// `arguments`, followed by `options` only if the caller gave any, so that fakes see the calls they always saw.
pub fn trailing<const N: usize>(arguments: [Value; N], options: &Value) -> Vec<Value> {
    arguments.into_iter().chain(options.is_object().then(|| options.clone())).collect()
}

/// The `signal` and `timeoutMs` of `options` alone, or `undefined` if it has neither.
pub fn request_options(options: &Value) -> Result<Value> {
    let fields = request_fields(options)?;
    if fields.is_empty() { Ok(Value::Undefined) } else { Value::object(fields) }
}

/// The fields of `RequestOptions` that `options` sets.
pub fn request_fields(options: &Value) -> Result<Vec<(&'static str, Value)>> {
    let fields = [("signal", options.get("signal")?), ("timeoutMs", options.get("timeoutMs")?)];
    Ok(fields.into_iter().filter(|(_, value)| !value.is_nullish()).collect())
}

/// Reads `true`, `"All"` and `["All"]` alike. Anything unclear is an error, as a wrong guess would write.
pub fn is_dry_run(options: &Value) -> Result<bool> {
    let given = options.get("dryRun")?;
    let stages = match given {
        Value::Undefined | Value::Null => return Ok(false),
        Value::Bool(flag) => return Ok(flag),
        _ => given.elements()?.unwrap_or_else(|| vec![given.clone()]),
    };
    if stages.iter().all(|stage| stage.as_str() == Some("All")) {
        Ok(!stages.is_empty())
    } else {
        Err(Error::type_error("dryRun must be a boolean, \"All\" or [\"All\"]"))
    }
}

/// `url` with the options of a write in its query, where no decorator can drop them.
pub fn write_url(url: Value, options: &Value) -> Result<Value> {
    if matches!(options, Value::Undefined | Value::Null | Value::Number(_)) {
        // The number is the index that `resources.map(client.post, client)` passes.
        return Ok(url);
    }
    let parameters = [
        ("dryRun", is_dry_run(&options.record("options")?)?.then(|| "All".to_owned())),
        ("fieldManager", options.field("fieldManager", Value::string)?),
        ("fieldValidation", options.field("fieldValidation", Value::string)?),
    ];
    Ok(path::with_query(url.str("url")?, parameters.into_iter().filter_map(|(name, value)| Some((name, value?))))
        .into())
}

/// The fields of the API's `DeleteOptions` that `options` sets.
pub fn delete_fields(options: &Value) -> Result<Vec<(&'static str, Value)>> {
    let fields = [
        ("gracePeriodSeconds", options.field("gracePeriodSeconds", Value::amount)?.map(Value::from)),
        ("preconditions", options.field("preconditions", Value::record)?),
        ("orphanDependents", options.field("orphanDependents", Value::boolean)?.map(Value::from)),
        ("propagationPolicy", options.field("propagationPolicy", Value::string)?.map(Value::from)),
        ("dryRun", is_dry_run(options)?.then(|| Value::array(["All".into()])).transpose()?),
    ];
    Ok(fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect())
}

/// Calls `this[method](subject, options)`, unless it is a dry run and an override would drop the options.
pub fn invoke_with(this: &Value, method: &str, subject: &Value, options: &Value) -> Result<Value> {
    if is_dry_run(options)? && this.at(&[method, "length"])?.as_number() == Some(1.0) {
        return Err(Error::type_error(format!("cannot do a dry run: the override of {method}() takes no options")));
    }
    this.invoke(method, &trailing([subject.clone()], options))
}

/// `url` with the options of a server-side apply in its query.
pub fn apply_url(url: Value, options: &Value) -> Result<Value> {
    // No default: two programs that shared one would remove each other's fields.
    if !options.get("fieldManager")?.is_truthy() {
        return Err(Error::type_error("server-side apply needs a fieldManager: a name that only this writer uses"));
    }
    let force = options.field("force", Value::boolean)?.unwrap_or_default().then_some(("force", "true"));
    Ok(path::with_query(write_url(url, options)?.str("url")?, force).into())
}
