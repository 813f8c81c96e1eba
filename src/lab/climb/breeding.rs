//! Which founder, and which children, have most promise.

use super::{Steward, best};
use crate::engine::section::Id;
use crate::games::ranch::climb::{Brood, Egg};
use crate::games::ranch::{Stats, Tree};
use crate::lab::ranch::moveset::{Talent, with_best_moves};

/// What each teammate of the same element takes off, since they share their bad matches.
const ALIKE: f64 = 0.7;

impl Steward<'_> {
    /// As it would be at the top of this stretch, counted from 0, if it kept to its ratio.
    fn grown(self, young: &Stats, stretch: usize) -> Stats {
        let (rules, level) = (self.rules, self.rules.climb().stretches[stretch].top_level());
        let line = rules.line_of(&young.species);
        let grown = Stats::raised_from(rules, line, young.secondary, level, young.ratio);
        with_best_moves(Stats { traits: young.traits.clone(), ..grown }, rules)
    }

    pub(super) fn founder_worth(self, founder: &Stats) -> f64 {
        self.monster_worth(&self.grown(founder, 0), &self.climb.relics)
    }

    fn heir_worth(self, mut grown: Stats, heirloom: Option<&Id>) -> f64 {
        if let Some(id) = heirloom.filter(|id| !grown.moves.contains(id)) {
            let slot =
                Talent::of(&grown, &[], self.rules).best_slot(&Vec::from_iter(&grown.moves), id);
            slot.into_iter().for_each(|(_, slot)| grown.ready(id, slot));
        }
        self.monster_worth(&grown, &self.climb.relics)
    }

    pub(super) fn child_worth(self, egg: Egg, heirloom: Option<&Id>) -> f64 {
        let child = self.climb.child(egg, self.rules);
        self.heir_worth(self.grown(&child, self.climb.legs.len()), heirloom)
    }

    /// With the best of all that is still to be decided, taken one thing at a time.
    pub(super) fn egg_worth(self, egg: Egg, brood: &Brood) -> f64 {
        let Self { climb, rules } = self;
        let sets = climb.heritages(egg.parents, rules);
        let element = climb.member(egg.parents[0]).species(rules).element;
        let siblings = brood.children.iter().map(|&id| climb.herd.stats(id).species(rules).element);
        let trees = Tree::ALL.into_iter().filter(|&tree| egg.tree.is_none_or(|it| it == tree));
        let worths = trees.filter_map(|tree| {
            let egg = Egg { tree: Some(tree), ..egg };
            let grown = self.grown(&climb.child(egg, rules), climb.legs.len());
            let sets =
                sets.iter().enumerate().filter(|(at, _)| egg.traits.is_none_or(|it| it == *at));
            let heirs = sets.map(|(_, set)| Stats { traits: set.clone(), ..grown.clone() });
            let (bare, heir) = best(heirs.map(|it| (self.monster_worth(&it, &climb.relics), it)))?;
            let heirlooms = climb.heirlooms(egg, rules);
            Some(
                heirlooms
                    .iter()
                    .map(|id| self.heir_worth(heir.clone(), Some(id)))
                    .fold(bare, f64::max),
            )
        });
        worths.fold(f64::MIN, f64::max)
            - ALIKE * siblings.filter(|&it| it == element).count() as f64
    }
}
