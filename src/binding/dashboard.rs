//! `ferrokube/dashboard`.

use crate::{
    dashboard::{self, PORTS},
    js::{Error, Module, Result, Value},
};

/// The longest name that Kubernetes allows.
const LONGEST_NAME: f64 = 253.0;

pub fn define(module: &mut Module) {
    module.function("addressKey", |ip: Value| Ok(dashboard::address_key(ip.as_str().unwrap_or_default())));
    module.function("takePort", take_port);
    module.function("randomName", random_name);
    module.function("labelsInChinese", labels_in_chinese);
    module
        .function("valueInChinese", |value, key: Value| Ok(value_in_chinese(value, key.as_str().unwrap_or_default())));
}

fn take_port(taken: Value) -> Result<u16> {
    // Ports that were read from a form or a label are text.
    let port = |port: &Value| port.as_number().map(|number| number as u16).or_else(|| port.as_str()?.parse().ok());
    let free = dashboard::free_port(&taken.list("hostPorts")?.iter().filter_map(port).collect()).ok_or_else(|| {
        Error::of_class("RangeError", format!("every port from {} to {} is in hostPorts", PORTS.start(), PORTS.end()))
    })?;
    taken.invoke("push", &[free.into()])?;
    Ok(free)
}

fn random_name(length: Value) -> Result<String> {
    let length = length.amount("len")?;
    if length > LONGEST_NAME || length.fract() != 0.0 {
        return Err(Error::of_class("RangeError", format!("len must be a whole number up to {LONGEST_NAME}")));
    }
    Ok(dashboard::random_name(length as usize))
}

fn value_in_chinese(value: Value, key: &str) -> Value {
    value.as_str().and_then(|text| dashboard::value_in_chinese(key, text)).map_or(value, Value::from)
}

fn labels_in_chinese(labels: Value) -> Result<Value> {
    let labels = labels.optional("labels", Value::record)?.map(|labels| labels.entries()).transpose()?;
    Value::object(
        labels
            .iter()
            .flatten()
            .map(|(key, value)| (dashboard::key_in_chinese(key).unwrap_or(key), value_in_chinese(value.clone(), key))),
    )
}
