//! The duel's dialogue: a career of fights, experience and level-ups.

use serde::{Deserialize, Serialize};

use super::DuelFact;
use super::fight::{Duel, Side};
use super::matchup::Setup;
use super::rules::DuelRules;
use super::saved::{Ending, SavedDuel};
use super::view::DuelView;
use super::{narration, prompts};
use crate::engine::dialogue::{Dialogue, Flow, Turn, ensure};
use crate::engine::holdings::Holdings;
use crate::engine::prompt::{Answer, Prompt};
use crate::games::experience::total_for;

/// Answers given ahead. Each is used the first time that its question comes up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelFlags {
    pub level: Option<u32>,
    pub health_ups: Option<u32>,
    pub first: Option<Side>,
}

/// The question that is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CareerPhase {
    #[default]
    Level,
    HealthUps,
    First,
    Attack,
    Upgrade,
    Again,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    pub stage: CareerPhase,
    pub(super) level: u32,
    pub(super) experience: u32,
    pub(super) health_ups: u32,
    pub(super) flags: DuelFlags,
    /// The fight under way, or else the last one.
    #[serde(rename = "bout")]
    pub fight: Option<SavedDuel>,
}

impl Career {
    /// The next fight, if an open level-up goes to attack.
    pub fn setup(&self, first: Side) -> Setup {
        Setup { level: self.level, health_ups: self.health_ups, first }
    }

    /// The fight that each choice of the open menu leads to, where they differ in that alone.
    pub fn fights_on_offer(&self) -> Vec<Setup> {
        let next = self.setup(self.last_first().unwrap_or(Side::Player));
        match self.stage {
            CareerPhase::First => Side::BOTH.map(|first| self.setup(first)).into(),
            CareerPhase::Upgrade => vec![Setup { health_ups: next.health_ups + 1, ..next }, next],
            _ => Vec::new(),
        }
    }

    /// Who hit first in the latest fight.
    pub fn last_first(&self) -> Option<Side> {
        self.fight.as_ref().map(|fight| fight.setup.first)
    }

    /// The lowest starting level that the flags leave open.
    pub(super) fn lowest_start(&self) -> u32 {
        self.flags.health_ups.unwrap_or(0) + 1
    }

    pub(super) fn next_level_at(&self, rules: &DuelRules) -> Option<u32> {
        (self.level < rules.max_level).then(|| total_for(self.level + 1, rules.experience.curve))
    }

    fn use_flags(&mut self, turn: &mut Turn<'_, DuelRules, DuelFact>) {
        if let Some(level) = self.flags.level.take_if(|_| self.stage == CareerPhase::Level) {
            self.start_at(level, turn.rules);
        }
        if let Some(ups) = self.flags.health_ups.take_if(|_| self.stage != CareerPhase::Level) {
            self.health_ups = ups;
            self.stage = CareerPhase::First;
        }
        if let Some(first) = self.flags.first.take_if(|_| self.stage == CareerPhase::First) {
            self.begin_fight(first, turn);
        }
    }

    fn start_at(&mut self, level: u32, rules: &DuelRules) {
        self.level = level;
        self.experience = total_for(level, rules.experience.curve);
        self.stage = if level > 1 { CareerPhase::HealthUps } else { CareerPhase::First };
    }

    fn begin_fight(&mut self, first: Side, turn: &mut Turn<'_, DuelRules, DuelFact>) {
        let setup = self.setup(first);
        self.fight = Some(SavedDuel::new(setup, &setup.matchup(turn.rules)));
        self.stage = CareerPhase::Attack;
        turn.tell(narration::fight_begins(setup, turn.rules));
    }

    fn attack(&mut self, attack: &str, turn: &mut Turn<'_, DuelRules, DuelFact>) {
        let Some(fight) = &mut self.fight else { return };
        let (rules, events) = (turn.rules, &mut turn.events);
        let matchup = fight.setup.matchup(rules);
        for event in fight.play(attack, &matchup, turn.dice) {
            events.extend(narration::tell(event, &matchup, narration::Voice::Ringside));
        }
        let Some(ending) = fight.ending else { return };
        let full_health = matchup.duel.build(Side::Monster).fresh.health;
        let harm = full_health - fight.state(&matchup).of(Side::Monster).health;
        let before = self.experience;
        self.experience = match ending {
            Ending::Won => before.saturating_add(rules.experience.win),
            Ending::Lost => before.saturating_sub(rules.experience.loss),
            Ending::Fled => before.saturating_add(share(rules.experience.flee, harm, full_health)),
        };
        turn.records.count(if ending == Ending::Lost { "fights_lost" } else { "fights_won" });
        turn.tell(narration::result(ending, i64::from(self.experience) - i64::from(before), rules));
        self.level_up_or_offer_another(turn);
    }

    fn level_up_or_offer_another(&mut self, turn: &mut Turn<'_, DuelRules, DuelFact>) {
        self.stage = CareerPhase::Again;
        if self.next_level_at(turn.rules).is_some_and(|needed| self.experience >= needed) {
            self.level += 1;
            self.stage = CareerPhase::Upgrade;
            turn.records.best("highest_level_earned", self.level.into());
            turn.tell(narration::level_up(self.level, turn.rules));
        }
    }

    fn upgrade(&mut self, to_health: bool, turn: &mut Turn<'_, DuelRules, DuelFact>) {
        self.health_ups += u32::from(to_health);
        let duel = Duel::new(turn.rules, self.setup(Side::Player));
        turn.tell(narration::upgraded(to_health, duel.build(Side::Player)));
        self.level_up_or_offer_another(turn);
    }
}

/// `amount` × `part` / `whole`, to the nearest whole number, halves up.
pub(super) fn share(amount: u32, part: u32, whole: u32) -> u32 {
    let (amount, part, whole) = (u64::from(amount), u64::from(part), u64::from(whole));
    ((2 * amount * part + whole) / (2 * whole)) as u32
}

impl Dialogue for Career {
    type Rules = DuelRules;
    type Flags = DuelFlags;
    type View = DuelView;
    type Fact = DuelFact;

    fn check_flags(flags: &DuelFlags, rules: &DuelRules) -> Result<(), String> {
        let (level, health_ups) =
            (flags.level.unwrap_or(rules.max_level), flags.health_ups.unwrap_or(0));
        Setup { level, health_ups, first: Side::Player }.check(rules)
    }

    fn start(flags: &DuelFlags, turn: &mut Turn<'_, DuelRules, DuelFact>) -> Self {
        let mut career = Self { level: 1, flags: *flags, ..Self::default() };
        turn.tell(narration::intro(turn.rules));
        career.use_flags(turn);
        career
    }

    fn prompt(&self, rules: &DuelRules) -> Prompt {
        prompts::open(self, rules)
    }

    fn answer(&mut self, answer: &Answer, turn: &mut Turn<'_, DuelRules, DuelFact>) {
        match (self.stage, answer) {
            (CareerPhase::Level, Answer::Number(level)) => self.start_at(*level, turn.rules),
            (CareerPhase::HealthUps, Answer::Number(ups)) => self.flags.health_ups = Some(*ups),
            (CareerPhase::First, Answer::Choice(side, _)) => {
                self.begin_fight(Side::BOTH[*side], turn)
            }
            (CareerPhase::Attack, Answer::Choice(_, attack)) => self.attack(attack, turn),
            (CareerPhase::Upgrade, Answer::Choice(_, id)) => self.upgrade(id == "health", turn),
            (CareerPhase::Again, Answer::Choice(_, id)) => {
                self.stage = CareerPhase::First;
                turn.flow = if id == "yes" { Flow::Stay } else { Flow::Leave };
            }
            _ => {}
        }
        self.use_flags(turn);
    }

    fn view(&self, rules: &DuelRules) -> DuelView {
        DuelView::new(self, rules)
    }

    fn help(rules: &DuelRules) -> String {
        narration::help(rules)
    }

    fn return_to(&mut self, turn: u32, _: &DuelRules) -> Option<()> {
        Setup { level: self.level, health_ups: self.health_ups, .. } =
            *self.fight.as_mut()?.return_to(turn)?;
        self.stage = CareerPhase::Attack;
        Some(())
    }

    fn summary(&self, _: &DuelRules) -> String {
        let place = if self.stage == CareerPhase::Attack { ", in a fight" } else { "" };
        format!("level {}, {} experience{place}", self.level, self.experience)
    }

    fn check(&self, rules: &DuelRules) -> Result<(), String> {
        let is_choosing = self.stage == CareerPhase::Upgrade;
        self.setup(Side::Player).check(rules)?;
        Self::check_flags(&self.flags, rules)?;
        ensure(
            self.health_ups + u32::from(is_choosing) < self.level,
            "there is no level-up to choose",
        )?;
        let is_starting = matches!(self.stage, CareerPhase::Level | CareerPhase::HealthUps);
        let flags_fit = self.flags.level.is_none()
            && (self.flags.health_ups.is_none() || self.stage == CareerPhase::Level)
            && (self.flags.first.is_none() || is_starting);
        ensure(flags_fit, "a flag is waiting for a question that is past")?;
        ensure(!is_starting || self.health_ups == 0, "a career has level-ups before its start")?;
        let Some(fight) = &self.fight else {
            return ensure(is_starting || self.stage == CareerPhase::First, "the fight is missing");
        };
        fight.setup.check(rules)?;
        fight.check(&fight.setup.matchup(rules))?;
        let fits = match fight.ending {
            None => {
                self.stage == CareerPhase::Attack && fight.setup == self.setup(fight.setup.first)
            }
            Some(_) => self.stage != CareerPhase::Attack && !is_starting,
        };
        ensure(fits, "the fight does not fit the career")
    }

    fn list_holdings(&self, held: &mut Holdings) {
        held.amount("level", self.level);
        held.amount("health ups", self.health_ups);
        self.fight.iter().for_each(|fight| fight.list_holdings(held));
    }

    fn refit(&mut self, rules: &DuelRules) {
        if self.stage == CareerPhase::Upgrade && self.level > rules.max_level {
            self.stage = CareerPhase::Again;
        }
        self.level = self.level.clamp(1, rules.max_level);
        self.health_ups = self.health_ups.min(self.level - 1);
        self.flags.health_ups = self.flags.health_ups.map(|ups| ups.min(rules.max_level - 1));
        if let Some(fight) = &mut self.fight {
            fight.setup.level = fight.setup.level.clamp(1, rules.max_level);
            fight.setup.health_ups = fight.setup.health_ups.min(fight.setup.level - 1);
            fight.refit(&fight.setup.matchup(rules));
        }
    }
}
