//! The winter between two stretches, when the team gives way to its children.

use serde::{Deserialize, Serialize};

use super::mountain::Purpose;
use super::offers::is_of_use;
use super::{Climb, ClimbFact, ClimbPhase, ClimbTurn, Leg, Place, raising, wording};
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::text::fill;
use crate::games::ranch::battle::TEAM_SIZE;
use crate::games::ranch::monster::heredity::heritages;
use crate::games::ranch::monster::{MOVE_SLOTS, Origin, TRAIT_SLOTS, Trait};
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

/// A trait, and the two that went into it if it is newly blended.
fn makings<'a>(held: &'a Trait, rules: &'a RanchRules) -> impl Iterator<Item = &'a Id> {
    let halves = rules.traits[&held.id].blend_of.iter().filter(|_| held.origin == Origin::Blend);
    halves.flatten().chain([&held.id])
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
        let shared = rules.climb().shares_out.then_some(" Each trait goes to only one child.");
        let text = format!(
            "A child is of its mother's line, and has its father's element too.{} {}",
            shared.unwrap_or_default(),
            wording::warden(&self.warden_view(rules))
        );
        turn.tell(Event::of(ClimbFact::Note, Tone::Note, text));
    }

    /// Each ordered pair of the team, by slot, and whether it can still have a child.
    pub(crate) fn pairings(&self, brood: &Brood, rules: &RanchRules) -> Vec<([usize; 2], bool)> {
        let (team, slots) = (&self.leg().team, 0..self.team_size());
        let all = slots.clone().flat_map(|a| slots.clone().map(move |b| [a, b]));
        let is_free = |pair: [usize; 2]| {
            let [mother, father] = pair.map(|slot| team[slot]);
            let mut had = brood.children.iter().filter_map(|&id| self.herd.monster(id).parents);
            !had.any(|[her, him]| her == mother && (him == father || rules.climb().shares_out))
        };
        all.filter(|[a, b]| a != b).map(|pair| (pair, is_free(pair))).collect()
    }

    pub(crate) fn litter_size(&self) -> usize {
        (self.team_size() * self.team_size().saturating_sub(1)).min(TEAM_SIZE)
    }

    /// Those that this winter's children have had, where each goes to only one.
    fn taken_traits(&self, rules: &RanchRules) -> Vec<Id> {
        let (ClimbPhase::Breeding(brood), true) = (&self.phase, rules.climb().shares_out) else {
            return Vec::new();
        };
        let held = brood.children.iter().flat_map(|&id| &self.herd.monster(id).traits);
        held.flat_map(|it| makings(it, rules)).cloned().collect()
    }

    /// A pair's child, with its traits if there is no choice of them.
    pub(super) fn egg_of(&self, parents: [usize; 2], rules: &RanchRules) -> Egg {
        Egg {
            parents,
            traits: (self.heritages(parents, rules).len() == 1).then_some(0),
            tree: None,
        }
    }

    /// The sets of traits that a pair can pass on, but for those that another holds whole.
    pub(crate) fn heritages(&self, parents: [usize; 2], rules: &RanchRules) -> Vec<Vec<Trait>> {
        let (mut all, taken) =
            (heritages(parents.map(|slot| self.member(slot)), rules), self.taken_traits(rules));
        all.retain(|set| {
            set.iter().flat_map(|it| makings(it, rules)).all(|id| !taken.contains(id))
        });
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
        let generation = self.generation(self.legs.len(), rules);
        let mut child =
            raising::brought_up(line, Some(element), tree, generation, mother.level(), rules);
        child.traits = self.heritages(egg.parents, rules).swap_remove(egg.traits.unwrap_or(0));
        child
    }

    /// The moves that its parents have ready, and that it would not learn by itself.
    pub(crate) fn heirlooms(&self, egg: Egg, rules: &RanchRules) -> Vec<Id> {
        let child = self.child(egg, rules);
        let mut moves = self.herd.heirlooms(egg.parents.map(|slot| self.leg().team[slot]));
        moves.retain(|id| !child.moves.contains(id) && !child.spare.contains(id));
        moves.retain(|id| !rules.climb().fits_offers || is_of_use(&rules.moves[id], &child, rules));
        moves
    }

    pub(super) fn hatch(&mut self, heirloom: Option<Id>, turn: &mut ClimbTurn<'_>) {
        let ClimbPhase::Breeding(Brood { mut children, egg: Some(egg) }) = self.phase.clone()
        else {
            return;
        };
        let (rules, parents) = (turn.rules, egg.parents.map(|slot| self.leg().team[slot]));
        let mut child = self.child(egg, rules);
        if let Some(id) = &heirloom {
            let slot = raising::slot_for_heirloom(&child, id, rules).unwrap_or(MOVE_SLOTS);
            child.improve(id, rules);
            if !child.moves.contains(id) {
                child.ready(id, slot);
            }
        }
        let mut dice = self.dice(Purpose::Child, Place { lane: children.len(), ..self.place() });
        child.name = self.fresh_name(&[], rules, &mut dice);
        // A surprise must not be what a later child could inherit.
        let kin = self.members().flat_map(Monster::trait_ids).filter(|_| rules.climb().shares_out);
        let taken = Vec::from_iter(kin.chain(self.taken_traits(rules)));
        let surprise = child.roll_surprise(rules.climb().surprise, &taken, rules, &mut dice);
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
