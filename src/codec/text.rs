//! UTF-8 that arrives in chunks.

use encoding_rs::{CoderResult, Decoder, UTF_8};

/// Room for a character that the previous chunk began.
const CARRIED_BYTES: usize = 8;

/// Decodes as `Buffer.toString()` would decode all chunks together: invalid bytes become U+FFFD.
pub struct TextBuffer {
    pub text: String,
    decoder: Decoder,
}

impl Default for TextBuffer {
    fn default() -> Self {
        Self { text: String::new(), decoder: UTF_8.new_decoder_without_bom_handling() }
    }
}

impl TextBuffer {
    pub fn push(&mut self, chunk: &[u8]) {
        self.decode(chunk, false);
    }

    /// Takes all the text. No more chunks follow.
    pub fn finish(&mut self) -> String {
        self.decode(&[], true);
        std::mem::take(self).text
    }

    fn decode(&mut self, mut bytes: &[u8], last: bool) {
        // The decoder touches all spare capacity of its output at each call, which in `text` may be megabytes.
        let mut piece = String::with_capacity(bytes.len() + CARRIED_BYTES);
        loop {
            let (outcome, read, _) = self.decoder.decode_to_string(bytes, &mut piece, last);
            self.text.push_str(&piece);
            if outcome == CoderResult::InputEmpty {
                return;
            }
            bytes = &bytes[read..];
            piece.clear();
        }
    }
}
