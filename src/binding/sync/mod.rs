//! `ferrokube/sync`.

mod run;
mod specs;

use crate::{
    js::{Error, Module, Result, Value},
    sync::{
        Refusal,
        history::{Checkout, Scope},
    },
};

const REFUSED: &str = "ERR_SYNC_REFUSED";

pub fn define(module: &mut Module) {
    module.function("calculateChanges", specs::calculate_changes);
    module.function("filterIgnored", specs::filter_ignored);
    module.function("hasAnnotation", specs::has_annotation);
    module.task("changeResource", change_resource);
    module.task("syncRepository", sync_repository);
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal).with("code", REFUSED)
    }
}

async fn sync_repository(project: Value, options: Value, context: Value) -> Result<Value> {
    let to = options.record("options")?.get("to")?.string("to")?;
    let scope = Scope::Range { from: options.field("from", Value::string)?, to };
    run::run(checkout(&project, &context)?, scope, &options, &context).await
}

async fn change_resource(project: Value, change: Value, options: Value, context: Value) -> Result<()> {
    let path = change.record("change")?.get("path")?.string("path")?;
    let scope = Scope::File {
        path: path.trim_start_matches("./").replace(std::path::MAIN_SEPARATOR, "/"),
        sha: change.get("sha")?.string("sha")?,
        deleted: specs::is_delete(&change.get("change")?)?,
    };
    options.optional("options", Value::record)?;
    run::run(checkout(&project, &context)?, scope, &options, &context).await.map(drop)
}

fn checkout(project: &Value, context: &Value) -> Result<Checkout> {
    let variables = context.get("env")?.entries()?.into_iter();
    Ok(Checkout {
        folder: project.get("baseDir")?.string("project.baseDir")?.into(),
        environment: variables.filter_map(|(name, value)| Some((name, value.into_string()?))).collect(),
    })
}
