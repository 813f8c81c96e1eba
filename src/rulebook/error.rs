//! Saying what is wrong with rules, and where it was written.

use serde_json::Value;

use super::layer::{Layer, Source};
use super::tree::find;
use crate::engine::sorting::Sorting;
use crate::engine::text::{clip, count, excerpt};

/// Problems past this many are only counted.
const SHOWN: usize = 100;

/// All that is wrong with some rules. It prints each problem with its file, line and value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.about("the rules have"))]
pub struct RulesError {
    shown: Vec<String>,
    total: usize,
}

impl RulesError {
    /// The problems, after an opening such as "the rules have".
    pub(super) fn about(&self, opening: &str) -> String {
        let mut heading = format!("{opening} {}", count(self.total as u64, "problem"));
        if self.total > self.shown.len() {
            heading += &format!("; here are the first {}", self.shown.len());
        }
        self.shown.iter().fold(heading, |text, problem| text + "\n\n" + problem)
    }
}

/// Gathers the problems of one load.
pub struct Problems<'a> {
    layers: &'a [Layer],
    /// Each with its layer and line, to sort by.
    shown: Vec<((usize, Option<usize>), String)>,
    /// The keys of the first problems that were added.
    pub causes: Vec<Vec<String>>,
    total: usize,
}

impl<'a> Problems<'a> {
    /// Starts with what the layers could not read.
    pub fn new(layers: &'a [Layer]) -> Self {
        let mut problems = Self { layers, shown: Vec::new(), causes: Vec::new(), total: 0 };
        for (index, layer) in layers.iter().enumerate() {
            for (line, message) in &layer.unreadable {
                let written = line.map(|line| clip(layer.line(line).trim(), 100));
                problems.show(index, *line, written, message);
            }
        }
        problems
    }

    /// Whether more problems would only be counted, so that their wording does not matter.
    pub fn is_full(&self) -> bool {
        self.shown.len() >= SHOWN
    }

    /// Whether some layer gives the key a value, which a later one may then remove. What stored
    /// rules remove was there when they were stored.
    pub fn was_added(&self, key: &str) -> bool {
        self.layers.iter().any(|layer| {
            find(&layer.tree, key)
                .is_some_and(|value| layer.source == Source::Stored || *value != false)
        })
    }

    pub fn at(&mut self, key: &str, message: impl AsRef<str>) {
        self.among(vec![key.to_owned()], message.as_ref());
    }

    /// A problem that any of these whole dotted keys may have caused.
    pub fn among(&mut self, keys: Vec<String>, message: &str) {
        if self.causes.len() < SHOWN {
            self.causes.push(keys.clone());
        }
        if self.is_full() {
            self.total += 1;
            return;
        }
        let Some((index, key, value)) = self.origin(&keys) else {
            let key = keys.first().map_or("the rules", String::as_str);
            self.shown.push(((usize::MAX, None), format!("{}\n  {message}", clip(key, 120))));
            self.total += 1;
            return;
        };
        let layer = &self.layers[index];
        let line = layer.line_of(key);
        // What the parser salvaged from a broken line is not worth a second message.
        if line.is_some() && layer.unreadable.iter().any(|(broken, _)| *broken == line) {
            return;
        }
        let written = match value {
            Value::Object(_) => format!("[{}]", clip(key, 120)),
            Value::String(text) => format!("{} = \"{}\"", clip(key, 120), excerpt(text)),
            other => format!("{} = {}", clip(key, 120), excerpt(&other.to_string())),
        };
        self.show(index, line, Some(written).filter(|_| layer.source != Source::Setting), message);
    }

    /// The last layer that wrote one of the keys, or failing that the table nearest around one.
    fn origin<'k>(&self, keys: &'k [String]) -> Option<(usize, &'k str, &'a Value)> {
        let mut keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        while !keys.is_empty() {
            for (index, layer) in self.layers.iter().enumerate().rev() {
                let written =
                    keys.iter().find_map(|&key| Some((index, key, find(&layer.tree, key)?)));
                if written.is_some() {
                    return written;
                }
            }
            keys = keys.iter().filter_map(|key| Some(key.rsplit_once('.')?.0)).collect();
        }
        None
    }

    fn show(&mut self, layer: usize, line: Option<usize>, written: Option<String>, message: &str) {
        self.total += 1;
        if !self.is_full() {
            let name = &self.layers[layer].name;
            let at = line.map(|line| format!(":{line}")).unwrap_or_default();
            let written = written.map(|written| format!(": {written}")).unwrap_or_default();
            self.shown.push(((layer, line), format!("{name}{at}{written}\n  {message}")));
        }
    }

    /// The value, if nothing was wrong.
    pub fn or<T>(mut self, value: T) -> Result<T, RulesError> {
        if self.total == 0 {
            return Ok(value);
        }
        self.shown.order_by(|(place, _)| *place);
        Err(RulesError {
            shown: self.shown.into_iter().map(|(_, text)| text).collect(),
            total: self.total,
        })
    }
}
