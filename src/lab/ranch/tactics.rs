//! What to do in a campaign fight. The planning bots and `hint` both ask here.

use crate::games::ranch::RanchRules;
use crate::games::ranch::campaign::{Campaign, Command, Encounter, Play};
use crate::games::ranch::fight::{Action, Fight, Planner, Side};

/// What full MP is worth on a path, where there are more fights to come. Full health is 1000.
const THRIFT: i64 = 350;
/// What an item has to gain before it is spent on a wild monster, and on a warden.
const ITEM_PRICE: [i64; 2] = [600, 60];
/// The look-ahead ends when one monster falls, which flatters a switch by about this much.
const SWITCH_PRICE: i64 = 250;

pub struct Tactics<'a> {
    pub fight: Fight,
    pub planner: Planner<'a>,
    campaign: &'a Campaign,
    is_warden: bool,
}

impl<'a> Tactics<'a> {
    /// There are none outside a fight.
    pub fn new(campaign: &'a Campaign, rules: &'a RanchRules, is_basic_only: bool) -> Option<Self> {
        let (bout, fight) = (campaign.bout.as_ref()?, campaign.fight(rules));
        let is_warden = bout.encounter == Encounter::Warden;
        let all_out = Planner::all_out(rules, Side::Player);
        let planner = Planner {
            thrift: if is_warden { all_out.thrift } else { THRIFT },
            is_basic_only,
            reply: bout.foe_action(&fight, rules).or(Some(Action::Wait)),
            ..all_out
        };
        Some(Self { fight, planner, campaign, is_warden })
    }

    /// Each attack, switch and item worth weighing, with its score, best first.
    pub fn ranked(&self) -> Vec<(Command, i64)> {
        let (fight, planner, rules) = (&self.fight, &self.planner, self.planner.rules);
        let reserves = fight.team(Side::Player).reserves();
        let mut ranked: Vec<(Command, i64)> = Vec::new();
        if fight.is_joined() {
            let act = |action: Action, price: i64| {
                (Command::Play(Play::Act(action)), planner.score(fight, action) - price)
            };
            ranked.extend(
                planner.attacks(fight, Side::Player).map(|attack| act(Action::Attack(attack), 0)),
            );
            if ranked.is_empty() {
                ranked.push(act(Action::Wait, 0));
            }
            ranked.extend(reserves.map(|slot| act(Action::Switch(slot), SWITCH_PRICE)));
            for (id, item) in rules.items.iter().filter(|(id, _)| self.campaign.stock(id) > 0) {
                ranked.extend(self.campaign.takers(fight, item, rules).into_iter().map(|slot| {
                    let score = planner.score_gift(fight, slot, &item.effects);
                    (
                        Command::Give(id.clone(), slot),
                        score - ITEM_PRICE[usize::from(self.is_warden)],
                    )
                }));
            }
        } else {
            ranked.extend(
                reserves.map(|slot| {
                    (Command::Play(Play::SendIn(slot)), planner.score_entry(fight, slot))
                }),
            );
        }
        ranked.sort_by_key(|(_, score)| -score);
        ranked
    }
}
