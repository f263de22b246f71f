//! One run: read the commits, ask the cluster for its kinds, plan, apply, and only then delete.

use std::{cell::Cell, mem};

use futures_util::{StreamExt, TryStreamExt, stream};
use hashbrown::{HashMap, HashSet};

use super::REFUSED;
use crate::{
    binding::{
        discovery::{Discovery, Resource},
        manifests::{Applier, Item, Outcome, fail_on_any},
    },
    js::{self, Error, Pace, Result, Value, host},
    manifest::{
        identity::Identity,
        key::{GroupKind, Key},
    },
    sync::{
        annotations::SYNC_SHA,
        diff,
        history::{self, Checkout, History, Manifest, Scope},
        plan::{self, Cluster, Plan},
    },
};

/// Not the syncer's name: a renamed syncer would leave behind the fields that it applied under the old one.
const FIELD_MANAGER: &str = "ferrokube-sync";
const DIFFS_AT_ONCE: usize = 16;

/// A resource for each kind that the cluster serves.
type Served = HashMap<GroupKind, Resource>;

/// What the server made of one manifest.
struct Change {
    /// "apply" or "delete".
    action: &'static str,
    manifest: Manifest,
    identity: Identity,
    /// The object after an apply.
    result: Value,
}

struct Syncer {
    client: Value,
    applier: Applier,
    name: String,
    dry_run: bool,
    on_progress: Option<Value>,
}

/// `context` is the `Context` of ts/sync.ts. Resolves with a `SyncResult`.
pub async fn run(checkout: Checkout, scope: Scope, options: &Value, context: &Value) -> Result<Value> {
    let syncer = Syncer::new(options, context)?;
    js::abortable(&options.get("signal")?, async {
        let history = js::blocking(move || history::read(checkout, &scope)).await??;
        let served = served_kinds(&syncer.applier.discovery, &history).await?;
        let mut plan = syncer.plan(history, &served).await?;
        plan.delete = syncer.without_foreign(plan.delete, &served).await?;
        let warnings = Value::array(plan.warnings.drain(..).map(Value::from))?;
        let sha = mem::take(&mut plan.sha);
        let mut changes = Vec::new();
        match syncer.execute(plan, &served, &mut changes).await {
            Ok(()) => {
                let changes = syncer.describe(changes, &served).await?;
                Value::object([("sha", sha.into()), ("changes", changes), ("warnings", warnings)])
            }
            Err(error) if syncer.dry_run || changes.is_empty() => Err(error),
            Err(error) => Err(error.with("changes", syncer.describe(changes, &served).await?)),
        }
    })
    .await
}

async fn served_kinds(discovery: &Discovery, history: &History) -> Result<Served> {
    let mut written = HashMap::new();
    for Manifest { key, value, .. } in history.after.iter().chain(&history.others).chain(&history.before) {
        written.entry(&key.kind).or_insert_with(|| value["apiVersion"].as_str().unwrap_or_default());
    }
    // A CRD may have come back with another scope since the last run.
    written.values().for_each(|api_version| discovery.forget(api_version));
    let changing: HashSet<_> = history.after.iter().chain(&history.before).map(|manifest| &manifest.key.kind).collect();
    let mut served = Served::new();
    for (kind, api_version) in written {
        match look_up(discovery, kind, api_version).await {
            // An aggregated API that is down must not hold up the commit that repairs it.
            Err(error) if error.status_code() == Some(503) && !changing.contains(kind) => {}
            resource => served.extend(resource?.map(|resource| (kind.clone(), resource))),
        }
    }
    Ok(served)
}

async fn look_up(discovery: &Discovery, kind: &GroupKind, api_version: &str) -> Result<Option<Resource>> {
    match discovery.find(api_version, &kind.kind).await? {
        None if kind.group.is_empty() => discovery.find("v1", &kind.kind).await,
        None => discovery.find_in_any_version(&kind.group, &kind.kind).await,
        found => Ok(found),
    }
}

/// Takes the objects out of `manifests`.
fn items(manifests: &mut [Manifest]) -> Vec<Item> {
    let item = |Manifest { value, path, place, .. }: &mut Manifest| Item {
        object: value.take(),
        place: Some(*place),
        file: Some(path.clone()),
    };
    manifests.iter_mut().map(item).collect()
}

/// The changes that the server accepted. `object` gives what each left behind.
fn succeeded<T>(
    action: &'static str,
    manifests: Vec<Manifest>,
    outcomes: &[Outcome<T>],
    object: fn(&T) -> Value,
) -> impl Iterator<Item = Change> {
    manifests.into_iter().zip(outcomes).filter_map(move |(manifest, Outcome { identity, result, .. })| {
        Some(Change { action, manifest, identity: identity.clone(), result: object(result.as_ref().ok()?) })
    })
}

/// Marks what the applier finds wrong with the manifests, which it does before its first write.
fn as_refusal(error: Error) -> Error {
    let is_about_input = error.text("code").is_none() && matches!(error.status_code(), None | Some(404));
    if is_about_input { error.with("code", REFUSED) } else { error }
}

impl Syncer {
    fn new(options: &Value, context: &Value) -> Result<Self> {
        let dry_run = options.field("dryRun", Value::boolean)?.unwrap_or_default();
        let name = options.field("name", Value::string)?.map_or_else(|| context.get("name")?.string("name"), Ok)?;
        if name.is_empty() {
            return Err(Error::type_error("name must not be empty"));
        }
        let api = options.field("api", Value::record)?.map_or_else(|| context.invoke("connect", &[]), Ok)?;
        let client = api.get("restClient")?;
        if !client.is_object() {
            return Err(Error::type_error("api must be a KubernetesAPI"));
        }
        let settings = Value::object([
            ("fieldManager", FIELD_MANAGER.into()),
            ("force", true.into()),
            ("dryRun", dry_run.into()),
            ("namespace", options.get("namespace")?),
        ])?;
        let (applier, on_progress) = (Applier::new(&client, &settings)?, options.field("onProgress", Value::function)?);
        Ok(Self { client, applier, name, dry_run, on_progress })
    }

    async fn plan(&self, history: History, served: &Served) -> Result<Plan> {
        // The applier refuses an object without a namespace if it has no default, so no name is right for that.
        let default_namespace = self.applier.namespace.clone().unwrap_or_default();
        let namespaced = served.iter().map(|(kind, resource)| (kind.clone(), resource.namespaced)).collect();
        let (cluster, name) = (Cluster { namespaced, default_namespace }, self.name.clone());
        Ok(js::blocking(move || plan::plan(history, &cluster, &name)).await??)
    }

    /// An old version of a file is reason to delete an object only if a syncer applied that.
    async fn without_foreign(&self, delete: Vec<Manifest>, served: &Served) -> Result<Vec<Manifest>> {
        let mut own = Vec::with_capacity(delete.len());
        for manifest in delete {
            let Key { kind, namespace, name } = &manifest.key;
            if let Some(resource) = served.get(kind).filter(|_| manifest.is_recovered) {
                let live =
                    self.client.invoke("get", &[resource.object_url(namespace.as_deref(), name)?.into()])?.await?;
                if !live.at(&["metadata", "annotations", SYNC_SHA])?.is_truthy() {
                    continue;
                }
            }
            own.push(manifest);
        }
        Ok(own)
    }

    /// Adds to `changes` what succeeds, also if the rest fails.
    async fn execute(&self, plan: Plan, served: &Served, changes: &mut Vec<Change>) -> Result<()> {
        let Plan { mut apply, mut delete, .. } = plan;
        let (done, total) = (Cell::new(0), apply.len() + delete.len());
        let progress = || {
            done.update(|done| done + 1);
            self.report(done.get(), total);
        };
        let applied = self.applier.apply(items(&mut apply), |_| progress()).await.map_err(as_refusal)?;
        changes.extend(succeeded("apply", apply, &applied, Value::clone));
        fail_on_any(&applied)?;

        // The version that a removed manifest was written in may no longer be served.
        for Manifest { key, value, .. } in &mut delete {
            if let Some(resource) = served.get(&key.kind) {
                value["apiVersion"] = resource.api_base.splitn(3, '/').last().into();
            }
        }
        let deleted = self.applier.delete(items(&mut delete), |_| progress()).await?;
        changes.extend(succeeded("delete", delete, &deleted, |_| Value::Undefined));
        fail_on_any(&deleted)
    }

    fn report(&self, done: usize, total: usize) {
        let Some(handler) = &self.on_progress else { return };
        let progress = Value::object([("done", done.into()), ("total", total.into())]);
        // A run must not stop half-way because its progress could not be shown.
        if let Err(error) = progress.and_then(|progress| handler.call(&[progress])) {
            host::debug("sync", || format!("onProgress threw: {}", error.message()));
        }
    }

    async fn describe(&self, changes: Vec<Change>, served: &Served) -> Result<Value> {
        let diffs = stream::iter(&changes).filter(|_| async { self.dry_run }).map(|change| self.diff(change, served));
        let mut diffs = diffs.buffered(DIFFS_AT_ONCE).try_collect::<Vec<_>>().await?.into_iter();
        let (mut described, mut pace) = (Vec::with_capacity(changes.len()), Pace::new());
        for Change { action, manifest, identity, .. } in changes {
            let fields = [
                ("change", action.into()),
                ("apiVersion", identity.api_version.into()),
                ("kind", identity.kind.into()),
                ("namespace", identity.namespace.into()),
                ("name", identity.name.into()),
                ("path", (&*manifest.path).into()),
                ("line", manifest.place.line.into()),
                ("diff", diffs.next().into()),
            ];
            described.push(Value::object(fields.into_iter().filter(|(_, value): &(_, Value)| !value.is_nullish()))?);
            pace.breathe().await?;
        }
        Value::array(described)
    }

    async fn diff(&self, Change { manifest, identity, result, .. }: &Change, served: &Served) -> Result<String> {
        let mut live = Value::Undefined;
        if let Some(any_version) = served.get(&manifest.key.kind) {
            let written = self.applier.discovery.find(&identity.api_version, &identity.kind).await?;
            let url =
                written.as_ref().unwrap_or(any_version).object_url(identity.namespace.as_deref(), &identity.name)?;
            live = self.client.invoke("get", &[url.into()])?.await?;
        }
        let (live, wanted) = (host::stringify(&live)?, host::stringify(result)?);
        let diff = js::blocking(move || diff::unified(live.as_deref(), wanted.as_deref())).await?;
        diff.ok_or_else(|| Error::new(format!("{manifest}: {identity} is nested too deeply to be shown as a diff")))
    }
}
