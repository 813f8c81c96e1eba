//! The gauntlet in words.

use serde::Serialize;
use strum::IntoStaticStr;

use super::rules::FoeRules;
use super::{Gauntlet, GauntletRules, Reward};
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::games::duel::DuelFact;
use crate::games::duel::fight::{DuelEvent, Side, State};
use crate::games::duel::matchup::Matchup;
use crate::games::duel::narration::{self, Voice};
use crate::games::duel::preview::hurt_changes;
use crate::games::duel::saved::Ending;

/// What the gauntlet's own events say. A turn's are the duel's.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum GauntletFact {
    #[strum(transparent)]
    Duel(DuelFact),
    Fight {
        number: usize,
        of: usize,
        foe: Id,
        first: Side,
    },
    Rewarded {
        reward: String,
        dropped: Option<Id>,
    },
    Hurt {
        who: Side,
    },
    Result {
        outcome: Ending,
        points: u32,
        turns: u32,
    },
    RunEnd {
        outcome: Ending,
        score: u32,
        share: String,
        wins: usize,
        coached: bool,
        scored: bool,
    },
    // Only words.
    Story,
    Note,
}

impl From<DuelFact> for GauntletFact {
    fn from(fact: DuelFact) -> Self {
        Self::Duel(fact)
    }
}

/// A line of writing, which a mod may leave out.
pub fn story(line: &str) -> Option<Event<GauntletFact>> {
    (!line.trim().is_empty()).then(|| Event::of(GauntletFact::Story, Tone::Story, line))
}

/// "fight 3 of 10: Barrow Boar".
pub fn billing(run: &Gauntlet, rules: &GauntletRules) -> String {
    let name = run.matchup(run.place(), rules).name(Side::Monster);
    format!("fight {} of {}: {name}", run.place() + 1, run.foes.len())
}

pub fn fight_begins(run: &Gauntlet, rules: &GauntletRules) -> Event<GauntletFact> {
    let (place, matchup) = (run.place(), run.matchup(run.place(), rules));
    let (foe, first) = (run.foes[place].clone(), matchup.duel.first);
    let quick = if first == Side::Monster { ", who acts before you" } else { "" };
    let text = format!("On to {}{quick}.", billing(run, rules));
    let fact = GauntletFact::Fight { number: place + 1, of: run.foes.len(), foe, first };
    Event::of(fact, Tone::Heading, text)
}

pub fn rewarded(
    reward: &Reward,
    dropped: Option<&str>,
    rules: &GauntletRules,
) -> Event<GauntletFact> {
    let name = |id: &str| &rules.attacks[id].name;
    let text = match (reward, dropped) {
        (Reward::Attack(id), Some(old)) => format!("You give up {} for {}.", name(old), name(id)),
        (Reward::Attack(id), None) => format!("You learn {}.", name(id)),
        (Reward::Use(id), _) => format!("{} has one more use in each fight.", name(id)),
        (Reward::Gain(id), _) => format!("You gain {}.", rules.gains[id].name),
    };
    let fact =
        GauntletFact::Rewarded { reward: reward.to_string(), dropped: dropped.map(Id::from) };
    Event::of(fact, Tone::Good, text)
}

/// The duel's events, with a hit and its attack in one line, since a turn has more of them here.
pub fn turn(
    played: &[DuelEvent],
    before: &State,
    foe: &FoeRules,
    matchup: &Matchup<'_>,
) -> Vec<Event<GauntletFact>> {
    let (mut told, mut healths): (Vec<Event<GauntletFact>>, _) =
        (Vec::new(), before.fighters.map(|it| it.health));
    for &event in played {
        let Some(line) = narration::tell(event, matchup, Voice::You) else { continue };
        let change: Option<(Side, u32)> = match event {
            DuelEvent::Used { by, attack } if matchup.duel.build(by).attacks[attack].hits() => {
                continue;
            }
            DuelEvent::Hit { by, health_left, .. } => Some((by.other(), health_left)),
            DuelEvent::Harmed { who, health_left, .. }
            | DuelEvent::Healed { by: who, health_left, .. } => Some((who, health_left)),
            _ => None,
        };
        told.push(line.widen());
        if let Some((who, left)) = change {
            let before = std::mem::replace(&mut healths[who as usize], left);
            told.extend(turning_point(who, left..before, foe, matchup));
        }
    }
    told
}

/// What is said as a fighter's health falls through `fall`, to its start.
fn turning_point(
    who: Side,
    fall: std::ops::Range<u32>,
    foe: &FoeRules,
    matchup: &Matchup<'_>,
) -> Option<Event<GauntletFact>> {
    let build = matchup.duel.build(who);
    let change = hurt_changes(&matchup.duel, who);
    let mark = if change.is_some() { build.traits.hurt_at } else { build.fresh.health / 2 };
    if fall.start == 0 || !fall.contains(&mark) {
        return None;
    }
    let line = if who == Side::Monster { foe.story.halfway.as_str() } else { "" };
    let Some(change) = change else { return story(line) };
    let text = match who {
        Side::Player => format!("You are hurt: {change}."),
        Side::Monster => format!("{line} {} is hurt: {change}.", matchup.name(who)),
    };
    Some(Event::of(GauntletFact::Hurt { who }, Tone::Story, text.trim_start()))
}

pub fn help(rules: &GauntletRules) -> String {
    format!(
        "Beat {} foes in a row; one loss ends the run. Each fight starts with full health and all \
         your uses. A foe shows its next move, and keeps to its pattern. Each option says what it \
         does, and what the whole turn may cost you. A stunned fighter loses its next action.\n\
         After a win you take one reward. You carry {} attacks with uses, beside those that you can \
         use every turn, and a new one may have to replace one of its kind. A reward's percentage \
         is your chance against the next foe alone, with best play; a hint estimates the whole \
         run's. A win scores {}, and up to {} more for the health that you have left.\n{}",
        rules.lineup.len(),
        rules.slots,
        rules.score.win,
        rules.score.health,
        narration::extras()
    )
}
