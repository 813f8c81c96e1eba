//! The duel in words.

use super::fight::{DuelEvent, Setup, Side};
use super::fighter::Build;
use super::rules::{DuelRules, NORMAL};
use super::saved::Ending;
use crate::engine::event::{Event, Tone};
use crate::engine::section::id_at;
use crate::engine::text::list;

/// The told form of an event, unless it goes without saying.
pub fn tell(event: DuelEvent, rules: &DuelRules) -> Option<Event> {
    let favours = |side: Side| if side == Side::Player { Tone::Good } else { Tone::Bad };
    let id = |attack: usize| id_at(&rules.attacks, attack).as_str();
    Some(match event {
        DuelEvent::Used { attack, .. } if id(attack) == NORMAL => return None,
        DuelEvent::Used { by, attack } => {
            let text = format!("{} uses {}!", by.name(), rules.attacks[attack].name.to_lowercase());
            Event::new("attack", Tone::Plain, text).with("by", by).with("attack", id(attack))
        }
        DuelEvent::Hit { by, attack, damage, health_left } => {
            let (user, target) = (by.name(), by.other());
            let text = format!(
                "{user} hits {} for {damage} damage. {} has {health_left} health left",
                target.id(),
                target.name()
            );
            Event::new("hit", favours(by), text)
                .with("by", by)
                .with("attack", id(attack))
                .with("damage", damage)
                .with("health_left", health_left)
        }
        DuelEvent::Healed { by, amount, health_left } => {
            let text = format!("{} heals {amount} health, and now has {health_left}.", by.name());
            Event::new("heal", favours(by), text)
                .with("by", by)
                .with("amount", amount)
                .with("health_left", health_left)
        }
        DuelEvent::Stunned { who } => {
            Event::new("stunned", favours(who.other()), format!("{} is stunned.", who.name()))
                .with("who", who)
        }
        DuelEvent::LostAction { by } => {
            let text = format!("{} reels, and loses an action.", by.name());
            Event::new("lost_action", favours(by.other()), text).with("by", by)
        }
        DuelEvent::Fled => {
            Event::new("escape", Tone::Good, "Monster has had enough, and runs away!")
                .with("by", Side::Monster)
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
    Event::new("fight", Tone::Heading, text).with("level", setup.level).with("first", setup.first)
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
    Event::new("result", tone, format!("{verdict} {change}"))
        .with("outcome", ending)
        .with("experience", experience)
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
    Event::new("level_up", Tone::Triumph, text).with("level", level)
}

pub fn upgraded(to_health: bool, build: &Build) -> Event {
    let Build { attack_min, attack_max, fresh } = *build;
    let text = format!("You now have {} health and power {attack_min}-{attack_max}.", fresh.health);
    Event::new("upgraded", Tone::Good, text)
        .with("upgrade", if to_health { "health" } else { "attack" })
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
