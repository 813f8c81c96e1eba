//! What can be ranked.

use crate::engine::section::id_at;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, Attack};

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
}

impl Thing {
    pub(super) fn all(rules: &RanchRules) -> Vec<Self> {
        let able = (0..rules.species.len()).filter(|&place| rules.species[place].ability.is_some());
        ((0..rules.moves.len()).map(Self::Move))
            .chain((0..rules.items.len()).map(Self::Item))
            .chain(starters(rules).map(Self::Starter))
            .chain(able.map(Self::Ability))
            .chain((0..rules.traits.len()).map(Self::Trait))
            .chain(found_relics(rules).map(Self::Relic))
            .collect()
    }

    /// Its kind, its id and its name. An ability's id is followed by a dot and the type's.
    pub fn names(self, rules: &RanchRules) -> (&'static str, String, &str) {
        let (kind, id, name) = match self {
            Self::Move(place) => ("move", id_at(&rules.moves, place), &rules.moves[place].name),
            Self::Item(place) => ("item", id_at(&rules.items, place), &rules.items[place].name),
            Self::Trait(place) => ("trait", id_at(&rules.traits, place), &rules.traits[place].name),
            Self::Relic(place) => ("relic", id_at(&rules.relics, place), &rules.relics[place].name),
            Self::Starter(place) => {
                ("starter", id_at(&rules.species, place), &rules.species[place].name)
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

/// Those that a keeper can find, and that act in a fight.
pub(super) fn found_relics(rules: &RanchRules) -> impl Iterator<Item = usize> {
    let relics = rules.relics.values().enumerate();
    relics.filter(|(_, it)| it.weight > 0 && !it.passives.is_empty()).map(|(place, _)| place)
}

pub(super) fn starters(rules: &RanchRules) -> impl Iterator<Item = usize> {
    rules.starters().into_iter().filter_map(|id| rules.species.get_index_of(id))
}
