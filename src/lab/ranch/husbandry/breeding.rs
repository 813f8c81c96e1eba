//! Whom to breed, and what the child is to inherit.

use std::cmp::Reverse;

use super::Husbandry;
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::games::ranch::monster::TRAIT_SLOTS;
use crate::games::ranch::{Element, Monster, MonsterId, Tree};
use crate::lab::ranch::moveset::{Talent, with_best_moves};

/// Of a large herd, only so many of the best and of each element are thought of as parents.
const SUITORS: usize = 12;

type Member<'a> = (MonsterId, &'a Monster);

impl<'a> Husbandry<'a> {
    /// The mother and the father of a child with more promise than one that the team has to use.
    pub(super) fn couple(&self) -> Option<[MonsterId; 2]> {
        let Self { campaign, rules, .. } = *self;
        if !self.breeds || campaign.breeding_obstacle(rules).is_some() {
            return None;
        }
        let mut breeders: Vec<Member<'_>> = campaign.breeders(rules).collect();
        breeders.order_by(|(_, one)| Reverse((one.generation, one.level())));
        let (highest, growth) = (breeders.first()?.1.generation, &rules.growth);
        let promise =
            growth.level_cap((highest + 1).min(growth.highest_generation)).min(self.aim());
        let element = |one: &Monster| one.species_in(rules).element;
        let herd = campaign.herd.iter().map(|(_, one)| one);
        let peers: Vec<Element> =
            herd.filter(|one| self.promise(one) >= promise).map(element).collect();
        let due = self.elements_due(promise, peers.len());
        if due.is_empty()
            || promise <= growth.level_cap(highest).min(self.aim() - 1)
                && self.ambition.team.is_empty()
        {
            return None;
        }
        let of_each = Element::ALL.map(|it| breeders.iter().find(|(_, one)| element(one) == it));
        let suitors: Vec<Member<'_>> =
            breeders.iter().take(SUITORS).chain(of_each.into_iter().flatten()).copied().collect();
        let couples =
            suitors.iter().flat_map(|&mother| suitors.iter().map(move |&it| [mother, it]));
        let fit = couples.filter(|[(her, mother), (him, father)]| {
            let cap = growth.level_cap(mother.generation.max(father.generation) + 1);
            her != him && cap >= promise && due.contains(&element(mother))
        });
        let best = fit.min_by_key(|&[(_, mother), (_, father)]| {
            let alike = peers.iter().filter(|&&peer| peer == element(mother)).count();
            (alike, Reverse(self.dowry([mother, father])))
        });
        best.map(|couple| couple.map(|(id, _)| id))
    }

    /// The elements that a child with this promise could usefully be.
    fn elements_due(&self, promise: u32, peers: usize) -> Vec<Element> {
        if self.ambition.team.is_empty() {
            let has_place = peers < self.campaign.team_places(self.rules);
            return Element::ALL.into_iter().filter(|_| has_place).collect();
        }
        let lines = self.ambition.team.iter().zip(self.cast());
        let lacking =
            lines.filter(|(_, cast)| cast.is_none_or(|(_, one)| self.promise(one) < promise));
        lacking.map(|(line, _)| line.element).collect()
    }

    /// How good a set of traits two parents can give: each counts, and a blend more.
    fn dowry(&self, parents: [&Monster; 2]) -> usize {
        let [hers, his] = parents.map(|one| one.traits.iter().map(|held| &held.id));
        let his_alone = his.filter(|id| hers.clone().all(|own| own != *id));
        let traits = Vec::from_iter(hers.clone().chain(his_alone));
        let mut recipes = self.rules.traits.values().filter_map(|it| it.blend_of.as_ref());
        let blends = recipes.any(|pair| pair.iter().all(|id| traits.contains(&id)));
        traits.len().min(TRAIT_SLOTS) + usize::from(blends)
    }

    /// The move that adds most to what the child will learn by itself, whichever way it may grow.
    pub(super) fn heirloom(&self, parents: [MonsterId; 2]) -> Option<Id> {
        let Self { campaign, rules, .. } = *self;
        let child = campaign.herd.child_of(parents, rules).ok()?;
        let element = child.species_in(rules).element;
        let asked = self.ambition.team.iter().filter(|line| line.element == element);
        let mut trees: Vec<Tree> = asked.map(|line| line.tree).collect();
        if trees.is_empty() {
            trees.extend(Tree::ALL);
        }
        let level =
            self.promise(&child).max(rules.growth.breeding_level).min(child.level_cap(rules));
        let grow = |tree: Tree| {
            let ratio = self.ideal_ratio(tree);
            let grown = Monster::raised_from(rules, &child.species, child.secondary, level, ratio);
            (Talent::of(&grown, &[], rules), with_best_moves(grown, rules))
        };
        let futures: Vec<(Talent<'_>, Monster)> = trees.into_iter().map(grow).collect();
        let gain = |id: &Id| -> i64 {
            let gains = futures.iter().filter_map(|(talent, grown)| {
                let is_new = !grown.moves.contains(id) && !grown.spare.contains(id);
                is_new.then(|| talent.best_slot(&Vec::from_iter(&grown.moves), id))?
            });
            gains.map(|(gain, _)| gain).sum()
        };
        let heirlooms = campaign.herd.heirlooms(parents).into_iter();
        heirlooms.min_by_key(|id| Reverse((gain(id), rules.moves[id].is_prized())))
    }
}
