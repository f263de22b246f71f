//! The body of a server-side apply.

use std::fmt::Write;

pub const CONTENT_TYPE: &str = "application/apply-patch+yaml";

/// The server reads the body as YAML, which refuses some characters that JSON leaves bare and takes others for line
/// breaks. Escaped, they mean the same in both.
pub fn from_json(json: String) -> String {
    let misread = |character| {
        matches!(character, '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    if !json.contains(misread) {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if misread(character) {
            let _ = write!(escaped, "\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
