//! The type generator, for `ferrokube types` and for the script that writes ts/generated.

use crate::js::{Error, Module, Result, Value};
use crate::manifest::read;
use crate::typegen::{self, Definitions};

pub fn define(module: &mut Module) {
    module.function("customResourceTypes", custom_resource_types);
    module.function("builtInTypes", built_in_types);
}

fn custom_resource_types(sources: Value, package: Value) -> Result<String> {
    let mut definitions = Definitions::default();
    for source in sources.list("sources")? {
        let name = source.get("name")?.string("name")?;
        let text = source.get("text")?.string("text")?;
        if source.get("isFromFolder")?.is_truthy() && !text.contains("CustomResourceDefinition") {
            continue;
        }
        for object in read::objects(&text).map_err(|error| Error::new(format!("{name}: {error}")))? {
            definitions.add(&object.value).map_err(|error| Error::new(format!("{name}: {}: {error}", object.place)))?;
        }
    }
    definitions.render(package.str("package")?).map_err(Error::new)
}

fn built_in_types(schemas: Value) -> Result<Value> {
    let modules = typegen::modules(schemas.str("schemas")?).map_err(Error::new)?;
    Value::object(modules.iter().map(|(path, source)| (path.as_str(), source.as_str().into())))
}
