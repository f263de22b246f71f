//! A container's log, as text or as a stream.

use futures_util::{StreamExt, stream::try_unfold};

use super::{
    pod::{Pod, Query, cannot_stream},
    stream::Stream,
};
use crate::{
    binding::rest::Opened,
    js::{Error, Result, Value, host},
    pods::Piece,
};

/// An ordinary `get`, so that any REST client can serve it.
pub async fn text(this: Value, target: Value, options: Value) -> Result<Value> {
    let pod = Pod::new(this, &target, options)?;
    let log = pod.get(pod.url_of("log", query(&pod)?)).await?;
    // A mock that names no content type has its one line of JSON parsed.
    if log.as_str().is_some() { Ok(log) } else { Ok(host::stringify(&log)?.into()) }
}

pub async fn open(this: Value, target: Value, options: Value) -> Result<Value> {
    let pod = Pod::new(this, &target, options)?;
    let Opened::Body(response) = pod.open("log", query(&pod)?, &[]).await? else { return Err(cannot_stream()) };
    let source = try_unfold(response, |mut response| async {
        Ok(response.chunk().await?.map(|bytes| (Piece::Out(bytes), response)))
    });
    Stream::wrap(source.boxed(), None)
}

fn query(pod: &Pod) -> Result<Query> {
    let mut query = pod.container()?;
    for name in ["follow", "previous", "timestamps"] {
        query.extend(pod.flag(name)?.then(|| (name, "true".to_owned())));
    }
    for name in ["sinceSeconds", "tailLines", "limitBytes"] {
        query.extend(pod.options.field(name, count)?.map(|count| (name, count)));
    }
    query.extend(pod.options.field("sinceTime", time)?.map(|time| ("sinceTime", time)));
    Ok(query)
}

fn count(value: &Value, name: &str) -> Result<String> {
    let number = value.amount(name)?;
    if number.fract() == 0.0 {
        return Ok(number.to_string());
    }
    Err(Error::type_error(format!("{name} must be a whole number, got {number}")))
}

fn time(value: &Value, name: &str) -> Result<String> {
    let text = if value.get("toJSON")?.is_function() { value.invoke("toJSON", &[])? } else { value.clone() };
    text.into_string().ok_or_else(|| value.mismatch(name, "a valid Date or an RFC 3339 string"))
}
