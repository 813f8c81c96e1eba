//! The menus of a path.

use super::{Entry, Menu, back, unless};
use crate::engine::chance::Chance;
use crate::engine::prompt::Choice;
use crate::engine::section::Id;
use crate::games::ranch::battle::menus::member;
use crate::games::ranch::battle::{Keeper, SavedBattle};
use crate::games::ranch::campaign::view::StopView;
use crate::games::ranch::campaign::{Campaign, Command, Scene};
use crate::games::ranch::rules::{Approach, Fortune};
use crate::games::ranch::{RanchRules, Stats, words};

/// The chance that an approach to an event goes wrong.
#[derive(Debug, serde::Serialize)]
pub struct Risk {
    pub risk: Option<Chance>,
}

pub fn fork(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let stops = campaign
        .trip
        .iter()
        .flat_map(|trip| StopView::fork(campaign, trip, trip.taken.len(), rules));
    let mut entries: Vec<Entry> = (stops.enumerate())
        .map(|(place, stop)| {
            let choice =
                Choice::new(stop.id, stop.label).detail(stop.detail).with("kind", stop.kind);
            (choice, Command::Visit(place))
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
        (bag, Command::Battle(open)),
        (lead, Command::Open(Scene::Leader)),
        (
            Choice::new("home", "Turn back").detail("go home, and keep all you have won"),
            Command::GoHome,
        ),
    ]);
    Menu::of("path", "Which way?", entries)
}

pub fn leader(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let leader = campaign.leader().map(|(id, _)| id);
    let entries = campaign.members().map(|(id, monster)| {
        let obstacle = unless(monster.is_standing(), "out cold")
            .or(unless(Some(id) != leader, "leading already"));
        (member(id, monster, rules).unavailable(obstacle), Command::Lead(id))
    });
    Menu::of("leader", "Who starts the next fight?", entries.chain([back(Scene::Fork)]))
}

pub fn event(campaign: &Campaign, id: &Id, rules: &RanchRules) -> Menu {
    let entries = rules.events[id].choices.iter().map(|(answer, approach)| {
        let mut detail = words::fortunes(&approach.outcomes, rules);
        if let Some(item) = &approach.costs {
            detail = format!("-1 {}, {detail}", rules.items[item].name);
        }
        if let Some(risk) = &approach.risk {
            detail += &format!("; or {}: {}", risk.chance, words::fortunes(&risk.outcomes, rules));
            if fells_keeper(campaign, &risk.outcomes) {
                detail += ", and a defeat";
            }
        }
        let choice = Choice::new(answer.as_str(), &approach.label)
            .detail(detail)
            .with("outcomes", &approach.outcomes)
            .showing(Risk { risk: approach.risk.as_ref().map(|risk| risk.chance) })
            .unavailable(obstacle(campaign, approach, rules));
        (choice, Command::Approach(id.clone(), Some(answer.clone())))
    });
    let pass = (Choice::new("pass", "Walk on"), Command::Approach(id.clone(), None));
    Menu::of("event", "What do you do?", entries.chain([pass]))
}

fn fells_keeper(campaign: &Campaign, outcomes: &[Fortune]) -> bool {
    let mut health = campaign.keeper.health;
    for outcome in outcomes {
        if let Fortune::Wound { share } = outcome {
            health.lose(*share, 0);
        }
    }
    health.left() == 0
}

fn obstacle(campaign: &Campaign, approach: &Approach, rules: &RanchRules) -> Option<String> {
    let has = |monster: &Stats, element| {
        [Some(monster.species(rules).element), monster.secondary].contains(&Some(element))
    };
    let missing = approach.needs.filter(|&element| {
        !campaign.members().any(|(_, one)| one.is_standing() && has(one, element))
    });
    let unpaid = approach.costs.as_ref().filter(|item| campaign.stock(item) == 0);
    let has_no_room = |outcome: &Fortune| matches!(outcome, Fortune::Find { item, .. } if campaign.stock(item) >= rules.items[item].carry);
    let is_wasted = !approach.outcomes.is_empty() && approach.outcomes.iter().all(has_no_room);
    (missing.map(|element| format!("for a team with {element} in it")))
        .or(unpaid.map(|item| format!("for those with some {}", rules.items[item].name)))
        .or(unless(!fells_keeper(campaign, &approach.outcomes), "beyond you: you are too hurt"))
        .or(unless(!is_wasted, "no use: you can carry no more"))
}
