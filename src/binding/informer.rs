//! `Informer`: keeps a caller's store equal to the server, through any client's `listWatch`.

use std::{cell::RefCell, rc::Rc, slice};

use super::{
    list_watch::known::{replace_known, track},
    session::{Session, cancellable},
};
use crate::{
    js::{Module, Result, Value, host},
    listwatch::Known,
};

/// Holds no more than the objects, so the collector frees it with the informer that owns it.
type State = RefCell<Known<Value>>;

pub fn define(module: &mut Module) {
    module.function("create", || Value::external(Rc::<State>::default()));
    module.function("onEvent", on_event);
    module.task("onResync", on_resync);
}

fn known(state: &Value) -> Result<Rc<State>> {
    state.downcast().ok_or_else(|| state.mismatch("state", "an informer's"))
}

fn on_event(state: Value, store: Value, event: Value) -> Result<Value> {
    let deleted = match event.get("type")?.as_str() {
        Some("ADDED" | "MODIFIED") => false,
        Some("DELETED") => true,
        _ => return Ok(Value::Undefined),
    };
    let object = event.get("object")?;
    track(&*known(&state)?, deleted, &object)?;
    store.invoke(if deleted { "pull" } else { "store" }, &[object])
}

async fn on_resync(state: Value, store: Value, objects: Value) -> Result<()> {
    let list = objects.list("objects")?;
    host::debug("informer", || format!("listed {} objects", list.len()));
    let known = known(&state)?;
    // As with a live delete, a listener that throws must not keep the others from hearing theirs.
    let pull = async |gone| drop(async { store.invoke("pull", &[gone])?.await }.await);
    let work = async {
        replace_known(&known, &list, pull).await?;
        store.invoke("sync", slice::from_ref(&objects))?.await.map(drop)
    };
    cancellable(&Value::Undefined, Session::carried_by([&objects]).as_deref(), work).await
}
