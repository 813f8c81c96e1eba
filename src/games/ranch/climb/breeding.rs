//! The winter between two stretches, when the team gives way to its children.

use serde::{Deserialize, Serialize};

use super::mountain::Purpose;
use super::{Climb, ClimbFact, ClimbPhase, ClimbTurn, Leg, Place, raising, wording};
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::text::fill;
use crate::games::ranch::battle::TEAM_SIZE;
use crate::games::ranch::monster::heredity::heritages;
use crate::games::ranch::monster::{MOVE_SLOTS, TRAIT_SLOTS, Trait};
use crate::games::ranch::{Monster, MonsterId, RanchRules, Tree};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brood {
    pub children: Vec<MonsterId>,
    /// The next, as far as it is decided.
    pub egg: Option<Egg>,
}

/// Its parents are chosen first, then its traits, then its upbringing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Egg {
    /// The slots of the mother and the father.
    pub parents: [usize; 2],
    /// A place in [`Climb::heritages`].
    pub traits: Option<usize>,
    pub tree: Option<Tree>,
}

impl Climb {
    pub(super) fn begin_winter(&mut self, turn: &mut ClimbTurn<'_>) {
        let (rules, story) = (turn.rules, &turn.rules.climb().story);
        turn.tell(Event::of(ClimbFact::Story, Tone::Story, &story.winter));
        if self.team_size() == 1 {
            let (single, mut dice) = (self.member(0), self.dice(Purpose::Mate, self.place()));
            let mate = self.stray(single.level(), &[single], rules, &mut dice);
            let names = [("monster", &*single.name), ("mate", &wording::named(&mate, rules))];
            turn.tell(Event::of(ClimbFact::Story, Tone::Story, fill(&story.mate, &names)));
            self.enlist(mate, None, rules);
        }
        self.phase = ClimbPhase::Breeding(Brood::default());
        let text = format!(
            "A child is of its mother's line, and has its father's element too. {}",
            wording::warden(&self.warden_view(rules))
        );
        turn.tell(Event::of(ClimbFact::Note, Tone::Note, text));
    }

    /// Each ordered pair of the team, by slot, and whether it has yet to have its one child.
    pub(crate) fn pairings(&self, brood: &Brood) -> Vec<([usize; 2], bool)> {
        let (team, slots) = (&self.leg().team, 0..self.team_size());
        let all = slots.clone().flat_map(|a| slots.clone().map(move |b| [a, b]));
        let is_free = |pair: [usize; 2]| {
            let parents = Some(pair.map(|slot| team[slot]));
            brood.children.iter().all(|&child| self.herd.monster(child).parents != parents)
        };
        all.filter(|[a, b]| a != b).map(|pair| (pair, is_free(pair))).collect()
    }

    pub(crate) fn litter_size(&self) -> usize {
        (self.team_size() * self.team_size().saturating_sub(1)).min(TEAM_SIZE)
    }

    /// The sets of traits that a pair can pass on, but for those that another holds whole.
    pub(crate) fn heritages(&self, parents: [usize; 2], rules: &RanchRules) -> Vec<Vec<Trait>> {
        let all = heritages(parents.map(|slot| self.member(slot)), rules);
        let is_fullest = |set: &&Vec<Trait>| {
            let holds_it = |other: &Vec<Trait>| set.iter().all(|held| other.contains(held));
            set.len() == TRAIT_SLOTS || !all.iter().any(|it| it.len() > set.len() && holds_it(it))
        };
        all.iter().filter(is_fullest).cloned().collect()
    }

    /// The child as it would set out, before its move. What is undecided is the first on offer.
    pub(crate) fn child(&self, egg: Egg, rules: &RanchRules) -> Monster {
        let [mother, father] = egg.parents.map(|slot| self.member(slot));
        let (line, element) = (rules.line_of(&mother.species), father.species_in(rules).element);
        let tree = egg.tree.unwrap_or(mother.species_in(rules).tree);
        let mut child =
            raising::brought_up(line, Some(element), tree, self.legs.len(), mother.level(), rules);
        child.traits = self.heritages(egg.parents, rules).swap_remove(egg.traits.unwrap_or(0));
        child
    }

    /// The moves that its parents have ready, and that it would not learn by itself.
    pub(crate) fn heirlooms(&self, egg: Egg, rules: &RanchRules) -> Vec<Id> {
        let child = self.child(egg, rules);
        let mut moves = self.herd.heirlooms(egg.parents.map(|slot| self.leg().team[slot]));
        moves.retain(|id| !child.moves.contains(id) && !child.spare.contains(id));
        moves
    }

    pub(super) fn hatch(&mut self, heirloom: Option<Id>, turn: &mut ClimbTurn<'_>) {
        let ClimbPhase::Breeding(Brood { mut children, egg: Some(egg) }) = self.phase.clone()
        else {
            return;
        };
        let (rules, parents) = (turn.rules, egg.parents.map(|slot| self.leg().team[slot]));
        let mut child = self.child(egg, rules);
        let slot = raising::slot_for_heirloom(&child, rules).unwrap_or(MOVE_SLOTS);
        heirloom.iter().for_each(|id| child.ready(id, slot));
        let mut dice = self.dice(Purpose::Child, Place { lane: children.len(), ..self.place() });
        child.name = self.fresh_name(&[], rules, &mut dice);
        let surprise = child.roll_surprise(rules.climb().surprise, rules, &mut dice);
        let text =
            wording::hatched(&child, parents.map(|id| self.herd.monster(id)), surprise, rules);
        let (species, traits) = (child.species.clone(), child.trait_ids());
        let id = self.adopt(child, rules);
        self.herd.monster_mut(id).parents = Some(parents);
        let [mother, father] = parents.map(MonsterId::tag);
        let fact = ClimbFact::Hatch {
            monster: id.tag(),
            species,
            mother,
            father,
            traits,
            r#move: heirloom,
        };
        turn.tell(Event::of(fact, Tone::Triumph, text));
        children.push(id);
        if children.len() < self.litter_size() {
            self.phase = ClimbPhase::Breeding(Brood { children, egg: None });
        } else {
            self.legs.push(Leg { steps: Vec::new(), team: children });
            self.begin_stretch(turn);
        }
    }
}
