//! A link's names and values, and the words for one that makes no sense.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};

use crate::app::Text;

struct Parameter {
    name: String,
    value: String,
    /// Mail programs and course platforms add to the part after `?`, so unknown names there are not our business.
    may_be_foreign: bool,
}

/// Those that have not been taken yet.
pub struct Parameters(Vec<Parameter>);

impl Parameters {
    pub fn new(query: &str, fragment: &str) -> Self {
        let all = [(query, true), (fragment, false)].into_iter().flat_map(|(text, may_be_foreign)| {
            let pairs = form_urlencoded::parse(text.as_bytes()).into_owned();
            pairs.map(move |(name, value)| Parameter { name, value, may_be_foreign })
        });
        Self(all.collect())
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        self.0.iter().any(|parameter| names.contains(&parameter.name.as_str()))
    }

    /// The last one of that name counts.
    pub fn text(&mut self, name: &str) -> Option<String> {
        self.0.extract_if(.., |parameter| parameter.name == name).last().map(|parameter| parameter.value.trim().into())
    }

    /// It is on if it is there, unless its value says no.
    pub fn flag(&mut self, name: &str) -> bool {
        self.text(name).is_some_and(|value| !matches!(value.as_str(), "0" | "false" | "no"))
    }

    /// The error of `parse` says what would have been right.
    pub fn parsed<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, Text>) -> Result<Option<T>, Text> {
        let Some(value) = self.text(name) else { return Ok(None) };
        let refusal = Text::new("link-bad-value").with("name", name).with("value", excerpt(&value));
        parse(&value).map(Some).map_err(|cause| refusal.with_text("cause", cause))
    }

    /// A variant of an enum, under the name that it is saved by.
    pub fn choice<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Text> {
        self.parsed(name, |value| {
            T::deserialize(StrDeserializer::new(&value.to_lowercase())).map_err(|Choices(all)| one_of(all))
        })
    }

    /// Refuses whatever has not been taken.
    pub fn finish(&self) -> Result<(), Text> {
        let left = self.0.iter().find(|parameter| !parameter.may_be_foreign);
        left.map_or(Ok(()), |left| Err(Text::new("link-unknown-name").with("name", excerpt(&left.name))))
    }
}

pub fn one_of(choices: &[&str]) -> Text {
    Text::new("link-one-of").with("choices", choices.join(", "))
}

/// Enough to know a value by, on one line.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 32;

    let start = text.chars().take(LENGTH).map(|c| if c.is_control() { ' ' } else { c });
    start.chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}

/// The error with which serde tells an enum's names.
#[derive(Debug, thiserror::Error)]
#[error("expected one of {0:?}")]
struct Choices(&'static [&'static str]);

impl de::Error for Choices {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}
