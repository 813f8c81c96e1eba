//! Saying what is wrong with rules, and where it was written.

use std::fmt;

use serde_json::Value;

use super::layer::Layer;
use super::tree::find;
use crate::engine::sorting::Sorting;
use crate::engine::text::{clip, count, excerpt};

/// Problems past this many are only counted.
const SHOWN: usize = 100;

/// All that is wrong with some rules. It prints each problem with its file, line and value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError {
    shown: Vec<String>,
    total: usize,
}

impl std::error::Error for RulesError {}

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

impl fmt::Display for RulesError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.about("the rules have"))
    }
}

/// A message, and the whole dotted keys that may have caused it.
pub struct Problem {
    pub keys: Vec<String>,
    pub message: String,
}

impl Problem {
    pub fn at(key: &str, message: impl Into<String>) -> Self {
        Self { keys: vec![key.to_owned()], message: message.into() }
    }
}

/// Gathers the problems of one load.
pub struct Problems<'a> {
    layers: &'a [Layer],
    /// Each with its layer and line, to sort by.
    shown: Vec<((usize, Option<usize>), String)>,
    /// The keys of the first problems that were added.
    causes: Vec<Vec<String>>,
    total: usize,
}

impl<'a> Problems<'a> {
    /// Starts with what the layers could not read.
    pub fn new(layers: &'a [Layer]) -> Self {
        let mut problems = Self { layers, shown: Vec::new(), causes: Vec::new(), total: 0 };
        for (index, layer) in layers.iter().enumerate() {
            for (line, message) in layer.unreadable() {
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
            find(layer.tree(), key).is_some_and(|value| layer.is_stored() || *value != false)
        })
    }

    pub fn causes(&self) -> &[Vec<String>] {
        &self.causes
    }

    pub fn add(&mut self, problem: Problem) {
        if self.causes.len() < SHOWN {
            self.causes.push(problem.keys.clone());
        }
        if self.is_full() {
            self.total += 1;
            return;
        }
        let Some((index, key, value)) = self.origin(&problem.keys) else {
            let key = problem.keys.first().map_or("the rules", String::as_str);
            self.shown
                .push(((usize::MAX, None), format!("{}\n  {}", clip(key, 120), problem.message)));
            self.total += 1;
            return;
        };
        let line = self.layers[index].line_of(key);
        // What the parser salvaged from a broken line is not worth a second message.
        if self.layers[index]
            .unreadable()
            .iter()
            .any(|(broken, _)| line.is_some() && *broken == line)
        {
            return;
        }
        let written = match value {
            Value::Object(_) => format!("[{}]", clip(key, 120)),
            Value::String(text) => format!("{} = \"{}\"", clip(key, 120), excerpt(text)),
            other => format!("{} = {}", clip(key, 120), excerpt(&other.to_string())),
        };
        let is_setting = self.layers[index].is_setting();
        self.show(index, line, Some(written).filter(|_| !is_setting), &problem.message);
    }

    /// The last layer that wrote one of the keys, or failing that the table nearest around one.
    fn origin<'k>(&self, keys: &'k [String]) -> Option<(usize, &'k str, &'a Value)> {
        let mut keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        while !keys.is_empty() {
            for (index, layer) in self.layers.iter().enumerate().rev() {
                let written =
                    keys.iter().find_map(|&key| Some((index, key, find(layer.tree(), key)?)));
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
            let name = self.layers[layer].name();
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
