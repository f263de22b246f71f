//! Finds the resource that serves a kind. Answers are kept with the REST client, and fetched again on a miss.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures_util::FutureExt;
use hashbrown::HashMap;
use tokio::sync::Mutex;

use super::{errors::api_error, options::trailing};
use crate::{
    api::path,
    js::{self, Error, Module, Result, Value, host},
};

pub fn define(module: &mut Module) {
    module.task("resolve", resolve);
}

async fn resolve(client: Value, target: Value, options: Value) -> Result<Value> {
    let target = target.record("the argument")?;
    let (api_version, kind) = (target.get("apiVersion")?.string("apiVersion")?, target.get("kind")?.string("kind")?);
    let resource = Discovery::of(&client, &options)?.resolve(&api_version, &kind).await?;
    Value::object([
        ("apiBaseURL", resource.api_base.into()),
        ("plural", resource.plural.into()),
        ("namespaced", resource.namespaced.into()),
    ])
}

/// Where the objects of one kind live.
#[derive(Clone, PartialEq, Eq)]
pub struct Resource {
    /// Such as `/apis/apps/v1`.
    pub api_base: String,
    pub plural: String,
    pub kind: String,
    pub namespaced: bool,
}

impl Resource {
    /// The URL of the collection, across all namespaces if `namespace` is `None`. A cluster-scoped kind ignores it.
    pub fn collection_url(&self, namespace: Option<&str>) -> Result<String> {
        let (base, plural) = (&self.api_base, path::segment("the plural", &self.plural)?);
        Ok(match namespace.filter(|_| self.namespaced) {
            Some(namespace) => format!("{base}/namespaces/{}/{plural}", path::segment("namespace", namespace)?),
            None => format!("{base}/{plural}"),
        })
    }

    pub fn object_url(&self, namespace: Option<&str>, name: &str) -> Result<String> {
        Ok(format!("{}/{}", self.collection_url(namespace)?, path::segment("name", name)?))
    }
}

#[derive(Default)]
struct Cache {
    by_api_base: RefCell<HashMap<String, Rc<GroupVersion>>>,
}

#[derive(Default)]
struct GroupVersion {
    resources: RefCell<Vec<Resource>>,
    fetches_started: Cell<u64>,
    /// Held during a fetch. Holds the number of the one that `resources` came from.
    fetched: Mutex<u64>,
}

/// Discovery through one `IKubernetesRESTClient`.
pub struct Discovery {
    client: Value,
    options: Value,
    cache: Rc<Cache>,
}

impl Discovery {
    /// `options` are the `RequestOptions` for each request, or `undefined`.
    pub fn of(client: &Value, options: &Value) -> Result<Self> {
        let cache = if let Some(cache) = host::attached(&client.record("the REST client")?) {
            cache
        } else {
            let cache = Rc::<Cache>::default();
            host::attach(client, cache.clone()).map(|()| cache)?
        };
        Ok(Self { client: client.clone(), options: options.clone(), cache })
    }

    /// The resource of a kind, or a 404 error.
    pub async fn resolve(&self, api_version: &str, kind: &str) -> Result<Resource> {
        self.find(api_version, kind).await?.ok_or_else(|| not_served(api_version, kind))
    }

    /// The resource of a kind, if the server has it.
    pub async fn find(&self, api_version: &str, kind: &str) -> Result<Option<Resource>> {
        self.search(&path::api_base(api_version)?, |resource| resource.kind == kind).await
    }

    /// The resource whose URL is `{api_base}/{plural}`, if the server has it.
    pub async fn find_plural(&self, api_base: &str, plural: &str) -> Result<Option<Resource>> {
        self.search(api_base, |resource| resource.plural == plural).await
    }

    /// The resource of a kind in whichever version of `group` serves it.
    pub async fn find_in_any_version(&self, group: &str, kind: &str) -> Result<Option<Resource>> {
        let answer = self.get(&format!("/apis/{}", path::segment("the API group", group)?)).await?;
        for version in answer.get("versions")?.elements()?.unwrap_or_default() {
            if let Some(found) = self.find(version.get("groupVersion")?.str("groupVersion")?, kind).await? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Drops what is known of a group-version, whose CRDs may have changed.
    pub fn forget(&self, api_version: &str) {
        if let Ok(api_base) = path::api_base(api_version) {
            self.cache.by_api_base.borrow_mut().remove(&api_base);
        }
    }

    async fn search(&self, api_base: &str, wanted: impl Fn(&Resource) -> bool) -> Result<Option<Resource>> {
        let known = self.cache.by_api_base.borrow_mut().entry_ref(api_base).or_default().clone();
        let look = || known.resources.borrow().iter().find(|resource| wanted(resource)).cloned();
        if let found @ Some(_) = look() {
            return Ok(found);
        }
        // A miss only counts in an answer that was asked for after this call began. Waiting calls share one.
        let outdated = known.fetches_started.get();
        // The fetch under way is another call's, which this one's signal does not end.
        let mut fetched = js::abortable(&self.options.get("signal")?, known.fetched.lock().map(Ok)).await?;
        if *fetched <= outdated && look().is_none() {
            known.fetches_started.update(|count| count + 1);
            known.resources.replace(self.fetch(api_base).await?);
            *fetched = known.fetches_started.get();
        }
        Ok(look())
    }

    async fn fetch(&self, api_base: &str) -> Result<Vec<Resource>> {
        let answer = self.get(api_base).await?;
        if answer.is_nullish() {
            return Ok(Vec::new());
        }
        let Some(entries) = answer.get("resources")?.elements()? else {
            let message = format!("the server's answer for {api_base} is not a list of resources");
            return Err(Error::new(message).with("code", "ERR_INVALID_RESPONSE"));
        };
        let mut resources = Vec::new();
        for entry in entries {
            // Subresources, such as `pods/status`, repeat the kind of their owner.
            if let (Some(plural), Some(kind)) = (entry.get("name")?.into_string(), entry.get("kind")?.into_string())
                && !plural.contains('/')
            {
                let namespaced = entry.get("namespaced")?.is_truthy();
                resources.push(Resource { api_base: api_base.to_owned(), plural, kind, namespaced });
            }
        }
        Ok(resources)
    }

    async fn get(&self, url: &str) -> Result<Value> {
        self.client.invoke("get", &trailing([url.into()], &self.options))?.await
    }
}

pub fn not_served(api_version: &str, kind: &str) -> Error {
    let message = format!("the server has no kind {kind:?} in {api_version}; is its API group or CRD installed?");
    api_error(404, &message, Some("NotFound"))
}
