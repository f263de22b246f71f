//! A [`Sender`] through Node's HTTP stack, where nock and its like can see the request.

use bytes::Bytes;
use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream};
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use tokio::sync::{mpsc, oneshot};

use crate::{
    connect::Access,
    js::{self, Result, Value},
    transport::{Answer, Error, Request, Sender},
};

type Chunks = mpsc::Sender<std::result::Result<Option<Bytes>, Error>>;

struct Outgoing {
    access: Access,
    request: Request,
    head: oneshot::Sender<std::result::Result<(u16, HeaderMap), Error>>,
    chunks: Chunks,
}

pub struct NodeSender(mpsc::UnboundedSender<Outgoing>);

impl NodeSender {
    /// `send` is the function of `ts/bridge/node_sender.ts`. It runs in the async context of this call.
    pub fn start(send: Value) -> Result<Self> {
        let (sender, mut queue) = mpsc::unbounded_channel();
        js::spawn_detached(async move {
            while let Some(outgoing) = queue.recv().await {
                serve(&send, outgoing).await;
            }
        })?;
        Ok(Self(sender))
    }
}

impl Sender for NodeSender {
    fn send<'a>(
        &'a self,
        access: &'a Access,
        request: &'a Request,
    ) -> BoxFuture<'a, std::result::Result<Answer, Error>> {
        let ((head, answered), (chunks, queue)) = (oneshot::channel(), mpsc::channel(1));
        let _ = self.0.send(Outgoing { access: access.clone(), request: request.clone(), head, chunks });
        let cut_off = || Error::Network { code: "ECONNRESET".into(), message: "the request was cut off".into() };
        let body = stream::try_unfold(queue, move |mut queue| async move {
            Ok(queue.recv().await.ok_or_else(cut_off)??.map(|chunk| (chunk, queue)))
        });
        async move {
            let (status, headers) = answered.await.map_err(|_| cut_off())??;
            Ok(Answer { status, headers, body: body.boxed(), pinged: false })
        }
        .boxed()
    }
}

/// Results go to a tokio task that may have been cancelled, so a failed send is of no concern.
async fn serve(send: &Value, Outgoing { access, request, head, chunks }: Outgoing) {
    if head.is_closed() {
        return;
    }
    let exchange = match describe(&access, &request).and_then(|description| send.call(&[description])) {
        Ok(exchange) => exchange,
        Err(error) => return drop(head.send(Err(network_error(&error)))),
    };
    let relay = async {
        let answer = read_head(&exchange).await.map_err(|error| network_error(&error));
        let mut more = answer.is_ok();
        let _ = head.send(answer);
        while more {
            let chunk = async { exchange.invoke("next", &[])?.await?.to_bytes() }.await;
            more = matches!(chunk, Ok(Some(_)));
            let _ = chunks.send(chunk.map(|chunk| chunk.map(Bytes::from)).map_err(|error| network_error(&error))).await;
        }
    };
    tokio::select! {
        // An abort rejects the response's promise, which ends the process unless `relay` awaits it by then.
        biased;
        () = relay => {}
        () = chunks.closed() => drop(exchange.invoke("abort", &[])),
    }
}

fn describe(access: &Access, request: &Request) -> Result<Value> {
    let headers = request.all_headers(access);
    let text = |value: &HeaderValue| value.as_bytes().iter().map(|&byte| char::from(byte)).collect::<String>();
    // Repeated headers stay apart: the server would read `Impersonate-Group: a, b` as one group.
    let values = |name| match headers.get_all(name).iter().map(text).collect::<Vec<_>>().as_slice() {
        [only] => Ok(only.as_str().into()),
        several => Value::array(several.iter().map(|value| value.as_str().into())),
    };
    let named = headers.keys().map(|name| Ok((name.as_str(), values(name)?))).collect::<Result<Vec<_>>>()?;
    let buffer = |bytes: &Option<Bytes>| bytes.as_deref().map(Value::buffer).transpose().map(Value::from);
    let route = &access.route;
    Value::object([
        ("method", request.method.as_str().into()),
        ("url", [&*access.server, &request.target].concat().into()),
        ("headers", Value::object(named)?),
        ("body", buffer(&request.body)?),
        ("ca", buffer(&route.ca)?),
        ("cert", buffer(&route.cert)?),
        ("key", buffer(&route.key)?),
        ("rejectUnauthorized", (!route.insecure).into()),
        ("servername", route.server_name.as_deref().into()),
        ("proxied", route.proxy.is_some().into()),
    ])
}

async fn read_head(exchange: &Value) -> Result<(u16, HeaderMap)> {
    let response = exchange.get("response")?.await?;
    let mut headers = HeaderMap::new();
    for (name, value) in response.get("headers")?.entries()? {
        if let (Ok(name), Some(Ok(value))) = (HeaderName::try_from(name), value.as_str().map(HeaderValue::try_from)) {
            headers.append(name, value);
        }
    }
    Ok((response.get("statusCode")?.amount("statusCode")? as u16, headers))
}

/// Only the code and the first line: nock's errors go on to quote the request, credentials included.
fn network_error(error: &js::Error) -> Error {
    let message = error.message().lines().next().unwrap_or_default().trim_end_matches([' ', '{']).to_owned();
    Error::Network { code: error.text("code").unwrap_or_default(), message }
}
