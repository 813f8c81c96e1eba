//! What the player sees of a duel career.

use serde::Serialize;

use super::career::{Career, Stage};
use super::fight::{Duel, Side};
use super::fighter::Fighter;
use super::rules::DuelRules;
use super::saved::Ending;
use crate::engine::chance::Chance;
use crate::engine::event::Tone;
use crate::engine::game::Game;
use crate::engine::prompt::PanelLine;
use crate::engine::section::{Id, Portrait, id_at};
use crate::games::experience::total_for;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DuelView {
    #[serde(skip)]
    pub stage: Stage,
    pub level: u32,
    pub experience: u32,
    /// The experience at which this level began.
    pub level_at: u32,
    /// None at the highest level.
    pub next_level_at: Option<u32>,
    pub health_ups: u32,
    /// None before a fight, when the fighters are shown as they will begin it.
    pub first: Option<Side>,
    /// Turns played in this fight.
    pub turns: u32,
    pub outcome: Option<Ending>,
    pub streak: u32,
    pub flee_streak: u8,
    pub flee_chance: Chance,
    pub player: FighterView,
    pub monster: FighterView,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FighterView {
    #[serde(skip)]
    pub name: &'static str,
    #[serde(skip)]
    pub portrait: Portrait,
    pub health: u32,
    pub max_health: u32,
    pub attack_min: u32,
    pub attack_max: u32,
    pub stunned: bool,
    /// The attacks that it can still use.
    pub attacks: Vec<Id>,
    pub spent: Vec<Id>,
}

impl FighterView {
    fn new(side: Side, fighter: &Fighter, duel: &Duel, rules: &DuelRules) -> Self {
        let build = duel.build(side);
        let known = |is_ready: bool| {
            let indices = build.fresh.ready().iter().map(|&index| usize::from(index));
            let wanted = indices.filter(|&index| (fighter.uses_left(index) > 0) == is_ready);
            wanted.map(|index| id_at(&rules.attacks, index).clone()).collect()
        };
        Self {
            name: side.name(),
            portrait: [&rules.portraits.player, &rules.portraits.monster][side as usize].clone(),
            health: fighter.health,
            max_health: build.fresh.health,
            attack_min: build.attack_min,
            attack_max: build.attack_max,
            stunned: fighter.stunned,
            attacks: known(true),
            spent: known(false),
        }
    }

    fn power(&self) -> String {
        let stunned = if self.stunned { ", stunned" } else { "" };
        format!("power {}-{}{stunned}", self.attack_min, self.attack_max)
    }
}

impl DuelView {
    pub(super) fn new(career: &Career, rules: &DuelRules) -> Self {
        let fight = career.fight.as_ref().filter(|_| career.stage != Stage::First);
        let duel = Duel::new(rules, fight.map_or(career.setup(Side::Player), |fight| fight.setup));
        let state = fight.map_or(duel.start(), |fight| fight.state(rules));
        let [player, monster] =
            Side::BOTH.map(|side| FighterView::new(side, state.of(side), &duel, rules));
        Self {
            stage: career.stage,
            level: career.level,
            experience: career.experience,
            level_at: total_for(career.level, rules.experience.curve),
            next_level_at: career.next_level_at(rules),
            health_ups: career.health_ups,
            first: fight.map(|fight| fight.setup.first),
            turns: fight.map_or(0, |fight| fight.turns),
            outcome: fight.and_then(|fight| fight.ending),
            streak: fight.map_or(0, |fight| fight.streak()),
            flee_streak: rules.flee_streak,
            flee_chance: rules.flee_chance,
            player,
            monster,
        }
    }

    /// "Level 2, 25 experience, 35 more to level 3."
    pub fn progress(&self) -> String {
        let ahead = self.next_level_at.map_or("the highest level".to_owned(), |needed| {
            format!("{} more to level {}", needed.saturating_sub(self.experience), self.level + 1)
        });
        format!("Level {}, {} experience, {ahead}.", self.level, self.experience)
    }

    /// The streak, and what it may lead to.
    pub fn streak_note(&self) -> String {
        if self.streak >= u32::from(self.flee_streak) - 1 {
            format!(
                "Streak {}: out-hit the Monster now and it may run ({}).",
                self.streak, self.flee_chance
            )
        } else {
            format!("Streak {} of {}.", self.streak, self.flee_streak)
        }
    }

    pub(super) fn panel(&self) -> Vec<PanelLine> {
        let gauge = |fighter: &FighterView, note: String| PanelLine::Gauge {
            label: fighter.name.into(),
            value: fighter.health,
            max: fighter.max_health,
            unit: "health",
            note,
        };
        let mut panel = vec![
            gauge(&self.player, self.player.power()),
            gauge(
                &self.monster,
                format!("{}, has {}", self.monster.power(), self.monster.attacks.join(" ")),
            ),
        ];
        match self.stage {
            Stage::Level | Stage::HealthUps | Stage::Upgrade => panel.clear(),
            Stage::Attack => panel.push(PanelLine::Text(Tone::Plain, self.streak_note())),
            Stage::First => panel.push(PanelLine::Text(Tone::Plain, self.progress())),
            Stage::Again => panel = vec![PanelLine::Text(Tone::Plain, self.progress())],
        }
        panel
    }

    pub(super) fn status(&self) -> String {
        let mut lines = vec![self.progress()];
        lines.extend([&self.player, &self.monster].map(|fighter| {
            let FighterView { name, health, max_health, .. } = fighter;
            format!(
                "{name}: {health} of {max_health} health, {}; can use {}.",
                fighter.power(),
                fighter.attacks.join(", ")
            )
        }));
        lines.extend((self.stage == Stage::Attack).then(|| self.streak_note()));
        lines.join("\n")
    }
}
