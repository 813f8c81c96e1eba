//! The duel in words.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::MarkKind;
use super::attack::AttackIndex;
use super::fight::{DuelEvent, Harm, Side};
use super::fighter::Build;
use super::matchup::{Matchup, Setup};
use super::rules::{DuelRules, NORMAL};
use super::saved::Ending;
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::text::{capitalised, list};

/// What the duel's events say.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum DuelFact {
    Fight { level: u32, first: Side },
    Attack { by: Side, attack: Id },
    Hit { by: Side, attack: Id, damage: u32, health_left: u32 },
    Heal { by: Side, amount: u32, health_left: u32 },
    Stunned { who: Side },
    Miss { by: Side, attack: Id },
    Critical { by: Side },
    Poisoned { who: Side, poison: u8 },
    Cured { who: Side },
    Stolen { by: Side, attack: Id },
    KeptOff { by: Side },
    Harm { who: Side, cause: Harm, damage: u32, health_left: u32 },
    LostAction { by: Side },
    Escape { by: Side },
    Result { outcome: Ending, experience: i64 },
    LevelUp { level: u32 },
    Upgraded { upgrade: &'static str },
    // Only words.
    Story,
}

/// How the Player is spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// By name, as in the duel's commentary.
    Ringside,
    You,
}

/// The form of a verb that goes with "you".
fn with_you(verb: &str) -> &str {
    match verb {
        "is" => "are",
        "has" => "have",
        "misses" => "miss",
        regular => regular.trim_end_matches('s'),
    }
}

/// The told form of an event, unless it goes without saying.
pub fn tell(event: DuelEvent, matchup: &Matchup<'_>, voice: Voice) -> Option<Event<DuelFact>> {
    let favours = |side: Side| if side == Side::Player { Tone::Good } else { Tone::Bad };
    let is_you = |side: Side| voice == Voice::You && side == Side::Player;
    let name = |side: Side| if is_you(side) { "You" } else { matchup.name(side) };
    let verb = |side: Side, verb: &'static str| if is_you(side) { with_you(verb) } else { verb };
    let does = |side: Side, does: &'static str| format!("{} {}", name(side), verb(side, does));
    let id = |side: Side, attack: AttackIndex| matchup.id(side, attack).clone();
    let called = |side: Side, attack: AttackIndex| match voice {
        Voice::Ringside => matchup.attack_name(side, attack).to_lowercase(),
        Voice::You => matchup.attack_name(side, attack).to_owned(),
    };
    let (fact, tone, text) = match event {
        DuelEvent::Used { by, attack } if id(by, attack).as_str() == NORMAL => return None,
        DuelEvent::Used { by, attack } => {
            let stop = if voice == Voice::You { '.' } else { '!' };
            let text = format!("{} {}{stop}", does(by, "uses"), called(by, attack));
            (DuelFact::Attack { by, attack: id(by, attack) }, Tone::Plain, text)
        }
        DuelEvent::Hit { by, attack, damage, health_left } => {
            let (target, with) = (by.other(), called(by, attack));
            let text = match (voice, by) {
                (Voice::Ringside, _) => format!(
                    "{} hits {} for {damage} damage. {} has {health_left} health left",
                    name(by),
                    matchup.corner(target).fighter.name.as_deref().unwrap_or(target.id()),
                    name(target)
                ),
                (Voice::You, Side::Player) => {
                    format!("Your {with} deals {damage}, and leaves {health_left}.")
                }
                (Voice::You, Side::Monster) => format!(
                    "{} hits you with {with} for {damage}. You have {health_left} left.",
                    name(by)
                ),
            };
            (DuelFact::Hit { by, attack: id(by, attack), damage, health_left }, favours(by), text)
        }
        DuelEvent::Healed { by, amount, health_left } => {
            let (heals, has) = (does(by, "heals"), verb(by, "has"));
            let text = format!("{heals} {amount} health, and now {has} {health_left}.");
            (DuelFact::Heal { by, amount, health_left }, favours(by), text)
        }
        DuelEvent::Stunned { who } => {
            let text = format!("{} stunned.", does(who, "is"));
            (DuelFact::Stunned { who }, favours(who.other()), text)
        }
        DuelEvent::Missed { by, attack } => {
            let text = format!("{} with {}.", does(by, "misses"), called(by, attack));
            (DuelFact::Miss { by, attack: id(by, attack) }, favours(by.other()), text)
        }
        DuelEvent::Critical { by } => {
            (DuelFact::Critical { by }, favours(by), "A critical hit!".to_owned())
        }
        DuelEvent::Poisoned { who, poison } => {
            let text = format!("{} now {} poison {poison}.", name(who), verb(who, "has"));
            (DuelFact::Poisoned { who, poison }, favours(who.other()), text)
        }
        DuelEvent::Cured { who } => {
            let text = format!("{} rid of the poison.", does(who, "is"));
            (DuelFact::Cured { who }, favours(who), text)
        }
        DuelEvent::Stole { by, attack } => {
            let text =
                format!("{} {} for this fight!", does(by, "steals"), called(by.other(), attack));
            (DuelFact::Stolen { by, attack: id(by.other(), attack) }, favours(by), text)
        }
        DuelEvent::KeptOff { by } => {
            let text = format!("{} on guard, and nothing more comes of it.", does(by, "is"));
            (DuelFact::KeptOff { by }, favours(by), text)
        }
        DuelEvent::Harmed { who, cause, damage, health_left } => {
            let from = match cause {
                Harm::Poison => "from poison",
                Harm::Counter => "as the blow is returned",
                Harm::Spikes => "from spikes",
            };
            let (takes, has) = (does(who, "takes"), verb(who, "has"));
            let text = format!("{takes} {damage} {from}, and {has} {health_left} left.");
            (DuelFact::Harm { who, cause, damage, health_left }, favours(who.other()), text)
        }
        DuelEvent::LostAction { by } => {
            let text = format!("{}, and {} an action.", does(by, "reels"), verb(by, "loses"));
            (DuelFact::LostAction { by }, favours(by.other()), text)
        }
        DuelEvent::Fled => {
            let text = format!("{} has had enough, and runs away!", name(Side::Monster));
            (DuelFact::Escape { by: Side::Monster }, Tone::Good, text)
        }
    };
    Some(Event::of(fact, tone, text))
}

pub fn intro(rules: &DuelRules) -> Event<DuelFact> {
    let foe = capitalised(&rules.foe());
    let text = format!(
        "{foe} is waiting in the yard, as it is every evening, and it has been practising."
    );
    Event::of(DuelFact::Story, Tone::Story, text)
}

pub fn fight_begins(setup: Setup, rules: &DuelRules) -> Event<DuelFact> {
    let Setup { level, first, .. } = setup;
    let (highest, name) = (rules.max_level, setup.matchup(rules).name(first));
    let text = format!("A fight begins at level {level} of {highest}. {name} goes first.");
    Event::of(DuelFact::Fight { level, first }, Tone::Heading, text)
}

pub fn result(ending: Ending, experience: i64, rules: &DuelRules) -> Event<DuelFact> {
    let fled = format!("{} has fled: you win!", capitalised(&rules.foe()));
    let (tone, verdict) = match ending {
        Ending::Won => (Tone::Triumph, "You win!"),
        Ending::Fled => (Tone::Triumph, fled.as_str()),
        Ending::Lost => (Tone::Bad, "You lose."),
    };
    let change = match experience {
        0 => "Your experience stays as it was.".to_owned(),
        ..0 => format!("It costs you {} experience.", -experience),
        _ => format!("You gain {experience} experience."),
    };
    Event::of(DuelFact::Result { outcome: ending, experience }, tone, format!("{verdict} {change}"))
}

pub fn level_up(level: u32, rules: &DuelRules) -> Event<DuelFact> {
    let mut text = format!("Level {level}!");
    let foe = capitalised(&rules.foe());
    for (side, learns) in [(Side::Player, "You learn"), (Side::Monster, &format!("{foe} learns"))] {
        let new = rules.attacks.values().filter(|attack| attack.unlock_level(side) == Some(level));
        let names = list(new.map(|attack| attack.name.to_lowercase()), "and");
        if !names.is_empty() {
            text += &format!(" {learns} {names}.");
        }
    }
    text += &match level == rules.max_level {
        true => " There is none higher: you are the champion of the yard.".to_owned(),
        false => format!(" {foe} grows with you."),
    };
    Event::of(DuelFact::LevelUp { level }, Tone::Triumph, text)
}

pub fn upgraded(to_health: bool, build: &Build) -> Event<DuelFact> {
    let Build { attack_min, attack_max, fresh, .. } = *build;
    let text = format!("You now have {} health and power {attack_min}-{attack_max}.", fresh.health);
    let upgrade = if to_health { "health" } else { "attack" };
    Event::of(DuelFact::Upgraded { upgrade }, Tone::Good, text)
}

pub fn help(rules: &DuelRules) -> String {
    let last = Setup { level: rules.max_level, health_ups: 0, first: Side::Player };
    let extras = last.matchup(rules).duel.has_extras().then(|| format!("\n{}", extras()));
    format!(
        "Bring {foe} to 0 health before it does the same to you. Each action rolls your \
         power, and the attack multiplies it. A stunned fighter loses its next action. Deal more \
         damage than {foe} in a turn and your streak grows; from a streak of {} it runs away \
         with chance {}, which is a win too. A win gives {} experience, and a loss takes {}.{}",
        rules.flee_streak,
        rules.flee_chance,
        rules.experience.win,
        rules.experience.loss,
        extras.unwrap_or_default(),
        foe = rules.foe()
    )
}

/// The words of the menus, explained.
pub fn extras() -> String {
    let marks = MarkKind::VARIANTS.iter().map(|kind| kind.explained());
    Vec::from_iter(marks.map(|(words, meaning)| format!("{words}: {meaning}"))).join("\n")
}
