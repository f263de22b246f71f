//! Keeps a [`Known`] in step with the JS objects that a consumer was given.

use std::cell::RefCell;

use crate::{
    js::{Pace, Result, Value},
    listwatch::{Identity, Known},
};

fn identity(object: &Value) -> Result<Identity> {
    let metadata = object.get("metadata")?;
    let text = |key| metadata.get(key).map(|value| value.into_string().unwrap_or_default());
    Ok(Identity { key: [text("namespace")?, text("name")?].join("/"), uid: text("uid")? })
}

/// Makes `list` what is known, after it has passed each object that is gone to `report`. One that is cut short leaves
/// the rest to the next.
pub async fn replace_known(known: &RefCell<Known<Value>>, list: &[Value], report: impl AsyncFn(Value)) -> Result<()> {
    let (mut listed, mut pace) = (Known::default(), Pace::for_items(list.len()));
    for object in list {
        listed.insert(identity(object)?, object.clone());
        pace.breathe().await?;
    }
    let gone = known.borrow().gone_from(&listed);
    let mut pace = Pace::for_items(gone.len());
    for key in gone {
        let Some(last_state) = known.borrow_mut().remove(&key) else { continue };
        report(last_state).await;
        pace.breathe().await?;
    }
    known.replace(listed);
    Ok(())
}

/// Notes a live event in `known`.
pub fn track(known: &RefCell<Known<Value>>, deleted: bool, object: &Value) -> Result<()> {
    let identity = identity(object)?;
    if deleted {
        known.borrow_mut().remove(&identity.key);
    } else {
        known.borrow_mut().insert(identity, object.clone());
    }
    Ok(())
}
