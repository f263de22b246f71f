//! The logic of `ferrokube/dashboard`.

use std::{net::IpAddr, ops::RangeInclusive};

use hashbrown::HashSet;

/// The default range of node ports.
pub const PORTS: RangeInclusive<u16> = 30_000..=32_767;

/// A label's key, its display text, and that of its values.
type Label = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const YES_OR_NO: &[(&str, &str)] = &[("true", "是"), ("false", "否")];
const LABELS: [Label; 4] = [
    ("style", "类型", &[("dashboard", "仪表盘")]),
    ("status", "状态", &[("created", "已创建")]),
    ("isExtract", "是否抽取", YES_OR_NO),
    ("isTarget", "是否目标", YES_OR_NO),
];

/// Text that sorts as the addresses do, by code unit and in any locale, since it is digits only.
pub fn address_key(address: &str) -> String {
    match address.trim().parse() {
        Ok(IpAddr::V4(address)) => format!("4{:010}", address.to_bits()),
        Ok(IpAddr::V6(address)) => format!("6{:039}", address.to_bits()),
        Err(_) => "9".repeat(40),
    }
}

pub fn free_port(taken: &HashSet<u16>) -> Option<u16> {
    fastrand::choice(PORTS.filter(|port| !taken.contains(port)).collect::<Vec<_>>())
}

/// Starts with a letter, as the name of a Service must.
pub fn random_name(length: usize) -> String {
    let character = |at| if at == 0 { fastrand::lowercase() } else { fastrand::digit(36) };
    (0..length).map(character).collect()
}

pub fn key_in_chinese(key: &str) -> Option<&'static str> {
    LABELS.iter().find(|(known, ..)| *known == key).map(|(_, text, _)| *text)
}

pub fn value_in_chinese(key: &str, value: &str) -> Option<&'static str> {
    let (.., values) = LABELS.iter().find(|(known, ..)| *known == key)?;
    values.iter().find(|(known, _)| *known == value).map(|(_, text)| *text)
}
