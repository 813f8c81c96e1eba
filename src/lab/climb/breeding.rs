//! Which founder, and which children, have most promise.

use super::Steward;
use crate::engine::section::Id;
use crate::games::ranch::Monster;
use crate::games::ranch::climb::{Brood, Egg};
use crate::lab::ranch::moveset::with_best_moves;

/// What each teammate of the same element takes off, since they share their bad matches.
const ALIKE: f64 = 0.7;

impl Steward<'_> {
    /// As it would be at the top of this stretch, counted from 0, if it kept to its ratio.
    fn grown(self, young: &Monster, stretch: usize) -> Monster {
        let (rules, level) = (self.rules, self.climb.stretches(self.rules)[stretch].top_level());
        let line = rules.line_of(&young.species);
        let grown = Monster::raised_from(rules, line, young.secondary, level, young.ratio);
        with_best_moves(Monster { traits: young.traits.clone(), ..grown }, rules)
    }

    pub(super) fn founder_worth(self, founder: &Monster) -> f64 {
        self.monster_worth(&self.grown(founder, 0), &self.climb.relics)
    }

    fn heir(self, egg: Egg) -> Monster {
        self.grown(&self.climb.child(egg, self.rules), self.climb.legs.len())
    }

    /// With the best traits if they are undecided, and its mother's upbringing if that is.
    pub(super) fn egg_worth(self, egg: Egg, brood: &Brood) -> f64 {
        let (Self { climb, rules }, heir) = (self, self.heir(egg));
        let sets = climb.heritages(egg.parents, rules).into_iter().enumerate();
        let sets = sets.filter(|(place, _)| egg.traits.is_none_or(|it| it == *place));
        let heirs = sets.map(|(_, traits)| Monster { traits, ..heir.clone() });
        let worth = heirs.map(|it| self.monster_worth(&it, &climb.relics)).fold(0.0, f64::max);
        let siblings =
            brood.children.iter().map(|&id| climb.herd.monster(id).species_in(rules).element);
        worth - ALIKE * siblings.filter(|&it| it == heir.species_in(rules).element).count() as f64
    }

    /// The move that adds most to those that it will learn by itself.
    pub(super) fn heirloom(self, egg: Egg) -> Option<Id> {
        let heir = self.heir(egg);
        let (talent, ready) = (self.talent(&heir, &self.climb.relics), Vec::from_iter(&heir.moves));
        let gain = |id: &Id| talent.best_slot(&ready, id).filter(|_| !ready.contains(&id));
        self.climb.heirlooms(egg, self.rules).into_iter().max_by_key(gain)
    }
}
