//! The pod that a call is about, and the requests for its subresources.

use std::time::Duration;

use crate::{
    api::path,
    binding::{errors::api_error, options::trailing, resource::send, rest::Opened},
    js::{Error, Result, Value},
    transport::WebSocket,
};

pub type Query = Vec<(&'static str, String)>;

pub struct Pod {
    /// The `PodClient`.
    pub this: Value,
    pub name: String,
    pub url: String,
    pub options: Value,
}

impl Pod {
    pub fn new(this: Value, target: &Value, options: Value) -> Result<Self> {
        options.optional("options", Value::record)?;
        let url = this.invoke("urlForResourceOrName", std::slice::from_ref(target))?.string("the pod's URL")?;
        let name =
            if target.is_object() { target.at(&["metadata", "name"])? } else { target.clone() }.string("name")?;
        path::segment("name", &name)?;
        if !url.contains("/namespaces/") {
            let message = format!("the pod {name:?} needs a namespace: call namespace() first, or pass the pod itself");
            return Err(Error::type_error(message));
        }
        Ok(Self { this, name, url, options })
    }

    pub fn url_of(&self, subresource: &str, query: Query) -> String {
        path::with_query(&format!("{}/{subresource}", self.url), query)
    }

    /// A query with the `container` of the options, if they name one.
    pub fn container(&self) -> Result<Query> {
        Ok(self.options.field("container", Value::string)?.map(|name| ("container", name)).into_iter().collect())
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.options.field(name, Value::boolean)?.unwrap_or_default())
    }

    /// The options that are the REST client's concern.
    fn request_options(&self) -> Result<Vec<(&'static str, Value)>> {
        let options = ["signal", "timeoutMs", "pingIntervalSeconds"].map(|key| Ok((key, self.options.get(key)?)));
        options.into_iter().filter(|option| !matches!(option, Ok((_, Value::Undefined)))).collect()
    }

    /// Unlike the REST client's `get`, this fails on a 404.
    pub async fn get(&self, url: String) -> Result<Value> {
        let options = self.request_options()?;
        let options = if options.is_empty() { Value::Undefined } else { Value::object(options)? };
        match send(&self.this, "get", &trailing([url.into()], &options)).await? {
            Value::Undefined => Err(api_error(404, &format!("pods {:?} not found", self.name), Some("NotFound"))),
            answer => Ok(answer),
        }
    }

    /// The REST client, if it can open streams.
    pub fn streaming_client(&self) -> Result<Value> {
        let client = self.this.get("client")?;
        if client.get("openStream")?.is_function() { Ok(client) } else { Err(cannot_stream()) }
    }

    pub async fn open(&self, subresource: &str, query: Query, protocols: &[&str]) -> Result<Opened> {
        let mut options = self.request_options()?;
        if !protocols.is_empty() {
            options.push(("protocols", Value::array(protocols.iter().map(|&protocol| protocol.into()))?));
        }
        let arguments = [self.url_of(subresource, query).into(), Value::object(options)?];
        let opened = self.streaming_client()?.invoke("openStream", &arguments)?.await?;
        Opened::take(&opened).ok_or_else(cannot_stream)
    }

    /// A WebSocket and its ping interval.
    pub async fn upgrade(&self, subresource: &str, query: Query, protocols: &[&str]) -> Result<(WebSocket, Duration)> {
        match self.open(subresource, query, protocols).await? {
            Opened::Socket(socket, ping_interval) => Ok((*socket, ping_interval)),
            Opened::Body(_) => Err(cannot_stream()),
        }
    }
}

pub fn cannot_stream() -> Error {
    let message = "this REST client cannot open the streams of a pod: it needs an openStream(url, options) method \
                   that passes both on to a KubernetesRESTClient and returns its result";
    Error::type_error(message).with("code", "ERR_STREAMS_UNSUPPORTED")
}
