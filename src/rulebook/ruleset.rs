//! One game's rules in force, and how they differ from the built-in ones.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::check::{Checked, check};
use super::diff::{Comparison, Difference};
use super::error::{Problems, RulesError};
use super::fit::{Fitted, fit};
use super::layer::Layer;
use super::tree::{Tree, difference, mark_removed, same};
use super::{release, schema, show};
use crate::engine::section::Section;

/// How one game's rules were changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mod {
    /// The files and settings that did it.
    pub sources: Vec<String>,
    pub changes: Tree,
    /// The release that it was written for, if not the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub release: Option<u32>,
    /// The tables newer than that which it changes. Any other that it writes is its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub adopted: Vec<String>,
}

pub struct Ruleset<S> {
    modded: Option<Arc<Modded>>,
    /// Built-in rules are parsed once, on first use, so that one game never waits for another's.
    parsed: Arc<OnceLock<S>>,
}

struct Modded {
    stored: Mod,
    /// Every value, with `false` for each built-in entry that is gone.
    whole: Tree,
    /// The whole keys of the newer built-in rules that were left out for the mod's sake.
    left_out: Vec<String>,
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
        if !layers.iter().any(|layer| layer.touches(S::NAME)) {
            return Self::built_in();
        }
        Self::over(&parse_built_in::<S, Value>(), layers, None, problems)
    }

    /// Today's built-in rules under a mod that a save holds.
    pub fn with_mod(stored: &Mod) -> Result<Self, RulesError> {
        Self::with_mod_over(&parse_built_in::<S, Value>(), stored)
    }

    pub(super) fn with_mod_over(today: &Value, stored: &Mod) -> Result<Self, RulesError> {
        let layers = [Self::stored_layer(&stored.changes)];
        let mut problems = Problems::new(&layers);
        let ruleset = Self::over(today, &layers, Some(stored), &mut problems);
        problems.or(ruleset)
    }

    /// Lays the layers over `today`, the built-in rules. `stored` is the mod that they came from.
    pub(super) fn over(
        today: &Value,
        layers: &[Layer],
        stored: Option<&Mod>,
        problems: &mut Problems<'_>,
    ) -> Self {
        let touching = layers.iter().filter(|layer| layer.touches(S::NAME));
        // A setting goes by the files that it follows.
        let files = touching.clone().filter(|layer| !layer.is_setting());
        let (sources, release) = match stored {
            Some(stored) => (stored.sources.clone(), stored.release),
            None => (
                touching.map(|layer| layer.name().to_owned()).collect(),
                files.map(Layer::release).min().flatten().filter(|&named| named > release::FIRST),
            ),
        };
        let adopted = stored.map(|stored| stored.adopted.as_slice());
        let written_for = release.unwrap_or(release::FIRST);
        let fitted = fit::<S>(today, &schema::of::<S>(), layers, written_for, adopted, problems);
        let Some(Fitted { checked, left_out, adopted }) = fitted else { return Self::built_in() };
        let stored = Mod { sources, changes: Tree::new(), release, adopted };
        Self::new(checked, today, stored, &left_out)
    }

    /// The whole rules that a recording holds, which owe nothing to today's built-in ones.
    pub fn from_whole(whole: &Tree) -> Result<Self, RulesError> {
        let layers = [Self::stored_layer(whole)];
        let mut problems = Problems::new(&layers);
        let today = parse_built_in::<S, Value>();
        let checked = check::<S>(Value::Null, &[&layers[0]], &schema::of::<S>(), &mut problems);
        let ruleset = checked.map_or_else(Self::built_in, |checked| {
            Self::new(Checked { base: today.clone(), ..checked }, &today, Mod::default(), &[])
        });
        problems.or(ruleset)
    }

    fn stored_layer(tree: &Tree) -> Layer {
        Layer::stored(Tree::from_iter([(S::NAME.to_owned(), tree.clone().into())]))
    }

    fn new(checked: Checked<S>, today: &Value, stored: Mod, left_out: &[String]) -> Self {
        let Checked { base, mut tidied, rules } = checked;
        let parsed = Arc::new(rules.into());
        if same(today, &tidied) {
            return Self { modded: None, parsed };
        }
        let changes =
            base.as_object().zip(tidied.as_object()).map(|(old, new)| difference(old, new));
        mark_removed(today, &mut tidied);
        let modded = Modded {
            stored: Mod { changes: changes.unwrap_or_default(), ..stored },
            whole: if let Value::Object(whole) = tidied { whole } else { Tree::new() },
            left_out: left_out.iter().map(|key| format!("{}.{key}", S::NAME)).collect(),
        };
        Self { modded: Some(Arc::new(modded)), parsed }
    }

    pub fn get(&self) -> &S {
        self.parsed.get_or_init(parse_built_in::<S, S>)
    }

    /// The same rules, for the lab to alter as no mod could.
    pub fn to_copy(&self) -> S {
        let Some(modded) = &self.modded else { return parse_built_in::<S, S>() };
        let copy = Self::from_whole(&modded.whole).ok().and_then(|it| Arc::into_inner(it.parsed));
        copy.and_then(OnceLock::into_inner).expect("rules that have loaded load again")
    }

    /// Whether both have the same values, however each came by them.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|rules| Some(&rules.modded.as_ref()?.whole));
        ours == theirs
    }

    /// Tells one release's built-in rules from another's.
    pub fn edition() -> String {
        format!("{:016x}", const { fnv_hash(S::BUILT_IN_JSON.as_bytes()) })
    }

    /// Every value, with `false` for each built-in entry that was removed.
    pub fn to_tree(&self) -> Tree {
        self.modded.as_ref().map_or_else(parse_built_in::<S, Tree>, |modded| modded.whole.clone())
    }
}

/// What can be asked of a [`Ruleset`] without knowing its section.
pub trait AnyRuleset {
    fn modded(&self) -> Option<&Mod>;
    fn left_out(&self) -> &[String];
    fn schema(&self) -> Value;
    fn differences(&self) -> Vec<Difference>;
    /// With the comments and layout of the built-in rules.
    fn to_toml(&self) -> String;
}

impl<S: Section> AnyRuleset for Ruleset<S> {
    fn modded(&self) -> Option<&Mod> {
        self.modded.as_ref().map(|modded| &modded.stored)
    }

    fn left_out(&self) -> &[String] {
        self.modded.as_ref().map_or(&[], |modded| &modded.left_out)
    }

    fn schema(&self) -> Value {
        schema::for_editors::<S>()
    }

    fn differences(&self) -> Vec<Difference> {
        let Some(modded) = &self.modded else { return Vec::new() };
        let comparison = Comparison { written: &modded.stored.changes, left_out: &modded.left_out };
        comparison.at(
            S::NAME.into(),
            Some(&parse_built_in::<S, Value>()),
            Some(&self.to_tree().into()),
        )
    }

    fn to_toml(&self) -> String {
        if self.modded.is_none() {
            return S::BUILT_IN.to_owned();
        }
        show::rewritten(S::BUILT_IN, S::NAME, self.to_tree(), &schema::of::<S>())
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
        out.debug_struct("Ruleset")
            .field("modded", &self.modded.as_ref().map(|modded| &modded.stored))
            .finish_non_exhaustive()
    }
}
