//! A bot at the keyboard of one campaign.

use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::dice::SeededDice;
use crate::engine::event::Event;
use crate::engine::records::Records;
use crate::games::ranch::campaign::{CampaignFact, Menu};
use crate::games::ranch::{Campaign, RanchFlags, RanchRules};
use crate::lab::bot::Bot;
use crate::lab::ranch::ambition::Ambition;
use crate::lab::ranch::husbandry::Husbandry;

pub struct Playthrough<'r> {
    pub campaign: Campaign,
    pub(super) rules: &'r RanchRules,
    pub bot: Bot,
    pub ambition: &'r Ambition,
    luck: Luck,
    whims: SeededDice,
}

impl<'r> Playthrough<'r> {
    /// The game is the one that `grimling ranch --seed` starts.
    pub fn new(rules: &'r RanchRules, bot: Bot, seed: u64) -> Self {
        let (mut luck, mut records) = (Luck::new(seed), Records::default());
        let mut turn = Turn::new(rules, &mut luck, &mut records);
        let campaign = Campaign::start(&RanchFlags::default(), &mut turn);
        let whims = SeededDice::stream(seed, 1);
        Self { campaign, rules, bot, ambition: Ambition::NONE, luck, whims }
    }

    /// Types one line, and gives it with what came of it. `None` is a dead end.
    pub fn answer(&mut self) -> Option<(String, Vec<Event<CampaignFact>>)> {
        self.answer_at(&self.campaign.bare_menu(self.rules))
    }

    pub(super) fn answer_at(&mut self, menu: &Menu) -> Option<(String, Vec<Event<CampaignFact>>)> {
        let (campaign, breeds) = (&self.campaign, self.bot != Bot::NoBreeding);
        let husbandry = Husbandry { campaign, rules: self.rules, breeds, ambition: self.ambition };
        let line = self.bot.answer(&husbandry, menu, &mut self.whims)?;
        let (answer, mut records) = (menu.prompt.read(&line).ok()?, Records::default());
        let mut turn = Turn::new(self.rules, &mut self.luck, &mut records);
        self.campaign.answer(&answer, &mut turn);
        Some((line, turn.events))
    }
}
