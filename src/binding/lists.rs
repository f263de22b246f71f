//! The answers to list requests, and their pages.

use super::errors::api_error;
use crate::{
    api::path,
    js::{Error, Result, Value},
};

/// As in kubectl.
pub const DEFAULT_PAGE_SIZE: f64 = 500.0;

/// The answer to a list request for `url`, which must be a list: anything else would pass for an empty one.
pub fn expect_list(answer: Value, url: &str) -> Result<Value> {
    if answer.is_nullish() {
        let message = format!("the server has no resource at {url}; is its API group or CRD installed?");
        return Err(api_error(404, &message, Some("NotFound")));
    }
    let items = answer.get("items")?;
    if answer.is_object() && (items.is_nullish() || items.is_array()?) {
        return Ok(answer);
    }
    Err(not_a_list(url))
}

/// Like [`expect_list`], for a caller that takes what the list lacks as deleted: `{}` does not pass for an empty one.
pub fn expect_full_list(answer: Value, url: &str) -> Result<Value> {
    let list = expect_list(answer, url)?;
    if list.get("items")?.is_nullish() && !list.get("metadata")?.is_object() { Err(not_a_list(url)) } else { Ok(list) }
}

fn not_a_list(url: &str) -> Error {
    Error::new(format!("the server's answer for {url} is not a list")).with("code", "ERR_INVALID_RESPONSE")
}

/// `list.items || []`.
pub fn items(list: &Value) -> Result<Value> {
    let items = list.get("items")?;
    if items.is_nullish() { Value::array([]) } else { Ok(items) }
}

pub fn page_url(base: &str, limit: Option<u32>, token: Option<&str>) -> String {
    let limit = limit.map(|limit| limit.to_string());
    let query = [("limit", limit.as_deref()), ("continue", token)];
    path::with_query(base, query.into_iter().filter_map(|(name, value)| Some((name, value?))))
}

/// The token for the page after `list`, which was the answer to `token`.
pub fn next_token(list: &Value, base: &str, token: Option<&str>) -> Result<Option<String>> {
    let next = list.at(&["metadata", "continue"])?.into_string().filter(|next| !next.is_empty());
    if next.is_some() && next.as_deref() == token {
        let message = format!("the server answered a page of {base} with the same page again");
        return Err(Error::new(message).with("code", "ERR_INVALID_RESPONSE"));
    }
    Ok(next)
}
