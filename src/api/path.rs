//! Builds paths and queries in which a caller's text stays text.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Invalid;

/// RFC 3986 `pchar` stays as it is, so that names such as `system:node` look the same on the wire as in a mock.
const ESCAPED_IN_SEGMENT: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b':').remove(b'@');

/// The subresources that are an object's own state. Others, such as `exec` or `proxy`, do things.
const SUBRESOURCES: [&str; 6] = ["status", "scale", "finalize", "approval", "resize", "ephemeralcontainers"];

/// `text` as exactly one path segment. `what` names it in errors.
pub fn segment<'t>(what: &str, text: &'t str) -> Result<Cow<'t, str>, Invalid> {
    match text {
        "" => Err(Invalid(format!("{what} must not be empty"))),
        "." | ".." => Err(Invalid(format!("{what} must not be {text:?}"))),
        _ if text.contains('/') => Err(Invalid(format!("{what} must not contain \"/\", got {text:?}"))),
        _ => Ok(utf8_percent_encode(text, ESCAPED_IN_SEGMENT).into()),
    }
}

/// An object's name, which may be followed by one of its own subresources: `web` or `web/status`.
pub fn name<'t>(what: &str, text: &'t str) -> Result<Cow<'t, str>, Invalid> {
    match text.split_once('/') {
        None => segment(what, text),
        Some((name, subresource)) if SUBRESOURCES.contains(&subresource) => {
            Ok(format!("{}/{subresource}", segment(what, name)?).into())
        }
        Some(_) => {
            Err(Invalid(format!("{what} may only contain \"/\" before {}, got {text:?}", SUBRESOURCES.join(", "))))
        }
    }
}

/// The path of a group-version: `/api/v1` for `v1`, and `/apis/apps/v1` for `apps/v1`.
pub fn api_base(api_version: &str) -> Result<String, Invalid> {
    let base = || match api_version.split_once('/') {
        None => Ok(format!("/api/{}", segment("", api_version)?)),
        Some((group, version)) => Ok(format!("/apis/{}/{}", segment("", group)?, segment("", version)?)),
    };
    base().map_err(|_: Invalid| Invalid(format!("apiVersion must be like \"v1\" or \"apps/v1\", got {api_version:?}")))
}

/// Adds parameters to the query of `url`.
pub fn with_query<K: AsRef<str>, V: AsRef<str>>(url: &str, parameters: impl IntoIterator<Item = (K, V)>) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish();
    match (query.is_empty(), url.contains('?')) {
        (true, _) => url.to_owned(),
        (false, true) => format!("{url}&{query}"),
        (false, false) => format!("{url}?{query}"),
    }
}

/// The path and query of a REST client's `url` as they are sent: one leading slash and no doubled ones.
pub fn on_the_wire(url: &str) -> Result<String, Invalid> {
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    // A URL parser would drop or reinterpret these, and so address something else than the caller wrote.
    if url.contains(|character: char| character == '#' || character.is_ascii_control()) || path.contains('\\') {
        return Err(Invalid(format!("a URL must not contain \"#\", \"\\\" or control characters, got {path:?}")));
    }
    let mut wire = String::with_capacity(url.len() + 1);
    for segment in path.split('/').filter(|segment| !segment.is_empty()) {
        if matches!(&*percent_decode_str(segment).decode_utf8_lossy(), "." | "..") {
            return Err(Invalid(format!("a URL must not contain \".\" or \"..\" segments, got {path:?}")));
        }
        wire.extend(["/", segment]);
    }
    if wire.is_empty() || path.ends_with('/') {
        wire.push('/');
    }
    // The same parser trims trailing spaces.
    Ok((wire + query).replace(' ', "%20"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_its_segment() {
        for unsafe_name in ["", ".", "..", "../secrets/s", "a/exec", "/status", "../status", "a/status/"] {
            assert!(name("name", unsafe_name).is_err(), "{unsafe_name}");
        }
        assert_eq!(name("name", "?x#%2e é").unwrap(), "%3Fx%23%252e%20%C3%A9");
        assert_eq!(name("name", "system:a/status").unwrap(), "system:a/status");
    }

    #[test]
    fn doubled_slashes_collapse_in_the_path_only() {
        assert_eq!(on_the_wire("api/v1//nodes?a=//").unwrap(), "/api/v1/nodes?a=//");
        for url in ["/a/../b", "/a/%2E%2e/b", "/a\\b", "/a#b", "/a/.\t./b"] {
            assert!(on_the_wire(url).is_err(), "{url}");
        }
    }
}
