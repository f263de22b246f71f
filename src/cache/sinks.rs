//! Packs what the decoders of [`crate::codec`] frame, in place of writing it to a tape.

use std::{mem, sync::Arc};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Packer, Record};
use crate::codec::{Error, ListSink, Sink};

/// A part of a list response.
pub enum Piece {
    Item(Arc<Record>),
    /// An object with the members before or after the items.
    Envelope(String),
}

pub struct PageSink {
    packer: Arc<Packer>,
    pieces: Vec<Piece>,
}

impl PageSink {
    pub fn new(packer: Arc<Packer>) -> Self {
        Self { packer, pieces: Vec::new() }
    }
}

impl Sink for PageSink {
    type Batch = Vec<Piece>;

    fn write(&mut self, text: &str) -> Result<(), Error> {
        serde_json::from_str::<&RawValue>(text)?;
        self.pieces.push(Piece::Envelope(text.to_owned()));
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    fn take_batch(&mut self) -> Vec<Piece> {
        mem::take(&mut self.pieces)
    }
}

impl ListSink for PageSink {
    fn write_first<'t>(&mut self, text: &'t str) -> Result<&'t str, Error> {
        let (record, rest) = self.packer.pack(text)?;
        self.pieces.push(Piece::Item(record));
        Ok(rest)
    }
}

/// A line of a watch.
pub enum Event {
    /// With the event's type.
    Object(&'static str, Arc<Record>),
    /// A bookmark, a failure or nonsense.
    Other(String),
}

pub struct EventSink {
    packer: Arc<Packer>,
    events: Vec<Event>,
}

impl EventSink {
    pub fn new(packer: Arc<Packer>) -> Self {
        Self { packer, events: Vec::new() }
    }
}

/// The type and object of a line that reports a change.
fn change_in(line: &str) -> Option<(&'static str, &str)> {
    #[derive(Deserialize)]
    struct Line<'t> {
        r#type: String,
        #[serde(borrow)]
        object: &'t RawValue,
    }
    let Line { r#type, object } = serde_json::from_str(line).ok()?;
    Some((["ADDED", "MODIFIED", "DELETED"].into_iter().find(|known| *known == r#type)?, object.get()))
}

impl Sink for EventSink {
    type Batch = Vec<Event>;

    fn write(&mut self, line: &str) -> Result<(), Error> {
        self.events.push(match change_in(line) {
            Some((event_type, object)) => Event::Object(event_type, self.packer.pack(object)?.0),
            None => Event::Other(serde_json::from_str::<&RawValue>(line)?.get().to_owned()),
        });
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    fn take_batch(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
    }
}
