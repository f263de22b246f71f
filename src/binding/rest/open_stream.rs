//! `openStream`: a response or WebSocket that crosses `IKubernetesRESTClient` as an opaque value.

use std::{cell::Cell, rc::Rc, time::Duration};

use reqwest::Method;

use super::call::{self, Call, log_outcome};
use crate::{
    js::{self, Error, Result, Value},
    transport::{DEFAULT_PING_INTERVAL, Response, Stream, WebSocket},
};

pub enum Opened {
    Body(Box<Response>),
    /// With its ping interval.
    Socket(Box<WebSocket>, Duration),
}

impl Opened {
    /// Takes the stream out of what `openStream` resolved with.
    pub fn take(value: &Value) -> Option<Self> {
        value.downcast::<Cell<Option<Self>>>()?.take()
    }
}

pub async fn open_stream(link: Value, url: Value, options: Value) -> Result<Value> {
    let mut request = call::request(Method::GET, &url, Vec::new(), &options)?;
    let ping_interval = options.field("pingIntervalSeconds", Value::seconds)?.filter(|interval| !interval.is_zero());
    let ping_interval = ping_interval.unwrap_or(DEFAULT_PING_INTERVAL);
    request.stream = Some(Stream { ping_interval });
    let protocols = options.field("protocols", Value::list)?.unwrap_or_default();
    let protocols = protocols.iter().map(|protocol| protocol.string("a protocol")).collect::<Result<Vec<_>>>()?;
    if !protocols.is_empty() && !link.invoke("nodeSender", &[])?.is_nullish() {
        let message = "exec, attach, portForward and copies need a WebSocket, which is not opened while nock is active \
                       or transport is \"node\": no mock would see it, and it would reach the real cluster";
        return Err(Error::new(message).with("code", "ERR_STREAMS_UNSUPPORTED"));
    }

    let description = format!("GET {}", request.path());
    let work = async {
        let call = Call::new(&link, &request)?;
        let client = call.client.clone();
        let opened = js::offload(Box::pin(async move {
            if protocols.is_empty() {
                client.open(&request).await.map(|response| Opened::Body(Box::new(response)))
            } else {
                client.upgrade(&request, protocols).await.map(|socket| Opened::Socket(Box::new(socket), ping_interval))
            }
        }))
        .await?;
        call.report_warnings()?;
        Value::external(Rc::new(Cell::new(Some(opened?))))
    };
    let outcome = js::abortable(&options.get("signal")?, work).await;
    log_outcome(&description, &outcome);
    outcome
}
