//! A campaign to type answers into.

use serde_json::Value;

use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::event::Event;
use crate::engine::prompt::{Choice, Prompt};
use crate::engine::records::Records;
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::campaign::CampaignPhase;
use crate::games::ranch::{Campaign, Monster, MonsterId, RanchFlags};
use crate::rulebook::Rules;

pub struct Table {
    pub campaign: Campaign,
    pub rules: Rules,
    luck: Luck,
}

impl Table {
    /// In the first fight, with a Gledkin.
    pub fn new(changes: &str) -> Self {
        let (rules, mut luck) = (Rules::from_toml(changes).unwrap(), Luck::new(1));
        let flags = RanchFlags { name: Some("Ada".into()) };
        let campaign = Campaign::start(
            &flags,
            &mut Turn::new(rules.ranch(), &mut luck, &mut Records::default()),
        );
        let mut table = Self { campaign, rules, luck };
        table.say("gledkin");
        table
    }

    /// At home, with these monsters as `m2` and on, and the first as the whole team.
    pub fn at_home(changes: &str, monsters: &[Monster]) -> Self {
        let mut table = Self::new(changes);
        let campaign = &mut table.campaign;
        (campaign.trip, campaign.battle, campaign.phase) = (None, None, CampaignPhase::Home);
        let ids: Vec<MonsterId> =
            monsters.iter().map(|one| campaign.herd.adopt(one.clone()).unwrap()).collect();
        campaign.team = vec![ids[0]];
        table
    }

    pub fn set_keeper(&mut self, level: u32) {
        self.campaign.keeper.level = level;
        self.campaign.keeper.experience = self.rules.ranch().growth.experience_for(level);
    }

    pub fn prompt(&self) -> Prompt {
        self.campaign.prompt(self.rules.ranch())
    }

    pub fn choice(&self, id: &str) -> Choice {
        self.prompt().choices().iter().find(|choice| choice.id == id).expect(id).clone()
    }

    /// Gives each word as an answer, with `-` for an empty line, and checks each state.
    #[track_caller]
    pub fn say(&mut self, words: &str) -> Vec<Event<CampaignFact>> {
        let mut events: Vec<Event<CampaignFact>> = Vec::new();
        for word in words.split(' ') {
            let answer = self.prompt().read(word.trim_matches('-')).expect(word);
            let mut records = Records::default();
            let mut turn = Turn::new(self.rules.ranch(), &mut self.luck, &mut records);
            self.campaign.answer(&answer, &mut turn);
            events.extend(turn.events);
            assert_eq!(self.campaign.check(self.rules.ranch()), Ok(()), "after {word}");
        }
        events
    }

    /// Strikes until the fight is over.
    pub fn strike_out(&mut self) -> Vec<Event<CampaignFact>> {
        let mut events: Vec<Event<CampaignFact>> = Vec::new();
        while self.prompt().id == "fight" {
            events.extend(self.say("strike"));
        }
        events
    }

    pub fn monster(&mut self, number: u32) -> &mut Monster {
        self.campaign.herd.monster_mut(MonsterId(number))
    }
}

/// One field of the first event of a kind.
#[track_caller]
pub fn fact(events: &[Event<CampaignFact>], kind: &str, field: &str) -> Value {
    events.iter().find(|event| event.kind() == kind).expect(kind).fields()[field].clone()
}
