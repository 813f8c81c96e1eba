//! One game's rules in force, and how they differ from the built-in ones.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::conform::conform;
use super::error::{Problem, Problems, RulesError};
use super::layer::Layer;
use super::schema;
use super::tree::{Tree, difference, overlay};
use crate::engine::section::{Faults, Section};

/// How one game's rules were changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mod {
    /// The files and settings that did it.
    pub sources: Vec<String>,
    pub changes: Tree,
}

pub struct Ruleset<S> {
    modded: Option<Mod>,
    /// Built-in rules are parsed once, on first use, so that one game never waits for another's.
    parsed: Arc<OnceLock<S>>,
}

impl<S: Section> Ruleset<S> {
    pub fn built_in() -> Self {
        // A static cannot be generic, so one list holds each section's cell.
        static CELLS: Mutex<Vec<Arc<dyn Any + Send + Sync>>> = Mutex::new(Vec::new());
        let mut cells = CELLS.lock().unwrap_or_else(PoisonError::into_inner);
        let known = cells.iter().find_map(|cell| Arc::clone(cell).downcast::<OnceLock<S>>().ok());
        let parsed = known.unwrap_or_else(|| {
            let cell: Arc<OnceLock<S>> = Arc::default();
            cells.push(cell.clone());
            cell
        });
        Self { modded: None, parsed }
    }

    pub(super) fn layered(layers: &[Layer], problems: &mut Problems<'_>) -> Self {
        let touching: Vec<&Layer> =
            layers.iter().filter(|layer| layer.tree().contains_key(S::NAME)).collect();
        if touching.is_empty() {
            return Self::built_in();
        }
        let built_in = Value::Object(parse_built_in::<S, Tree>());
        let mut merged = built_in.clone();
        for layer in &touching {
            overlay(&mut merged, &layer.tree()[S::NAME]);
        }
        let sources: Vec<String> = touching.iter().map(|layer| layer.name().to_owned()).collect();
        Self::checked(&merged, &built_in, sources, problems).unwrap_or_else(Self::built_in)
    }

    /// Today's built-in rules under a mod that a save holds.
    pub fn with_mod(stored: &Mod) -> Result<Self, RulesError> {
        let layers = [Self::stored_layer(&stored.changes)];
        let mut problems = Problems::new(&layers);
        let mut ruleset = Self::layered(&layers, &mut problems);
        if let Some(modded) = &mut ruleset.modded {
            modded.sources.clone_from(&stored.sources);
        }
        problems.or(ruleset)
    }

    /// The whole rules that a recording holds, which owe nothing to today's built-in ones.
    pub fn from_whole(whole: &Tree) -> Result<Self, RulesError> {
        let layers = [Self::stored_layer(whole)];
        let mut problems = Problems::new(&layers);
        let built_in = Value::Object(parse_built_in::<S, Tree>());
        let ruleset =
            Self::checked(&layers[0].tree()[S::NAME], &built_in, Vec::new(), &mut problems);
        problems.or(ruleset.unwrap_or_else(Self::built_in))
    }

    fn stored_layer(tree: &Tree) -> Layer {
        Layer::stored(Tree::from_iter([(S::NAME.to_owned(), tree.clone().into())]))
    }

    /// Gives `None` only after adding a problem.
    fn checked(
        merged: &Value,
        built_in: &Value,
        sources: Vec<String>,
        problems: &mut Problems<'_>,
    ) -> Option<Self> {
        let tidied = conform(merged, &schema::of::<S>(), Some(built_in), S::NAME, problems)?;
        let rules = S::deserialize(&tidied)
            .map_err(|error| problems.add(Problem::at(S::NAME, error.to_string())))
            .ok()?;
        let mut faults = Faults::default();
        rules.validate(&mut faults);
        for fault in faults.0 {
            let keys = fault.keys.iter().map(|key| format!("{}.{key}", S::NAME)).collect();
            problems.add(Problem { keys, message: fault.message });
        }
        let changes = difference(built_in.as_object()?, tidied.as_object()?);
        let modded = (!changes.is_empty()).then_some(Mod { sources, changes });
        Some(Self { modded, parsed: Arc::new(rules.into()) })
    }

    pub fn get(&self) -> &S {
        self.parsed.get_or_init(parse_built_in::<S, S>)
    }

    pub fn modded(&self) -> Option<&Mod> {
        self.modded.as_ref()
    }

    /// Tells one release's built-in rules from another's.
    pub fn edition() -> String {
        format!("{:016x}", const { fnv_hash(S::BUILT_IN_JSON.as_bytes()) })
    }

    /// Every value, with `false` for each built-in entry that was removed.
    pub fn to_tree(&self) -> Tree {
        let mut tree = parse_built_in::<S, Tree>();
        for (key, change) in self.modded.iter().flat_map(|modded| &modded.changes) {
            overlay(tree.entry(key).or_insert(Value::Null), change);
        }
        tree
    }

    /// Unchanged rules keep their comments.
    pub(super) fn to_toml(&self) -> String {
        if self.modded.is_none() {
            return S::BUILT_IN.to_owned();
        }
        let whole = BTreeMap::from([(S::NAME, self.to_tree())]);
        toml::to_string_pretty(&whole).expect("checked rules hold only what TOML can")
    }
}

const fn fnv_hash(mut bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3), rest);
    }
    hash
}

fn parse_built_in<S: Section, T: DeserializeOwned>() -> T {
    serde_json::from_str(S::BUILT_IN_JSON).expect("a test loads the built-in rules")
}

impl<S> Clone for Ruleset<S> {
    fn clone(&self) -> Self {
        Self { modded: self.modded.clone(), parsed: Arc::clone(&self.parsed) }
    }
}

impl<S> fmt::Debug for Ruleset<S> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Ruleset").field("modded", &self.modded).finish_non_exhaustive()
    }
}
