//! What a team and its relics are worth, in basic attacks over one long fight for each monster.

use super::Steward;
use crate::engine::section::Id;
use crate::games::ranch::Monster;
use crate::games::ranch::rules::{Effect, Passive, Perks, Trigger};
use crate::lab::ranch::moveset::Talent;

/// A monster with nothing but its basic attacks.
const BARE: f64 = 7.0;
/// Having both halves of a blend, with a winter to come.
const BLEND: f64 = 0.8;
/// The fights that end a run are with foes some levels up, whose blows are so many times the usual.
const STAKES: f64 = 2.0;

/// How often in such a fight. Those that a move sets off are counted with the move.
fn frequency(trigger: Trigger) -> f64 {
    match trigger {
        Trigger::Move | Trigger::HitWithMove | Trigger::Trick => 0.0,
        Trigger::Leave | Trigger::FoeSwitch => 0.3,
        Trigger::ConditionEnds | Trigger::FoeConditionEnds | Trigger::FoeWaits => 1.0,
        Trigger::Faint | Trigger::Basic => 1.0,
        Trigger::Enter => 1.8,
        Trigger::Start => 0.8,
        Trigger::Fell => 1.1,
        Trigger::HitByMove => 2.5,
        Trigger::Hit => 4.5,
        Trigger::TurnEnd => 5.0,
    }
}

fn of_perks(perks: Perks) -> f64 {
    let Perks { rest, healing, mp, coins, prices, health, foe_health, choices } = perks;
    let shares = [(rest, 1.5), (healing, 14.0), (mp, 6.0), (coins, 0.6), (prices, -0.8)];
    let shares = shares.into_iter().chain([(health, 18.0), (foe_health, -18.0)]);
    shares.map(|(share, worth)| share.as_f64() * worth).sum::<f64>() + f64::from(choices) * 0.5
}

impl<'a> Steward<'a> {
    pub(super) fn will_breed(self) -> bool {
        self.climb.will_breed(self.rules)
    }

    pub(super) fn team(self) -> Vec<Monster> {
        self.climb.members().cloned().collect()
    }

    pub(super) fn talent(self, monster: &Monster, relics: &[Id]) -> Talent<'a> {
        let carried = relics.iter().flat_map(|id| &self.rules.relics[id].passives);
        Talent::of(monster, &[], self.rules).carrying(carried).at_stakes(STAKES)
    }

    pub(super) fn monster_worth(self, monster: &Monster, relics: &[Id]) -> f64 {
        let talent = self.talent(monster, relics);
        let moves = Vec::from_iter(&monster.moves);
        let in_a_fight = |passive: &Passive, chance: f64, worth: f64| {
            let revives = passive.effects.iter().map(|effect| match effect {
                // A foe's blow is wasted too.
                Effect::Revive { share } => share.as_f64() * BARE + 2.25 * STAKES,
                _ => 0.0,
            });
            let most = passive.times.map_or(f64::MAX, |most| 0.8 * f64::from(most));
            (frequency(passive.on) * chance).min(most) * (worth + revives.sum::<f64>())
        };
        BARE + talent.worth(&moves, &[]) as f64 / 1000.0
            + talent.sum_passives(&moves, in_a_fight)
            + of_perks(self.rules.perks_of(relics))
    }

    pub(super) fn team_worth(self, team: &[Monster], relics: &[Id]) -> f64 {
        let has = |id: &Id| team.iter().flat_map(|it| &it.traits).any(|held| held.id == *id);
        let halves = self.rules.traits.values().filter_map(|it| it.blend_of.as_ref());
        let blends = halves.filter(|both| self.will_breed() && both.iter().all(has)).count();
        let monsters = team.iter().map(|monster| self.monster_worth(monster, relics));
        monsters.sum::<f64>() + BLEND * blends as f64
    }

    /// What its traits and relics add, which is all that outlasts a winter.
    pub(super) fn legacy(self) -> f64 {
        let plain = self.team().into_iter().map(|it| Monster { traits: Vec::new(), ..it });
        -self.gain(&Vec::from_iter(plain), &[])
    }

    /// What the team as it is gains by becoming this one.
    pub(super) fn gain(self, team: &[Monster], relics: &[Id]) -> f64 {
        self.team_worth(team, relics) - self.team_worth(&self.team(), &self.climb.relics)
    }
}
