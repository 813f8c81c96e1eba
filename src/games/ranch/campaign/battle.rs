//! The campaign as the keeper of a battle.

use super::Bag;
use super::{Acquaintance, Campaign, CampaignPhase, RanchTurn, Stop, Tip, narration};
use crate::engine::figures::Figures;
use crate::engine::section::Id;
use crate::games::ranch::battle::{
    BattleCommand, BattleMenu, Encounter, Keeper, SavedBattle, take_out,
};
use crate::games::ranch::monster::PassiveView;
use crate::games::ranch::words;
use crate::games::ranch::{Monster, MonsterId, RanchRules};

impl Keeper for Campaign {
    fn team(&self) -> Vec<(MonsterId, &Monster)> {
        self.members().collect()
    }

    fn member_mut(&mut self, slot: usize) -> &mut Monster {
        self.herd.monster_mut(self.team[slot])
    }

    fn bag(&self) -> &Bag {
        &self.bag
    }

    fn spend(&mut self, item: &Id, amount: u32) {
        // What was found is used first, and so is no longer at stake.
        for bag in [&mut self.bag].into_iter().chain(self.trip.as_mut().map(|trip| &mut trip.haul))
        {
            take_out(bag, item, amount);
        }
    }

    fn has_room(&self, rules: &RanchRules) -> bool {
        self.herd.len() < rules.campaign.stable_size && self.herd.has_ids_left()
    }

    fn why_no_room(&self) -> &'static str {
        "no use while the stable is full"
    }

    fn escape(&self, rules: &RanchRules) -> Result<Figures, &'static str> {
        let health = self.keeper.health;
        let keeper_health = rules.campaign.run_cost.some_of(health.full());
        if health.left() <= keeper_health {
            return Err("beyond you: you are too hurt");
        }
        let mut phrases = vec![format!("leaves you {}", health.left() - keeper_health)];
        phrases.extend(self.is_at_first_stop().then(|| "loses the finds ahead".into()));
        Ok(Figures { keeper_health, phrases, ..Figures::default() })
    }
}

impl Campaign {
    pub(super) fn begin_battle(&mut self, stop: &Stop, turn: &mut RanchTurn<'_>) {
        let (Some(trip), rules) = (&self.trip, turn.rules) else { return };
        let region = trip.region(rules);
        let encounter = match stop {
            Stop::Warden => Encounter::Warden,
            Stop::Rare(_) => Encounter::Rare,
            _ => Encounter::Wild,
        };
        let foes = self.foes_at(stop, &trip.region, rules);
        let mut battle = SavedBattle::new(encounter, foes, stop.habits(region), self);
        let tactic = self.tactic(&trip.region, rules).filter(|_| *stop == Stop::Warden);
        battle.tactic = tactic.map(|(id, _)| id.clone());
        let is_rematch = self.rematch_in(&trip.region, rules).is_some();
        self.fights = self.fights.saturating_add(1);
        battle.foes.iter().for_each(|foe| self.get_to_know(foe, Acquaintance::Seen));
        turn.tell(narration::fight_begins(&battle, region, is_rematch, rules));
        battle.open(region.opening.as_ref(), self, turn);
        if battle.foes.iter().any(|foe| !foe.traits.is_empty()) {
            self.tip(Tip::Traits, turn);
        }
        self.explain_ability(turn);
        (self.battle, self.phase) = (Some(battle), CampaignPhase::Battle(BattleMenu::Fight));
    }

    /// The first fight has enough to explain without it.
    fn explain_ability(&mut self, turn: &mut RanchTurn<'_>) {
        if self.fights > 1
            && !self.tips_told.contains(&Tip::Ability)
            && let Some((_, leader)) = self.leader()
            && let Some(ability) =
                PassiveView::ability(leader.species_in(turn.rules), Some(leader), turn.rules)
        {
            let (monster, ability) = (leader.name.clone(), words::explained(&ability));
            self.tip_with(Tip::Ability, &[("monster", &monster), ("ability", &ability)], turn);
        }
    }

    /// Carries out a command of the battle's menus, or of the bag's on the path.
    pub(super) fn command_battle(&mut self, command: BattleCommand, turn: &mut RanchTurn<'_>) {
        let mut battle = self.battle.take().unwrap_or_else(|| SavedBattle::at_peace(self));
        let (menu, ending) = battle.obey(command, self, turn);
        if let Some(ending) = ending {
            self.last_battle = battle.history.take();
            return self.end_battle(&battle, ending, turn);
        }
        self.battle = Some(battle).filter(|battle| !battle.foes.is_empty());
        let is_walking_on = self.battle.is_none() && menu == BattleMenu::Fight;
        self.phase = if is_walking_on { CampaignPhase::Fork } else { CampaignPhase::Battle(menu) };
    }
}
