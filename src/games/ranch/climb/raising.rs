//! Makes the team's monsters, and grows them. Levels go by the floor, and ask no questions.

use super::mountain::Purpose;
use super::offers::suits;
use super::{Climb, ClimbFact, ClimbTurn, Place, wording};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, shuffle};
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::games::ranch::monster::heredity::wild_traits;
use crate::games::ranch::monster::{MOVE_SLOTS, Milestone, Origin, Pool, Trait};
use crate::games::ranch::rules::{Perks, Relief};
use crate::games::ranch::{Decimal, Element, Monster, MonsterId, RanchRules, Ratio, Tree};

const FOUNDERS: usize = 3;

/// A young type, raised to a tree as far as a level, with the cap of a generation.
pub(super) fn brought_up(
    line: &Id,
    secondary: Option<Element>,
    tree: Tree,
    generation: u32,
    level: u32,
    rules: &RanchRules,
) -> Monster {
    let (low, high) = (rules.growth.balanced_from.0, rules.growth.magical_from.0);
    let middle = [low / 2, (low + high) / 2, (high + Decimal::ONE.0) / 2][tree as usize];
    let ratio = Ratio::over(rules.climb().upbringing, Decimal(middle));
    let mut monster = Monster { ratio, ..Monster::newborn(rules, line, secondary) };
    monster.generation = generation;
    grow_wild(&mut monster, level, rules);
    monster.name.clone_from(&monster.species_in(rules).name);
    monster
}

/// Grows one that picks its own moves, as any does before it joins the team. It readies a new move
/// that is prized, or hits in its way.
fn grow_wild(monster: &mut Monster, level: u32, rules: &RanchRules) -> Vec<Milestone> {
    let milestones = monster.reach(level, rules);
    for milestone in &milestones {
        let Milestone::Learned(id) = milestone else { continue };
        let written = &rules.moves[id];
        if !monster.moves.contains(id)
            && (written.is_prized() || written.hits() && suits(written.kind, monster, rules))
            && let Some(slot) = outgrown_slot(monster, rules)
        {
            monster.ready(id, slot);
        }
    }
    milestones
}

/// The slot of a common move that it learned by itself: one of the wrong kind, or else the humblest.
/// One that deals no damage goes last, since it is not outgrown and relics may rest on it.
fn outgrown_slot(monster: &Monster, rules: &RanchRules) -> Option<usize> {
    let ready = monster.moves.iter().map(|id| &rules.moves[id]).enumerate();
    let common = ready.filter(|(_, written)| {
        !written.is_prized() && written.is_learned_by(monster.species_in(rules), monster.level())
    });
    let least = common.min_by_key(|(_, written)| {
        let level = written.learn.as_ref().map(|learn| learn.level);
        (!written.hits(), suits(written.kind, monster, rules), level)
    });
    least.map(|(slot, _)| slot)
}

/// The slot of the move that an heirloom improves, or else of the one that a child would miss least,
/// unless it has one free.
pub(super) fn slot_for_heirloom(child: &Monster, id: &Id, rules: &RanchRules) -> Option<usize> {
    let least = || outgrown_slot(child, rules).unwrap_or_else(|| child.least_prized_slot(rules));
    let improved = child.moves.iter().position(|own| own == rules.unimproved(id));
    improved.or_else(|| (child.moves.len() == MOVE_SLOTS).then(least))
}

/// Changes its full health from one multiple of the natural amount to another.
pub(super) fn rescale(monster: &mut Monster, from: Decimal, to: Decimal) {
    let health = monster.vitals.health;
    let scaled = |amount: u32| {
        let exact = (u64::from(amount) * to.parts() + from.parts() / 2) / from.parts();
        exact.clamp(amount.min(1).into(), Pool::MOST_FULL.into()) as u32
    };
    if from != to {
        let pool = Pool::holding(scaled(health.left()), scaled(health.full()));
        monster.vitals.health = pool.unwrap_or(health);
    }
}

pub(super) fn relieve(monster: &mut Monster, relief: Relief) {
    monster.vitals.health.restore(relief.health);
    monster.mp.restore(relief.mp);
}

impl Climb {
    pub(super) fn generation(&self, stretch: usize, rules: &RanchRules) -> u32 {
        rules.growth.generation_for(self.stretches(rules)[stretch].top_level())
    }

    pub(crate) fn level_at(&self, place: Place, rules: &RanchRules) -> u32 {
        self.stretches(rules)[place.stretch].levels[place.floor]
    }

    /// Three young monsters, each with a trait. Any more are hatchlings of `bloodline`, in order.
    pub(crate) fn founders(&self, rules: &RanchRules) -> Vec<Monster> {
        let mut dice = self.dice(Purpose::Founders, Place::foot_of(0));
        let young = |line: &Id, secondary: Option<Element>| {
            let mut monster = Monster::newborn(rules, line, secondary);
            monster.generation = self.generation(0, rules);
            grow_wild(&mut monster, self.level_at(Place::foot_of(0), rules), rules);
            monster
        };
        let (mut lines, mut founders) = (rules.starters(), Vec::<Monster>::new());
        shuffle(&mut dice, &mut lines);
        for line in lines.into_iter().take(FOUNDERS) {
            let traits = wild_traits(&[Chance::ALWAYS], rules, &mut dice);
            let name = self.fresh_name(&Vec::from_iter(&founders), rules, &mut dice);
            let traits = traits.iter().map(Trait::wild).collect();
            founders.push(Monster { name, traits, ..young(line, None) });
        }
        for parent in self.sires() {
            let mut heir = young(rules.line_of(&parent.species), parent.secondary);
            let inherited = |held: &Trait| Trait { id: held.id.clone(), origin: Origin::Mother };
            heir.traits = parent.traits.iter().map(inherited).collect();
            heir.name = self.fresh_name(&Vec::from_iter(&founders), rules, &mut dice);
            founders.push(heir);
        }
        founders
    }

    /// The ranch's monsters that have a hatchling among the founders.
    pub(super) fn sires(&self) -> &[Monster] {
        if self.day.is_some() { &[] } else { &self.bloodline }
    }

    /// A named monster with a trait, of a line that none of `others` is of if there is one.
    pub(super) fn stray(
        &self,
        level: u32,
        others: &[&Monster],
        rules: &RanchRules,
        dice: &mut impl Dice,
    ) -> Monster {
        let mut lines = rules.lines();
        shuffle(dice, &mut lines);
        let is_new = |line: &&&Id| others.iter().all(|it| rules.line_of(&it.species) != **line);
        let line = lines.iter().find(is_new).unwrap_or(&lines[0]);
        let tree = Tree::ALL[dice.below(Tree::ALL.len() as u32) as usize];
        let generation = self.generation(self.legs.len() - 1, rules);
        let mut monster = brought_up(line, None, tree, generation, level, rules);
        let traits = wild_traits(&[Chance::ALWAYS], rules, dice);
        monster.traits = traits.iter().map(Trait::wild).collect();
        monster.name = self.fresh_name(others, rules, dice);
        monster
    }

    /// One that nobody in the run has had, if any is left.
    pub(super) fn fresh_name(
        &self,
        others: &[&Monster],
        rules: &RanchRules,
        dice: &mut impl Dice,
    ) -> String {
        let is_taken =
            |name: &str| self.herd.has_name(name) || others.iter().any(|it| it.name == name);
        rules.story.free_name(is_taken, dice)
    }

    /// What the team's full health is multiplied by.
    pub(super) fn girth(&self, rules: &RanchRules) -> Decimal {
        Perks::factor(self.perks(rules).health)
    }

    /// A recruit or a child, with the health that the team's relics will give it.
    pub(super) fn on_arrival(&self, mut monster: Monster, rules: &RanchRules) -> Monster {
        rescale(&mut monster, Decimal::ONE, self.girth(rules));
        monster
    }

    pub(super) fn adopt(&mut self, monster: Monster, rules: &RanchRules) -> MonsterId {
        let monster = self.on_arrival(monster, rules);
        self.herd.adopt(monster).expect("a run's herd is checked to be small")
    }

    /// Adds it to the team, in place of the monster in slot `over`.
    pub(super) fn enlist(
        &mut self,
        monster: Monster,
        over: Option<usize>,
        rules: &RanchRules,
    ) -> MonsterId {
        let id = self.adopt(monster, rules);
        match over {
            Some(slot) => self.leg_mut().team[slot] = id,
            None => self.leg_mut().team.push(id),
        }
        id
    }

    pub(crate) fn grow_team(&mut self, level: u32, turn: &mut ClimbTurn<'_>) {
        let (rules, girth) = (turn.rules, self.girth(turn.rules));
        let Some(lowest) = self.members().map(Monster::level).min().filter(|&it| it < level) else {
            return;
        };
        let is_leap = (lowest..level).contains(&rules.growth.early_levels);
        let leap = if is_leap { " It is a growth spurt, for the foes too." } else { "" };
        let text = format!("The team reaches level {level}.{leap}");
        turn.tell(Event::of(ClimbFact::TeamLevel { level }, Tone::Good, text));
        for id in self.leg().team.clone() {
            let monster = self.herd.monster_mut(id);
            let before = monster.moves.clone();
            rescale(monster, girth, Decimal::ONE);
            monster.generation = monster.generation.max(rules.growth.generation_for(level));
            let milestones = match rules.climb().keeps_ready_moves {
                true => monster.reach(level, rules),
                false => grow_wild(monster, level, rules),
            };
            rescale(monster, Decimal::ONE, girth);
            let mut aside = before
                .iter()
                .filter(|id| monster.spare.contains(id))
                .cloned()
                .collect::<Vec<Id>>()
                .into_iter();
            for milestone in milestones {
                turn.tell(match milestone {
                    Milestone::Evolved { from, into } => {
                        if monster.is_standing() {
                            relieve(monster, rules.climb().evolving);
                        }
                        let text = wording::evolved(monster, [&from, &into], rules);
                        let fact = ClimbFact::Evolution { monster: id.tag(), from, into };
                        Event::of(fact, Tone::Triumph, text)
                    }
                    Milestone::Learned(new) => {
                        let over = monster.moves.contains(&new).then(|| aside.next()).flatten();
                        wording::learned(id, monster, &new, over.as_ref(), rules)
                    }
                });
            }
        }
    }
}
