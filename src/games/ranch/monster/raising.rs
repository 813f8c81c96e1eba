//! Monsters that are made ready grown. Each level here is within the rules' top level.

use super::stats::Stats;
use super::traits::Quirk;
use crate::engine::section::Id;
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::Ratio;
use crate::games::ranch::rules::{Foe, RanchRules};

impl Stats {
    /// What the element's first line becomes at one ratio.
    pub fn raised(
        rules: &RanchRules,
        element: Element,
        secondary: Option<Element>,
        level: u32,
        ratio: Ratio,
    ) -> Self {
        Self::raised_from(rules, rules.young(element), secondary, level, ratio)
    }

    /// What a young type becomes at one ratio.
    pub fn raised_from(
        rules: &RanchRules,
        young: &Id,
        secondary: Option<Element>,
        level: u32,
        ratio: Ratio,
    ) -> Self {
        Self { ratio, ..Self::newborn(rules, young, secondary) }.grown(None, level, rules)
    }

    /// One of just this type, whatever its level and its ratio.
    pub fn raised_as(
        rules: &RanchRules,
        species: &Id,
        secondary: Option<Element>,
        level: u32,
        ratio: Ratio,
    ) -> Self {
        let young = Self::newborn(rules, rules.line_of(species), secondary);
        Self { ratio, ..young }.grown(Some(species), level, rules)
    }

    /// A region's monster. Its past is short, so that a keeper who catches it can change its ways.
    pub fn met(foe: Foe<'_>, rules: &RanchRules) -> Self {
        let (Foe { secondary, level, .. }, ratio) = (foe, foe.ratio(rules));
        let raised = Ratio::over(1000, ratio);
        let evolved = std::iter::successors(foe.species, |id| {
            let species = rules.species_named(id);
            let is_due = foe.has_grown && species.stage < rules.growth.stage_at(level);
            species.next(rules.growth.association(raised)).filter(|_| is_due)
        });
        let mut monster = match evolved.last() {
            Some(species) => Self::raised_as(rules, species, secondary, level, raised),
            None => Self::raised(rules, foe.element(rules), secondary, level, raised),
        };
        monster.ratio = Ratio::over((level - 1) * rules.campaign.wild_attacks, ratio);
        if let Some(moves) = foe.moves {
            (monster.moves, monster.spare) = (moves.to_vec(), Vec::new());
        }
        foe.knows.into_iter().for_each(|id| monster.ready_over_oldest(id, rules));
        monster.traits = foe.traits.iter().map(Quirk::wild).collect();
        monster
    }

    fn grown(mut self, goal: Option<&Id>, level: u32, rules: &RanchRules) -> Self {
        self.generation = rules.growth.generation_for(level);
        self.earn_towards(goal, rules.growth.experience_for(level), rules);
        if let Some(goal) = goal.filter(|&goal| *goal != self.species) {
            self.species = goal.clone();
            self.learn_what_is_due(rules, &mut Vec::new());
        }
        for id in std::mem::take(&mut self.spare) {
            let aside = self.moves.remove(self.least_prized_slot(rules));
            self.spare.push(aside);
            self.moves.push(id);
        }
        self.name.clone_from(&rules.species_named(&self.species).name);
        self
    }
}
