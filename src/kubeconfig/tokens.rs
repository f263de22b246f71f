//! OIDC tokens in a kubeconfig file. A refresh token often works only once, so its successor must be saved
//! for kubectl and for the next start.

use std::{
    fs::{self, File},
    io::{self, Write},
    ops::Range,
    path::{Path, PathBuf},
    time::Duration,
};

use serde_json::Value;

use super::file;

/// Another writer holds the lock for a few milliseconds. After two seconds it has crashed.
const LOCK_ATTEMPTS: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(20);
/// Each edit that is tried costs a parse of the file.
const MAX_EDITS: usize = 32;

/// The `id-token` and `refresh-token` of a user.
#[derive(Clone, PartialEq)]
pub struct Tokens {
    pub id: Option<String>,
    pub refresh: Option<String>,
}

/// The tokens of `user` in the file now.
pub fn stored_tokens(path: &Path, user: &str) -> Option<Tokens> {
    let mut kubeconfig = file::parse(&read(path).ok()?, "").ok()?;
    let config = provider_config(&mut kubeconfig, user)?;
    let text = |field: &str| config[field].as_str().filter(|text| !text.is_empty()).map(str::to_owned);
    Some(Tokens { id: text("id-token"), refresh: text("refresh-token") })
}

/// Replaces the tokens of `user` in the file, under the lock that kubectl takes.
pub async fn store_tokens(path: &Path, user: &str, tokens: &Tokens) -> io::Result<()> {
    let lock = with_suffix(path, ".lock");
    for _ in 0..LOCK_ATTEMPTS {
        match File::create_new(&lock) {
            Ok(_) => {
                let outcome = read(path).and_then(|old| replace(path, &with_tokens(&old, user, tokens)?));
                return fs::remove_file(&lock).and(outcome);
            }
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => tokio::time::sleep(LOCK_PAUSE).await,
            Err(cause) => return Err(cause),
        }
    }
    Err(io::ErrorKind::TimedOut.into())
}

/// A kubeconfig that came from a pipe cannot be read a second time.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_file() { file::read(path) } else { Err(io::ErrorKind::NotFound.into()) }
}

fn provider_config<'a>(kubeconfig: &'a mut Value, user: &str) -> Option<&'a mut Value> {
    let entry = kubeconfig.get_mut("users")?.as_array_mut()?.iter_mut().find(|entry| entry["name"] == user)?;
    entry.pointer_mut("/user/auth-provider/config").filter(|config| config.is_object())
}

/// Edits the tokens in the text, which keeps all else. A file in which no edit is right is written anew.
fn with_tokens(old: &[u8], user: &str, tokens: &Tokens) -> io::Result<String> {
    let mut kubeconfig = file::parse(old, "").map_err(io::Error::other)?;
    let spent = provider_config(&mut kubeconfig, user).and_then(|config| config["refresh-token"].as_str());
    let spent = spent.unwrap_or_default().to_owned();
    let mut text = String::from_utf8(old.to_vec()).ok();
    for (field, token) in [("id-token", &tokens.id), ("refresh-token", &tokens.refresh)] {
        let Some(token) = token else { continue };
        let config = provider_config(&mut kubeconfig, user).ok_or(io::ErrorKind::NotFound)?;
        let previous = std::mem::replace(&mut config[field], token.as_str().into());
        text = text.and_then(|text| {
            let edits = edits(&text, field, previous.as_str().unwrap_or_default(), token, &spent);
            let edited = edits.into_iter().map(|(at, new)| [&text[..at.start], &new, &text[at.end..]].concat());
            edited.take(MAX_EDITS).find(|edited| file::parse(edited.as_bytes(), "").is_ok_and(|it| it == kubeconfig))
        });
    }
    text.map_or_else(|| serde_saphyr::to_string(&kubeconfig).map_err(io::Error::other), Ok)
}

/// The edits of `text` that might set `field` to `token`. Users may share tokens, so only parsing tells which does.
fn edits(text: &str, field: &str, previous: &str, token: &str, refresh_token: &str) -> Vec<(Range<usize>, String)> {
    let places = |part: &str| text.match_indices(part).map(|(at, part)| at..at + part.len()).collect::<Vec<_>>();
    if !previous.is_empty() {
        return places(previous).into_iter().map(|at| (at, token.to_owned())).collect();
    }
    let (quoted, line_break) = (Value::from(token), if text.contains("\r\n") { "\r\n" } else { "\n" });
    let mut edits = Vec::new();
    for blank in [r#"": """#, r#"":"""#, r#"": null"#, r#": """#, ": ''", ": null", ":"] {
        let key = if blank.starts_with('"') { format!("{field}\"") } else { field.to_owned() };
        edits.extend(places(&format!("{field}{blank}")).into_iter().map(|at| (at, format!("{key}: {quoted}"))));
    }
    // A new field goes before the refresh token: on a line of its own, or within braces.
    for Range { start, .. } in places("refresh-token") {
        let start = text[..start].strip_suffix(['"', '\'']).map_or(start, str::len);
        let indent = &text[text[..start].trim_end_matches(' ').len()..start];
        edits.push((start..start, format!("{field}: {quoted}{line_break}{indent}")));
        edits.push((start..start, format!("\"{field}\": {quoted}, ")));
    }
    let near = text.find(refresh_token).unwrap_or_default();
    edits.sort_by_key(|(at, _)| at.start.abs_diff(near));
    edits
}

/// Readers see the old file or the new one, and never a part.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    let metadata = fs::metadata(&path)?;
    if metadata.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = with_suffix(&path, &format!(".{:x}.tmp", fastrand::u64(..)));
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(&draft)?;
    let mut finish = || {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(&file, Some(metadata.uid()), Some(metadata.gid()))?;
        }
        file.set_permissions(metadata.permissions())?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    };
    finish().inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
