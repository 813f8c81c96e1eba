//! What to take as a reward, buy from the pedlar, and do at an event.

use super::{Steward, best};
use crate::engine::section::Id;
use crate::games::ranch::climb::{ClimbCommand, Offer};
use crate::games::ranch::monster::{MOVE_SLOTS, Trait};
use crate::games::ranch::rules::{Bout, Effect, EventChoice, EventOutcome, MOST_RELICS, Prize};

/// A relic that has not been seen, and the best of three.
pub(super) const RELIC: [f64; 2] = [2.5, 3.5];
/// The best of three other rewards.
pub(super) const REWARD: f64 = 1.5;
/// The share of a move's or a recruit's worth that counts, with a winter to come that ends it.
const PASSING: f64 = 0.6;

impl Steward<'_> {
    pub(super) fn coin_worth(self) -> f64 {
        // At the top there may be no pedlar left.
        let share = if self.will_breed() { 0.8 } else { 0.3 };
        share * RELIC[0] / f64::from(self.rules.climb().pedlar.relic.0.max(1))
    }

    /// What meeting the pedlar is worth.
    pub(super) fn shopping(self) -> f64 {
        (f64::from(self.climb.coins) * self.coin_worth()).min(2.0 * RELIC[0])
    }

    pub(super) fn item_worth(self, id: &Id) -> f64 {
        let worths = self.rules.items[id].effects.iter().map(|effect| match effect {
            Effect::Heal { share } => 1.6 * share.as_f64(),
            Effect::Revive { share } => 2.0 * share.as_f64(),
            Effect::Restore { share } => 0.5 * share.as_f64(),
            Effect::Catch { .. } | Effect::Cure {} => 0.0,
            _ => 0.3,
        });
        worths.sum()
    }

    fn offer_worth(self, offer: &Offer, over: Option<usize>) -> f64 {
        let (mut team, mut relics) = (self.team(), self.climb.relics.clone());
        match offer {
            Offer::Item(id) => return self.item_worth(id),
            Offer::Move { slot, id } => team[*slot].ready(id, over.unwrap_or(MOVE_SLOTS)),
            Offer::Improvement { slot, id } => team[*slot].improve(id, self.rules),
            Offer::Trait { slot, id } => put(&mut team[*slot].traits, Trait::wild(id), over),
            Offer::Recruit(monster) => put(&mut team, (**monster).clone(), over),
            Offer::Relic(id) => put(&mut relics, id.clone(), over),
        }
        let passes = matches!(offer, Offer::Move { .. } | Offer::Recruit(_)) && self.will_breed();
        self.gain(&team, &relics) * if passes { PASSING } else { 1.0 }
    }

    /// The best way to take one ware, and what that gains.
    pub(super) fn taking(self, ware: usize) -> Option<(f64, ClimbCommand)> {
        let offer = &self.climb.wares[ware].offer;
        let ways = self.climb.ways_to_take(offer, self.rules).into_iter();
        best(ways.map(|over| (self.offer_worth(offer, over), ClimbCommand::Take { ware, over })))
    }

    /// The ware that gains most over its price, if it gains more than leaving with so many coins.
    pub(super) fn shop(self, coins: u32) -> Option<ClimbCommand> {
        let wares = self.climb.wares.iter().enumerate();
        let wares = wares.filter(|(_, ware)| self.climb.obstacle(ware, self.rules).is_none());
        let gains = wares.filter_map(|(place, ware)| {
            let (gain, command) = self.taking(place)?;
            Some((gain - f64::from(ware.price) * self.coin_worth(), command))
        });
        let leaving = (f64::from(coins) * self.coin_worth(), ClimbCommand::Pass);
        best([leaving].into_iter().chain(gains)).map(|(_, command)| command)
    }

    pub(super) fn choice_worth(self, choice: &EventChoice) -> f64 {
        let worth = |all: &[EventOutcome]| all.iter().map(|it| self.outcome_worth(it)).sum::<f64>();
        let (risk, mishap) = match &choice.risk {
            Some(risk) => (risk.chance.as_f64(), worth(&risk.outcomes)),
            None => (0.0, 0.0),
        };
        worth(choice.cost().as_slice()) + (1.0 - risk) * worth(&choice.outcomes) + risk * mishap
    }

    fn outcome_worth(self, outcome: &EventOutcome) -> f64 {
        use EventOutcome::*;
        let (mut team, mut relics) = (self.team(), self.climb.relics.clone());
        match outcome {
            Heal { share } => self.mending(share.as_f64(), 0.0),
            Hurt { share } => self.mending(-share.as_f64(), 0.0),
            Restore { share } => self.mending(0.0, share.as_f64()),
            Tire { share } => self.mending(0.0, -share.as_f64()),
            Earn { coins } => f64::from(*coins) * self.coin_worth(),
            Pay { coins } => -f64::from(*coins) * self.coin_worth(),
            Find { item, count } => self.item_worth(item) * f64::from(*count),
            Give { item } => -self.item_worth(item),
            Relic { relic: None } => RELIC[0],
            Relic { relic: Some(id) } => {
                let is_taken = relics.len() < MOST_RELICS && !relics.contains(id);
                relics.extend(is_taken.then(|| id.clone()));
                self.gain(&team, &relics)
            }
            Choice { of: Prize::Relic } => RELIC[1],
            Choice { .. } => REWARD,
            Steep { .. } => 0.1,
            Wound { .. } | Drill { .. } | Rare {} => 0.0,
            Ambush {} => self.picking_a_fight(Bout::Wild),
            Challenge {} => self.picking_a_fight(Bout::Hard),
            LoseRelic { .. } => {
                outcome.relic_lost(&relics).map(|place| relics.remove(place));
                self.gain(&team, &relics)
            }
            EventOutcome::Trait { .. } | LoseTrait { .. } => {
                outcome.change_traits(&mut team);
                self.gain(&team, &relics)
            }
        }
    }
}

fn put<T>(all: &mut Vec<T>, new: T, over: Option<usize>) {
    match over {
        Some(place) => all[place] = new,
        None => all.push(new),
    }
}
