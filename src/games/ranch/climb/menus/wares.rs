//! The founders, the rewards and the pedlar's stall.

use super::super::view::Card;
use super::super::{Aside, Climb, ClimbCommand, Offer};
use super::{Entry, back};
use crate::engine::menu::{Menu, unless};
use crate::engine::prompt::Choice;
use crate::engine::text::{count, list};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::menus::member;
use crate::games::ranch::battle::menus::move_choice;
use crate::games::ranch::battle::{Keeper, briefing};
use crate::games::ranch::monster::PassiveView;
use crate::games::ranch::words;

fn choice_of(card: &Card) -> Choice {
    let price = (card.price > 0).then(|| format!("{}. ", count(card.price, "coin")));
    let detail = price.unwrap_or_default() + &card.account();
    let grown = card.monster.as_ref().filter(|it| it.species.stage > 1 && !it.moves.is_empty());
    let detail = match grown {
        Some(it) => format!("{detail} Knows {}.", list(it.moves.iter().map(|it| &it.name), "and")),
        None => detail,
    };
    Choice::new(&card.option, card.label())
        .detail(detail)
        .with("kind", card.kind)
        .with("price", card.price)
}

impl Climb {
    pub(super) fn founder_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let cards = self.cards(rules);
        let entries = cards
            .iter()
            .enumerate()
            .map(|(place, card)| (choice_of(card), ClimbCommand::Found(place)));
        Menu::of("founder", "Who founds the line?", entries).lasting()
    }

    fn ware_entries(&self, rules: &RanchRules) -> Vec<Entry> {
        let entries = self.cards(rules).into_iter().zip(&self.wares).enumerate().map(
            |(place, (card, ware))| {
                let command = match self.ways_to_take(&ware.offer, rules)[..] {
                    [over] => ClimbCommand::Take { ware: place, over },
                    _ => ClimbCommand::Open(Some(Aside::Room(place))),
                };
                (choice_of(&card).lasting().unavailable(self.obstacle(ware, rules)), command)
            },
        );
        entries.collect()
    }

    pub(super) fn reward_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let pass =
            Choice::new("pass", "Pass").detail(format!("+{}", count(rules.climb().pass, "coin")));
        Menu::of(
            "reward",
            "Take one.",
            self.ware_entries(rules).into_iter().chain([(pass, ClimbCommand::Pass)]),
        )
        .lasting()
    }

    pub(super) fn pedlar_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let sell = Choice::new("sell", "Sell a relic")
            .detail(format!("+{}", count(rules.climb().pedlar.buys_relic.0, "coin")))
            .unavailable(unless(!self.relics.is_empty(), "for those who have one"));
        let others = [
            (sell, ClimbCommand::Open(Some(Aside::Sell))),
            (Choice::new("pass", "Walk on").lasting(), ClimbCommand::Pass),
        ];
        let text = format!("You have {}. Buy what?", count(self.coins, "coin"));
        Menu::of("pedlar", text, self.ware_entries(rules).into_iter().chain(others))
    }

    fn relic_choices(&self, rules: &RanchRules) -> Vec<Choice> {
        let relics = briefing::relics(&self.relics, rules).into_iter();
        relics.map(|it| Choice::new(format!("relic_{}", it.id), it.name).detail(it.text)).collect()
    }

    pub(super) fn sell_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let entries = self.relic_choices(rules).into_iter().zip((0..).map(ClimbCommand::Sell));
        Menu::of("sell", "Sell which?", entries.chain([back(ClimbCommand::Open(None))])).lasting()
    }

    pub(super) fn room_menu(&self, ware: usize, rules: &RanchRules) -> Menu<ClimbCommand> {
        let (text, choices): (String, Vec<Choice>) = match &self.wares[ware].offer {
            Offer::Move { slot, id } => (
                format!(
                    "What does {} put aside for {}?",
                    self.member(*slot).name,
                    rules.moves[id].name
                ),
                self.member(*slot).moves.iter().map(|id| move_choice(id, rules)).collect(),
            ),
            Offer::Trait { slot, id } => {
                let traits = PassiveView::traits_of(self.member(*slot), rules).into_iter();
                (
                    format!(
                        "What does {} lose, to become {}?",
                        self.member(*slot).name,
                        rules.traits[id].name
                    ),
                    traits.map(|it| Choice::new(it.id.as_str(), it.name).detail(it.text)).collect(),
                )
            }
            Offer::Recruit(monster) => {
                let team = self.team().into_iter().map(|(id, monster)| {
                    let choice = member(id, monster, rules);
                    let traits =
                        words::trait_names(monster, rules).map(|names| format!(", {names}"));
                    Choice { detail: choice.detail + &traits.unwrap_or_default(), ..choice }
                });
                (format!("Who goes home, to make room for {}?", monster.name), team.collect())
            }
            Offer::Relic(_) | Offer::Item(_) | Offer::Improvement { .. } => {
                ("Which relic do you leave behind?".into(), self.relic_choices(rules))
            }
        };
        let entries = choices
            .into_iter()
            .zip((0..).map(|over| ClimbCommand::Take { ware, over: Some(over) }));
        Menu::of("room", text, entries.chain([back(ClimbCommand::Open(None))])).lasting()
    }
}
