//! `iterate` and `listMetadata`: lists that cost less.

use super::{send, urls};
use crate::{
    binding::{
        lists::{DEFAULT_PAGE_SIZE, expect_list, items, next_token, page_url},
        options::trailing,
    },
    js::{Error, Result, Value},
};

/// An aggregated server that cannot leave the rest out sends whole objects.
const METADATA_ONLY: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

/// One page as `{ items, next }`, where `next` is the token for the following one.
///
/// When a token has expired, the server offers another that goes on in a newer state. That would mix two states, so
/// its 410 goes to the caller.
pub async fn page(this: Value, options: Value, token: Value) -> Result<Value> {
    options.optional("options", Value::record)?;
    let size = options.field("pageSize", Value::amount)?.unwrap_or(DEFAULT_PAGE_SIZE);
    if size < 1.0 || size.fract() != 0.0 {
        return Err(Error::type_error(format!("pageSize must be a whole number, 1 or more, got {size}")));
    }
    let base = urls::base(&this)?;
    let url = page_url(&base, Some(size as u32), token.as_str());
    let list = expect_list(send(&this, "get", &trailing([url.into()], &options)).await?, &base)?;
    Value::object([("items", items(&list)?), ("next", next_token(&list, &base, token.as_str())?.into())])
}

pub async fn list_metadata(this: Value, options: Value) -> Result<Value> {
    options.optional("options", Value::record)?;
    let (url, options) = (urls::base(&this)?, options.with([("accept", METADATA_ONLY.into())])?);
    items(&expect_list(send(&this, "get", &[url.as_str().into(), options]).await?, &url)?)
}
