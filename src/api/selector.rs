//! Label and field selectors.

use std::str::FromStr;

use super::Invalid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equal,
    NotEqual,
    In,
    NotIn,
    Exists,
    NotExists,
}

impl FromStr for Operator {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match text.to_ascii_lowercase().as_str() {
            "=" | "==" => Ok(Self::Equal),
            "!=" => Ok(Self::NotEqual),
            "in" => Ok(Self::In),
            "notin" => Ok(Self::NotIn),
            "exists" => Ok(Self::Exists),
            "notexists" | "doesnotexist" => Ok(Self::NotExists),
            _ => Err(Invalid(format!(
                "a selector's operator is =, ==, !=, in, notin, exists or notexists, got {text:?}"
            ))),
        }
    }
}

impl Operator {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::In => "in",
            Self::NotIn => "notin",
            Self::Exists => "exists",
            Self::NotExists => "notexists",
        }
    }
}

/// One condition of a selector.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub key: String,
    pub operator: Operator,
    pub values: Vec<String>,
}

impl Term {
    /// Whether the term holds for an object whose label of this key has `value`.
    pub fn accepts(&self, value: Option<&str>) -> bool {
        let is_listed = value.is_some_and(|value| self.values.iter().any(|listed| listed == value));
        match self.operator {
            Operator::Equal | Operator::In => is_listed,
            Operator::NotEqual | Operator::NotIn => !is_listed,
            Operator::Exists => value.is_some(),
            Operator::NotExists => value.is_none(),
        }
    }

    /// The term in the syntax of a label selector.
    pub fn to_label_text(&self) -> Result<String, Invalid> {
        let Self { key, operator, values } = self;
        if !is_label_key(key) {
            return Err(Invalid(format!("{key:?} is not a valid label key")));
        }
        if let Some(value) = values.iter().find(|value| !value.is_empty() && !is_label_name(value)) {
            return Err(Invalid(format!("{value:?} is not a valid value for the label {key:?}")));
        }
        match (operator, values.as_slice()) {
            (Operator::Exists, []) => Ok(key.clone()),
            (Operator::NotExists, []) => Ok(format!("!{key}")),
            (Operator::Equal | Operator::NotEqual, [value]) => Ok(format!("{key}{}{value}", operator.as_str())),
            (Operator::In | Operator::NotIn, _) => Ok(format!("{key} {} ({})", operator.as_str(), values.join(","))),
            _ => Err(Invalid(format!(
                "{:?} on the label {key:?} cannot take {} values",
                operator.as_str(),
                values.len()
            ))),
        }
    }

    /// The term in the syntax of a field selector.
    pub fn to_field_text(&self) -> Result<String, Invalid> {
        let Self { key, operator, values } = self;
        if key.is_empty() || key.contains(|character: char| character.is_whitespace() || ",=!\\".contains(character)) {
            return Err(Invalid(format!("{key:?} is not a valid field name")));
        }
        let (Operator::Equal | Operator::NotEqual, [value]) = (operator, values.as_slice()) else {
            return Err(Invalid(format!("the field {key:?} can only be compared to one value, with =, == or !=")));
        };
        let escaped = value.replace('\\', "\\\\").replace(',', "\\,").replace('=', "\\=");
        Ok(format!("{key}{}{escaped}", operator.as_str()))
    }
}

/// Reads a label selector whose terms are separated by `,` or `;`. The terms are not checked.
pub fn parse_labels(text: &str) -> Result<Vec<Term>, Invalid> {
    let mut in_set = false;
    let is_separator = |character| {
        in_set = character == '(' || (in_set && character != ')');
        !in_set && matches!(character, ',' | ';')
    };
    text.split(is_separator).map(str::trim).filter(|term| !term.is_empty()).map(parse_term).collect()
}

fn parse_term(text: &str) -> Result<Term, Invalid> {
    let term = |key: &str, operator, values: &[&str]| {
        let values = values.iter().map(|value| value.trim().to_owned()).collect();
        Ok(Term { key: key.trim().to_owned(), operator, values })
    };
    if let Some((head, set)) = text.strip_suffix(')').and_then(|open| open.split_once('('))
        && let Some((key, operator)) = head.trim_end().rsplit_once(char::is_whitespace)
    {
        return term(key, operator.parse()?, &set.split(',').collect::<Vec<_>>());
    }
    for operator in ["!=", "==", "="] {
        if let Some((key, value)) = text.split_once(operator) {
            return term(key, operator.parse()?, &[value]);
        }
    }
    match text.strip_prefix('!') {
        Some(key) => term(key, Operator::NotExists, &[]),
        None => term(text, Operator::Exists, &[]),
    }
}

fn is_word(text: &str, inner: impl Fn(u8) -> bool) -> bool {
    let is_end = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphanumeric);
    is_end(text.as_bytes().first()) && is_end(text.as_bytes().last()) && text.bytes().all(inner)
}

pub fn is_label_name(text: &str) -> bool {
    text.len() <= 63 && is_word(text, |byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}

fn is_label_key(text: &str) -> bool {
    let is_dns_label = |label| is_word(label, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    match text.split_once('/') {
        Some((prefix, name)) => prefix.len() <= 253 && prefix.split('.').all(is_dns_label) && is_label_name(name),
        None => is_label_name(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_operator_survives_parsing_and_printing() {
        let terms = parse_labels("a == 1; b!=2, example.com/c notin (x, y),!d;e,f=").unwrap();
        let texts: Vec<_> = terms.iter().map(|term| term.to_label_text().unwrap()).collect();
        assert_eq!(texts, ["a=1", "b!=2", "example.com/c notin (x,y)", "!d", "e", "f="]);
    }

    #[test]
    fn a_value_cannot_add_a_term() {
        let term = Term { key: "a".into(), operator: Operator::Equal, values: vec!["x,b=\\".into()] };
        assert!(term.to_label_text().is_err());
        assert_eq!(term.to_field_text().unwrap(), r"a=x\,b\=\\");
    }
}
