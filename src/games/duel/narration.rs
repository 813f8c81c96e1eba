//! The duel in words.

use serde::Serialize;
use strum::IntoStaticStr;

use super::fight::{DuelEvent, Setup, Side};
use super::fighter::Build;
use super::rules::{DuelRules, NORMAL};
use super::saved::Ending;
use crate::engine::event::{Event, Tone};
use crate::engine::section::{Id, id_at};
use crate::engine::text::list;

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
    LostAction { by: Side },
    Escape { by: Side },
    Result { outcome: Ending, experience: i64 },
    LevelUp { level: u32 },
    Upgraded { upgrade: &'static str },
}

/// The told form of an event, unless it goes without saying.
pub fn tell(event: DuelEvent, rules: &DuelRules) -> Option<Event> {
    let favours = |side: Side| if side == Side::Player { Tone::Good } else { Tone::Bad };
    let id = |attack: usize| id_at(&rules.attacks, attack).clone();
    Some(match event {
        DuelEvent::Used { attack, .. } if id(attack).as_str() == NORMAL => return None,
        DuelEvent::Used { by, attack } => {
            let text = format!("{} uses {}!", by.name(), rules.attacks[attack].name.to_lowercase());
            Event::of(DuelFact::Attack { by, attack: id(attack) }, Tone::Plain, text)
        }
        DuelEvent::Hit { by, attack, damage, health_left } => {
            let (user, target) = (by.name(), by.other());
            let text = format!(
                "{user} hits {} for {damage} damage. {} has {health_left} health left",
                target.id(),
                target.name()
            );
            let fact = DuelFact::Hit { by, attack: id(attack), damage, health_left };
            Event::of(fact, favours(by), text)
        }
        DuelEvent::Healed { by, amount, health_left } => {
            let text = format!("{} heals {amount} health, and now has {health_left}.", by.name());
            Event::of(DuelFact::Heal { by, amount, health_left }, favours(by), text)
        }
        DuelEvent::Stunned { who } => {
            let text = format!("{} is stunned.", who.name());
            Event::of(DuelFact::Stunned { who }, favours(who.other()), text)
        }
        DuelEvent::LostAction { by } => {
            let text = format!("{} reels, and loses an action.", by.name());
            Event::of(DuelFact::LostAction { by }, favours(by.other()), text)
        }
        DuelEvent::Fled => {
            let text = "Monster has had enough, and runs away!";
            Event::of(DuelFact::Escape { by: Side::Monster }, Tone::Good, text)
        }
    })
}

pub fn intro() -> Event {
    let text =
        "The Monster is waiting in the yard, as it is every evening, and it has been practising.";
    Event::new("story", Tone::Story, text)
}

pub fn fight_begins(setup: Setup, rules: &DuelRules) -> Event {
    let text = format!(
        "A fight begins at level {} of {}. {} goes first.",
        setup.level,
        rules.max_level,
        setup.first.name()
    );
    Event::of(DuelFact::Fight { level: setup.level, first: setup.first }, Tone::Heading, text)
}

pub fn result(ending: Ending, experience: i64) -> Event {
    let (tone, verdict) = match ending {
        Ending::Won => (Tone::Triumph, "You win!"),
        Ending::Fled => (Tone::Triumph, "The Monster has fled: you win!"),
        Ending::Lost => (Tone::Bad, "You lose."),
    };
    let change = match experience {
        0 => "Your experience stays as it was.".to_owned(),
        ..0 => format!("It costs you {} experience.", -experience),
        _ => format!("You gain {experience} experience."),
    };
    Event::of(DuelFact::Result { outcome: ending, experience }, tone, format!("{verdict} {change}"))
}

pub fn level_up(level: u32, rules: &DuelRules) -> Event {
    let mut text = format!("Level {level}!");
    for (side, learns) in [(Side::Player, "You learn"), (Side::Monster, "The Monster learns")] {
        let new = rules.attacks.values().filter(|attack| attack.unlock_level(side) == level);
        let names = list(new.map(|attack| attack.name.to_lowercase()), "and");
        if !names.is_empty() {
            text += &format!(" {learns} {names}.");
        }
    }
    text += if level == rules.max_level {
        " There is none higher: you are the champion of the yard."
    } else {
        " The Monster grows with you."
    };
    Event::of(DuelFact::LevelUp { level }, Tone::Triumph, text)
}

pub fn upgraded(to_health: bool, build: &Build) -> Event {
    let Build { attack_min, attack_max, fresh } = *build;
    let text = format!("You now have {} health and power {attack_min}-{attack_max}.", fresh.health);
    let upgrade = if to_health { "health" } else { "attack" };
    Event::of(DuelFact::Upgraded { upgrade }, Tone::Good, text)
}

pub fn help(rules: &DuelRules) -> String {
    format!(
        "Bring the Monster to 0 health before it does the same to you. Each action rolls your \
         power, and the attack multiplies it. A stunned fighter loses its next action. Deal more \
         damage than the Monster in a turn and your streak grows; from a streak of {} it runs away \
         with chance {}, which is a win too. A win gives {} experience, and a loss takes {}.",
        rules.flee_streak, rules.flee_chance, rules.experience.win, rules.experience.loss
    )
}
