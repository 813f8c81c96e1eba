//! A line of play in few words: a row for each turn, with its numbers.

use super::Round;
use crate::engine::text::capitalised;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::narration::Cast;
use crate::games::ranch::battle::{Action, BattleEvent, Cause, Position, Source, Who};

pub fn retell(line: &[Round], from: &Position, rules: &RanchRules) -> String {
    let cast = Cast::new(&from.battle, &from.party);
    let mut rows: Vec<String> = Vec::new();
    for round in line {
        let words = sentences(round, &cast, rules);
        // Sending in a replacement takes no turn.
        match rows.last_mut().filter(|_| matches!(round.action, Action::Replace(_))) {
            Some(row) => *row += &format!(" {words}"),
            None => rows.push(format!("{}. {words}", rows.len() + 1)),
        }
    }
    rows.join("\n")
}

/// One for each thing that a side does, with what comes of it.
fn sentences(round: &Round, cast: &Cast, rules: &RanchRules) -> String {
    let mut all: Vec<String> =
        Vec::from_iter((round.action == Action::Run).then(|| "You run".into()));
    let mut passive: Option<Source> = None;
    for &event in &round.events {
        if let BattleEvent::Triggered { source, .. } = event {
            passive = Some(source);
        }
        let Some((joint, mut words)) = clause(event, cast, rules) else { continue };
        // A passive's blow names it already.
        if let Some(source) = passive.take().filter(|_| {
            matches!(
                event,
                BattleEvent::Healed { .. }
                    | BattleEvent::Afflicted { .. }
                    | BattleEvent::Counted { .. }
            )
        }) {
            words += &format!(" ({})", source.names(rules).1);
        }
        match all.last_mut().zip(joint) {
            Some((sentence, joint)) => *sentence += &format!("{joint}{words}"),
            None => all.push(capitalised(&words)),
        }
    }
    Vec::from_iter(all.iter().map(|sentence| format!("{sentence}."))).join(" ")
}

/// An event's words, and what joins them to the sentence before, unless they begin a new one.
fn clause(
    event: BattleEvent,
    cast: &Cast,
    rules: &RanchRules,
) -> Option<(Option<&'static str>, String)> {
    let name = |who: Who| cast.name(who);
    let condition = |place: usize| &rules.conditions[place].name;
    let left = |health: u32| if health > 0 { format!(" ({health} left)") } else { String::new() };
    let follows = |words: String| (Some("; "), words);
    Some(match event {
        BattleEvent::Used { by, attack, .. } => {
            (None, format!("{}'s {}", name(by), attack.names(rules).1))
        }
        BattleEvent::Missed { .. } => (Some(" "), "misses".into()),
        BattleEvent::Hit { hit, health_left, .. } => {
            (Some(" "), format!("deals {}{}", hit.damage, left(health_left)))
        }
        BattleEvent::Hurt { who, cause, amount, health_left } => {
            let cause = match cause {
                Cause::Effect => "recoil",
                Cause::Condition(place) => condition(place),
                Cause::Passive(source) => source.names(rules).1,
            };
            follows(format!("{cause} costs {} {amount}{}", name(who), left(health_left)))
        }
        BattleEvent::Healed { who, health_left, .. } => {
            follows(format!("{} heals to {health_left}", name(who)))
        }
        BattleEvent::MpChanged { who, change: ..0, mp_left } => {
            follows(format!("{} is down to {mp_left} MP", name(who)))
        }
        BattleEvent::Afflicted { who, condition: place, turns } => {
            follows(format!("{} gets {} {turns}", name(who), condition(place)))
        }
        BattleEvent::Resisted { who, condition: place } => {
            follows(format!("{} shrugs off {}", name(who), condition(place)))
        }
        BattleEvent::Counted { who, counter, count, .. } => {
            follows(format!("{} has {count} {}", name(who), rules.counters[counter].name))
        }
        BattleEvent::Fainted { who } => follows(format!("{} faints", name(who))),
        BattleEvent::Waited { who, is_stunned } => {
            (None, format!("{} {}", name(who), if is_stunned { "is stunned" } else { "waits" }))
        }
        BattleEvent::SentIn { who } => (None, format!("{} steps in", name(who))),
        BattleEvent::Given { who, item } => {
            (None, format!("{} gets a {}", name(who), rules.items[item].name))
        }
        BattleEvent::BrokeFree { who, .. } => (None, format!("{} breaks free", name(who))),
        BattleEvent::MpChanged { .. }
        | BattleEvent::Recovered { .. }
        | BattleEvent::Triggered { .. }
        | BattleEvent::TurnEnded => return None,
    })
}
