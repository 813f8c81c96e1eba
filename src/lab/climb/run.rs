//! A bot on one run, which can be stopped, copied and altered on its way.

use super::chance::{Forecast, Seer};
use super::notes::Notes;
use super::{Steward, best};
use crate::engine::day::Day;
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::dice::SeededDice;
use crate::engine::records::Records;
use crate::engine::section::Id;
use crate::engine::text::{excerpt, fold, suggestion};
use crate::games::ranch::RanchRules;
use crate::games::ranch::climb::{Climb, ClimbCommand, ClimbFlags, Offer};
use crate::games::ranch::rules::MOST_RELICS;
use crate::lab::bot::Bot;
use crate::lab::ranch::advice::Advice;
use crate::lab::ranch::search::Budget;

/// A run that is unfinished after so many answers is given up.
const ANSWER_LIMIT: u32 = 5000;

/// Dailies are drawn from so many days, which begin in 2024.
const DAYS: u64 = 1_000_000;
const FIRST_DAY: u64 = 20_000;

/// Counted from the start of 1970.
pub(super) fn nth_day(days: u64) -> Option<Day> {
    Day::at(days * 24 * 60 * 60)
}

/// Who climbs, and how.
#[derive(Clone, Debug)]
pub struct Expedition {
    pub policy: Bot,
    pub tier: u32,
    /// It climbs a day's mountain, at tier 0.
    pub is_daily: bool,
    pub random_rewards: bool,
    /// Those that it sets out with.
    pub relics: Vec<Id>,
}

#[derive(Clone)]
pub struct Run {
    pub climb: Climb,
    pub answers: u32,
    /// For each choice that was made on the coach's advice.
    pub forecasts: Vec<Forecast>,
    /// A relic that it never takes, and throws away if it is given.
    pub shunned: Option<Id>,
    pub notes: Notes,
    policy: Bot,
    random_rewards: bool,
    luck: Luck,
    whims: SeededDice,
}

impl Expedition {
    /// Refuses a tier or a relic that the rules lack.
    pub fn new(
        policy: Bot,
        tier: u32,
        random_rewards: bool,
        relics: &[String],
        rules: &RanchRules,
    ) -> Result<Self, String> {
        let find = |written: &String| {
            let found = rules.relics.keys().find(|id| fold(id) == fold(written.trim()));
            found.cloned().ok_or_else(|| {
                let guess = suggestion(&fold(written), rules.relics.keys().map(Id::as_str));
                format!("--relics: there is no relic \"{}\"{guess}", excerpt(written))
            })
        };
        let relics: Vec<Id> = relics.iter().map(find).collect::<Result<_, _>>()?;
        if !rules.are_relics(&relics) {
            return Err(format!(
                "--relics: a keeper holds up to {MOST_RELICS}, and each only once"
            ));
        }
        let expedition = Self { policy, random_rewards, relics, ..Self::plain(tier) };
        Climb::check_flags(&expedition.flags(0), rules)?;
        Ok(expedition)
    }

    /// The planning bot, with nothing unusual.
    pub fn plain(tier: u32) -> Self {
        Self { policy: Bot::Best, tier, is_daily: false, random_rewards: false, relics: Vec::new() }
    }

    fn flags(&self, seed: u64) -> ClimbFlags {
        let day = nth_day(FIRST_DAY + seed % DAYS).filter(|_| self.is_daily);
        ClimbFlags { tier: Some(self.tier), day, ..ClimbFlags::default() }
    }

    /// The mountain is the one that `grimling climb --seed` starts.
    pub(crate) fn set_out(&self, seed: u64, rules: &RanchRules) -> Run {
        let (mut luck, mut records) = (Luck::new(seed), Records::default());
        let mut climb =
            Climb::start(&self.flags(seed), &mut Turn::new(rules, &mut luck, &mut records));
        climb.relics.clone_from(&self.relics);
        let (&Self { policy, random_rewards, .. }, whims) = (self, SeededDice::stream(seed, 1));
        let (answers, forecasts, shunned, notes) = Default::default();
        Run { climb, answers, forecasts, shunned, notes, policy, random_rewards, luck, whims }
    }

    pub(crate) fn climb(&self, seed: u64, rules: &RanchRules) -> Run {
        self.set_out(seed, rules).finish(rules)
    }
}

impl Run {
    pub fn is_won(&self) -> bool {
        self.climb.outcome() == Some(true)
    }

    pub fn finish(mut self, rules: &RanchRules) -> Self {
        self.play_until(&|_| false, rules);
        self
    }

    /// Says whether it came so far.
    pub fn play_until(&mut self, is_there: &dyn Fn(&Climb) -> bool, rules: &RanchRules) -> bool {
        let mut seer = Seer::new(rules);
        while self.climb.outcome().is_none() && self.answers < ANSWER_LIMIT {
            if is_there(&self.climb) {
                return true;
            }
            let Some(command) = self.decide(&mut seer, rules) else { break };
            self.obey(command, rules);
        }
        false
    }

    fn decide(&mut self, seer: &mut Seer<'_>, rules: &RanchRules) -> Option<ClimbCommand> {
        let (climb, menu) = (&self.climb, self.climb.bare_menu(rules));
        let steward = Steward { climb, rules };
        let entry = match (self.policy, &climb.battle) {
            (Bot::Solver, Some(saved)) => {
                let battle = saved.battle(climb, rules);
                let advice =
                    Advice::new(&battle, None, saved.may_finish(&battle), Budget::default());
                let entry = steward.towards(Some(ClimbCommand::Battle(advice.command)), &menu);
                // It costs as much again, and its target is for tier 0.
                if climb.tier == 0 {
                    self.notes.weigh_biggest_number(climb, &advice.search);
                }
                entry
            }
            _ => steward.whim(self.policy, &menu, self.random_rewards, &mut self.whims),
        };
        let advised = || {
            (self.policy == Bot::Advised && climb.battle.is_none()).then_some(())?;
            let all = seer.forecasts(climb, &menu).into_iter().zip(menu.options());
            let (_, (forecast, entry)) = best(all.map(|advice| (advice.0.chance, advice)))?;
            self.forecasts.push(forecast);
            Some(entry)
        };
        let entry = entry.or_else(advised).or_else(|| steward.choose(self.policy, &menu));
        entry.map(|(_, command)| command.clone())
    }

    pub(crate) fn obey(&mut self, command: ClimbCommand, rules: &RanchRules) {
        let mut records = Records::default();
        let mut turn = Turn::new(rules, &mut self.luck, &mut records);
        self.notes.before(&command, &self.climb, rules);
        self.climb.take_step(command.clone(), &mut turn);
        self.notes.after(&command, &self.climb, &turn.events, rules);
        self.answers += 1;

        let (Some(shunned), climb) = (&self.shunned, &mut self.climb) else { return };
        for ware in &mut climb.wares {
            ware.is_sold |= matches!(&ware.offer, Offer::Relic(id) if id == shunned);
        }
        if let Some(place) = climb.relics.iter().position(|id| id == shunned) {
            let coins = climb.coins;
            climb.obey(ClimbCommand::Sell(place), &mut turn);
            climb.coins = coins;
        }
    }
}
