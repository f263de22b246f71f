//! The named schemas of an API server's `OpenAPI` documents, as one module for each group-version.

use std::collections::{BTreeMap, BTreeSet};

use super::render::{Dialect, declaration, pascal_case};
use super::schema::Schema;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the schemas are malformed: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("the schema name {0} does not end in group.version.Name")]
    Name(String),
}

#[derive(Default)]
struct Module<'a> {
    path: (&'a str, &'a str),
    imports: BTreeSet<String>,
    declarations: Vec<String>,
}

impl Dialect for Module<'_> {
    // A newer server may send values that this one does not know.
    const OPEN_ENUMS: bool = true;

    fn resolve(&mut self, reference: &str) -> String {
        match split(reference) {
            Some((path, name)) if path == self.path => name.to_owned(),
            Some(((group, version), name)) => {
                let alias = format!("{group}{}", pascal_case(version));
                self.imports.insert(format!("import type * as {alias} from \"../{group}/{version}\";\n"));
                format!("{alias}.{name}")
            }
            None => "unknown".into(),
        }
    }
}

/// `io.k8s.api.apps.v1.Deployment` is `Deployment` in `apps`, `v1`.
fn split(schema_name: &str) -> Option<((&str, &str), &str)> {
    let mut parts = schema_name.rsplit(['.', '/']);
    let (name, version, group) = (parts.next()?, parts.next()?, parts.next()?);
    Some(((group, version), name))
}

/// Turns the JSON of `components.schemas` into source text by module path, such as `apps/v1`.
pub fn modules(schemas: &str) -> Result<BTreeMap<String, String>, Error> {
    let schemas: BTreeMap<String, Schema> = serde_json::from_str(schemas)?;
    let mut modules = BTreeMap::new();
    for (schema_name, schema) in &schemas {
        let (path, name) = split(schema_name).ok_or_else(|| Error::Name(schema_name.clone()))?;
        let module = modules.entry(path).or_insert_with(|| Module { path, ..Module::default() });
        let text = declaration(name, schema, module);
        module.declarations.push(format!("/** `{schema_name}` in the Kubernetes API. */\n{text}"));
    }
    let sources = modules.into_iter().map(|((group, version), module)| {
        let imports: String = module.imports.into_iter().collect();
        (format!("{group}/{version}"), format!("{imports}\n{}", module.declarations.join("\n")))
    });
    Ok(sources.collect())
}
