//! Applies and deletes lists of objects of any kinds, in the order that they depend on each other.

use std::{cell::RefCell, time::Duration};

use futures_util::{StreamExt, stream};
use hashbrown::HashSet;

use super::{
    definitions,
    plan::{self, Item, Purpose, Target},
};
use crate::{
    api::{apply_patch, path},
    backoff::Backoff,
    binding::{
        discovery::{Discovery, Resource},
        options::{apply_url, is_dry_run, request_options, trailing},
        secrets,
    },
    js::{self, Error, Result, Value, host},
    manifest::identity::{Identity, Stage},
};

const DEFAULT_FIELD_MANAGER: &str = "ferrokube";
/// Enough to keep a server busy, and too few to run into its rate limits.
const DEFAULT_CONCURRENCY: usize = 32;
/// The handler for a kind hears of a change to its CRD a moment after discovery does.
const SETTLING_RETRIES: u32 = 4;
const SETTLING: Backoff = Backoff { first: Duration::from_millis(50), cap: Duration::from_millis(500) };

/// What became of one item.
pub struct Outcome<T> {
    /// Its position among the items.
    pub index: usize,
    /// With the namespace that it was sent to.
    pub identity: Identity,
    /// An error names the object, and holds no data of a Secret.
    pub result: Result<T>,
}

pub struct Applier {
    pub discovery: Discovery,
    client: Value,
    options: Value,
    request: Value,
    /// For the objects that name none.
    pub namespace: Option<String>,
    concurrency: usize,
    dry_run: bool,
}

impl Applier {
    /// `client` is any `IKubernetesRESTClient`. `options` is `undefined` or has the fields of `ApplyManifestsOptions`
    /// and `DeleteManifestsOptions` in `ts/manifests.ts`.
    pub fn new(client: &Value, options: &Value) -> Result<Self> {
        options.optional("options", Value::record)?;
        let request = request_options(options)?;
        let namespace = options.field("namespace", Value::string)?;
        namespace.as_deref().map(|namespace| path::segment("namespace", namespace)).transpose()?;
        let manager = options.field("fieldManager", Value::string)?;
        let concurrency = options.field("concurrency", Value::amount)?;
        Ok(Self {
            discovery: Discovery::of(client, &request)?,
            client: client.clone(),
            options: options.with([("fieldManager", manager.as_deref().unwrap_or(DEFAULT_FIELD_MANAGER).into())])?,
            request,
            namespace: namespace.map_or_else(|| plan::configured_namespace(client), |given| Ok(Some(given)))?,
            concurrency: concurrency.map_or(DEFAULT_CONCURRENCY, |limit| (limit as usize).max(1)),
            dry_run: is_dry_run(options)?,
        })
    }

    /// Applies `items` on the server. Each outcome holds the server's object; they are in the order of `items`, and
    /// `progress` hears of each as it comes. One object's failure does not stop the others.
    ///
    /// Fails as a whole, before any write, if an item is malformed, a duplicate or of an unknown kind. Fails with the
    /// signal's reason when that aborts.
    pub async fn apply(&self, items: Vec<Item>, progress: impl Fn(&Outcome<Value>)) -> Result<Vec<Outcome<Value>>> {
        // A bad option fails the call, not each object.
        apply_url("".into(), &self.options)?;
        let work = async {
            let mut targets = plan::plan(items, Purpose::Apply, self.namespace.as_deref(), &self.discovery).await?;
            let mut namespaces = HashSet::new();
            for Target { item, identity, .. } in &mut targets {
                if let Some(metadata) = item.object["metadata"].as_object_mut() {
                    metadata.shift_remove("managedFields");
                }
                namespaces.extend(identity.is("", "Namespace").then(|| identity.name.clone()));
            }
            Ok(self
                .in_stages(&targets, Stage::ALL, async |target| self.apply_one(target, &namespaces).await, progress)
                .await)
        };
        js::abortable(&self.request.get("signal")?, work).await
    }

    /// Deletes `items`, of which only the kinds and names count. Each outcome tells whether the object existed.
    /// Otherwise like [`Applier::apply`].
    pub async fn delete(&self, items: Vec<Item>, progress: impl Fn(&Outcome<bool>)) -> Result<Vec<Outcome<bool>>> {
        // The server's default for a Job would leave its pods behind.
        let policy = self.options.field("propagationPolicy", Value::string)?;
        let options = self.request.with([
            ("propagationPolicy", policy.as_deref().unwrap_or("Background").into()),
            ("gracePeriodSeconds", self.options.field("gracePeriodSeconds", Value::amount)?.into()),
            ("dryRun", self.dry_run.then(|| Value::array(["All".into()])).transpose()?.into()),
        ])?;
        let work = async {
            let targets = plan::plan(items, Purpose::Delete, self.namespace.as_deref(), &self.discovery).await?;
            let stages = Stage::ALL.into_iter().rev();
            Ok(self.in_stages(&targets, stages, async |target| self.delete_one(target, &options).await, progress).await)
        };
        js::abortable(&self.request.get("signal")?, work).await
    }

    async fn in_stages<T>(
        &self,
        targets: &[Target],
        stages: impl IntoIterator<Item = Stage>,
        send: impl AsyncFn(&Target) -> Result<T>,
        progress: impl Fn(&Outcome<T>),
    ) -> Vec<Outcome<T>> {
        let outcomes = RefCell::new(Vec::with_capacity(targets.len()));
        // Once the server is out of reach, the remaining objects do not each wait to find that out.
        let outage = RefCell::new(None::<Error>);
        let run = async |target: &Target| {
            let earlier = outage.borrow().clone();
            let result = match earlier {
                Some(error) => Err(plan::located(&error, "not sent", None)),
                None => send(target).await.inspect_err(|error| {
                    if error.status_code().is_none_or(|status| status == 401) {
                        outage.replace(Some(error.clone()));
                    }
                }),
            };
            let result = result.map_err(|error| target.blame(&error));
            let outcome = Outcome { index: target.index, identity: target.identity.clone(), result };
            progress(&outcome);
            outcomes.borrow_mut().push(outcome);
        };
        for stage in stages {
            let due = targets.iter().filter(|target| target.identity.stage() == stage);
            stream::iter(due).for_each_concurrent(self.concurrency, &run).await;
        }
        let mut outcomes = outcomes.into_inner();
        outcomes.sort_unstable_by_key(|outcome| outcome.index);
        outcomes
    }

    async fn apply_one(&self, target: &Target, new_namespaces: &HashSet<String>) -> Result<Value> {
        let Target { identity, item, .. } = target;
        let Some(resource) = &target.resource else { return Ok(Value::Undefined) };
        let mut outcome = self.patch(target, resource).await;
        let failed_with = |outcome: &Result<Value>| outcome.as_ref().err().and_then(Error::status_code);
        if self.dry_run {
            // The server cannot check an object whose CRD or Namespace this run only pretended to create.
            let in_new_namespace = identity.namespace.as_ref().is_some_and(|name| new_namespaces.contains(name));
            if failed_with(&outcome) == Some(404) && (target.is_defined_here || in_new_namespace) {
                return host::parse(item.object.to_string());
            }
        } else if target.is_defined_here {
            for retry in 1..=SETTLING_RETRIES {
                // A field that the schema lacks is a 500.
                if matches!(failed_with(&outcome), Some(404 | 500)) {
                    js::sleep(SETTLING.delay(retry)).await?;
                    outcome = self.patch(target, resource).await;
                }
            }
        }
        // A 404 with details is about a missing namespace. One without is about the URL, which may be outdated.
        if let Err(error) = &outcome
            && error.status_code() == Some(404)
            && !error.0.at(&["details", "name"])?.is_truthy()
        {
            self.discovery.forget(&identity.api_version);
            let current = self.discovery.resolve(&identity.api_version, &identity.kind).await?;
            if current != *resource {
                outcome = self.patch(target, &current).await;
            }
        }
        if identity.is_definition() && !self.dry_run && outcome.is_ok() {
            return definitions::served(
                &self.client,
                &self.request,
                &self.discovery,
                &target.url(resource)?,
                &item.object,
            )
            .await;
        }
        outcome
    }

    async fn patch(&self, target: &Target, resource: &Resource) -> Result<Value> {
        let Target { identity, item, .. } = target;
        // The kind may have become namespaced since the plan was made.
        let namespace = identity.namespace.as_deref().or(item.object["metadata"]["namespace"].as_str());
        let url = resource.object_url(namespace.or(self.namespace.as_deref()), &identity.name)?;
        // As text, because a JS number cannot hold every 64-bit integer.
        let body = apply_patch::from_json(item.object.to_string());
        let arguments = [apply_url(url.into(), &self.options)?, body.into(), apply_patch::CONTENT_TYPE.into()];
        let outcome = async { self.client.invoke("patch", &trailing(arguments, &self.request))?.await }.await;
        outcome.map_err(|error| {
            if identity.is("", "Secret") { secrets::without_data(error, Some(&item.object)) } else { error }
        })
    }

    async fn delete_one(&self, target: &Target, options: &Value) -> Result<bool> {
        let Some(resource) = &target.resource else { return Ok(false) };
        // Also in the query, as some REST clients drop the options.
        let url = path::with_query(&target.url(resource)?, self.dry_run.then_some(("dryRun", "All")));
        let outcome = self.client.invoke("delete", &[url.into(), options.clone()])?.await;
        if target.identity.is_definition() {
            for ((api_version, _), _) in plan::defined_by(&target.item.object) {
                self.discovery.forget(&api_version);
            }
        }
        match outcome {
            Err(error) if error.status_code() == Some(404) => Ok(false),
            // Older servers answer so for a Namespace that is being deleted already.
            Err(error) if error.status_code() == Some(409) && target.identity.is("", "Namespace") => Ok(true),
            outcome => outcome.map(|_| true),
        }
    }
}
