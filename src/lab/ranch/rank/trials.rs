//! Fights in which to try a thing, cut down from those that the planning bot really meets.
//!
//! Whole fights are nearly all won or too large to solve. So a trial is one monster, part way
//! through its health and MP, against the wild ones as they were met, or against one of a warden's.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::engine::dice::{Dice, SeededDice, between};
use crate::engine::section::id_at;
use crate::games::ranch::battle::{Action, Attack, Encounter, Party, Position, SavedBattle};
use crate::games::ranch::{RanchRules, Ratio, Stats};
use crate::lab::ranch::sample::positions;

/// A move is tried over so many levels, from the one at which it is learned.
const LEVELS_IN_USE: u32 = 10;
const TURNS_APART: usize = 3;
/// The ratios of the monsters that a move is tried on.
const RATIOS: [Ratio; 3] = [Ratio::new(16, 4), Ratio::new(10, 10), Ratio::new(4, 16)];

/// By its place in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Move(usize),
    Item(usize),
    Starter(usize),
}

impl Thing {
    pub(super) fn all(rules: &RanchRules) -> Vec<Self> {
        let (moves, items) =
            ((0..rules.moves.len()).map(Self::Move), (0..rules.items.len()).map(Self::Item));
        moves.chain(items).chain(starters(rules).map(Self::Starter)).collect()
    }

    /// Its kind, its id and its name.
    pub fn names(self, rules: &RanchRules) -> (&'static str, &str, &str) {
        match self {
            Self::Move(place) => ("move", id_at(&rules.moves, place), &rules.moves[place].name),
            Self::Item(place) => ("item", id_at(&rules.items, place), &rules.items[place].name),
            Self::Starter(place) => {
                ("starter", id_at(&rules.species, place), &rules.species[place].name)
            }
        }
    }

    pub(super) fn is_used_by(self, action: Action) -> bool {
        match (self, action) {
            (Self::Move(place), Action::Attack(attack)) => attack == Attack::Move(place),
            (Self::Item(place), Action::Give { item, .. } | Action::Throw(item)) => item == place,
            _ => false,
        }
    }
}

fn young(rules: &RanchRules) -> impl Iterator<Item = usize> {
    (0..rules.species.len()).filter(|&place| rules.species[place].stage == 1)
}

fn starters(rules: &RanchRules) -> impl Iterator<Item = usize> {
    rules.starters().into_iter().filter_map(|id| rules.species.get_index_of(id))
}

#[derive(Clone)]
pub struct Trial {
    pub with: Position,
    /// The same fight with it taken away. For a starter, with each of the others.
    pub without: Vec<Position>,
}

pub struct Field<'r> {
    pub rules: &'r RanchRules,
    /// The first position of each fight: with wild monsters, and with wardens.
    openings: [Vec<Position>; 2],
    /// Some of all the turns, just as they were.
    pub turns: Vec<Position>,
}

fn leader(position: &Position) -> &Stats {
    &position.party.team[position.battle.fronts[0]]
}

fn pick<T>(mut all: Vec<T>, dice: &mut SeededDice) -> Option<T> {
    (!all.is_empty()).then(|| all.swap_remove(dice.below(all.len() as u32) as usize))
}

impl<'r> Field<'r> {
    pub fn new(rules: &'r RanchRules, campaigns: u64, seed: u64) -> Self {
        let met = (0..campaigns)
            .into_par_iter()
            .flat_map_iter(|nth| positions(rules, seed.wrapping_add(nth)));
        let met: Vec<Position> = met.collect();
        let turns = met.iter().step_by(TURNS_APART).cloned().collect();
        let openings = met.into_iter().filter(|one| one.battle.turns == 0);
        let (wardens, wild) = openings
            .filter(|one| one.battle.encounter != Encounter::Rare)
            .partition(|one| one.battle.encounter == Encounter::Warden);
        Self { rules, openings: [wild, wardens], turns }
    }

    /// Every other one is with a warden's monster, where the thing is met with wardens at all.
    fn opening(
        &self,
        nth: u64,
        dice: &mut SeededDice,
        fits: impl Fn(&Position) -> bool,
    ) -> Option<&Position> {
        let mut sorts = [nth, nth + 1].into_iter().map(|sort| &self.openings[sort as usize % 2]);
        sorts.find_map(|all| pick(all.iter().filter(|one| fits(one)).collect(), dice))
    }

    fn grown(&self, young: usize, like: &Stats, ratio: Ratio) -> Stats {
        Stats::raised_from(
            self.rules,
            id_at(&self.rules.species, young),
            like.secondary,
            like.level(),
            ratio,
        )
    }

    pub fn trial(&self, thing: Thing, nth: u64, dice: &mut SeededDice) -> Option<Trial> {
        let (rules, staging) = (self.rules, SeededDice::new(dice.below(u32::MAX).into()));
        let stage =
            |opening: &Position, team: Vec<Stats>| self.stage(opening, team, staging.clone());
        match thing {
            Thing::Move(place) => {
                let (id, written) = (id_at(&rules.moves, place), &rules.moves[place]);
                let levels =
                    written.learn.as_ref().map_or(rules.growth.evolve_at[0]..u32::MAX, |learn| {
                        learn.level..learn.level + LEVELS_IN_USE
                    });
                let opening =
                    self.opening(nth, dice, |one| levels.contains(&leader(one).level()))?;
                let all = young(rules).flat_map(|young| {
                    RATIOS.map(|ratio| self.grown(young, leader(opening), ratio))
                });
                // One that nothing learns is bred into a monster that has some use for its kind.
                let has_it = |monster: &Stats| match written.learn {
                    Some(_) => monster.moves.contains(id) || monster.spare.contains(id),
                    None => monster.ratio.count(written.kind) >= RATIOS[1].count(written.kind),
                };
                let mut with = pick(all.filter(has_it).collect(), dice)?;
                with.ready_over_oldest(id, rules);
                let mut without = with.clone();
                without.moves.retain(|known| known != id);
                without.moves.extend(without.spare.pop());
                Some(Trial {
                    with: stage(opening, vec![with]),
                    without: vec![stage(opening, vec![without])],
                })
            }
            Thing::Item(place) => {
                let item = &rules.items[place];
                let can_catch = |one: &Position| {
                    one.battle.encounter == Encounter::Wild
                        && one.battle.foe().level() <= rules.growth.level_cap(1)
                };
                let opening =
                    self.opening(nth, dice, |one| item.snare().is_none() || can_catch(one))?;
                let mut team =
                    vec![
                        leader(opening).clone();
                        1 + usize::from(item.effects.iter().any(|effect| effect.nature().wakes))
                    ];
                team.iter_mut().skip(1).for_each(|fallen| fallen.vitals.health.set(0));
                let without = stage(opening, team);
                let mut with = without.clone();
                with.party.bag.insert(id_at(&rules.items, place).clone(), 1);
                Some(Trial { with, without: vec![without] })
            }
            Thing::Starter(place) => {
                starters(rules).nth(1)?;
                let opening = self.opening(nth, dice, |one| leader(one).generation == 1)?;
                let ratio = RATIOS[dice.below(3) as usize];
                let with =
                    |young: usize| stage(opening, vec![self.grown(young, leader(opening), ratio)]);
                Some(Trial {
                    with: with(place),
                    without: starters(rules).filter(|&other| other != place).map(with).collect(),
                })
            }
        }
    }

    fn stage(&self, opening: &Position, mut team: Vec<Stats>, mut dice: SeededDice) -> Position {
        let mut share = |full: u32| {
            (u64::from(full) * u64::from(between(&mut dice, 20, 100))).div_ceil(100) as u32
        };
        let (health, mp) = (share(team[0].vitals.health.full()), share(team[0].mp.full()));
        team[0].vitals.health.set(health);
        team[0].mp.set(mp);
        team.iter_mut().for_each(|monster| monster.spare.clear());
        let SavedBattle { encounter, mut foes, habits, .. } = opening.battle.clone();
        if encounter == Encounter::Warden {
            foes = pick(foes, &mut dice).into_iter().collect();
        }
        let mut party = Party { team, bag: BTreeMap::new(), has_room: true, may_run: false };
        let mut saved = SavedBattle::new(encounter, foes, habits, &party);
        let battle = saved.battle(&party, self.rules);
        let mut state = battle.start;
        battle.settle_intent(&mut state, &mut dice);
        saved.keep(&state, &mut party, self.rules);
        Position { party, battle: saved }
    }
}
