//! Fits today's built-in rules under a mod that was written for older ones.
//!
//! The mod is never altered. Whatever is newer than it and stands in its way is undone, so at worst
//! it lies over the very rules that it was written for.

use std::collections::BTreeSet;

use serde_json::Value;

use super::error::Problems;
use super::form::Form;
use super::layer::{Layer, Source};
use super::release::{Change, Novelty, frozen, novelties};
use super::tree::{Tree, find, is_within};
use crate::engine::sorting::Sorting;

/// After this many rounds of undoing one suspect at a time, all of them are undone at once.
const CAREFUL_ROUNDS: usize = 16;

/// Places in the list of novelties.
type Places = BTreeSet<usize>;
/// For each problem, the keys below the section that may have caused it.
type Causes = Vec<Vec<String>>;

#[derive(Default)]
pub struct Fitted {
    /// What the layers were laid over.
    pub base: Value,
    pub tidied: Value,
    /// The keys of what was undone.
    pub left_out: Vec<String>,
    /// The newer tables that the mod changes, as against those whose ids it uses for its own.
    pub adopted: Vec<String>,
}

struct Fitting<'a> {
    form: &'a Form,
    all_layers: &'a [Layer],
    /// Those that touch this section.
    layers: Vec<&'a Layer>,
    schema: &'a Value,
    today: &'a Value,
    old: Tree,
    novelties: Vec<Novelty>,
    /// Every key and text in the mod, and so every id that it may refer to.
    words: BTreeSet<String>,
}

/// Gives `None` only after adding a problem. `adopted` is known for a mod that a save holds.
pub fn fit(
    form: &Form,
    today: &Value,
    layers: &[Layer],
    release: u32,
    adopted: Option<&[String]>,
    problems: &mut Problems<'_>,
) -> Option<Fitted> {
    let schema = &(form.schema)();
    let fitting = Fitting::new(form, schema, today, frozen(release, form.name), layers);
    let mut undone = Places::new();
    for own in fitting.readings(adopted) {
        match fitting.attempt(&own) {
            Ok(fitted) => return Some(fitted),
            Err(tried) => undone = tried,
        }
    }
    // What is still wrong is the mod's own doing.
    form.check(&fitting.base(&undone), &fitting.layers, schema, problems);
    None
}

/// What was fitted to an earlier release's rules, with all that is newer left out.
pub fn as_it_was(form: &Form, today: &Value, layers: &[Layer], then: Fitted) -> Option<Fitted> {
    let schema = &(form.schema)();
    let fitting = Fitting::new(form, schema, today, then.base.as_object().cloned(), layers);
    let fitted = fitting.attempt(&fitting.places(|_| true)).ok()?;
    Some(Fitted { adopted: then.adopted, ..fitted })
}

fn gather_words(value: &Value, words: &mut BTreeSet<String>) {
    match value {
        Value::String(text) => drop(words.insert(text.trim().to_lowercase())),
        Value::Array(items) => items.iter().for_each(|item| gather_words(item, words)),
        Value::Object(table) => {
            words.extend(table.keys().cloned());
            // A test names ids among its words.
            for test in ["if", "when"].into_iter().filter_map(|key| table.get(key)?.as_str()) {
                words.extend(test.split([' ', '(', ')']).map(str::to_lowercase));
            }
            table.values().for_each(|inner| gather_words(inner, words));
        }
        _ => {}
    }
}

impl<'a> Fitting<'a> {
    fn new(
        form: &'a Form,
        schema: &'a Value,
        today: &'a Value,
        old: Option<Tree>,
        all_layers: &'a [Layer],
    ) -> Self {
        let layers = Vec::from_iter(all_layers.iter().filter(|layer| layer.touches(form.name)));
        let novelties =
            old.as_ref().zip(today.as_object()).map(|(old, new)| novelties(old, new, schema));
        let mut words: BTreeSet<String> = BTreeSet::new();
        layers.iter().for_each(|layer| gather_words(&layer.tree[form.name], &mut words));
        let (old, novelties) = (old.unwrap_or_default(), novelties.unwrap_or_default());
        Self { form, all_layers, layers, schema, today, old, novelties, words }
    }

    fn places(&self, is_wanted: impl Fn(&Novelty) -> bool) -> Places {
        (0..self.novelties.len()).filter(|&at| is_wanted(&self.novelties[at])).collect()
    }

    /// What each layer that names the key gives it, in order.
    fn writings(&self, key: &str) -> impl DoubleEndedIterator<Item = &Value> {
        self.layers.iter().filter_map(move |layer| layer.written(self.form.name, key))
    }

    fn is_newer_table(&self, novelty: &Novelty) -> bool {
        matches!(novelty.change, Change::Added { needs: Some(_), .. })
            && self.writings(&novelty.key).any(Value::is_object)
    }

    /// Which of the newer tables that the mod writes are its own: the likeliest reading first.
    fn readings(&self, adopted: Option<&[String]>) -> Vec<Places> {
        // A mod chooses the ids of entries. Any other key that it writes, it has learned from us.
        let is_entry = |it: &Novelty| matches!(it.change, Change::Added { is_entry: true, .. });
        let shared = self.places(|novelty| is_entry(novelty) && self.is_newer_table(novelty));
        let those = |is_own: &dyn Fn(&Novelty) -> bool| -> Places {
            shared.iter().copied().filter(|&at| is_own(&self.novelties[at])).collect()
        };
        if adopted.is_some() || shared.is_empty() {
            return vec![those(&|novelty| !adopted.unwrap_or_default().contains(&novelty.key))];
        }
        let is_unaware = |layer: &Layer, key: &str| {
            let Some(release) = layer.release() else {
                return layer.source != Source::Setting || self.has_no_marks();
            };
            frozen(release, self.form.name).is_some_and(|rules| find(&rules, key).is_none())
        };
        // Layers that the old release would have loaded mean just what they meant then.
        let loaded = (1..=self.layers.len())
            .rev()
            .map(|count| &self.layers[..count])
            .find(|layers| self.trial(self.old.clone().into(), layers).is_ok());
        let writes = |layers: &[&Layer], key: &str, is_enough: &dyn Fn(&Tree) -> bool| {
            layers.iter().any(|layer| {
                layer.written(self.form.name, key).and_then(Value::as_object).is_some_and(is_enough)
                    && is_unaware(layer, key)
            })
        };
        let surely = those(&|novelty| writes(loaded.unwrap_or_default(), &novelty.key, &|_| true));
        let mut likely = those(&|novelty| {
            let Change::Added { needs: Some(needs), .. } = &novelty.change else { return false };
            let is_whole = |table: &Tree| needs.iter().all(|name| table.contains_key(name));
            !needs.is_empty() && writes(&self.layers, &novelty.key, &is_whole)
        });
        likely.extend(&surely);
        if likely == surely { vec![surely] } else { vec![likely, surely] }
    }

    fn has_no_marks(&self) -> bool {
        self.layers.iter().all(|layer| layer.release().is_none())
    }

    /// Whether it is a new entry of a table that the mod empties in order to fill it itself.
    fn intrudes(&self, novelty: &Novelty) -> bool {
        let (Change::Added { is_entry: true, .. }, Some((table, name))) =
            (&novelty.change, novelty.key.rsplit_once('.'))
        else {
            return false;
        };
        let is_removed =
            |id: &String| self.writings(&format!("{table}.{id}")).any(|to| *to == false);
        let entries = find(&self.old, table).and_then(Value::as_object);
        !self.words.contains(name)
            && entries.is_some_and(|entries| !entries.is_empty() && entries.keys().all(is_removed))
    }

    /// On failure, gives what it had undone by then.
    fn attempt(&self, own: &Places) -> Result<Fitted, Places> {
        let mut undone = self.places(|novelty| match novelty.change {
            Change::Removed(_) => self.writings(&novelty.key).next().is_some(),
            _ => self.intrudes(novelty),
        });
        undone.extend(own);
        let in_own = |novelty: &Novelty| {
            own.iter().any(|&at| is_within(&novelty.key, &self.novelties[at].key))
        };
        let adopted = self.places(|novelty| self.is_newer_table(novelty) && !in_own(novelty));
        let mut needed = self.places(|novelty| {
            let is_removed = self.writings(&novelty.key).next().is_some_and(|to| *to == false);
            novelty.is_added() && is_removed && !in_own(novelty)
        });
        needed.extend(&adopted);
        if !undone.is_empty() {
            // Without the mod first, or what refers to our entry would get the mod's of that id.
            self.settle(&[], &needed, &mut undone);
        }
        let tidied =
            self.settle(&self.layers, &needed, &mut undone).ok_or_else(|| undone.clone())?;
        let key = |at: &usize| self.novelties[*at].key.clone();
        let missed = undone.iter().filter(|at| {
            let key = key(at);
            let outer = key.match_indices('.').map(|(end, _)| &key[..end]);
            let is_overwritten = (outer.clone().chain([key.as_str()]))
                .any(|key| self.writings(key).any(|to| !to.is_object()));
            !is_overwritten && !outer.into_iter().any(|outer| self.is_undone(outer, &undone))
        });
        Ok(Fitted {
            base: self.base(&undone),
            tidied,
            left_out: missed.map(key).collect(),
            adopted: adopted.iter().map(key).collect(),
        })
    }

    fn is_undone(&self, key: &str, undone: &Places) -> bool {
        undone.iter().any(|&at| is_within(key, &self.novelties[at].key))
    }

    fn base(&self, undone: &Places) -> Value {
        let mut base = self.today.clone();
        undone.iter().for_each(|&at| self.novelties[at].undo(&mut base));
        base
    }

    fn trial(&self, base: Value, layers: &[&Layer]) -> Result<Value, Causes> {
        let mut problems = Problems::new(self.all_layers);
        let tidied = self.form.check(&base, layers, self.schema, &mut problems);
        let below = |key: &String| key.split_once('.').unwrap_or_default().1.to_owned();
        let causes: Causes =
            problems.causes.iter().map(|keys| keys.iter().map(below).collect()).collect();
        tidied.filter(|_| causes.is_empty()).ok_or(causes)
    }

    /// Undoes what the problems point at until there are none, or nothing is left to blame.
    fn settle(&self, layers: &[&Layer], needed: &Places, undone: &mut Places) -> Option<Value> {
        let (mut guessed, mut blamed): (Vec<usize>, Vec<usize>) = Default::default();
        let mut rounds: usize = 0;
        let mut tidied = loop {
            let causes = match self.trial(self.base(undone), layers) {
                Ok(tidied) => break tidied,
                Err(causes) => causes,
            };
            let open: Vec<usize> = (0..self.novelties.len())
                .filter(|at| {
                    !needed.contains(at) && !self.is_undone(&self.novelties[*at].key, undone)
                })
                .collect();
            let holding = |key: &String| {
                open.iter().copied().rfind(|&at| is_within(key, &self.novelties[at].key))
            };
            let guilty: Places = causes.iter().filter_map(|keys| holding(keys.first()?)).collect();
            if guilty.is_empty() {
                let mut suspects = self.suspects(&causes, &open, undone, layers)?;
                rounds += 1;
                suspects.truncate(if rounds > CAREFUL_ROUNDS { usize::MAX } else { 1 });
                undone.extend(&suspects);
                guessed.extend(suspects);
            }
            undone.extend(&guilty);
            blamed.extend(guilty);
        };
        // A guess may have been wrong, and have taken others with it.
        let mut redo = |at: usize| {
            undone.remove(&at);
            let retried = self.trial(self.base(undone), layers).map(|better| tidied = better);
            undone.extend(retried.is_err().then_some(at));
            retried.is_ok()
        };
        if guessed.into_iter().rev().filter(|&at| redo(at)).count() > 0 {
            blamed.into_iter().for_each(|at| _ = redo(at));
        }
        Some(tidied)
    }

    /// The open novelties that may be behind the problems, the one least missed first.
    fn suspects(
        &self,
        causes: &Causes,
        open: &[usize],
        undone: &Places,
        layers: &[&Layer],
    ) -> Option<Vec<usize>> {
        let is_named = |at: &usize| {
            let key = &self.novelties[*at].key;
            causes.iter().flatten().any(|cause| is_within(key, cause) || is_within(cause, key))
        };
        let mut suspects: Vec<usize> = open.iter().copied().filter(is_named).collect();
        if suspects.is_empty() && !open.is_empty() {
            self.trial(self.base(&undone.iter().chain(open).copied().collect()), layers).ok()?;
            suspects = open.to_vec();
        }
        suspects.order_by(|&at| {
            let novelty = &self.novelties[at];
            let depth = novelty.key.matches('.').count();
            (!novelty.is_added(), depth, self.words.contains(novelty.name()), usize::MAX - at)
        });
        Some(suspects).filter(|suspects| !suspects.is_empty())
    }
}
