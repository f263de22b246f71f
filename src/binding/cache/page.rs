//! A list whose items the native REST client has packed.
//!
//! To a decorator or spy it is an ordinary list: `items` are built when first touched, and from then on they count.

use std::{cell::Cell, rc::Rc, sync::Arc};

use super::Mirror;
use crate::{
    cache::{Piece, Record},
    js::{Callback, Error, Result, Value, host},
};

/// Emptied by whoever reads first. Left here, records would live until V8 happens to collect the list.
type Page = Cell<Option<Vec<Arc<Record>>>>;

/// The list for the `pieces` of a response.
pub fn build(mirror: Rc<Mirror>, pieces: Vec<Piece>) -> Result<Value> {
    let (list, mut records) = (Value::object([])?, Vec::new());
    for piece in pieces {
        match piece {
            Piece::Item(record) => records.push(record),
            Piece::Envelope(json) => {
                host::parse(json)?.entries()?.into_iter().try_for_each(|(name, value)| list.set(&name, value))?;
            }
        }
    }
    let page = Rc::new(Page::new(Some(records)));
    let items = Callback::new({
        let page = page.clone();
        move |_| {
            let records = page.take().ok_or_else(|| Error::new("a Cache has taken the items of this list"))?;
            mirror.read_all(records.iter())
        }
    });
    host::call("defineLazy", &[list.clone(), "items".into(), items.function()?])?;
    host::attach(&list, Rc::new((page, items)))?;
    Ok(list)
}

/// Takes the records of `list`, if [`build`] made it and nothing has touched its items.
pub fn take_records(list: &Value) -> Option<Vec<Arc<Record>>> {
    host::attached::<(Rc<Page>, Callback)>(list)?.0.take()
}
