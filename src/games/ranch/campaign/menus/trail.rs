//! The menus of a path.

use super::{Entry, Menu, back, unless};
use crate::engine::prompt::Choice;
use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::SavedBattle;
use crate::games::ranch::battle::menus::member;
use crate::games::ranch::campaign::view::StopView;
use crate::games::ranch::campaign::{Campaign, CampaignCommand, CampaignPhase};

pub fn fork(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let stops = campaign
        .trip
        .iter()
        .flat_map(|trip| StopView::fork(campaign, trip, trip.taken.len(), rules));
    let mut entries: Vec<Entry> = (stops.enumerate())
        .map(|(place, stop)| {
            let choice =
                Choice::new(stop.id, stop.label).detail(stop.detail).with("kind", stop.kind);
            (choice, CampaignCommand::Visit(place))
        })
        .collect();
    let standing = campaign.members().filter(|(_, monster)| monster.is_standing()).count();
    let leader = campaign
        .leader()
        .map(|(_, leader)| format!("{} leads now", leader.name))
        .unwrap_or_default();
    let lead = Choice::new("lead", "Change leader")
        .detail(leader)
        .unavailable(unless(standing > 1, "for a team of two or more"));
    let (bag, open) = SavedBattle::at_peace(campaign).bag_choice(campaign, rules);
    entries.extend([
        (bag, CampaignCommand::Battle(open)),
        (lead, CampaignCommand::Open(CampaignPhase::Leader)),
        (
            Choice::new("home", "Turn back").detail("go home, and keep all you have won").lasting(),
            CampaignCommand::GoHome,
        ),
    ]);
    Menu::of("path", "Which way?", entries)
}

pub fn leader(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let leader = campaign.leader().map(|(id, _)| id);
    let entries = campaign.members().map(|(id, monster)| {
        let obstacle = unless(monster.is_standing(), "out cold")
            .or(unless(Some(id) != leader, "leading already"));
        (member(id, monster, rules).unavailable(obstacle), CampaignCommand::Lead(id))
    });
    Menu::of("leader", "Who starts the next fight?", entries.chain([back(CampaignPhase::Fork)]))
}

pub fn event(campaign: &Campaign, id: &Id, rules: &RanchRules) -> Menu {
    let travellers = campaign.travellers(rules);
    let entries = rules.events[id].choices.iter().map(|(answer, choice)| {
        (travellers.option(answer, choice), CampaignCommand::Try(id.clone(), Some(answer.clone())))
    });
    let pass = (Choice::new("pass", "Walk on"), CampaignCommand::Try(id.clone(), None));
    Menu::of("event", "What do you do?", entries.chain([pass])).lasting()
}
