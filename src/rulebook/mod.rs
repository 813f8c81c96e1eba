//! The rules in force: the built-in ones, with the user's files and settings laid over them.

mod bundle;
mod conform;
pub mod diff;
pub mod drawings;
mod error;
mod fit;
mod form;
#[cfg(test)]
mod growth_tests;
mod label;
mod layer;
mod position;
mod release;
mod remade;
mod ruleset;
mod schema;
mod show;
#[cfg(test)]
mod show_tests;
mod slips;
mod summary;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

use serde_json::{Map, Value, json};

pub use self::bundle::{Contents, bundle};
use self::error::Problems;
pub use self::error::RulesError;
pub use self::label::{Label, slug};
use self::layer::Source;
pub use self::layer::{Layer, RULES_FILE_LIMIT};
pub use self::position::{POSITION_FILE_LIMIT, read_position};
pub use self::ruleset::{AnyRuleset, Mod, Ruleset};
pub use self::summary::summary;
use crate::engine::section::GameRules;
use crate::engine::text::list_up_to;
use crate::games::duel::DuelRules;
use crate::games::duel::gauntlet::GauntletRules;
use crate::games::haunt::HauntRules;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;
use crate::games::ranch::puzzle::pack;

/// Makes `Rules`, with a field for each section.
macro_rules! sections {
    ($($name:ident: $section:ty,)*) => {
        /// The numbers and content of all the games.
        ///
        /// ```
        /// use grimling::Rules;
        /// assert!(Rules::from_toml("duel.player.health = 40").is_ok());
        /// let error = Rules::from_toml("duel.player.helth = 40").unwrap_err();
        /// assert!(error.to_string().contains("did you mean \"health\"?"));
        /// ```
        #[derive(Clone, Debug)]
        pub struct Rules {
            $(pub(crate) $name: Ruleset<$section>,)*
            /// Those of the last mod that brings any.
            puzzles: Option<Arc<str>>,
        }

        const SECTIONS: &[&str] = &[$(<$section>::NAME),*];
        /// Apart from the forms, so that the page need not carry them.
        const TOML: &[&str] = &[$(<$section>::BUILT_IN),*];

        impl Rules {
            fn layered(layers: &[Layer], problems: &mut Problems<'_>) -> Self {
                let puzzles = layers.iter().rev().find_map(|it| it.label().puzzles).map(Arc::from);
                Self { $($name: Ruleset::layered(layers, problems),)* puzzles }
            }

            fn sections(&self) -> impl Iterator<Item = &AnyRuleset> {
                [$(&*self.$name),*].into_iter()
            }
        }
    };
}

sections! {
    duel: DuelRules,
    haunt: HauntRules,
    ranch: RanchRules,
    gauntlet: GauntletRules,
}

impl Rules {
    /// The rules that the games come with.
    pub fn built_in() -> Self {
        Self::layered(&[], &mut Problems::new(&[]))
    }

    /// The ranch's part, for use with [`ranch`](crate::ranch).
    pub fn ranch(&self) -> &RanchRules {
        self.ranch.get()
    }

    pub(crate) fn puzzles(&self) -> Option<&str> {
        self.puzzles.as_deref()
    }

    /// The built-in rules, with the ranch's under a mod that a link has brought.
    pub(crate) fn with_ranch_mod(sent: &Mod) -> Result<Self, RulesError> {
        Ok(Self { ranch: Ruleset::with_mod(sent)?, ..Self::built_in() })
    }

    /// The built-in rules with a mod laid over them, or all that is wrong with the mod.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        load(&[Layer::file("rules", text.as_bytes())])
    }

    /// Under a mod that is written for today's release.
    #[cfg(test)]
    pub(crate) fn changed(text: &str) -> Self {
        Self::from_toml(&format!("{} = {}\n{text}", release::KEY, release::LATEST)).unwrap()
    }
}

/// Lays each layer in turn over the built-in rules.
pub fn load(layers: &[Layer]) -> Result<Rules, RulesError> {
    let mut problems = Problems::new(layers);
    for layer in layers {
        for (name, value) in &layer.tree {
            let message = match name.as_str() {
                release::KEY if layer.source == Source::Setting => {
                    "only a rules file can name its release".into()
                }
                release::KEY if layer.release().is_none() => format!(
                    "must be a whole number from {} to {}; a later release needs a newer Grimling",
                    release::FIRST,
                    release::LATEST
                ),
                release::KEY | "$schema" => continue,
                label::KEY => {
                    label::check(value, &mut problems);
                    continue;
                }
                name if SECTIONS.contains(&name) => continue,
                name => conform::unknown_key(
                    name,
                    SECTIONS.iter().copied().chain([release::KEY, label::KEY]),
                ),
            };
            problems.at(name, message);
        }
    }
    let rules = Rules::layered(layers, &mut problems);
    problems.or(rules)
}

/// The rules as TOML that gives the same rules when it is used as a mod.
pub fn show(rules: &Rules) -> String {
    let release = format!("{} = {}\n", release::KEY, release::LATEST);
    rules.sections().zip(TOML).fold(release, |text, (it, toml)| text + "\n" + &it.to_toml(toml))
}

/// All that the mods change, in the order of the rules.
pub fn differences(rules: &Rules) -> Vec<diff::Difference> {
    rules.sections().flat_map(AnyRuleset::differences).collect()
}

/// The keys of the built-in rules that are newer than a mod, and were left out for its sake.
pub fn left_out(rules: &Rules) -> Vec<String> {
    rules.sections().flat_map(AnyRuleset::left_out).cloned().collect()
}

/// What to tell the user of those keys, if there are any, naming at `most` so many.
pub fn describe_left_out(keys: &[String], most: usize) -> Option<String> {
    let named = list_up_to(keys, most);
    (!keys.is_empty()).then(|| {
        format!(
            "So that the mod works as written, these newer built-in rules are left out: {named}. \
             A file that starts with \"{} = {}\" has them all.",
            release::KEY,
            release::LATEST
        )
    })
}

/// What is sound in the mods, but may not be what their author meant.
pub fn notes(rules: &Rules) -> Vec<String> {
    let built_in = Ruleset::<RanchRules>::built_in();
    let modded = rules.ranch.modded().map(|_| rules.ranch().unplaced_regions(built_in.get()));
    let puzzles = rules.puzzles().into_iter().flat_map(|text| pack::read(text).unwrap_or_default());
    let unopened = (1_usize..).zip(puzzles).find_map(|(number, puzzle)| {
        let error = Position::from_code(&puzzle.code, rules.ranch()).err()?;
        Some(format!("The mod's puzzle {number} does not open: {error}."))
    });
    modded.into_iter().flatten().chain(unopened).collect()
}

/// The files and settings that changed the rules.
pub fn sources(rules: &Rules) -> Vec<&str> {
    let sources =
        rules.sections().filter_map(AnyRuleset::modded).flat_map(|modded| &modded.sources);
    Vec::from_iter(sources.map(String::as_str).collect::<indexmap::IndexSet<&str>>())
}

/// The value in force at a dotted key.
pub fn value_of(rules: &Rules, key: &str) -> Option<Value> {
    let (name, below) = key.split_once('.')?;
    let section = rules.sections().find(|section| section.form.name == name)?;
    tree::find(&section.to_tree(), below).cloned()
}

/// The JSON Schema of a rules file.
pub fn schema() -> Value {
    let rules = Rules::built_in();
    let sections = rules.sections().map(|section| schema::for_editors((section.form.schema)()));
    let mut properties: Map<String, Value> =
        SECTIONS.iter().map(|&name| name.to_owned()).zip(sections).collect();
    let schema = json!({ "description": "Where an editor finds this schema.", "type": "string" });
    let release = json!({
        "description": "The release whose rules the mod was written for. Without it, the first.",
        "type": "integer",
        "minimum": release::FIRST,
        "maximum": release::LATEST,
    });
    properties.extend([("$schema".to_owned(), schema), (release::KEY.to_owned(), release)]);
    properties.insert(label::KEY.into(), label::schema());
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Grimling rules",
        "description": "A mod names only what it changes. An entry set to false is removed.",
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
    })
}
