//! The campaign as a dialogue.

use std::collections::{BTreeMap, BTreeSet};

use super::CampaignFact;
use super::view::RanchView;
use super::{
    Bag, Campaign, CampaignCommand, CampaignPhase, Listing, Question, RanchFlags, RanchTurn,
    listing, narration,
};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::{Event, Tone};
use crate::engine::holdings::Holdings;
use crate::engine::ledger::Context;
use crate::engine::prompt::{Answer, Prompt};
use crate::engine::text::{check_name, count};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;
use crate::games::ranch::monster::{Herd, Vitals};

impl Campaign {
    fn take_name(&mut self, name: &str, turn: &mut RanchTurn<'_>) {
        match (self.questions.first(), &self.phase) {
            (Some(&Question::Name(id)), _) => {
                self.questions.remove(0);
                name.clone_into(&mut self.herd.monster_mut(id).name);
            }
            (_, CampaignPhase::Search) => {
                let search = (name != listing::ANY_NAME).then(|| name.to_owned());
                self.obey(
                    CampaignCommand::Browse(Listing { search, page: 0, ..self.listing.clone() }),
                    turn,
                );
            }
            _ => {
                name.clone_into(&mut self.name);
                self.phase = CampaignPhase::Starter;
            }
        }
    }
}

impl Dialogue for Campaign {
    type Rules = RanchRules;
    type Flags = RanchFlags;
    type View = RanchView;
    type Fact = CampaignFact;

    const LEGEND: &[&str] = &[
        crate::games::ranch::battle::briefing::LEGEND,
        "At home, share gives your team's code, for a friend to fight with grimling battle.",
    ];

    fn check_flags(flags: &RanchFlags, _: &RanchRules) -> Result<(), String> {
        let name = flags.name.as_deref().unwrap_or_default();
        check_name(name).map(drop).map_err(|fault| format!("--name: {fault}"))
    }

    fn start(flags: &RanchFlags, turn: &mut RanchTurn<'_>) -> Self {
        let rules = turn.rules;
        let given = flags.name.as_deref().and_then(|name| check_name(name).ok().flatten());
        turn.tell(Event::of(CampaignFact::Story, Tone::Story, &rules.story.opening));
        Self {
            phase: if flags.name.is_some() { CampaignPhase::Starter } else { CampaignPhase::Name },
            questions: Vec::new(),
            name: given.unwrap_or(&rules.campaign.keeper).to_owned(),
            keeper: Vitals::new(&rules.growth),
            herd: Herd::default(),
            team: Vec::new(),
            nest: Vec::new(),
            bag: Bag::new(),
            bestiary: BTreeMap::new(),
            beaten: BTreeSet::new(),
            listing: Listing::default(),
            trip: None,
            battle: None,
            last_battle: None,
            fights: 0,
            tips_told: BTreeSet::new(),
            traits: BTreeMap::new(),
            heritage: None,
            drawn: None,
            losses: 0,
            rematches: 0,
            is_unpaged: false,
        }
    }

    fn refresh(&mut self, context: &Context) {
        self.is_unpaged = context.is_unpaged;
    }

    fn prompt(&self, rules: &RanchRules) -> Prompt {
        self.menu(rules).prompt
    }

    fn answer(&mut self, answer: &Answer, turn: &mut RanchTurn<'_>) {
        match answer {
            Answer::Choice(place, _) => {
                let command = self.bare_menu(turn.rules).commands.swap_remove(*place);
                self.obey(command, turn);
            }
            Answer::Name(name) => self.take_name(name, turn),
            Answer::Number(_) => {}
        }
    }

    fn view(&self, rules: &RanchRules) -> RanchView {
        RanchView::new(self, rules)
    }

    fn help(rules: &RanchRules) -> String {
        narration::help(rules)
    }

    fn share(&self, rules: &RanchRules) -> Option<String> {
        match (&self.battle, &self.trip) {
            (Some(battle), _) => Some(Position::of(battle, self, rules).to_code(rules)),
            (None, Some(_)) => None,
            (None, None) => Some(self.shared_team()?.to_code(rules)),
        }
    }

    fn change_luck(&mut self, _: u64) {
        self.battle.iter_mut().for_each(|battle| battle.history = None);
    }

    fn summary(&self, rules: &RanchRules) -> String {
        let monsters = count(self.stable().count() as u64, "monster");
        let (beaten, wardens) = (self.beaten.len(), rules.regions.len());
        format!(
            "{}, level {}, {monsters}, {beaten} of {wardens} wardens",
            self.name, self.keeper.level
        )
    }

    fn check(&self, rules: &RanchRules) -> Result<(), String> {
        self.check_holdings(rules)?;
        self.check_whereabouts(rules)
    }

    fn list_holdings(&self, held: &mut Holdings) {
        held.amount("your level", self.keeper.level);
        self.herd.list_holdings(held);
        held.each("team", (1..=self.team.len()).map(|place| format!("place {place}")));
        held.amount("eggs", self.nest.len() as u32);
        self.bag.iter().for_each(|(id, &count)| held.amount(format!("bag: {id}"), count));
        held.each("bestiary", self.bestiary.keys().chain(self.traits.keys()));
        held.each("wardens beaten", &self.beaten);
        held.thing("the trip under way", self.trip.is_some());
        held.thing("the fight under way", self.battle.is_some());
        held.thing("the questions still to answer", !self.questions.is_empty());
        let has_history = self.battle.iter().any(|battle| battle.history.is_some());
        held.thing("the review of the latest fight", has_history || self.last_battle.is_some());
    }

    fn refit(&mut self, rules: &RanchRules) {
        self.carry_over(rules);
    }
}
