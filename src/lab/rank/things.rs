//! What can be ranked.

use crate::engine::section::{Id, id_at};
use crate::engine::text::{excerpt, suggestion};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, Attack};
use crate::games::ranch::rules::{EventOutcome, EventRules, Perks};
use crate::rulebook::{self, Rules};

/// The word for all that is tried in whole climbs.
pub(super) const CLIMB: &str = "climb";

/// By its place in its table. An ability is ranked for each type that has it, and is that type's
/// place, as a starter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Move(usize),
    Item(usize),
    Starter(usize),
    Ability(usize),
    Trait(usize),
    Relic(usize),
    /// One of the climb's events, and one of its choices.
    Choice(usize, usize),
    /// The hardship that begins at the tier after so many.
    Tier(usize),
}

impl Thing {
    fn all(rules: &RanchRules) -> Vec<Self> {
        let relics = rules.relics.iter().enumerate().filter(|(_, (id, it))| {
            it.is_offered() || it.perks != Perks::default() || is_gift(id, rules)
        });
        let events = rules.climb.iter().flat_map(|climb| climb.events.values().enumerate());
        let choices = events.flat_map(|(event, it)| {
            (0..it.choices.len()).map(move |place| Self::Choice(event, place))
        });
        let tiers = rules.climb.iter().flat_map(|climb| 0..climb.tiers.len());
        let able = (0..rules.species.len()).filter(|&place| rules.species[place].ability.is_some());
        ((0..rules.written_moves().count()).map(Self::Move))
            .chain((0..rules.items.len()).map(Self::Item))
            .chain(starters(rules).map(Self::Starter))
            .chain(able.map(Self::Ability))
            .chain((0..rules.traits.len()).map(Self::Trait))
            .chain(relics.map(|(place, _)| Self::Relic(place)))
            .chain(choices)
            .chain(tiers.map(Self::Tier))
            .collect()
    }

    /// Those with one of these ids or kinds, or all if none is given.
    pub fn select(wanted: &[String], rules: &RanchRules) -> Result<Vec<Self>, String> {
        let mut things = Self::all(rules);
        let known = Vec::from_iter(things.iter().flat_map(|thing| thing.words(rules)));
        let mut words = wanted.iter().map(|word| word.to_lowercase());
        match words.find(|word| !known.contains(word)) {
            Some(id) if rules.relics.contains_key(id.as_str()) => Err(format!(
                "the relic \"{id}\" is never found, so it is not judged; `lab sim climb --relics {id}` sets out with it"
            )),
            Some(stray) if stray == CLIMB => Err("these rules have no climb".into()),
            Some(stray) => {
                let kinds = "move, item, starter, ability, trait, relic, event or tier";
                let guess = suggestion(&stray, known.iter().map(String::as_str));
                Err(format!("\"{}\" is no {kinds}{guess}", excerpt(&stray)))
            }
            None => {
                things.retain(|it| {
                    wanted.is_empty() || wanted.iter().any(|word| it.answers_to(word, rules))
                });
                Ok(things)
            }
        }
    }

    fn words(self, rules: &RanchRules) -> Vec<String> {
        let (kind, id, _) = self.names(rules);
        let words = [kind, id.split('.').next().unwrap_or(&id), &id].into_iter();
        words.chain(self.is_climbed(rules).then_some(CLIMB)).map(String::from).collect()
    }

    pub(super) fn answers_to(self, word: &str, rules: &RanchRules) -> bool {
        self.words(rules).contains(&word.to_lowercase())
    }

    /// The keys under which it is written.
    fn keys(self, rules: &RanchRules) -> Vec<String> {
        let (_, id, _) = self.names(rules);
        let (first, second) = id.split_once('.').unwrap_or((&id, ""));
        let (table, other) = match self {
            Self::Move(_) => ("moves", None),
            Self::Item(_) => ("items", None),
            Self::Starter(_) => ("species", None),
            Self::Ability(_) => ("abilities", Some(format!("ranch.species.{second}"))),
            Self::Trait(_) => ("traits", None),
            Self::Relic(_) => ("relics", None),
            Self::Choice(..) => ("climb.events", None),
            Self::Tier(place) => {
                let relic = rules.climb().tiers[place].relic.as_ref();
                ("climb.tiers", relic.map(|id| format!("ranch.relics.{id}")))
            }
        };
        [format!("ranch.{table}.{first}")].into_iter().chain(other).collect()
    }

    /// Its kind, its id and its name. An ability's id is followed by a dot and the type's, and an
    /// event's by the choice's.
    pub fn names(self, rules: &RanchRules) -> (&'static str, String, &str) {
        let (kind, id, name) = match self {
            Self::Move(place) => ("move", id_at(&rules.moves, place), &rules.moves[place].name),
            Self::Item(place) => ("item", id_at(&rules.items, place), &rules.items[place].name),
            Self::Trait(place) => ("trait", id_at(&rules.traits, place), &rules.traits[place].name),
            Self::Relic(place) => ("relic", id_at(&rules.relics, place), &rules.relics[place].name),
            Self::Starter(place) => {
                ("starter", id_at(&rules.species, place), &rules.species[place].name)
            }
            Self::Tier(place) => {
                ("tier", id_at(&rules.climb().tiers, place), &rules.climb().tiers[place].name)
            }
            Self::Choice(event, place) => {
                let events = &rules.climb().events;
                let id =
                    format!("{}.{}", id_at(events, event), id_at(&events[event].choices, place));
                return ("event", id, &events[event].name);
            }
            Self::Ability(place) => {
                let (id, ability, _) =
                    rules.ability_of(&rules.species[place]).expect("only such types are listed");
                let id = format!("{id}.{}", id_at(&rules.species, place));
                return ("ability", id, &ability.name);
            }
        };
        (kind, id.to_string(), name)
    }

    /// Whether it is tried in single fights.
    pub fn is_fought(self, rules: &RanchRules) -> bool {
        match self {
            Self::Relic(place) => !rules.relics[place].passives.is_empty(),
            Self::Choice(..) | Self::Tier(_) => false,
            _ => true,
        }
    }

    /// Whether it is tried in whole climbs.
    pub fn is_climbed(self, rules: &RanchRules) -> bool {
        rules.climb.is_some() && matches!(self, Self::Relic(_) | Self::Choice(..) | Self::Tier(_))
    }

    pub(super) fn has_perks(self, rules: &RanchRules) -> bool {
        matches!(self, Self::Relic(place) if rules.relics[place].perks != Perks::default())
    }

    /// Whether it is chosen at a prompt of a fight, and not beforehand.
    pub(super) fn is_action(self) -> bool {
        matches!(self, Self::Move(_) | Self::Item(_))
    }

    pub(super) fn is_passive(self) -> bool {
        matches!(self, Self::Ability(_) | Self::Trait(_) | Self::Relic(_))
    }

    pub(super) fn is_used_by(self, action: Action) -> bool {
        match (self, action) {
            (Self::Move(place), Action::Attack(attack)) => attack == Attack::Move(place),
            (Self::Item(place), Action::Give { item, .. } | Action::Throw(item)) => item == place,
            _ => false,
        }
    }
}

/// What a mod does to the things.
pub struct Changes {
    /// Those that it adds or alters.
    pub things: Vec<Thing>,
    /// Whether it alters some of the climb's things, and nothing else of the ranch.
    pub(super) are_confined: bool,
}

impl Changes {
    pub fn of(rules: &Rules) -> Self {
        let (differences, rules) = (rulebook::differences(rules), rules.ranch());
        let keys = differences.into_iter().map(|it| it.key + ".");
        let keys = Vec::from_iter(keys.filter(|key| key.starts_with("ranch.")));
        let is_of = |key: &String, thing: &Thing| {
            thing.keys(rules).into_iter().any(|own| key.starts_with(&(own + ".")))
        };
        let mut things = Thing::all(rules);
        things.retain(|thing| keys.iter().any(|key| is_of(key, thing)));
        let is_confined = |key| things.iter().any(|it| it.is_climbed(rules) && is_of(key, it));
        let are_confined = !keys.is_empty() && keys.iter().all(is_confined);
        Self { things, are_confined }
    }
}

/// Whether an event gives this relic by name.
fn is_gift(id: &Id, rules: &RanchRules) -> bool {
    let events = rules.climb.iter().flat_map(|climb| climb.events.values());
    let mut outcomes = events.flat_map(EventRules::outcomes);
    outcomes.any(|it| matches!(it, EventOutcome::Relic { relic: Some(given) } if given == id))
}

/// Those that a keeper can find, and that act in a fight.
pub(super) fn found_relics(rules: &RanchRules) -> impl Iterator<Item = usize> {
    let relics = rules.relics.values().enumerate();
    relics.filter(|(_, it)| it.is_offered() && !it.passives.is_empty()).map(|(place, _)| place)
}

pub(super) fn starters(rules: &RanchRules) -> impl Iterator<Item = usize> {
    rules.starters().into_iter().filter_map(|id| rules.species.get_index_of(id))
}
