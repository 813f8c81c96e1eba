//! One thing laid over the rules, a file or a `--set`, and where in it each value was written.

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::release;
use super::slips;
use super::tree::{Tree, find, overlay};
use crate::engine::text::{clip, decode, excerpt};

/// The most bytes in a rules file.
pub const RULES_FILE_LIMIT: usize = 4 << 20;
/// How the name of a setting begins.
pub(super) const SETTING: &str = "--set ";
/// No rule lies deeper than this.
const DEPTH_LIMIT: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub(super) name: String,
    pub(super) source: Source,
    /// A file's text; a setting has none.
    pub(super) text: String,
    line_starts: Vec<usize>,
    pub(super) tree: Tree,
    places: Places,
    /// What could not be read, with its line if it has one.
    pub(super) unreadable: Vec<(Option<usize>, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Source {
    #[default]
    File,
    Setting,
    Stored,
}

/// Where a key starts in the text, and the same for all that is below it.
#[derive(Clone, Debug, Default)]
struct Places {
    offset: usize,
    below: Vec<(String, Places)>,
}

impl Places {
    fn offset_of(&self, key: &str) -> Option<usize> {
        let (step, rest) =
            key.split_once('.').map_or((key, None), |(step, rest)| (step, Some(rest)));
        // Tables whose names differ only in letter case are one table.
        let mut named = self.below.iter().rev().filter(|(name, _)| name == step);
        named.find_map(|(_, place)| rest.map_or(Some(place.offset), |rest| place.offset_of(rest)))
    }
}

impl Layer {
    /// A rules file, with the name to call it by.
    pub fn file(name: &str, bytes: &[u8]) -> Self {
        let mut layer = Self { name: clip(name, 200), ..Self::default() };
        if bytes.len() > RULES_FILE_LIMIT {
            return layer.refused("a rules file is at most 4 MiB".into());
        }
        let text = match decode(bytes) {
            Ok(text) => text.into_owned(),
            Err(error) => return layer.refused(error.to_string()),
        };
        layer.line_starts.push(0);
        layer.line_starts.extend(text.match_indices('\n').map(|(at, _)| at + 1));
        let errors: Vec<(Option<usize>, String)> = layer.read(&text);
        layer.text = text;
        for (offset, message) in errors {
            let line = offset.map(|offset| layer.line_at(offset));
            if layer.unreadable.iter().all(|(other, _)| *other != line) {
                let cause = line.and_then(|line| slips::in_line(layer.line(line)));
                layer.unreadable.push((line, cause.unwrap_or(message)));
            }
        }
        layer
    }

    /// A `--set KEY=VALUE`. A value that is not TOML is taken as text.
    pub fn setting(setting: &str) -> Self {
        let name = format!("{SETTING}{}", clip(setting, 100));
        let mut layer = Self { name, source: Source::Setting, ..Self::default() };
        let Some((key, value)) = setting.split_once('=') else {
            return layer.refused("write it as KEY=VALUE, like duel.player.health=40".into());
        };
        let steps: Vec<String> = key.split('.').map(|step| step.trim().to_lowercase()).collect();
        if steps.len() > DEPTH_LIMIT || steps.iter().any(String::is_empty) {
            return layer
                .refused(format!("\"{}\" is not a key like duel.player.health", excerpt(key)));
        }
        let parsed = DeValue::parse(value.trim()).ok();
        let mut repeats: Vec<(Option<usize>, String)> = Vec::new();
        let parsed = parsed
            .and_then(|value| plain(value.get_ref(), &mut Places::default(), &mut repeats, 0));
        if let Some((_, message)) = repeats.pop() {
            return layer.refused(message);
        }
        let value = parsed.unwrap_or_else(|| value.trim().into());
        let nest = |inner: Value, step: String| Value::Object(Tree::from_iter([(step, inner)]));
        if let Value::Object(tree) = steps.into_iter().rev().fold(value, nest) {
            layer.tree = tree;
        }
        layer
    }

    /// Rules that a save or a recording holds.
    pub(super) fn stored(section: &str, rules: &Tree) -> Self {
        let tree = Tree::from_iter([(section.to_owned(), rules.clone().into())]);
        Self { name: "stored rules".into(), source: Source::Stored, tree, ..Self::default() }
    }

    fn refused(mut self, message: String) -> Self {
        self.unreadable.push((None, message));
        self
    }

    /// Keeps all of the text that can be read, and gives the first errors with their offsets.
    fn read(&mut self, text: &str) -> Vec<(Option<usize>, String)> {
        // Going on after an error costs memory for each one, so only a small file gets that.
        let (table, errors) = match DeTable::parse(text) {
            Ok(table) => (table.into_inner(), Vec::new()),
            Err(error) if text.len() > 256 << 10 => (DeTable::new(), vec![error]),
            Err(_) => {
                let (table, errors) = DeTable::parse_recoverable(text);
                (table.into_inner(), errors)
            }
        };
        let mut found: Vec<(Option<usize>, String)> = Vec::new();
        match plain(&DeValue::Table(table), &mut self.places, &mut found, 0) {
            Some(Value::Object(tree)) => self.tree = tree,
            _ => found.push((None, format!("it nests more than {DEPTH_LIMIT} deep"))),
        }
        found.extend(errors.iter().take(200).map(|error| {
            let message = match error.message() {
                deep if deep.contains("recurs") => "it nests too deep".to_owned(),
                other => format!("this is not TOML: {}", clip(other, 200)),
            };
            (error.span().map(|span| span.start), message)
        }));
        found
    }

    pub(super) fn touches(&self, section: &str) -> bool {
        self.tree.contains_key(section)
    }

    /// What it gives a dotted key below a section.
    pub(super) fn written(&self, section: &str, key: &str) -> Option<&Value> {
        find(self.tree.get(section)?.as_object()?, key)
    }

    /// The release that it says it was written for, if that is one there has been.
    pub(super) fn release(&self) -> Option<u32> {
        let named = self.tree.get(release::KEY)?.as_f64()?;
        (release::FIRST..=release::LATEST).find(|&release| f64::from(release) == named)
    }

    /// The line, from 1, on which a dotted key was written.
    pub(super) fn line_of(&self, key: &str) -> Option<usize> {
        self.places.offset_of(key).map(|offset| self.line_at(offset))
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub(super) fn line(&self, number: usize) -> &str {
        self.text[self.line_starts[number - 1]..].lines().next().unwrap_or_default()
    }
}

/// A parsed value without its spans, which go to `places`; `None` if it nests too deep.
fn plain(
    value: &DeValue<'_>,
    places: &mut Places,
    repeats: &mut Vec<(Option<usize>, String)>,
    depth: usize,
) -> Option<Value> {
    if depth > DEPTH_LIMIT {
        return None;
    }
    let mut below = |key: String, offset: usize, value: &Spanned<DeValue<'_>>, repeats: &mut _| {
        let mut place = Places { offset, below: Vec::new() };
        let value = plain(value.get_ref(), &mut place, repeats, depth + 1);
        place.below.shrink_to_fit();
        places.below.push((key, place));
        value
    };
    // What no number can hold stays text, so that its message shows it as it was written.
    Some(match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_or_else(|_| whole.to_string().into(), Value::from),
        DeValue::Float(number) => match number.as_str().parse::<f64>() {
            Ok(number) if number.is_finite() => number.into(),
            _ => number.as_str().into(),
        },
        DeValue::Array(items) => {
            let items = items.iter().enumerate();
            items
                .map(|(at, item)| below(at.to_string(), item.span().start, item, repeats))
                .collect::<Option<Value>>()?
        }
        DeValue::Table(table) => {
            let mut tree = Tree::with_capacity(table.len());
            for (key, value) in table {
                let name = key.get_ref().to_lowercase();
                let value = below(name.clone(), key.span().start, value, repeats)?;
                match tree.get_mut(&name) {
                    Some(earlier) if clash(earlier, &value) => {
                        let message = format!(
                            "\"{}\" gives a key a second value; letter case does not tell keys apart",
                            excerpt(key.get_ref())
                        );
                        repeats.extend(
                            (repeats.len() < 200).then_some((Some(key.span().start), message)),
                        );
                    }
                    Some(earlier) => overlay(earlier, &value),
                    None => drop(tree.insert(name, value)),
                }
            }
            Value::Object(tree)
        }
    })
}

/// Whether two values would give some one key a value each.
fn clash(a: &Value, b: &Value) -> bool {
    let (Value::Object(a), Value::Object(b)) = (a, b) else { return true };
    b.iter().any(|(key, b)| a.get(key).is_some_and(|a| clash(a, b)))
}
