//! Monsters that are made ready grown. Each level here is within the rules' top level.

use super::individual::Monster;
use super::traits::Trait;
use crate::engine::section::Id;
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::Ratio;
use crate::games::ranch::rules::{Foe, RanchRules};

impl Monster {
    /// What the element's first line becomes at one ratio.
    pub(crate) fn raised_in(
        rules: &RanchRules,
        element: Element,
        secondary: Option<Element>,
        level: u32,
        ratio: Ratio,
    ) -> Self {
        Self::raised_from(rules, rules.young(element), secondary, level, ratio)
    }

    /// What a young type becomes at one ratio.
    pub(crate) fn raised_from(
        rules: &RanchRules,
        young: &Id,
        secondary: Option<Element>,
        level: u32,
        ratio: Ratio,
    ) -> Self {
        Self { ratio, ..Self::newborn(rules, young, secondary) }.grown(None, level, rules)
    }

    /// One of just this type, whatever its level and its ratio.
    pub(crate) fn raised_as(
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
    pub(crate) fn met(foe: Foe<'_>, rules: &RanchRules) -> Self {
        let (Foe { secondary, level, .. }, ratio) = (foe, foe.ratio(rules));
        let raised = Ratio::over(1000, ratio);
        let evolved =
            foe.species.map(|id| if foe.has_grown { rules.evolved(id, level, raised) } else { id });
        let mut monster = match evolved {
            Some(species) => Self::raised_as(rules, species, secondary, level, raised),
            None => Self::raised_in(rules, foe.element(rules), secondary, level, raised),
        };
        monster.ratio = Ratio::over((level - 1) * rules.campaign.wild_attacks, ratio);
        if let Some(moves) = foe.moves {
            (monster.moves, monster.spare) = (moves.to_vec(), Vec::new());
        }
        foe.knows.into_iter().for_each(|id| monster.ready_over_oldest(id, rules));
        monster.traits = foe.traits.iter().map(Trait::wild).collect();
        monster
    }

    /// Each monster that is met at a level at which it can be caught, with no wild traits.
    pub(crate) fn catchable(rules: &RanchRules) -> Vec<Self> {
        let foes = rules.regions.values().flat_map(|region| {
            let levels = region.levels[0]..=region.levels[1].min(rules.growth.level_cap(1));
            let wilds = levels.flat_map(|level| region.wilds.values().map(move |it| it.at(level)));
            wilds.chain(region.rares.values().map(|rare| rare.foe()))
        });
        foes.map(|foe| Self::met(foe, rules)).collect()
    }

    /// As it would be had it gone on at its ratio, with no cap. It keeps the moves that it has
    /// ready, unless it evolves.
    pub(crate) fn grown_to(mut self, level: u32, rules: &RanchRules) -> Self {
        let (was, was_level) = (self.species_in(rules), self.level());
        self.generation = self.generation.max(rules.growth.generation_for(level));
        self.earn(rules.growth.experience_for(level).saturating_sub(self.vitals.experience), rules);
        if self.species_in(rules).stage > was.stage {
            self.spare.retain(|id| !rules.moves[id].is_learned_by(was, was_level));
            self.ready_the_newest(rules);
        }
        self
    }

    fn ready_the_newest(&mut self, rules: &RanchRules) {
        for id in std::mem::take(&mut self.spare) {
            let aside = self.moves.remove(self.least_prized_slot(rules));
            self.spare.push(aside);
            self.moves.push(id);
        }
    }

    fn grown(mut self, goal: Option<&Id>, level: u32, rules: &RanchRules) -> Self {
        self.generation = rules.growth.generation_for(level);
        self.earn_towards(goal, rules.growth.experience_for(level), rules);
        if let Some(goal) = goal.filter(|&goal| *goal != self.species) {
            self.species = goal.clone();
            self.learn_what_is_due(rules, &mut Vec::new());
        }
        self.ready_the_newest(rules);
        self.name.clone_from(&rules.species_named(&self.species).name);
        self
    }
}
