//! A store that a list-watch keeps equal to the server, and those who hear of its changes.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
    sync::Arc,
};

use super::{page, unpacker::Unpacker};
use crate::{
    binding::lists::{expect_full_list, items, next_token, page_url},
    cache::{Change, FieldPath, Packer, Record, Relist, Store},
    js::{Error, Pace, Result, Value, host},
    listwatch::Failure,
};

/// Rust code that hears of every change. It deals with its own errors.
pub type Subscriber = dyn Fn(&Mirror, &Change);

/// A JS function for each kind of change that has a listener.
#[derive(Clone, Default)]
struct Listeners {
    add: Option<Value>,
    update: Option<Value>,
    delete: Option<Value>,
    error: Option<Value>,
}

pub struct Mirror {
    pub packer: Arc<Packer>,
    pub store: RefCell<Store>,
    pub index_names: Vec<String>,
    page_size: Option<u32>,
    synced: Cell<bool>,
    /// The server has refused the list-watch, and accepted no watch since.
    pub refused: Cell<bool>,
    /// The `kind` and `apiVersion` of the items, if the list told.
    item_type: RefCell<Option<ItemType>>,
    unpacker: Cell<Option<Unpacker>>,
    /// Only set while the cache runs, since the collector cannot free a cycle through them.
    listeners: RefCell<Listeners>,
    subscribers: RefCell<Vec<Weak<Subscriber>>>,
    /// The changes of a list that have yet to be announced. A stop leaves them to the next start.
    unheard: RefCell<VecDeque<Change>>,
}

struct ItemType {
    kind: String,
    /// JSON members, each followed by a comma.
    members: String,
}

impl ItemType {
    fn of(list: &Value) -> Result<Option<Self>> {
        let (kind, version) = (list.get("kind")?, list.get("apiVersion")?);
        let kind = kind.as_str().and_then(|kind| kind.strip_suffix("List")).filter(|kind| !kind.is_empty());
        Ok(kind.zip(version.as_str()).map(|(kind, version)| {
            let [quoted_kind, version] = [kind, version].map(serde_json::Value::from);
            Self { kind: kind.to_owned(), members: format!("\"kind\":{quoted_kind},\"apiVersion\":{version},") }
        }))
    }
}

impl Mirror {
    pub fn new(index_names: Vec<String>, paths: Vec<FieldPath>, page_size: Option<u32>) -> Self {
        let (store, synced, refused, item_type, unpacker, listeners, subscribers, unheard) = Default::default();
        let packer = Arc::new(Packer::new(paths));
        Self {
            packer,
            store,
            index_names,
            page_size,
            synced,
            refused,
            item_type,
            unpacker,
            listeners,
            subscribers,
            unheard,
        }
    }

    pub fn of(state: &Value) -> Result<Rc<Self>> {
        state.downcast().ok_or_else(|| state.mismatch("this", "a Cache"))
    }

    /// Before the first list, an empty answer would pass for the truth.
    pub fn synced(state: &Value) -> Result<Rc<Self>> {
        let mirror = Self::of(state)?;
        if mirror.synced.get() { Ok(mirror) } else { Err(Error::new("the cache has not synced; await start() first")) }
    }

    pub fn holds_kind(&self, kind: &str) -> bool {
        self.item_type.borrow().as_ref().is_some_and(|item_type| item_type.kind == kind)
    }

    pub fn set_listeners(&self, listeners: &Value) -> Result<()> {
        let [add, update, delete, error] =
            ["add", "update", "delete", "error"].map(|name| listeners.field(name, Value::function));
        self.listeners.replace(Listeners { add: add?, update: update?, delete: delete?, error: error? });
        Ok(())
    }

    /// `subscriber` hears of changes for as long as it lives.
    pub fn subscribe(&self, subscriber: &Rc<Subscriber>) {
        let mut subscribers = self.subscribers.borrow_mut();
        subscribers.retain(|known| known.strong_count() > 0);
        subscribers.push(Rc::downgrade(subscriber));
    }

    /// A new JS object.
    pub fn read(&self, record: &Arc<Record>) -> Result<Value> {
        self.read_all([record].into_iter())?.get("0")
    }

    /// An array of new JS objects.
    pub fn read_all<'r>(&self, records: impl Iterator<Item = &'r Arc<Record>>) -> Result<Value> {
        // One that fails halfway is not put back.
        let mut unpacker = self.unpacker.take().map_or_else(Unpacker::new, Ok)?;
        let item_type = self.item_type.borrow();
        let members = item_type.as_ref().map_or("", |item_type| &item_type.members);
        for record in records {
            unpacker.push(&record.unpack(members).map_err(Error::new)?)?;
        }
        let objects = unpacker.take()?;
        self.unpacker.set(Some(unpacker));
        Ok(objects)
    }

    pub fn apply(&self, event_type: &str, record: Arc<Record>) {
        // A fake may never say that its watch is established.
        self.refused.set(false);
        let changes = self.store.borrow_mut().apply(record, event_type == "DELETED");
        for change in &changes {
            self.announce(change);
        }
    }

    /// Takes in an event that came as a JS object, from a fake or through a decorator.
    pub fn apply_js_event(&self, event: &Value) -> Result<()> {
        if let Some(event_type @ ("ADDED" | "MODIFIED" | "DELETED")) = event.get("type")?.as_str() {
            self.apply(event_type, self.pack(&event.get("object")?)?);
        }
        Ok(())
    }

    /// Takes in a list from a `listWatch` that is not ours.
    pub async fn replace_with_js_objects(&self, objects: &Value) -> Result<()> {
        let mut relist = Relist::default();
        self.gather(&mut relist, self.pack_all(objects).await?).await?;
        self.swap_in(relist).await
    }

    /// Lists `url` page by page through `get`, swaps the result in, and returns the last page.
    pub async fn list(&self, url: &str, get: impl AsyncFn(&str) -> Result<Value>) -> Result<Value> {
        let (mut relist, mut limit, mut token) = (Relist::default(), self.page_size, None::<String>);
        loop {
            let list = match get(&page_url(url, limit, token.as_deref())).await {
                // The pages took longer than the server keeps a version, and would again.
                Err(error) if token.is_some() && limit.is_some() && Failure::from(&error).is_version_lost() => {
                    (relist, limit, token) = Default::default();
                    continue;
                }
                answer => answer?,
            };
            let records = match page::take_records(&list) {
                Some(records) => records,
                None => self.pack_all(&items(&expect_full_list(list.clone(), url)?)?).await?,
            };
            self.gather(&mut relist, records).await?;
            token = next_token(&list, url, token.as_deref())?;
            if token.is_none() {
                self.item_type.replace(ItemType::of(&list)?);
                return self.swap_in(relist).await.map(|()| list);
            }
        }
    }

    fn pack(&self, object: &Value) -> Result<Arc<Record>> {
        let packed = self.packer.pack(&host::stringify(object)?.unwrap_or_default()).map(|(record, _)| record);
        packed.map_err(|_| Error::type_error("a cached object needs a metadata.name, and metadata of the API's types"))
    }

    async fn pack_all(&self, objects: &Value) -> Result<Vec<Arc<Record>>> {
        let (mut records, mut pace) = (Vec::new(), Pace::new());
        for object in objects.list("items")? {
            records.push(self.pack(&object)?);
            pace.breathe().await?;
        }
        Ok(records)
    }

    async fn gather(&self, relist: &mut Relist, records: Vec<Arc<Record>>) -> Result<()> {
        let mut pace = Pace::new();
        for record in records {
            relist.add(&self.store.borrow(), record);
            pace.breathe().await?;
        }
        Ok(())
    }

    async fn swap_in(&self, relist: Relist) -> Result<()> {
        let (changes, mut pace) = (relist.replace(&mut self.store.borrow_mut()), Pace::new());
        self.synced.set(true);
        self.unheard.borrow_mut().extend(changes);
        while let Some(change) = self.next_unheard() {
            self.announce(&change);
            pace.breathe().await?;
        }
        self.unheard.borrow_mut().shrink_to_fit();
        Ok(())
    }

    fn next_unheard(&self) -> Option<Change> {
        let is_running = self.listeners.borrow().error.is_some();
        if is_running { self.unheard.borrow_mut().pop_front() } else { None }
    }

    fn announce(&self, change: &Change) {
        // Either kind of listener may add or remove others, so nothing stays borrowed.
        let subscribers: Vec<_> = self.subscribers.borrow().iter().filter_map(Weak::upgrade).collect();
        for subscriber in subscribers {
            subscriber(self, change);
        }

        let Listeners { add, update, delete, error } = self.listeners.borrow().clone();
        let listener = match change {
            Change::Added(_) => add,
            Change::Updated { .. } => update,
            Change::Deleted(_) => delete,
        };
        let tell = |listener: Value| listener.call(&self.read_all(change.states())?.list("objects")?);
        if let (Some(Err(Error(thrown))), Some(on_error)) = (listener.map(tell), error) {
            let _ = on_error.call(&[thrown]);
        }
    }
}
