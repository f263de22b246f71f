//! How an election on tokio reaches its Lease.

use std::{
    cell::OnceCell,
    rc::Rc,
    sync::{Arc, Mutex, PoisonError},
};

use reqwest::{
    Method,
    header::{CONTENT_TYPE, HeaderValue},
};
use serde_json::Value as Json;
use tokio::sync::{mpsc, oneshot};

use crate::{
    binding::{
        errors::transport_error,
        rest::client_at,
        session::{Arrival, Session},
    },
    codec,
    election::Leases,
    js::{self, Value, host},
    transport::{Client, Error, Request, Response},
};

type Answer = Result<Option<Json>, Error>;

pub enum Way {
    /// Past the JS thread, with the connections and credentials of the native REST client.
    Direct { client: Mutex<Client>, path: String },
    /// Through the JS thread, to a REST client that is not ours.
    Seam(mpsc::UnboundedSender<(Method, Option<Json>, oneshot::Sender<Answer>)>),
}

pub struct Route {
    pub leases: Arc<Way>,
    arrival: Option<Arrival>,
}

impl Route {
    /// Reads the Lease once through `leases`, a resource client, and sees whether that arrives at a native client.
    pub async fn find(leases: Value, name: &str) -> js::Result<Self> {
        let (options, arrival) = (Value::object([])?, Rc::<OnceCell<Arrival>>::default());
        let session = Session { arrival: Rc::downgrade(&arrival), ..Session::default() };
        // A stop drops this future. The read has to end with it, or it would keep the process alive.
        let _ends_read = session.stopped.clone().drop_guard();
        host::attach(&options, Rc::new(session))?;
        leases.invoke("get", &[name.into(), options])?.await?;
        let arrival = arrival.get().cloned();
        let way = match &arrival {
            Some(arrival) => {
                Way::Direct { client: client_at(arrival)?.into(), path: arrival.request.path().to_owned() }
            }
            None => serve(leases, name.into())?,
        };
        Ok(Self { leases: Arc::new(way), arrival })
    }

    /// Asks the configuration again, which may be the caller's own code with a token that rotates.
    pub fn refresh(&self) -> js::Result<()> {
        if let (Way::Direct { client, .. }, Some(arrival)) = (&*self.leases, &self.arrival) {
            let fresh = client_at(arrival)?;
            *client.lock().unwrap_or_else(PoisonError::into_inner) = fresh;
        }
        Ok(())
    }
}

fn serve(leases: Value, name: Value) -> js::Result<Way> {
    let (way, mut requests) = mpsc::unbounded_channel::<(Method, Option<Json>, oneshot::Sender<Answer>)>();
    js::spawn_detached(async move {
        while let Some((method, body, mut reply)) = requests.recv().await {
            let call = async {
                let argument = body.map_or_else(|| Ok(name.clone()), |body| host::parse(body.to_string()))?;
                let answer = leases.invoke(&method.as_str().to_ascii_lowercase(), &[argument])?.await?;
                Ok(host::stringify(&answer)?.and_then(|json| serde_json::from_str(&json).ok()).flatten())
            };
            tokio::select! {
                answer = call => drop(reply.send(js::Result::map_err(answer, |error| transport_error(&error)))),
                () = reply.closed() => {}
            }
        }
    })?;
    Ok(Way::Seam(way))
}

impl Way {
    async fn send(&self, method: Method, body: Option<Json>) -> Answer {
        match self {
            Self::Seam(requests) => {
                let (reply, answer) = oneshot::channel();
                // Only a JS thread that is shutting down does not answer.
                let _ = requests.send((method, body, reply));
                answer.await.unwrap_or(Err(codec::Error::Truncated.into()))
            }
            Self::Direct { client, path } => {
                let collection = path.rsplit_once('/').unwrap_or_default().0;
                let target = if method == Method::POST { collection } else { path };
                let mut request = Request::new(method, target.to_owned());
                if let Some(body) = body {
                    request.body = Some(body.to_string().into());
                    request.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
                }
                let client = client.lock().unwrap_or_else(PoisonError::into_inner).clone();
                Box::pin(client.exchange(&request, read_json)).await
            }
        }
    }

    async fn write(&self, method: Method, lease: Json) -> Result<Json, Error> {
        // Anything but the Lease is no proof that it was written.
        let written = self.send(method, Some(lease)).await?.filter(|answer| answer["spec"].is_object());
        written.ok_or(codec::Error::Malformed.into())
    }
}

async fn read_json(mut response: Response) -> Answer {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend_from_slice(&chunk);
    }
    Ok(serde_json::from_slice(&body).map_err(codec::Error::from)?)
}

impl Leases for Way {
    async fn get(&self) -> Answer {
        match self.send(Method::GET, None).await {
            Err(Error::Api(api)) if api.status_code == 404 => Ok(None),
            answer => answer,
        }
    }

    async fn create(&self, lease: Json) -> Result<Json, Error> {
        self.write(Method::POST, lease).await
    }

    async fn update(&self, lease: Json) -> Result<Json, Error> {
        self.write(Method::PUT, lease).await
    }
}
