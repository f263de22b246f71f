//! `Warning` headers, such as those about deprecated APIs.

use std::sync::{Mutex, PoisonError};

use hashbrown::HashSet;
use reqwest::header::{HeaderMap, WARNING};

/// Warnings may hold object names, so the memory of them is bounded. Past this, one may be reported again.
const MAX_REMEMBERED: usize = 1000;

/// The warnings that one client has reported.
#[derive(Default)]
pub struct Warnings(Mutex<HashSet<String>>);

impl Warnings {
    /// The texts in `headers` that were not seen before.
    pub fn new_in(&self, headers: &HeaderMap) -> Vec<String> {
        let values = headers.get_all(WARNING).into_iter();
        let texts = values.flat_map(|value| texts(&String::from_utf8_lossy(value.as_bytes())));
        texts.filter(|text| self.remember(text)).collect()
    }

    fn remember(&self, text: &str) -> bool {
        let mut seen = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.len() >= MAX_REMEMBERED && !seen.contains(text) {
            seen.clear();
        }
        seen.insert(text.to_owned())
    }
}

/// Reads `299 - "text", 299 - "more" "date"`. Kubernetes only sends code 299; other codes come from caches.
fn texts(header: &str) -> Vec<String> {
    let (mut texts, mut before) = (Vec::new(), String::new());
    let mut characters = header.chars();
    while let Some(character) = characters.next() {
        if character != '"' {
            before.push(character);
            continue;
        }
        let mut text = String::new();
        while let Some(quoted) = characters.next().filter(|&quoted| quoted != '"') {
            text.extend(if quoted == '\\' { characters.next() } else { Some(quoted) });
        }
        if before.trim_start_matches([',', ' ']).starts_with("299 ") {
            texts.push(text);
        }
        before.clear();
    }
    texts
}

#[cfg(test)]
#[test]
fn reads_joined_and_escaped_warnings() {
    assert_eq!(texts(r#"299 - "a \"b\", c" "a date", 110 cache "stale", 299 - "d""#), [r#"a "b", c"#, "d"]);
}
