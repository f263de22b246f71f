//! Decodes a JSON body as it arrives. A list is split into its items, so that no step is long.

use super::{
    Batch, Error, ListSink, TextBuffer,
    members::array_member,
    skip_space,
    tape::{Writer, split_first},
};

/// Below this, too little repeats for a tape to beat `JSON.parse`. A list's `items` must begin within it.
const SMALL_BODY: usize = 16 << 10;
/// JSON per batch: well under a millisecond of the JS thread, and it fits the CPU's cache.
const BATCH_BYTES: usize = 256 << 10;

/// The last of a body.
pub enum Ending<B = Batch> {
    /// The whole of a small body, unchecked.
    Json(String),
    /// One document.
    Document(B),
    /// All batches together are: an object with the members up to `items`, each item, an object with the other members.
    List(B),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Undecided,
    Document,
    FirstItem,
    NextItem,
    AfterItems,
}

pub struct BodyDecoder<S = Writer> {
    state: State,
    buffer: TextBuffer,
    writer: S,
    /// How much to gather before the next try. It doubles while an item is incomplete, which keeps the work linear.
    wanted: usize,
    max_object_bytes: usize,
}

impl BodyDecoder {
    pub fn new(max_object_bytes: usize) -> Self {
        Self::with_sink(Writer::default(), max_object_bytes)
    }
}

impl<S: ListSink> BodyDecoder<S> {
    pub fn with_sink(writer: S, max_object_bytes: usize) -> Self {
        Self { state: State::Undecided, buffer: TextBuffer::default(), writer, wanted: SMALL_BODY, max_object_bytes }
    }

    pub fn push(&mut self, chunk: &[u8]) -> Result<Option<S::Batch>, Error> {
        self.buffer.push(chunk);
        if self.buffer.text.len() < self.wanted.min(self.max_object_bytes) {
            return Ok(None);
        }
        match self.advance() {
            // What looks malformed at the end of a chunk, such as "1e", may be fine. `finish` tells.
            Ok(()) | Err(Error::Truncated | Error::Malformed) => {}
            Err(error) => return Err(error),
        }
        if self.buffer.text.len() > self.max_object_bytes {
            return Err(Error::TooLarge(self.max_object_bytes));
        }
        self.wanted = BATCH_BYTES.max(self.buffer.text.len() * 2);
        Ok((!self.writer.is_empty()).then(|| self.writer.take_batch()))
    }

    pub fn finish(mut self) -> Result<Ending<S::Batch>, Error> {
        self.buffer.text = self.buffer.finish();
        if self.state == State::Undecided {
            return Ok(Ending::Json(self.buffer.text));
        }
        self.advance()?;
        if self.state == State::Document {
            self.writer.write(&self.buffer.text)?;
            return Ok(Ending::Document(self.writer.take_batch()));
        }
        let rest = skip_space(&self.buffer.text);
        let members = rest.strip_prefix(',').map(skip_space).filter(|members| !members.starts_with('}'));
        if members.is_none() && rest.starts_with('"') {
            return Err(Error::Malformed);
        }
        self.writer.write(&format!("{{{}", members.unwrap_or(rest)))?;
        Ok(Ending::List(self.writer.take_batch()))
    }

    /// Writes every item that is complete, and drops its text.
    fn advance(&mut self) -> Result<(), Error> {
        let mut text = std::mem::take(&mut self.buffer.text);
        let mut rest = text.as_str();
        let outcome = loop {
            match self.step(rest) {
                Ok(Some(after)) => rest = after,
                stopped => break stopped.map(drop),
            }
        };
        text.drain(..text.len() - rest.len());
        self.buffer.text = text;
        outcome
    }

    /// Consumes one part of `text` and returns the rest, or nothing when all else waits for the body's end.
    fn step<'t>(&mut self, text: &'t str) -> Result<Option<&'t str>, Error> {
        let rest = match self.state {
            State::Document | State::AfterItems => return Ok(None),
            State::Undecided => {
                let start = &text[..text.floor_char_boundary(SMALL_BODY)];
                let Some(items) = array_member(start, "items") else {
                    self.state = State::Document;
                    return Ok(None);
                };
                self.writer.write(&format!("{}0}}", &text[..items]))?;
                self.state = State::FirstItem;
                return Ok(Some(&text[items + 1..]));
            }
            State::FirstItem | State::NextItem => skip_space(text),
        };
        if let Some(after) = rest.strip_prefix(']') {
            self.state = State::AfterItems;
            return Ok(Some(after));
        }
        let item = match (self.state, rest.strip_prefix(',')) {
            _ if rest.is_empty() => return Err(Error::Truncated),
            (State::FirstItem, _) => rest,
            (_, Some(item)) => skip_space(item),
            (_, None) => return Err(Error::Malformed),
        };
        // A number is the one value that may go on in the next chunk although it looks complete.
        if item.starts_with(|first| matches!(first, '-' | '0'..='9')) && split_first(item)?.1.is_empty() {
            return Err(Error::Truncated);
        }
        let after = self.writer.write_first(item)?;
        if item.len() - after.len() > self.max_object_bytes {
            return Err(Error::TooLarge(self.max_object_bytes));
        }
        self.state = State::NextItem;
        Ok(Some(after))
    }
}
