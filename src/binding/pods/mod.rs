//! `PodClient`: logs, processes, ports, files and evictions.

mod logs;
mod pod;
mod processes;
mod stream;

use futures_util::{StreamExt, stream::try_unfold};
use pod::Pod;
use stream::{Input, Stream};

use super::{
    options::{delete_fields, trailing},
    resource::send,
};
use crate::{
    js::{Error, Module, Result, Value},
    pods::{Piece, channels::V4, tunnel},
};

pub fn define(module: &mut Module) {
    module.task("logs", logs::text);
    module.task("openLogs", logs::open);
    module.task("exec", processes::exec);
    module.task("attach", processes::attach);
    module.task("execAndWait", processes::exec_and_wait);
    module.task("copyTo", processes::copy_to);
    module.task("copyFrom", processes::copy_from);
    module.task("portForward", port_forward);
    module.task("prepareListener", prepare_listener);
    module.task("evict", evict);
    module.task("pump", stream::pump);
    module.task("write", stream::write);
    module.task("end", stream::end);
    module.function("resize", stream::resize);
    module.function("close", stream::close);
}

/// A whole number from `least` to 65535.
fn small_number(value: &Value, name: &str, least: u16) -> Result<u16> {
    let number = value.amount(name)?;
    if number.fract() == 0.0 && (f64::from(least)..=f64::from(u16::MAX)).contains(&number) {
        return Ok(number as u16);
    }
    Err(Error::type_error(format!("{name} must be a whole number from {least} to 65535, got {number}")))
}

async fn port_forward(this: Value, target: Value, port: Value, options: Value) -> Result<Value> {
    let (pod, port) = (Pod::new(this, &target, options)?, small_number(&port, "port", 1)?);
    let linger = pod.options.field("lingerMs", Value::milliseconds)?.unwrap_or(tunnel::DEFAULT_LINGER);
    let (socket, ping_interval) = pod.upgrade("portforward", vec![("ports", port.to_string())], &[V4]).await?;
    let (input, output) = tunnel::open(socket, ping_interval, linger);
    let source =
        try_unfold(output, |mut output| async { Ok(output.next().await?.map(|bytes| (Piece::Out(bytes), output))) });
    Stream::wrap(source.boxed(), Some(Input::Tunnel(input)))
}

/// Finds now what would fail every connection of a listener later.
async fn prepare_listener(this: Value, target: Value, port: Value, options: Value) -> Result<()> {
    let pod = Pod::new(this, &target, options)?;
    small_number(&port, "port", 1)?;
    pod.options.field("localPort", |port, name| small_number(port, name, 0))?;
    pod.options.field("lingerMs", Value::milliseconds)?;
    pod.options.field("onError", Value::function)?;
    pod.streaming_client()?;
    pod.get(pod.url.clone()).await.map(drop)
}

async fn evict(this: Value, target: Value, options: Value) -> Result<()> {
    let pod = Pod::new(this, &target, options)?;
    let mut eviction = vec![
        ("apiVersion", "policy/v1".into()),
        ("kind", "Eviction".into()),
        ("metadata", Value::object([("name", pod.name.as_str().into())])?),
    ];
    let fields = delete_fields(&pod.options)?;
    if !fields.is_empty() {
        eviction.push(("deleteOptions", Value::object(fields)?));
    }
    let arguments = [pod.url_of("eviction", Vec::new()).into(), Value::object(eviction)?];
    send(&pod.this, "post", &trailing(arguments, &pod.options)).await.map(drop)
}
