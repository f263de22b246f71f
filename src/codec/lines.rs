//! Decodes a watch: one JSON document a line.

use super::{Error, Sink, TextBuffer, skip_space};

pub struct LineDecoder<S> {
    buffer: TextBuffer,
    writer: S,
    max_line_bytes: usize,
}

impl<S: Sink> LineDecoder<S> {
    pub fn new(writer: S, max_line_bytes: usize) -> Self {
        Self { buffer: TextBuffer::default(), writer, max_line_bytes }
    }

    /// Writes the lines that `chunk` completes. After an error, the next batch holds the lines before the bad one.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), Error> {
        let searched = self.buffer.text.len();
        self.buffer.push(chunk);
        let text = &mut self.buffer.text;
        let mut start = 0;
        for newline in memchr::memchr_iter(b'\n', &text.as_bytes()[searched..]) {
            let line = skip_space(&text[start..searched + newline]);
            if line.len() > self.max_line_bytes {
                return Err(Error::TooLarge(self.max_line_bytes));
            }
            if !line.is_empty() {
                // The line is all there, so one that stops short is malformed, not cut off.
                self.writer
                    .write(line)
                    .map_err(|error| if error == Error::Truncated { Error::Malformed } else { error })?;
            }
            start = searched + newline + 1;
        }
        text.drain(..start);
        if text.len() > self.max_line_bytes { Err(Error::TooLarge(self.max_line_bytes)) } else { Ok(()) }
    }

    /// Writes a last line that has no line end.
    pub fn finish(&mut self) -> Result<(), Error> {
        let line = self.buffer.finish();
        if skip_space(&line).is_empty() { Ok(()) } else { self.writer.write(&line) }
    }

    pub fn take_batch(&mut self) -> Option<S::Batch> {
        (!self.writer.is_empty()).then(|| self.writer.take_batch())
    }

    /// Frees what earlier lines left behind, and returns an empty batch that makes the reader do the same.
    /// Every written line must have been taken.
    pub fn forget(&mut self) -> S::Batch {
        self.buffer.text.shrink_to_fit();
        self.writer.forget();
        self.writer.take_batch()
    }
}
