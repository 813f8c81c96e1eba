//! Battles as they are really met: the positions of the planning bot's campaigns.

use super::pace::{FIGHT_LIMIT, Playthrough};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{BattleMenu, Position};
use crate::games::ranch::campaign::CampaignPhase;
use crate::lab::bot::Bot;

/// One campaign may take no more answers.
const ANSWER_LIMIT: usize = 5000;

/// Every position in which the bot had to choose, in the campaign of one seed.
pub fn positions(rules: &RanchRules, seed: u64) -> Vec<Position> {
    let (mut bot, mut met): (Playthrough<'_>, Vec<Position>) =
        (Playthrough::new(rules, Bot::Best, seed), Vec::new());
    for _ in 0..ANSWER_LIMIT {
        let campaign = &bot.campaign;
        if let (Some(battle), CampaignPhase::Battle(BattleMenu::Fight)) =
            (&campaign.battle, &campaign.phase)
        {
            met.push(Position::of(battle, campaign, rules));
        }
        if campaign.frontier(rules).is_none()
            || campaign.fights > FIGHT_LIMIT
            || bot.answer().is_none()
        {
            break;
        }
    }
    met
}
