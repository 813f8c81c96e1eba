//! Fights in which to try a thing, cut down from those that the planning bot really meets.
//!
//! Whole fights are nearly all won or too large to solve. So a trial is one monster, or two if the
//! thing needs a teammate, part way through their health and MP, against the wild ones as they were
//! met, or against some of a warden's.

use std::ops::Range;

use super::setting::Setting;
use super::stage::{Stage, pick};
use super::things::{Thing, found_relics, starters};
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::section::{Id, id_at};
use crate::engine::sorting::Sorting;
use crate::games::ranch::battle::{Battle, Encounter, Fighter, Position};
use crate::games::ranch::monster::Trait;
use crate::games::ranch::{Monster, RanchRules, Ratio};
use crate::lab::parallel::in_parallel;
use crate::lab::ranch::moveset::{deals_damage, with_best_moves};
use crate::lab::ranch::sample::positions;

/// A move is tried over so many levels, from the one at which it is learned.
const LEVELS_IN_USE: u32 = 10;
const TURNS_APART: usize = 3;
/// A fight is no contest if the leader and the foe are more levels apart.
const LEVELS_APART: u32 = 2;
/// An ability, a trait or a relic is set against so many others in each trial.
const RIVALS: usize = 2;
/// The ratios of the monsters that a move is tried on.
const RATIOS: [Ratio; 3] = [Ratio::new(16, 4), Ratio::new(10, 10), Ratio::new(4, 16)];

#[derive(Clone)]
pub struct Trial<'r> {
    pub with: Position,
    /// The same fight with it taken away. For a starter, with each of the others.
    pub without: Vec<Battle<'r>>,
    /// For an ability, a trait or a relic, the same fight with another in its place.
    pub rivals: Vec<Battle<'r>>,
}

pub struct Field<'r> {
    pub rules: &'r RanchRules,
    /// The first position of each fight: with wild monsters, and with wardens.
    pub(super) openings: [Vec<Position>; 2],
    /// Some of all the turns, just as they were.
    pub turns: Vec<Position>,
}

fn leader(position: &Position) -> &Monster {
    &position.party.team[position.battle.fronts[0]]
}

fn known(monster: &Monster) -> impl Iterator<Item = &Id> {
    monster.moves.iter().chain(&monster.spare)
}

fn some_of<T>(mut all: Vec<T>, dice: &mut SeededDice) -> Vec<T> {
    while all.len() > RIVALS {
        all.swap_remove(dice.below(all.len() as u32) as usize);
    }
    all
}

impl<'r> Field<'r> {
    pub fn new(rules: &'r RanchRules, campaigns: u64, seed: u64) -> Self {
        let seeds = Vec::from_iter((0..campaigns).map(|nth| seed.wrapping_add(nth)));
        let met = in_parallel(&seeds, |&seed| positions(rules, seed));
        let met: Vec<Position> = met.into_iter().flatten().collect();
        let turns = met.iter().step_by(TURNS_APART).cloned().collect();
        let openings = met.into_iter().filter(|one| one.battle.turns == 0);
        let (wardens, wild) = openings
            .filter(|one| one.battle.encounter != Encounter::Rare)
            .filter(|one| leader(one).level().abs_diff(one.battle.foe().level()) <= LEVELS_APART)
            .partition(|one| one.battle.encounter == Encounter::Warden);
        Self { rules, openings: [wild, wardens], turns }
    }

    /// The levels at which a thing is in use.
    fn levels(&self, thing: Thing) -> Range<u32> {
        let growth = &self.rules.growth;
        match thing {
            Thing::Move(place) => match &self.rules.moves[place].learn {
                Some(learn) => learn.level..learn.level + LEVELS_IN_USE,
                None => growth.evolve_at[0]..u32::MAX,
            },
            Thing::Ability(place) => {
                let stage = self.rules.species[place].stage;
                let next = growth.evolve_at.get(usize::from(stage - 1));
                growth.first_level(stage)..next.copied().unwrap_or(u32::MAX)
            }
            _ => 1..u32::MAX,
        }
    }

    /// Every other one is with a warden's monster, where the thing is met with wardens at all.
    fn opening(&self, thing: Thing, nth: u64, dice: &mut SeededDice) -> Option<&Position> {
        let (rules, levels) = (self.rules, self.levels(thing));
        let fits = |one: &&Position| match thing {
            Thing::Item(place) if rules.items[place].snare().is_some() => {
                one.battle.encounter == Encounter::Wild
                    && one.battle.foe().level() <= rules.growth.level_cap(1)
            }
            Thing::Starter(_) => leader(one).generation == 1,
            _ => levels.contains(&leader(one).level()),
        };
        let mut sorts = [nth, nth + 1].into_iter().map(|sort| &self.openings[sort as usize % 2]);
        sorts.find_map(|all| pick(all.iter().filter(fits).collect(), dice))
    }

    fn grown(&self, young: &Id, like: &Monster, ratio: Ratio) -> Monster {
        Monster::raised_from(self.rules, young, like.secondary, like.level(), ratio)
    }

    /// Each line at each ratio, in an order that the dice give.
    fn candidates(&self, like: &Monster, dice: &mut SeededDice) -> impl Iterator<Item = Monster> {
        let lines = self.rules.lines().into_iter();
        let mut all: Vec<(&Id, Ratio)> = lines.flat_map(|id| RATIOS.map(|it| (id, it))).collect();
        all.order_by(|_| dice.below(u32::MAX));
        all.into_iter().map(move |(young, ratio)| self.grown(young, like, ratio))
    }

    pub fn trial(&self, thing: Thing, nth: u64, dice: &mut SeededDice) -> Option<Trial<'r>> {
        thing.is_fought(self.rules).then_some(())?;
        let (rules, staging) = (self.rules, SeededDice::new(dice.below(u32::MAX).into()));
        let (setting, opening) = (&Setting::of(thing, rules), self.opening(thing, nth, dice)?);
        let like = leader(opening);
        let mate = setting.has_mate.then(|| self.candidates(like, dice).next()).flatten();
        let stage = Stage { rules, setting, opening, mate, relic: None, dice: staging };
        let battle = |hero: Monster| stage.position(hero).battle(rules);
        let (with, without, rivals) = match thing {
            Thing::Move(place) => {
                let (id, written) = (id_at(&rules.moves, place), &rules.moves[place]);
                // One that nothing learns is bred into a monster that has some use for its kind.
                let has_it = |monster: &Monster| match written.learn {
                    Some(_) => known(monster).any(|known| known == id),
                    None => monster.ratio.count(written.kind) >= RATIOS[1].count(written.kind),
                };
                let hero = self.candidates(like, dice).find(has_it)?;
                let mut with = self.equipped(hero, setting, dice);
                with.ready_over_oldest(id, rules);
                let mut without = with.clone();
                without.moves.retain(|known| known != id);
                without.moves.extend(without.spare.pop());
                (stage.position(with), vec![battle(without)], Vec::new())
            }
            Thing::Item(place) => {
                let mut with = stage.position(like.clone());
                let without = with.battle(rules);
                with.party.bag.insert(id_at(&rules.items, place).clone(), 1);
                (with, vec![without], Vec::new())
            }
            Thing::Starter(place) => {
                starters(rules).nth(1)?;
                let ratio = RATIOS[dice.below(3) as usize];
                let grown = |young: usize| self.grown(id_at(&rules.species, young), like, ratio);
                let others = starters(rules).filter(|&other| other != place);
                (stage.position(grown(place)), others.map(grown).map(battle).collect(), Vec::new())
            }
            Thing::Ability(place) => {
                let (id, own) = (id_at(&rules.species, place), &rules.species[place]);
                let ratio = Ratio::over(20, own.usual_ratio());
                let hero = Monster::raised_as(rules, id, like.secondary, like.level(), ratio);
                let hero = self.equipped(with_best_moves(hero, rules), setting, dice);
                let peers = rules.species.iter().filter(|(_, other)| {
                    (other.stage, other.tree) == (own.stage, own.tree)
                        && other.ability != own.ability
                });
                let rivals = some_of(peers.collect(), dice).into_iter().map(|(species, _)| {
                    let mut rival =
                        Fighter::new(&Monster { species: species.clone(), ..hero.clone() }, rules);
                    stage.battle(hero.clone(), |own| {
                        rival.build = own.build;
                        rival
                    })
                });
                let (rivals, without) =
                    (rivals.collect(), stage.battle(hero.clone(), Fighter::without_ability));
                (stage.position(hero), vec![without], rivals)
            }
            Thing::Relic(place) => {
                let hero = self.equipped(like.clone(), setting, dice);
                let carrying = |place: usize| {
                    let relic = Some(id_at(&rules.relics, place));
                    Stage { relic, ..stage.clone() }.position(hero.clone())
                };
                let others = some_of(found_relics(rules).filter(|&it| it != place).collect(), dice);
                let rivals = others.into_iter().map(|other| carrying(other).battle(rules));
                (carrying(place), vec![battle(hero.clone())], rivals.collect())
            }
            Thing::Trait(place) => {
                let hero = self.equipped(like.clone(), setting, dice);
                let having = |place: Option<usize>| {
                    let held = place.map(|place| Trait::wild(id_at(&rules.traits, place)));
                    Monster { traits: held.into_iter().collect(), ..hero.clone() }
                };
                let others =
                    some_of((0..rules.traits.len()).filter(|&it| it != place).collect(), dice);
                let rivals = others.into_iter().map(|other| battle(having(Some(other))));
                (stage.position(having(Some(place))), vec![battle(having(None))], rivals.collect())
            }
            Thing::Choice(..) | Thing::Tier(_) => return None,
        };
        Some(Trial { with, without, rivals })
    }

    /// Readies a move that sets the thing off, and half the time one that cashes it in. Either may
    /// be one that would have to be bred in.
    fn equipped(&self, mut hero: Monster, setting: &Setting<'_>, dice: &mut SeededDice) -> Monster {
        let rules = self.rules;
        let is_trick = |id: &&Id| !deals_damage(&rules.moves[*id].effects);
        if setting.needs_trick && !hero.moves.iter().any(|id| is_trick(&id)) {
            let own = pick(hero.spare.iter().filter(is_trick).collect(), dice);
            let trick = own.or_else(|| {
                pick(rules.written_moves().map(|(id, _)| id).filter(is_trick).collect(), dice)
            });
            trick.cloned().iter().for_each(|id| hero.ready_over_oldest(id, rules));
        }
        let pay_off = pick(setting.pay_offs.clone(), dice).filter(|_| dice.below(2) == 0);
        pay_off.into_iter().for_each(|id| hero.ready_over_oldest(id, rules));
        hero
    }
}
