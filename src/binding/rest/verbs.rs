//! Turns the arguments of `get`, `post`, `put`, `patch` and `delete` into requests.

use bytes::Bytes;
use reqwest::{
    Method,
    header::{ACCEPT, CONTENT_TYPE, HeaderValue},
};

use super::{call::request, fetch::fetch};
use crate::{
    api::{apply_patch, secret},
    binding::{label, options, secrets},
    js::{Error, Result, Value, host},
    transport::Request,
};

const JSON: &str = "application/json";

pub async fn get(link: Value, url: Value, options: Value) -> Result<Value> {
    let mut request = request(Method::GET, &url, label::query(&options)?, &options)?;
    if let Some(accept) = options.field("accept", Value::string)? {
        request.headers.insert(ACCEPT, header_value("accept", &accept)?);
    }
    match fetch(&link, request, &options).await {
        Err(error) if error.status_code() == Some(404) && error.text("name").as_deref() == Some("KubernetesError") => {
            Ok(Value::Undefined)
        }
        outcome => outcome,
    }
}

pub async fn write(link: Value, method: Value, url: Value, body: Value, kind: Value, options: Value) -> Result<Value> {
    let method: Method = method.str("method")?.parse().map_err(Error::type_error)?;
    let content_type = match if method == Method::PATCH { kind.str("patchKind")? } else { JSON } {
        // The constant of @mittwald/kubernetes, which programs may have copied.
        "application/stategic-merge-patch+json" => "application/strategic-merge-patch+json",
        other => other,
    };
    let mut request = request(method, &url, Vec::new(), &options)?;
    set_body(&mut request, &body, content_type)?;
    let is_secret = request.method == Method::PATCH && secret::is_at(request.path());
    let secret_patch = request.body.clone().filter(|_| is_secret);
    fetch(&link, request, &options).await.map_err(|error| match secret_patch {
        Some(patch) => secrets::without_patch(error, &patch),
        None => error,
    })
}

pub async fn delete(link: Value, url: Value, options: Value, query: Value, body: Value) -> Result<Value> {
    let selectors = label::query(&options)?;
    let mut parameters = query_parameters(&query)?;
    parameters.retain(|(name, _)| selectors.iter().all(|(selector, _)| selector != name));
    parameters.extend(selectors);
    let mut request = request(Method::DELETE, &url, parameters, &options)?;
    let body = delete_body(&request, &options, body)?;
    set_body(&mut request, &body, JSON)?;
    fetch(&link, request, &options).await
}

fn query_parameters(query: &Value) -> Result<Vec<(String, String)>> {
    let mut parameters = Vec::new();
    let entries = query.optional("queryParams", Value::record)?.map(|query| query.entries()).transpose()?;
    for (name, value) in entries.unwrap_or_default() {
        let text = match &value {
            Value::Undefined | Value::Null => continue,
            Value::Bool(flag) => flag.to_string(),
            Value::Number(number) => number.to_string(),
            other => other.string(&format!("queryParams.{name}"))?,
        };
        parameters.push((name, text));
    }
    Ok(parameters)
}

/// The caller's own body, joined with the `DeleteOptions` in `options`.
fn delete_body(request: &Request, options: &Value, given: Value) -> Result<Value> {
    let mut fields = options::delete_fields(options)?;
    if fields.is_empty() && !given.is_truthy() {
        return Ok(given);
    }
    // Once there is a body the server ignores these in the query, and a dry run would delete.
    let query = request.target.split_once('?').unwrap_or_default().1;
    for (name, text) in form_urlencoded::parse(query.as_bytes()) {
        fields.push(match &*name {
            "dryRun" => ("dryRun", Value::array([(&*text).into()])?),
            "propagationPolicy" => ("propagationPolicy", (&*text).into()),
            "gracePeriodSeconds" => ("gracePeriodSeconds", host::parse(&*text)?),
            "orphanDependents" => ("orphanDependents", (text == "true").into()),
            _ => continue,
        });
    }
    if fields.is_empty() {
        return Ok(given);
    }
    if given.to_bytes()?.is_some() {
        return Err(Error::type_error("a body that is sent with delete options must be an object, got bytes"));
    }
    let body =
        if given.is_truthy() { given.record("a body that is sent with delete options")? } else { given }.with([])?;
    for (name, value) in fields {
        if name == "dryRun" || body.get(name)?.is_nullish() {
            body.set(name, value)?;
        }
    }
    Ok(body)
}

/// Text and bytes are sent as they are, anything else as JSON.
fn set_body(request: &mut Request, body: &Value, content_type: &str) -> Result<()> {
    let json = || host::stringify(body)?.ok_or_else(|| body.mismatch("body", "JSON data"));
    let bytes = match body.as_str() {
        _ if !body.is_truthy() => return Ok(()),
        Some(text) => text.as_bytes().to_vec(),
        None => match body.to_bytes()? {
            Some(bytes) => bytes,
            None if content_type == apply_patch::CONTENT_TYPE => apply_patch::from_json(json()?).into_bytes(),
            None => json()?.into_bytes(),
        },
    };
    request.body = Some(Bytes::from(bytes));
    request.headers.insert(CONTENT_TYPE, header_value("patchKind", content_type)?);
    Ok(())
}

fn header_value(name: &str, text: &str) -> Result<HeaderValue> {
    text.parse().map_err(|_| Error::type_error(format!("{name} is not a valid header value")))
}
