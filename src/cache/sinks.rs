//! Packs what the decoders of [`crate::codec`] frame, in place of writing it to a tape.

use std::{mem, sync::Arc};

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
    /// The JSON of anything else, such as a bookmark or a failure, for the ordinary path through JavaScript.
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

    /// Reads a change in one pass, if it is laid out as the API server does it.
    fn change_in(&self, line: &str) -> Option<Event> {
        let (event_type, rest) = line.strip_prefix(r#"{"type":""#)?.split_once('"')?;
        let event_type = ["ADDED", "MODIFIED", "DELETED"].into_iter().find(|known| *known == event_type)?;
        let (record, rest) = self.packer.pack(rest.strip_prefix(r#","object":"#)?).ok()?;
        (rest == "}").then_some(Event::Object(event_type, record))
    }
}

impl Sink for EventSink {
    type Batch = Vec<Event>;

    fn write(&mut self, line: &str) -> Result<(), Error> {
        self.events.push(match self.change_in(line) {
            Some(change) => change,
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
