//! One game's rules in force, and how they differ from the built-in ones.

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::diff::{Comparison, Difference};
use super::error::{Problems, RulesError};
use super::fit::{Fitted, as_it_was, fit};
use super::form::Form;
use super::layer::{Layer, SETTING, Source};
use super::tree::{Tree, difference, mark_removed, same};
use super::{label, release, remade, show};
use crate::engine::section::GameRules;
use crate::engine::text::clip;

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
    /// The release in whose sense it writes keys that have been remade since it was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sense: Option<u32>,
}

pub struct Ruleset<S> {
    any: AnyRuleset,
    /// Built-in rules are parsed once, on first use, so that one game never waits for another's.
    parsed: Arc<OnceLock<S>>,
}

/// All of a [`Ruleset`] that can be known without its type.
#[derive(Clone)]
pub struct AnyRuleset {
    pub(super) form: &'static Form,
    /// What the rules are read from, unless no layer has touched them.
    tidied: Option<Arc<Value>>,
    modded: Option<Arc<Modded>>,
    /// The earlier release whose built-in rules stand in for today's.
    earlier: Option<u32>,
}

struct Modded {
    stored: Mod,
    /// Every value, with `false` for each built-in entry that is gone.
    whole: Tree,
    /// The whole keys of the newer built-in rules that were left out for the mod's sake.
    left_out: Vec<String>,
}

impl<S: GameRules> Ruleset<S> {
    const FORM: &Form = &Form::of::<S>();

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
        Self {
            any: AnyRuleset { form: Self::FORM, tidied: None, modded: None, earlier: None },
            parsed,
        }
    }

    /// The built-in rules stand in for any that have not loaded.
    fn new(any: Option<AnyRuleset>) -> Self {
        any.map_or_else(Self::built_in, |any| Self { any, parsed: Arc::default() })
    }

    pub(super) fn layered(layers: &[Layer], problems: &mut Problems<'_>) -> Self {
        if !layers.iter().any(|layer| layer.touches(S::NAME)) {
            return Self::built_in();
        }
        Self::over(&Self::FORM.today().into(), layers, None, problems)
    }

    /// Today's built-in rules under a mod that a save holds.
    pub fn with_mod(stored: &Mod) -> Result<Self, RulesError> {
        Self::with_mod_over(&Self::FORM.today().into(), stored)
    }

    /// The built-in rules of a release, under any mod, unless they are today's or are not known.
    pub fn of_earlier(release: u32, stored: Option<&Mod>) -> Option<Result<Self, RulesError>> {
        let built_in = release::earlier(release, S::NAME)?;
        let unmodded = Mod { release: Some(release), ..Mod::default() };
        let mut ruleset = Self::with_mod_over(&built_in.into(), stored.unwrap_or(&unmodded));
        ruleset.iter_mut().for_each(|it| it.any.earlier = Some(release));
        Some(ruleset)
    }

    pub(super) fn with_mod_over(today: &Value, stored: &Mod) -> Result<Self, RulesError> {
        let layers = [Layer::stored(S::NAME, &stored.changes)];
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
        let mut source = stored.cloned().unwrap_or_else(|| Mod::of(layers, S::NAME));
        let adopted = stored.map(|stored| stored.adopted.as_slice());
        let written_for = source.release.unwrap_or(release::FIRST);
        let fit_to = |rules: &Value, problems: &mut Problems<'_>| {
            fit(Self::FORM, rules, layers, written_for, adopted, problems)
        };
        let in_earlier_sense = |sense: u32| {
            let rules = release::earlier(sense, S::NAME)?;
            as_it_was(Self::FORM, today, layers, fit_to(&rules.into(), &mut Problems::new(layers))?)
        };
        let sense =
            source.sense.or_else(|| remade::sense(Self::FORM, today, layers, source.release));
        let earlier = sense.and_then(in_earlier_sense);
        // One that the earlier release would have refused is taken in today's sense.
        source.sense = sense.map(|it| if earlier.is_some() { it } else { release::LATEST });
        let fitted = earlier.or_else(|| fit_to(today, problems));
        Self::new(fitted.map(|fitted| AnyRuleset::new(Self::FORM, fitted, today, source)))
    }

    /// The whole rules that a recording holds, which owe nothing to today's built-in ones.
    pub fn from_whole(whole: &Tree) -> Result<Self, RulesError> {
        let (form, layers) = (Self::FORM, [Layer::stored(S::NAME, whole)]);
        let mut problems = Problems::new(&layers);
        let tidied = form.check(&Value::Null, &[&layers[0]], &(form.schema)(), &mut problems);
        let today = Value::from(form.today());
        let fitted =
            tidied.map(|tidied| Fitted { base: today.clone(), tidied, ..Fitted::default() });
        problems.or(Self::new(fitted.map(|it| AnyRuleset::new(form, it, &today, Mod::default()))))
    }

    pub fn get(&self) -> &S {
        self.parsed.get_or_init(|| self.to_copy())
    }

    /// The same rules, for the lab to alter as no mod could.
    pub fn to_copy(&self) -> S {
        let tidied = self.tidied.clone().unwrap_or_else(|| Arc::new(self.form.today().into()));
        S::deserialize(&*tidied).expect("the loader or a test has read these rules").completed()
    }

    /// [`GameRules::EDITION`], as a save notes it.
    pub fn edition() -> String {
        format!("{:016x}", S::EDITION)
    }
}

impl Mod {
    /// That of its first file.
    pub fn name(&self) -> String {
        let file = self.sources.iter().find(|source| !source.starts_with(SETTING));
        clip(file.map_or("unnamed", |file| label::stem(file)), 40)
    }

    /// The sources and the release of the layers that touch a section.
    fn of(layers: &[Layer], section: &str) -> Self {
        let touching = layers.iter().filter(|layer| layer.touches(section));
        // A setting goes by the files that it follows.
        let files = touching.clone().filter(|layer| layer.source != Source::Setting);
        let release = files.map(Layer::release).min().flatten().filter(|&it| it > release::FIRST);
        Self { sources: touching.map(Layer::title).collect(), release, ..Self::default() }
    }
}

impl AnyRuleset {
    fn new(form: &'static Form, fitted: Fitted, today: &Value, source: Mod) -> Self {
        let Fitted { base, tidied, left_out, adopted } = fitted;
        if same(today, &tidied) {
            return Self { form, tidied: Some(tidied.into()), modded: None, earlier: None };
        }
        let changes =
            base.as_object().zip(tidied.as_object()).map(|(old, new)| difference(old, new));
        let mut whole = tidied.clone();
        mark_removed(today, &mut whole);
        let modded = Modded {
            stored: Mod { changes: changes.unwrap_or_default(), adopted, ..source },
            whole: if let Value::Object(whole) = whole { whole } else { Tree::new() },
            left_out: left_out.iter().map(|key| format!("{}.{key}", form.name)).collect(),
        };
        Self { form, tidied: Some(tidied.into()), modded: Some(Arc::new(modded)), earlier: None }
    }

    pub fn modded(&self) -> Option<&Mod> {
        self.modded.as_ref().map(|modded| &modded.stored)
    }

    /// That of its built-in rules.
    pub fn release(&self) -> u32 {
        self.earlier.unwrap_or(release::LATEST)
    }

    pub fn is_of_earlier_release(&self) -> bool {
        self.earlier.is_some()
    }

    pub fn left_out(&self) -> &[String] {
        self.modded.as_ref().map_or(&[], |modded| &modded.left_out)
    }

    /// Whether both have the same values, however each came by them.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|rules| Some(&rules.modded.as_ref()?.whole));
        ours == theirs
    }

    /// Every value, with `false` for each built-in entry that was removed.
    pub fn to_tree(&self) -> Tree {
        match (&self.modded, self.tidied.as_deref()) {
            (Some(modded), _) => modded.whole.clone(),
            (None, Some(Value::Object(earlier))) if self.earlier.is_some() => earlier.clone(),
            (None, _) => self.form.today(),
        }
    }

    pub(super) fn differences(&self) -> Vec<Difference> {
        let Some(modded) = &self.modded else { return Vec::new() };
        let comparison = Comparison { written: &modded.stored.changes, left_out: &modded.left_out };
        let [old, new] = [self.form.today(), self.to_tree()].map(Value::from);
        comparison.at(self.form.name.into(), Some(&old), Some(&new))
    }

    /// With the comments and layout of the built-in rules.
    pub(super) fn to_toml(&self, built_in: &str) -> String {
        let Form { name, schema, .. } = *self.form;
        match self.modded {
            Some(_) => show::rewritten(built_in, name, self.to_tree(), &schema()),
            None => built_in.to_owned(),
        }
    }
}

impl<S> Deref for Ruleset<S> {
    type Target = AnyRuleset;

    fn deref(&self) -> &AnyRuleset {
        &self.any
    }
}

impl<S> Clone for Ruleset<S> {
    fn clone(&self) -> Self {
        Self { any: self.any.clone(), parsed: Arc::clone(&self.parsed) }
    }
}

impl<S> fmt::Debug for Ruleset<S> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Ruleset").field("modded", &self.modded()).finish_non_exhaustive()
    }
}
