//! What the player sees of a duel career.

use serde::Serialize;

use super::career::{Career, CareerPhase};
use super::fight::Side;
use super::fighter_view::FighterView;
use super::rules::DuelRules;
use super::saved::Ending;
use crate::engine::chance::Chance;
use crate::engine::game::Game;
use crate::games::experience::total_for;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DuelView {
    #[serde(skip)]
    pub stage: CareerPhase,
    /// The Monster, in the middle of a sentence.
    #[serde(skip)]
    pub foe: String,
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

impl DuelView {
    pub(super) fn new(career: &Career, rules: &DuelRules) -> Self {
        let fight = career.fight.as_ref().filter(|_| career.stage != CareerPhase::First);
        let matchup = fight.map_or(career.setup(Side::Player), |fight| fight.setup).matchup(rules);
        let state = fight.map_or(matchup.duel.start(), |fight| fight.state(&matchup));
        let [player, monster] = Side::BOTH.map(|side| FighterView::new(side, &state, &matchup));
        Self {
            stage: career.stage,
            foe: rules.foe(),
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
}
