//! What each thing is worth: the same fights are solved, and the same mountains climbed, with it and
//! without.

mod balance;
mod climb_balance;
#[cfg(test)]
mod climb_tests;
mod mountains;
mod setting;
mod stage;
#[cfg(test)]
mod tests;
mod things;
mod trials;

use serde::Serialize;

pub use self::balance::check;
pub use self::mountains::{Climbed, Mountains};
pub use self::things::{Changes, Thing};
use self::trials::{Field, Trial};
use super::batches::{Plan, Progress};
use super::evidence::{self, Gain, Pairs};
use super::odds::TIE;
use super::ranch::advice::Advice;
use super::ranch::search::{Bounds, Budget, Prospect, Search};
use crate::engine::dice::SeededDice;
use crate::engine::game::Game;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, Battle, Silent};

/// A trial is a few worn monsters, which this nearly always solves.
const BUDGET: Budget = Budget::of(6000);
/// A fight is followed for no more turns.
const MOST_TURNS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Worth {
    pub kind: &'static str,
    pub id: String,
    pub name: String,
    /// None for a thing that the planning bot's campaigns never come near, or that acts in no fight.
    pub fights: u64,
    /// The mean chance of winning them with best play.
    #[serde(flatten)]
    pub chance: Gain,
    /// The choices that it was among while a win was to be had; for what is chosen before a
    /// fight, the fights in which it made a difference.
    pub offered: u64,
    /// The share of those in which it was the only best one.
    pub only_best: f64,
}

/// How often the coach picks something, of the real turns that offer it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Hinted {
    pub offered: usize,
    pub chosen: usize,
}

/// What came of one trial.
#[derive(Clone, Copy)]
struct Finding {
    with: f64,
    without: f64,
    offered: u64,
    only_best: u64,
}

pub struct Ranking<'r> {
    field: Field<'r>,
    pub things: Vec<Thing>,
    seed: u64,
}

impl<'r> Ranking<'r> {
    /// Has the planning bot play so many campaigns, to learn what fights there are.
    pub fn new(things: Vec<Thing>, rules: &'r RanchRules, campaigns: u64, seed: u64) -> Self {
        let campaigns = if things.iter().any(|it| it.is_fought(rules)) { campaigns } else { 0 };
        Self { field: Field::new(rules, campaigns, seed), things, seed }
    }

    /// Tries each thing in so many fights. The progress is in fights.
    pub fn measure(&self, fights: u64, threads: usize, progress: Progress<'_>) -> Vec<Worth> {
        let trial = |place: usize, nth| self.try_out(self.things[place], nth);
        let found = evidence::trials(self.things.len(), 0..fights, threads, progress, trial);
        self.things.iter().zip(found).map(|(&thing, found)| self.sum_up(thing, &found)).collect()
    }

    /// For each thing, and for running away if asked, in whole fights as they were really met.
    pub fn hinted(
        &self,
        and_run: bool,
        threads: usize,
        progress: Progress<'_>,
    ) -> (Vec<Hinted>, Option<Hinted>) {
        let advised = Plan::new(self.turns()).threads(threads).map(progress, |number| {
            let battle = self.field.turns[number as usize].battle(self.field.rules);
            let offered: Vec<Action> = battle.actions(&battle.start).collect();
            let is_asked_about = offered.iter().any(|&action| {
                and_run && action == Action::Run
                    || self.things.iter().any(|thing| thing.is_used_by(action))
            });
            is_asked_about
                .then(|| (offered, Advice::new(&battle, None, false, BUDGET).search.best().action))
        });
        let count = |is_it: &dyn Fn(Action) -> bool| {
            let turns = advised.iter().flatten().filter(|(all, _)| all.iter().copied().any(is_it));
            let chosen = turns.clone().filter(|(_, best)| is_it(*best)).count();
            Hinted { offered: turns.count(), chosen }
        };
        let things = self.things.iter().map(|thing| count(&|action| thing.is_used_by(action)));
        (things.collect(), and_run.then(|| count(&|action| action == Action::Run)))
    }

    /// The steps of that work.
    pub fn turns(&self) -> u64 {
        self.field.turns.len() as u64
    }

    /// The same for every thing, so that like things are tried in like fights.
    fn dice(&self, nth: u64) -> SeededDice {
        SeededDice::stream(self.seed, nth)
    }

    fn try_out(&self, thing: Thing, nth: u64) -> Option<Finding> {
        let mut dice = self.dice(nth);
        let trial = self.field.trial(thing, nth, &mut dice)?;
        Some(self.play(thing, &trial, &mut dice))
    }

    fn play(&self, thing: Thing, trial: &Trial<'_>, dice: &mut SeededDice) -> Finding {
        let others: Vec<Bounds> = trial.without.iter().map(chance).collect();
        let without = others.iter().map(|other| other.low).sum::<f64>() / others.len() as f64;
        if !thing.is_action() {
            let with = chance(&trial.with.battle(self.field.rules)).low;
            let mut all = others.into_iter().chain(trial.rivals.iter().map(chance));
            let is_only_best = all.all(|other| with > other.high + TIE);
            let offered = is_only_best || (with - without).abs() > TIE;
            let [offered, only_best] = [offered, is_only_best].map(u64::from);
            return Finding { with, without, offered, only_best };
        }
        let battle = trial.with.battle(self.field.rules);
        let (mut state, mut finding) =
            (battle.start, Finding { with: 0.0, without, offered: 0, only_best: 0 });
        for turn in 0..MOST_TURNS {
            let search = Search::new(&battle, state, BUDGET);
            let best = search.best();
            finding.with = if turn == 0 { best.bounds.low } else { finding.with };
            if best.bounds.low == 0.0 {
                break;
            }
            let mut rivals = search.prospects().iter().filter(|one| !thing.is_used_by(one.action));
            finding.offered +=
                u64::from(search.prospects().iter().any(|one| thing.is_used_by(one.action)));
            finding.only_best += u64::from(
                thing.is_used_by(best.action) && rivals.all(|rival| is_better(best, rival)),
            );
            if battle.round(&mut state, best.action, dice, &mut Silent).is_some() {
                break;
            }
        }
        finding
    }

    fn sum_up(&self, thing: Thing, found: &[Finding]) -> Worth {
        let offered: u64 = found.iter().map(|one| one.offered).sum();
        let (kind, id, name) = thing.names(self.field.rules);
        Worth {
            kind,
            id,
            name: name.into(),
            fights: found.len() as u64,
            chance: pairs(found).gain(),
            offered,
            only_best: found.iter().map(|one| one.only_best).sum::<u64>() as f64
                / offered.max(1) as f64,
        }
    }
}

fn pairs(found: &[Finding]) -> Pairs {
    Pairs(found.iter().map(|one| [one.with, one.without]).collect())
}

fn chance(battle: &Battle<'_>) -> Bounds {
    Search::new(battle, battle.start, BUDGET).bounds()
}

/// By the chance of winning, and between certain wins by what they keep.
fn is_better(best: &Prospect, rival: &Prospect) -> bool {
    match best.win.zip(rival.win) {
        Some(_) => best.line.value.beats(rival.line.value),
        None => best.bounds.low > rival.bounds.low + TIE,
    }
}
