//! Writes JSON documents as a tape, which ts/bridge/tape.ts reads.
//!
//! A batch is 32-bit words: the index at which its new shapes begin, its documents, then those shapes. Each value is
//! a word with a [`Tag`] in its low bits and a payload above, followed by its parts.

use std::{fmt, mem, sync::LazyLock};

use memchr::memmem::Finder;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    Error, ListSink, MAX_DEPTH, Sink,
    strings::NewStrings,
    tables::{Keys, Role, Tables},
};

#[derive(Clone, Copy)]
enum Tag {
    /// Payload: a string's number.
    String,
    /// Payload: a shape's number. One value per key follows.
    Object,
    /// Payload: how many values follow.
    Array,
    /// Payload: the number itself.
    Integer,
    /// Payload: 0, 1 or 2 for `null`, `false` or `true`.
    Constant,
    /// Two words with an `f64` follow.
    Float,
    /// Payload: the number of a string for `JSON.parse`.
    Json,
    /// Payload: how many string numbers follow. Joined, they are the JSON of a `managedFields`.
    Deferred,
}

const TAG_BITS: u32 = 3;
/// Keeps every word a small integer in V8.
const MAX_INTEGER: u64 = (1 << 27) - 1;

pub struct Batch {
    /// The reader must forget its tables before it reads this batch.
    pub fresh_tables: bool,
    pub strings: NewStrings,
    pub words: Vec<u32>,
}

pub struct Writer {
    tables: Tables,
    fresh_tables: bool,
    words: Vec<u32>,
}

impl Default for Writer {
    fn default() -> Self {
        Self { tables: Tables::default(), fresh_tables: true, words: vec![0] }
    }
}

impl ListSink for Writer {
    fn write_first<'t>(&mut self, text: &'t str) -> Result<&'t str, Error> {
        let mark = self.words.len();
        let mut parser = serde_json::Deserializer::from_str(text);
        let Err(error) = (ValueWriter { writer: self, outer: Keys::NONE }).deserialize(&mut parser) else {
            return Ok(&text[parser.into_iter::<()>().byte_offset()..]);
        };
        self.words.truncate(mark);
        if error.is_eof() {
            return Err(Error::Truncated);
        }
        // serde_json refuses some JSON that JavaScript accepts: lone surrogates, 1e999, and over 128 levels.
        let (json, rest) = split_first(text)?;
        if depth(json) > MAX_DEPTH {
            return Err(Error::TooDeep);
        }
        self.json(json);
        Ok(rest)
    }
}

impl Sink for Writer {
    type Batch = Batch;

    fn write(&mut self, text: &str) -> Result<(), Error> {
        let mark = self.words.len();
        if super::skip_space(self.write_first(text)?).is_empty() {
            return Ok(());
        }
        self.words.truncate(mark);
        Err(Error::Malformed)
    }

    fn is_empty(&self) -> bool {
        self.words.len() == 1
    }

    fn take_batch(&mut self) -> Batch {
        let strings = mem::take(&mut self.tables.strings.new);
        let mut words = mem::replace(&mut self.words, vec![0]);
        words[0] = words.len() as u32;
        words.append(&mut self.tables.new_shapes);
        let batch = Batch { fresh_tables: mem::take(&mut self.fresh_tables), strings, words };
        if self.tables.is_full() {
            *self = Self::default();
        }
        batch
    }

    fn forget(&mut self) {
        *self = Self::default();
    }
}

impl Writer {
    fn word(&mut self, tag: Tag, payload: u32) {
        self.words.push(payload << TAG_BITS | tag as u32);
    }

    fn json(&mut self, text: &str) {
        let number = self.tables.strings.append(text);
        self.word(Tag::Json, number);
    }

    fn float(&mut self, number: f64) {
        let bytes = number.to_ne_bytes();
        self.word(Tag::Float, 0);
        self.words.extend(bytes.as_chunks().0.iter().copied().map(u32::from_ne_bytes));
    }

    /// Starts a value whose payload is only known at its end.
    fn open(&mut self, tag: Tag) -> usize {
        self.word(tag, 0);
        self.words.len() - 1
    }

    fn close(&mut self, opened: usize, payload: u32) {
        self.words[opened] |= payload << TAG_BITS;
    }

    /// Objects from one template differ here mostly in their timestamps, so the text between those is shared.
    fn defer(&mut self, json: &str) {
        const TIME_KEY: &str = "\"time\":\"";
        static TIMES: LazyLock<Finder> = LazyLock::new(|| Finder::new(TIME_KEY));
        if !json.starts_with('[') {
            return self.json(json);
        }
        let opened = self.open(Tag::Deferred);
        let mut rest = json;
        while let Some(found) = TIMES.find(rest.as_bytes()) {
            let (shared, after) = rest.split_at(found + TIME_KEY.len());
            let (time, after) = after.split_at(after.find('"').unwrap_or_default());
            self.words.extend([shared, time].map(|piece| self.tables.strings.share(piece).number));
            rest = after;
        }
        self.words.push(self.tables.strings.share(rest).number);
        self.close(opened, (self.words.len() - opened - 1) as u32);
    }
}

/// The value that `text` begins with, checked but not decoded, and the rest.
pub fn split_first(text: &str) -> Result<(&str, &str), Error> {
    let mut parser = serde_json::Deserializer::from_str(text);
    IgnoredAny::deserialize(&mut parser)?;
    let (json, rest) = text.split_at(parser.into_iter::<()>().byte_offset());
    Ok((super::skip_space(json), rest))
}

fn depth(valid_json: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0, 0, false);
    let mut bytes = valid_json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth -= 1,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

struct ValueWriter<'w> {
    writer: &'w mut Writer,
    /// The keys of the enclosing object, up to the one that this value stands under.
    outer: Keys,
}

impl<'de> DeserializeSeed<'de> for ValueWriter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueWriter<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.writer.word(Tag::Constant, 0);
        Ok(())
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.writer.word(Tag::Constant, 1 + u32::from(value));
        Ok(())
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        if number <= MAX_INTEGER {
            self.writer.word(Tag::Integer, number as u32);
        } else {
            self.writer.float(number as f64);
        }
        Ok(())
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.writer.float(number as f64);
        Ok(())
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.writer.float(number);
        Ok(())
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        let number = self.writer.tables.value(self.outer, text);
        self.writer.word(Tag::String, number);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        let Self { writer, outer } = self;
        let opened = writer.open(Tag::Array);
        let mut length = 0;
        while elements.next_element_seed(ValueWriter { writer, outer })?.is_some() {
            length += 1;
        }
        writer.close(opened, length);
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let Self { writer, outer } = self;
        let opened = writer.open(Tag::Object);
        let is_metadata = writer.tables.role(outer) == Role::Metadata;
        let mut keys = Keys::NONE;
        while let Some(extended) = members.next_key_seed(KeyReader { tables: &mut writer.tables, outer, keys })? {
            keys = extended;
            if is_metadata && writer.tables.role(keys) == Role::ManagedFields {
                writer.defer(members.next_value::<&RawValue>()?.get());
            } else {
                members.next_value_seed(ValueWriter { writer, outer: keys })?;
            }
        }
        let shape = writer.tables.shape(keys);
        writer.close(opened, shape);
        Ok(())
    }
}

struct KeyReader<'t> {
    tables: &'t mut Tables,
    outer: Keys,
    keys: Keys,
}

impl<'de> DeserializeSeed<'de> for KeyReader<'_> {
    type Value = Keys;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Keys, D::Error> {
        parser.deserialize_str(self)
    }
}

impl Visitor<'_> for KeyReader<'_> {
    type Value = Keys;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<Keys, E> {
        Ok(self.tables.extend(self.outer, self.keys, key))
    }
}
