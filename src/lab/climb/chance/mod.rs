//! The chance of winning the whole run, for the planning bot if it takes this advice.
//!
//! Each option is carried out by the real rules. `signs` reads how the run would then stand, much of
//! it from the fights that `rehearsal` plays. `model` weighs the signs, and `fit` finds its weights.

mod calibration;
mod fit;
mod model;
mod rehearsal;
mod signs;
#[cfg(test)]
mod tests;

pub use self::calibration::Calibration;
pub use self::fit::Fit;
use self::model::Weights;
use self::rehearsal::{Rehearsal, Strengths};
use self::signs::Signs;
use super::path::spoils;
use super::run::nth_day;
use super::stops::REWARD;
use super::{Steward, best};
use crate::engine::dialogue::{Luck, Turn};
use crate::engine::menu::Menu;
use crate::engine::prompt::BACK;
use crate::engine::records::Records;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{BattleCommand, TEAM_SIZE};
use crate::games::ranch::climb::{Aside, Climb, ClimbCommand, ClimbFact, ClimbPhase, Stop, Visit};

/// Chances are rounded to so many parts, so that options which come to the same are equal.
const PARTS: f64 = 10_000.0;
/// What is believed of a chance after a change of moves. The best of so many has been lucky in its
/// rehearsals, and without this the advice would be to fiddle at every fork.
const SWAP: f64 = 0.97;
/// A tier is judged on so many imagined mountains.
const MOUNTAINS: u32 = 6;

/// For a run outside a fight, with the best option of its open menu.
pub fn run_chance(climb: &Climb, rules: &RanchRules) -> f64 {
    run_chances(climb, &climb.bare_menu(rules), rules).into_iter().fold(0.0, f64::max)
}

/// After each of `menu.options()`. One that opens another menu has that of the best choice there.
pub fn run_chances(climb: &Climb, menu: &Menu<ClimbCommand>, rules: &RanchRules) -> Vec<f64> {
    match climb.outcome() {
        Some(is_won) => vec![is_won.into(); menu.options().count()],
        None => Seer::new(rules).forecasts(climb, menu).iter().map(|it| it.chance).collect(),
    }
}

/// A chance, and what it rests on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    pub chance: f64,
    signs: Signs,
}

impl Forecast {
    fn of(signs: Signs) -> Self {
        Self { chance: Weights::built_in().chance(&signs), signs }
    }

    fn likeliest(all: impl IntoIterator<Item = Self>) -> Self {
        best(all.into_iter().map(|it| (it.chance, it))).unwrap_or_default().1
    }
}

/// Looks ahead for one run. What it remembers saves time, and changes no answer.
pub struct Seer<'r> {
    rules: &'r RanchRules,
    strengths: Strengths,
}

impl<'r> Seer<'r> {
    pub fn new(rules: &'r RanchRules) -> Self {
        Self { rules, strengths: Strengths::default() }
    }

    /// One for each of `menu.options()`, in a run that is not over.
    pub fn forecasts(&mut self, climb: &Climb, menu: &Menu<ClimbCommand>) -> Vec<Forecast> {
        // It is copied for every option, so it goes without its histories.
        let mut climb = climb.clone();
        climb.costly_fights.clear();
        let forecasts = menu.options().map(|(choice, command)| {
            let Forecast { chance, signs } = match command {
                ClimbCommand::Plan(_) if choice.id == BACK => self.behind(&climb, command),
                _ => self.after(&climb, command),
            };
            // An estimate is never certain.
            Forecast { chance: (chance * PARTS).round().clamp(1.0, PARTS - 1.0) / PARTS, signs }
        });
        forecasts.collect()
    }

    fn after(&mut self, climb: &Climb, command: &ClimbCommand) -> Forecast {
        use ClimbCommand::*;
        let (rules, steward) = (self.rules, Steward { climb, rules: self.rules });
        match (command, &climb.phase) {
            (Tier(_), _) => {
                let set_out = self.suppose(climb, command);
                let each = (0..MOUNTAINS).map(|it| self.after(&imagined(&set_out, it), &Found(0)));
                let chance = each.map(|it| it.chance).sum::<f64>() / f64::from(MOUNTAINS);
                Forecast { chance, ..Forecast::default() }
            }
            (Found(_), _) => Forecast::of(self.signs(&obeyed(climb.clone(), command, rules))),
            (Go(lane), _) => self.way(climb, *lane),
            // There are too many swaps to rehearse, so the rules of thumb name the likeliest.
            (Open(Some(Aside::Moves)), _) => {
                let swaps = climb.members().enumerate().flat_map(|(slot, monster)| {
                    Climb::spares(monster, rules).into_iter().map(move |id| steward.swap(slot, id))
                });
                best(swaps).map(|(_, swap)| self.after(climb, &swap)).unwrap_or_default()
            }
            (Open(Some(Aside::Swap(slot, id))), _) => self.after(climb, &steward.swap(*slot, id).1),
            (Open(_) | Battle(BattleCommand::Open(_)), _) => self.behind(climb, command),
            (Lead(_) | Ready { .. } | Battle(_), _) => {
                let next = self.suppose(climb, command);
                let ways = next.ways(&next.map(rules)).into_iter();
                let way = Forecast::likeliest(ways.map(|lane| self.way(&next, lane)));
                let believed = if matches!(command, Ready { .. }) { SWAP } else { 1.0 };
                Forecast { chance: believed * way.chance, ..way }
            }
            (Train, _) => self.promised(climb, REWARD),
            (Try(place), ClimbPhase::Event(id)) => {
                let choice = &rules.climb().events[id].choices[*place];
                self.promised(climb, steward.choice_worth(choice))
            }
            (Take { .. } | Sell(_), ClimbPhase::Pedlar) => {
                self.after(&self.suppose(climb, command), &Pass)
            }
            (_, ClimbPhase::Breeding(brood)) => {
                let unborn = climb.litter_size().saturating_sub(brood.children.len() + 1);
                Forecast::of(Signs { unborn, ..self.in_spring(self.suppose(climb, command)) })
            }
            _ => Forecast::of(self.signs(&self.suppose(climb, command))),
        }
    }

    /// With the best option of the menu that a command opens, short of going back.
    fn behind(&mut self, climb: &Climb, door: &ClimbCommand) -> Forecast {
        let climb = self.suppose(climb, door);
        let menu = climb.bare_menu(self.rules);
        let onward = menu.options().filter(|(choice, _)| choice.id != BACK);
        Forecast::likeliest(onward.map(|(_, command)| self.after(&climb, command)))
    }

    /// Walking on, with something of this worth that the dice have yet to settle.
    fn promised(&mut self, climb: &Climb, promise: f64) -> Forecast {
        Forecast::of(Signs { promise, ..self.signs(&self.suppose(climb, &ClimbCommand::Pass)) })
    }

    fn way(&mut self, climb: &Climb, lane: usize) -> Forecast {
        let (rules, place, mut there) = (self.rules, climb.ahead(lane), climb.clone());
        let stop = climb.map(rules)[place.floor][lane].stop;
        there.legs[place.stretch].steps.push(Visit { lane, stop, won: None, marking: None });
        let (signs, steward) = (self.signs(&there), Steward { climb: &there, rules });
        let so_fit = |fitness| Signs { fitness, prospects: steward.prospects(fitness), ..signs };
        let promised = |promise| Forecast::of(Signs { promise, ..signs });
        match (stop.bout(), stop) {
            (Some(bout), _) => {
                let fight = Rehearsal::of(&there, bout, rules);
                let recruits = stop == Stop::Fight && climb.team_size() < TEAM_SIZE;
                Forecast::of(Signs {
                    fight: Some(fight),
                    promise: spoils(bout),
                    recruits: signs.recruits + usize::from(recruits),
                    bag: signs.bag - fight.spent,
                    ..so_fit(fight.fitness)
                })
            }
            (None, Stop::Rest) => {
                let night = climb.night(rules);
                let slept = so_fit(steward.fitness(night.health.as_f64(), night.mp.as_f64()));
                Forecast::likeliest([Forecast::of(slept), promised(REWARD)])
            }
            (None, Stop::Pedlar) => promised(steward.shopping()),
            (None, _) => promised(REWARD),
        }
    }

    /// Carries out a command by the real rules, but with the coach's dice for the mountain's.
    fn suppose(&self, climb: &Climb, command: &ClimbCommand) -> Climb {
        let mut next = obeyed(imagined(climb, 0), command, self.rules);
        (next.mountain, next.day) = (climb.mountain, climb.day);
        next
    }
}

/// The same run on a mountain of the coach's own, which stands in for what is hidden.
fn imagined(climb: &Climb, mountain: u32) -> Climb {
    let mut imagined = climb.clone();
    // Those that are dealt have lower numbers, or later dates.
    imagined.mountain = u32::MAX - mountain;
    imagined.day = climb.day.and_then(|_| nth_day(mountain.into()));
    imagined
}

fn obeyed(mut climb: Climb, command: &ClimbCommand, rules: &RanchRules) -> Climb {
    unheard(rules, |turn| climb.obey(command.clone(), turn));
    climb
}

fn unheard(rules: &RanchRules, act: impl FnOnce(&mut Turn<'_, RanchRules, ClimbFact>)) {
    act(&mut Turn::new(rules, &mut Luck::new(0), &mut Records::default()));
}
