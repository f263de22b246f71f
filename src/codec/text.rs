//! UTF-8 that arrives in chunks.

/// Decodes as `Buffer.toString()` would decode all chunks together: invalid bytes become U+FFFD.
#[derive(Default)]
pub struct TextBuffer {
    pub text: String,
    /// The first bytes of a character that the next chunk completes.
    unfinished: Vec<u8>,
}

impl TextBuffer {
    pub fn push(&mut self, chunk: &[u8]) {
        if self.unfinished.is_empty()
            && let Ok(text) = simdutf8::basic::from_utf8(chunk)
        {
            return self.text.push_str(text);
        }
        let mut bytes = std::mem::take(&mut self.unfinished);
        bytes.extend_from_slice(chunk);
        let mut pieces = bytes.utf8_chunks().peekable();
        while let Some(piece) = pieces.next() {
            self.text.push_str(piece.valid());
            if pieces.peek().is_none() {
                self.unfinished = piece.invalid().to_vec();
            } else {
                self.text.push(char::REPLACEMENT_CHARACTER);
            }
        }
    }

    /// Takes all the text. No more chunks follow.
    pub fn finish(&mut self) -> String {
        self.text.push_str(&String::from_utf8_lossy(&std::mem::take(&mut self.unfinished)));
        std::mem::take(&mut self.text)
    }
}
