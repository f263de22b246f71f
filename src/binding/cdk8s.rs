//! `Operator`: reads its input, and makes the cluster match what a provider produces for one resource.

use std::{collections::BTreeSet, slice};

use hashbrown::HashSet;

use super::{
    manifests::{self, Applier, NOT_UTF8},
    objects::{conditions, finalizers::is_being_deleted, owners, patch_latest, scoped},
};
use crate::{
    api::{secret, selector},
    js::{self, Error, Module, Result, Value, host},
    manifest::{identity::Identity, read},
};

/// On each child, with the operator's name. Only objects that have it are watched.
const LABEL: &str = "cdk8s.ferrokube/operator";
/// On each resource: every kind that it may have children of, so that a later process knows where to prune.
/// The operator's name follows, since several may serve one resource.
const KINDS_PREFIX: &str = "kinds.cdk8s.ferrokube/";
const DEFAULT_NAME: &str = "cdk8s-operator";

pub fn define(module: &mut Module) {
    module.function("readResource", read_resource);
    module.function("childSelector", |name| Value::object([(LABEL, name)]));
    module.function("nameOf", name_of);
    module.function("isNews", is_news);
    module.task("reconcile", reconcile);
}

fn name_of(given: Value) -> Result<String> {
    let name = given.optional("name", Value::str)?.unwrap_or(DEFAULT_NAME);
    if !selector::is_label_name(name) {
        return Err(Error::type_error("name goes into a label: use up to 63 letters, digits, and inner -, _ or ."));
    }
    Ok(name.to_owned())
}

fn condition_type(name: &str) -> Value {
    if name == DEFAULT_NAME { "Synced".into() } else { format!("Synced-{name}").into() }
}

/// Whether an update calls for a pass. No handler sees the status, and a pass for each write of it would end every
/// back-off after an error whose text varies. Only a condition that was removed has to be put back.
fn is_news(name: Value, new: Value, old: Value) -> Result<bool> {
    let has_condition =
        |object: &Value| Result::Ok(conditions::get(object.clone(), condition_type(name.str("name")?))?.is_object());
    let without_status = |object: &Value| {
        let metadata =
            object.get("metadata")?.with(["resourceVersion", "managedFields"].map(|key| (key, Value::Undefined)))?;
        host::stringify(&object.with([("metadata", metadata), ("status", Value::Undefined)])?)
    };
    Ok(without_status(&new)? != without_status(&old)? || (has_condition(&old)? && !has_condition(&new)?))
}

fn read_resource(bytes: Value) -> Result<Value> {
    let text = String::from_utf8(bytes.to_bytes()?.unwrap_or_default()).map_err(|_| Error::new(NOT_UTF8))?;
    let invalid = |problem: String| Error::new(format!("the operator's input is invalid: {problem}"));
    let objects = read::objects(&text).map_err(|error| invalid(format!("{}: {}", error.place, error.problem)))?;
    let [object] = objects.as_slice() else {
        return Err(invalid(format!("it must hold one resource, not {}", objects.len())));
    };
    Identity::of(&object.value).map_err(invalid)?;
    host::parse(object.value.to_string())
}

/// `live` is the `LiveProvider` of ts/cdk8s/live.ts.
async fn reconcile(live: Value, owner: Value, signal: Value) -> Result<()> {
    if is_being_deleted(&owner)? {
        return Ok(());
    }
    let (name, uid) = (live.get("name")?.string("name")?, owner.at(&["metadata", "uid"])?.string("metadata.uid")?);
    let pass = Pass { live, owner, name, uid, options: Value::object([("signal", signal.clone())])? };
    let (reason, outcome) = match pass.live.invoke("synthesize", slice::from_ref(&pass.owner)) {
        Ok(objects) => ("ApplyFailed", pass.converge(objects).await),
        Err(error) => ("SynthFailed", Err(error)),
    };
    if signal.get("aborted")?.is_truthy() {
        return outcome;
    }
    let condition = Value::object([
        ("type", condition_type(&pass.name)),
        ("status", outcome.is_ok().into()),
        ("reason", if outcome.is_ok() { "Applied" } else { reason }.into()),
        ("message", outcome.as_ref().err().map(Error::message).into()),
    ])?;
    match conditions::patch(pass.live.get("client")?, pass.owner, condition, pass.options).await {
        // The resource is gone, or its kind does without conditions.
        Err(error)
            if error.status_code() == Some(404) || error.text("code").as_deref() == Some(conditions::UNSUPPORTED) =>
        {
            outcome
        }
        written => outcome.and(written.map(drop)),
    }
}

struct Pass {
    live: Value,
    owner: Value,
    name: String,
    uid: String,
    options: Value,
}

impl Pass {
    fn kinds_key(&self) -> String {
        format!("{KINDS_PREFIX}{}", self.name)
    }

    /// Each entry is `apiVersion/kind`.
    fn recorded_kinds(&self, owner: &Value) -> Result<BTreeSet<String>> {
        let text = owner.at(&["metadata", "annotations", &self.kinds_key()])?.into_string().unwrap_or_default();
        Ok(text.split(',').filter(|entry| entry.contains('/')).map(str::to_owned).collect())
    }

    async fn converge(&self, objects: Value) -> Result<()> {
        let options = self.options.with([("fieldManager", self.name.as_str().into()), ("force", true.into())])?;
        let applier = Applier::new(&self.live.get("restClient")?, &options)?;
        let (mut children, mut kinds) = (Vec::new(), BTreeSet::new());
        for mut item in manifests::items(objects).await? {
            let identity = Identity::of(&item.object).map_err(Error::new)?;
            if identity.is("", "Secret") {
                secret::encode_string_data(&mut item.object);
            }
            let child = self.adopt(&applier, host::parse(item.object.to_string())?, &identity).await;
            children.push(child.map_err(|error| Error::new(format!("{identity}: {}", error.message())))?);
            kinds.insert(format!("{}/{}", identity.api_version, identity.kind));
        }
        // First, so that a crash cannot leave a child where nobody looks for it.
        let owner = self.record(self.owner.clone(), |recorded| recorded | &kinds).await?;
        let outcomes = applier.apply(manifests::items(Value::array(children)?).await?, |_| ()).await?;
        manifests::fail_on_any(&outcomes)?;
        let uids = outcomes.into_iter().map(|outcome| outcome.result?.at(&["metadata", "uid"])?.string("uid"));
        // A deletion brings another pass, which then finds nothing left of the kinds that are no longer produced.
        if !self.prune(&uids.collect::<Result<_>>()?).await? {
            self.record(owner, |_| kinds.clone()).await?;
        }
        Ok(())
    }

    /// The `{ client, cache }` for the children of a kind, synced.
    async fn children(&self, api_version: &str, kind: &str) -> Result<Value> {
        let synced = self.live.invoke("children", &[api_version.into(), kind.into()])?;
        js::abortable(&self.options.get("signal")?, synced.into_future()).await
    }

    /// `child` with its owner reference and label, unless the garbage collector would then do harm or nothing.
    async fn adopt(&self, applier: &Applier, child: Value, identity: &Identity) -> Result<Value> {
        let is_namespaced = applier.discovery.resolve(&identity.api_version, &identity.kind).await?.namespaced;
        if !is_namespaced && self.owner.at(&["metadata", "namespace"])?.is_truthy() {
            return Err(Error::new("a namespaced resource cannot own a cluster-scoped object"));
        }
        let child = owners::with_owner(child, self.owner.clone(), Value::Undefined)?;
        let metadata = child.get("metadata")?;
        let namespace = if is_namespaced { metadata.get("namespace")? } else { Value::Undefined };
        if is_namespaced && !namespace.is_truthy() {
            return Err(Error::new("the child of a cluster-scoped resource must name its namespace"));
        }

        let (kind, name) = (self.children(&identity.api_version, &identity.kind).await?, metadata.get("name")?);
        let mut existing = kind.get("cache")?.invoke("get", &[namespace.clone(), name.clone()])?;
        if existing.is_nullish() {
            existing = scoped(&kind.get("client")?, namespace)?.invoke("get", &[name, self.options.clone()])?.await?;
        }
        let operator = existing.at(&["metadata", "labels", LABEL])?.into_string();
        // Each would take it back from the other, without end.
        if let Some(other) = operator.as_ref().filter(|operator| **operator != self.name) {
            return Err(Error::new(format!("it exists already, and belongs to the operator {other:?}")));
        }
        match owners::controller_of(&existing)? {
            Some(controller) if controller == self.uid => {}
            None if existing.is_nullish() => {}
            None if operator.is_some() => self.confirm_owner().await?,
            _ => return Err(Error::new("it exists already, and does not belong to this resource")),
        }
        metadata.set("labels", metadata.get("labels")?.with([(LABEL, self.name.as_str().into())])?)?;
        Ok(child)
    }

    /// An orphan may come from a deletion that the cache has yet to see. Taken back, it would go with its owner.
    async fn confirm_owner(&self) -> Result<()> {
        let metadata = self.owner.get("metadata")?;
        let client = scoped(&self.live.get("client")?, metadata.get("namespace")?)?;
        let latest = client.invoke("get", &[metadata.get("name")?, self.options.clone()])?.await?;
        if latest.at(&["metadata", "uid"])?.as_str() != Some(&self.uid) || is_being_deleted(&latest)? {
            return Err(Error::new("it is an orphan, and this resource is being deleted"));
        }
        Ok(())
    }

    async fn record(&self, owner: Value, change: impl Fn(&BTreeSet<String>) -> BTreeSet<String>) -> Result<Value> {
        let edit = |owner: &Value| {
            let recorded = self.recorded_kinds(owner)?;
            let kinds = change(&recorded);
            if kinds == recorded {
                return Ok(None);
            }
            let text = Vec::from_iter(kinds).join(",");
            let annotations = Value::object([(self.kinds_key().as_str(), text.into())])?;
            Value::object([("metadata", Value::object([("annotations", annotations)])?)]).map(Some)
        };
        patch_latest(&self.live.get("client")?, "patchMerge", owner, &self.options, edit).await
    }

    /// Deletes the owner's children other than `applied`, and tells whether there were any. One that its cache has yet
    /// to see brings another pass.
    async fn prune(&self, applied: &HashSet<String>) -> Result<bool> {
        let mut found = false;
        for entry in self.recorded_kinds(&self.owner)? {
            let (api_version, kind) = entry.rsplit_once('/').unwrap_or_default();
            match self.children(api_version, kind).await {
                // Otherwise the kind is no longer served.
                Err(error) if error.status_code() != Some(404) => return Err(error),
                _ => {}
            }
        }
        for kind in self.live.invoke("knownChildren", &[])?.list("kinds")? {
            for child in kind.get("cache")?.invoke("ownedBy", slice::from_ref(&self.owner))?.list("children")? {
                let metadata = child.get("metadata")?;
                let (uid, version) = (metadata.get("uid")?, metadata.get("resourceVersion")?);
                let is_ours = owners::controller_of(&child)?.is_some_and(|controller| controller == self.uid);
                if !is_ours || applied.contains(uid.str("uid")?) || is_being_deleted(&child)? {
                    continue;
                }
                found = true;
                // A child that has changed since may have another owner. Its change brings another pass.
                let preconditions = Value::object([("uid", uid), ("resourceVersion", version)])?;
                let options = self
                    .options
                    .with([("preconditions", preconditions), ("propagationPolicy", "Background".into())])?;
                match kind.get("client")?.invoke("delete", &[child, options])?.await {
                    Err(error) if !matches!(error.status_code(), Some(404 | 409)) => return Err(error),
                    _ => {}
                }
            }
        }
        Ok(found)
    }
}
