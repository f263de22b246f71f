//! Shows how an object would change, without the values of a Secret.

use std::time::Duration;

use serde_json::Value;
use similar::TextDiff;

use super::annotations::SYNC_SHA;

/// After this long the diff is finished in a way that is right, and may not be the shortest.
const SEARCH_TIME: Duration = Duration::from_millis(200);

/// What changes with every write, or is the server's own.
const BOOKKEEPING: [&str; 5] = ["managedFields", "resourceVersion", "generation", "uid", "creationTimestamp"];

/// kubectl's copy of a whole manifest.
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// The hunks of a unified diff, as YAML, between two states of an object, each given as JSON or absent. Empty if they
/// do not differ, and `None` if one is nested too deeply.
pub fn unified(live: Option<&str>, wanted: Option<&str>) -> Option<String> {
    let parse = |json: Option<&str>| serde_json::from_str::<Value>(json.unwrap_or("null")).ok();
    let (mut live, mut wanted) = (parse(live)?, parse(wanted)?);
    if [&live, &wanted].iter().any(|object| object["kind"] == "Secret") {
        hide_values(&mut live, &mut wanted);
    }
    let (live, wanted) = (render(live)?, render(wanted)?);
    Some(TextDiff::configure().timeout(SEARCH_TIME).diff_lines(&live, &wanted).unified_diff().to_string())
}

fn render(mut object: Value) -> Option<String> {
    let Some(fields) = object.as_object_mut() else { return Some(String::new()) };
    fields.remove("status");
    if let Some(metadata) = fields.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.retain(|key, value| {
            if let Some(annotations) = value.as_object_mut().filter(|_| key == "annotations") {
                annotations.retain(|key, _| key != SYNC_SHA && key != LAST_APPLIED);
                return !annotations.is_empty();
            }
            !BOOKKEEPING.contains(&key.as_str())
        });
    }
    object.sort_all_objects();
    serde_saphyr::to_string(&object).ok()
}

fn hide_values(live: &mut Value, wanted: &mut Value) {
    // Tools copy the data into annotations, so those are hidden too.
    for pointer in ["/data", "/stringData", "/metadata/annotations"] {
        let original = live.pointer(pointer).cloned().unwrap_or_default();
        for (object, compare) in [(&mut *live, false), (&mut *wanted, true)] {
            match object.pointer_mut(pointer) {
                Some(Value::Object(values)) => {
                    for (key, value) in values {
                        let changed = compare && original.get(key).is_some_and(|old| old != value);
                        *value = if changed { "(hidden, changed)" } else { "(hidden)" }.into();
                    }
                }
                Some(malformed) => *malformed = "(hidden)".into(),
                None => {}
            }
        }
    }
}
