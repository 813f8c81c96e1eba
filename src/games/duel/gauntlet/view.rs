//! What the player sees of a run.

use serde::Serialize;

use super::menus::attack_in_words;
use super::{Gauntlet, GauntletPhase, GauntletRules};
use crate::engine::game::Game;
use crate::engine::section::Id;
use crate::games::duel::fight::Side;
use crate::games::duel::fighter_view::FighterView;
use crate::games::duel::preview::{Preview, whole_pattern};
use crate::games::duel::saved::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Reward,
    Fight,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GauntletView {
    pub phase: Phase,
    pub card: u32,
    /// Of the fight under way, or of the one that a reward is for. From 1.
    pub number: usize,
    pub score: u32,
    pub is_scored: bool,
    pub is_modded: bool,
    pub lineup: Vec<Billed>,
    pub first: Side,
    /// Turns played in this fight.
    pub turns: u32,
    /// Of the run.
    pub outcome: Option<Ending>,
    /// Before a fight, the two are shown as they will begin it.
    pub player: FighterView,
    pub monster: FighterView,
    /// The foe's steps, each with the attacks that it may be.
    pub pattern: Vec<Vec<Preview>>,
    pub hurt_pattern: Vec<Vec<Preview>>,
    pub carried: Vec<Carried>,
    pub gains: Vec<Gained>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Billed {
    pub id: Id,
    pub name: String,
    pub trick: String,
    pub rank: u32,
    /// If it is beaten, the percentage of health that the Player had left.
    pub health_left: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Carried {
    pub id: Id,
    pub name: String,
    /// None for an attack that can always be used.
    pub uses: Option<u32>,
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Gained {
    pub id: Id,
    pub name: String,
    pub times: u32,
}

impl GauntletView {
    pub(super) fn new(run: &Gauntlet, rules: &GauntletRules) -> Self {
        let phase = match run.stage {
            GauntletPhase::Reward | GauntletPhase::Drop(_) => Phase::Reward,
            GauntletPhase::Attack => Phase::Fight,
            GauntletPhase::Over => Phase::Over,
        };
        let matchup = run.matchup(run.place(), rules);
        let fight = run.fight.as_ref().filter(|_| phase != Phase::Reward);
        let state = fight.map_or(matchup.duel.start(), |fight| fight.state(&matchup));
        let [player, monster] = Side::BOTH.map(|side| FighterView::new(side, &state, &matchup));
        let [pattern, hurt_pattern] = whole_pattern(&matchup);
        let lineup = run.foes.iter().enumerate().map(|(place, id)| {
            let foe = &rules.foes[id];
            let (name, trick) = (foe.fighter.name.clone().unwrap_or_default(), foe.trick.clone());
            let health_left = run.wins.get(place).copied();
            Billed { id: id.clone(), name, trick, rank: foe.rank, health_left }
        });
        let build = matchup.duel.build(Side::Player);
        let carried = build.known().map(|(index, attack)| {
            let id = matchup.id(Side::Player, index).clone();
            let name = matchup.attack_name(Side::Player, index).into();
            let uses = attack.is_limited.then(|| build.fresh.uses_left(index));
            Carried { detail: attack_in_words(&id, &matchup), id, name, uses }
        });
        let gains = (run.kit.gains.iter()).map(|(id, &times)| Gained {
            id: id.clone(),
            name: rules.gains[id].name.clone(),
            times,
        });
        let outcome = if run.is_champion() { Ending::Won } else { Ending::Lost };
        Self {
            phase,
            card: run.card,
            number: run.place() + 1,
            score: run.score(rules),
            is_scored: run.marks.is_scored(),
            is_modded: run.marks.modded,
            lineup: lineup.collect(),
            first: matchup.duel.first,
            turns: fight.map_or(0, |fight| fight.turns),
            outcome: (phase == Phase::Over).then_some(outcome),
            player,
            monster,
            pattern,
            hurt_pattern,
            carried: carried.collect(),
            gains: gains.collect(),
        }
    }

    pub fn foe(&self) -> &Billed {
        &self.lineup[self.number - 1]
    }

    /// Those after the foe on show.
    pub fn later(&self) -> &[Billed] {
        &self.lineup[self.number..]
    }
}
