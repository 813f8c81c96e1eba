//! The haunt in words: the rules' writing, followed by the facts.

use serde::Serialize;
use strum::IntoStaticStr;

use super::book;
use super::content::Lines;
use super::hunt::HuntEvent;
use super::rules::{Difficulty, HauntRules, NightRules};
use super::saved::SavedHaunt;
use super::view::{GhostView, clock};
use super::words;
use crate::engine::dialogue::Turn;
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::text::fill;

/// What the haunt's events say.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum HauntFact {
    House { difficulty: Difficulty },
    Rumour { boss: Id },
    Room { room: Id },
    Ghost { ghost: Id, kind: Id },
    Capture { restored: u32, health_left: u32, ghost: Id },
    Keepsake { keepsake: Id, new: bool },
    Slip { ghost: Id },
    Strike { damage: u32, health_left: u32, ghost: Id },
    Run { ghost: Id },
    Hour { hour: u8, boss_health: u32 },
    Toll { damage: u32, health_left: u32 },
    Boss { boss: Id, health: u32 },
    Stance { stance: Id },
    Tool(ToolUse),
    BossMend { restored: u32, health_left: u32, boss: Id },
    Rebound { damage: u32, health_left: u32, boss: Id },
    BossStrike { damage: u32, health_left: u32, boss: Id },
    BossMiss { boss: Id },
    Result { outcome: &'static str, experience: u32 },
    // Only words.
    Story,
    Bolts,
    Battle,
    Lair,
    Book,
    Page,
}

#[derive(Debug, Serialize)]
pub struct ToolUse {
    pub(super) tool: Id,
    pub(super) worked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health_left: Option<u32>,
}

pub fn introduce_game(turn: &mut Turn<'_, HauntRules, HauntFact>) {
    let lines = &turn.rules.lines.intro.0;
    let line = &lines[turn.flavour.below(lines.len() as u32) as usize];
    let text = fill(line, &[("hunter", &turn.rules.default_name)]);
    turn.tell(Event::of(HauntFact::Story, Tone::Story, text));
}

pub fn help(rules: &HauntRules) -> String {
    let NightRules { hours, toll, bolts } = rules.night;
    let keepsakes = if rules.keepsakes.is_empty() {
        ""
    } else {
        " A caught ghost leaves a keepsake, by its kind, and a second of that kind adds none. Look \
         at how the boss fights, and go for the keepsakes that answer it."
    };
    let bolts =
        if bolts { ", and unopened doors are bolted once enough ghosts are at large" } else { "" };
    format!(
        "Catch {} ghosts, then beat the boss. A door's clue narrows down the kind of ghost behind \
         it.{keepsakes} Going in costs a round: the ghost is caught, slips away or strikes. You may \
         then continue or run, but each run passes an hour and the boss grows; after {hours} hours \
         a run costs {toll} health instead{bolts}. The boss shows its stance before each round, and \
         that changes what each tool is worth.",
        rules.ghosts_to_catch
    )
}

/// Tells a hunt's events as it marks them on the map.
pub struct Narrator<'a, 'r> {
    pub hunter: &'a str,
    pub house: &'a mut SavedHaunt,
    pub turn: &'a mut Turn<'r, HauntRules, HauntFact>,
}

impl Narrator<'_, '_> {
    /// The name of whatever the hunter is facing.
    fn foe(&self) -> &str {
        let rules = self.turn.rules;
        let ghost = self.house.inside.and_then(|room| self.house.rooms[room].ghost.as_ref());
        match (&self.house.boss, ghost) {
            (Some(boss), _) => &rules.bosses[&boss.id].name,
            (None, Some(ghost)) => &rules.ghosts[ghost].name,
            (None, None) => "the ghost",
        }
    }

    pub(super) fn filled(&self, writing: &str) -> String {
        fill(writing, &[("hunter", self.hunter), ("ghost", self.foe())])
    }

    /// The next of a list's lines, going round from a random one.
    pub(super) fn next(&mut self, list: &str, Lines(lines): &Lines) -> String {
        let count = lines.len() as u32;
        let told = self.house.told.entry(list.to_owned());
        let told = told.or_insert_with(|| self.turn.flavour.below(count));
        *told = (*told % count + 1) % count;
        let line = &lines[*told as usize];
        self.filled(line)
    }

    pub(super) fn say(&mut self, fact: HauntFact, tone: Tone, text: String) {
        self.turn.tell(Event::of(fact, tone, text));
    }

    pub fn introduce_house(&mut self) {
        let text = self.next("house", &self.turn.rules.lines.house);
        self.say(HauntFact::House { difficulty: self.house.difficulty }, Tone::Story, text);
        let Some(id) = self.house.waiting.clone() else { return };
        let boss = &self.turn.rules.bosses[&id];
        let rumour = boss.rumour.as_deref().unwrap_or("{ghost} waits behind the final door.");
        let text = fill(rumour, &[("hunter", self.hunter), ("ghost", &boss.name)]);
        self.say(HauntFact::Rumour { boss: id }, Tone::Heading, text);
    }

    pub fn bolt_doors(&mut self) {
        let text =
            "Bolts shoot home on every unopened door. Only the ghosts you have met are left.";
        self.turn.tell(Event::of(HauntFact::Bolts, Tone::Bad, text));
    }

    fn leave_keepsake(&mut self, place: u8) {
        let rules = self.turn.rules;
        let Some((id, keepsake)) = rules.keepsakes.get_index(place.into()) else { return };
        let new = self.house.catches_of(&keepsake.kind, rules) == 1;
        let (name, found) = (&keepsake.name, self.filled(&keepsake.found));
        let effect = words::effect(keepsake, rules);
        let (tone, text) = match new {
            true => (Tone::Good, format!("{found} You hold the {name}: {effect}.")),
            false => {
                (Tone::Plain, format!("You hold the {name} already, and a second adds nothing."))
            }
        };
        self.say(HauntFact::Keepsake { keepsake: id.clone(), new }, tone, text);
    }

    pub fn tell(&mut self, event: HuntEvent) {
        let room = self.house.inside;
        let leaves_room = matches!(event, HuntEvent::Captured { .. } | HuntEvent::Ran);
        // Told while the ghost is still there to be named.
        if let (true, Some(room)) = (leaves_room, room) {
            self.tell_in_room(event, room);
        }
        self.house.apply(event, self.turn.rules, self.turn.flavour);
        match (leaves_room, room) {
            (true, _) => {}
            (false, Some(room)) => self.tell_in_room(event, room),
            (false, None) if self.house.boss.is_some() => self.tell_in_lair(event),
            (false, None) => self.tell_in_hall(event),
        }
    }

    pub(super) fn hurt(&mut self, fact: HauntFact, line: &str, damage: u32, left: u32) {
        let text = format!("{line} {} loses {damage} health, and has {left} left.", self.hunter);
        self.say(fact, Tone::Bad, text);
    }

    fn begin_battle(&mut self) {
        let text = self.next("battle", &self.turn.rules.lines.battle);
        self.say(HauntFact::Battle, Tone::Plain, text);
    }

    fn tell_in_room(&mut self, event: HuntEvent, room: usize) {
        let (rules, room) = (self.turn.rules, self.house.rooms[room].clone());
        let Some(id) = &room.ghost else { return };
        let (place, ghost) = (&rules.rooms[&room.id], &rules.ghosts[id]);
        match event {
            HuntEvent::Met { .. } => {
                let text = format!("{}. {}", place.name, self.filled(&place.text));
                self.say(HauntFact::Room { room: room.id }, Tone::Heading, text);
                let numbers =
                    GhostView::new(&ghost.kind, Some(id), self.house.difficulty, rules).numbers();
                let text = format!("{} A {}: {numbers}.", self.filled(&ghost.appears), ghost.kind);
                let fact = HauntFact::Ghost { ghost: id.clone(), kind: ghost.kind.clone() };
                self.say(fact, Tone::Story, text);
                self.begin_battle();
            }
            HuntEvent::Returned => {
                let text =
                    format!("{}. {}", place.name, self.next("returns", &rules.lines.returns));
                self.say(HauntFact::Room { room: room.id }, Tone::Heading, text);
                self.begin_battle();
            }
            HuntEvent::Captured { restored, health_left } => {
                self.turn.records.count("ghosts_caught");
                let is_first = self.turn.records.enter_in_book(book::ghost_page(id));
                let first = if is_first { ", and new to your book" } else { "" };
                let line = self.filled(&ghost.captured);
                let text = format!(
                    "{line} Caught{first}! {} regains {restored} health, and has {health_left}.",
                    self.hunter
                );
                let fact = HauntFact::Capture { restored, health_left, ghost: id.clone() };
                self.say(fact, Tone::Good, text);
            }
            HuntEvent::Slipped => {
                let line = self.next(&format!("{id}.slips"), &ghost.slips);
                let text = format!("{line} No catch, no harm.");
                self.say(HauntFact::Slip { ghost: id.clone() }, Tone::Plain, text);
            }
            HuntEvent::Struck { damage, health_left } => {
                let line = self.next(&format!("{id}.strikes"), &ghost.strikes);
                let fact = HauntFact::Strike { damage, health_left, ghost: id.clone() };
                self.hurt(fact, &line, damage, health_left);
            }
            HuntEvent::Ran => {
                let text = self.next("runs", &rules.lines.runs);
                self.say(HauntFact::Run { ghost: id.clone() }, Tone::Plain, text);
            }
            _ => {}
        }
    }

    fn tell_in_hall(&mut self, event: HuntEvent) {
        let lines = &self.turn.rules.lines;
        match event {
            HuntEvent::Left { keepsake } => self.leave_keepsake(keepsake),
            HuntEvent::HourPassed { hour, boss_health } => {
                let (line, time) = (self.next("hour", &lines.hour), clock(hour));
                let text = format!("{line} It is {time}, and the boss has {boss_health} health.");
                self.say(HauntFact::Hour { hour, boss_health }, Tone::Bad, text);
            }
            HuntEvent::TollPaid { damage: damage @ 1.., health_left } => {
                let line = self.next("toll", &lines.toll);
                self.hurt(HauntFact::Toll { damage, health_left }, &line, damage, health_left);
            }
            _ => {}
        }
    }

    pub fn conclude(&mut self, is_won: bool) {
        let rules = self.turn.rules;
        let last_blow = match self.house.boss.as_ref().map(|boss| &rules.bosses[&boss.id]) {
            Some(boss) => self.filled(if is_won { &boss.defeated } else { &boss.victorious }),
            None => self.next("fallen", &rules.lines.fallen),
        };
        self.say(HauntFact::Story, Tone::Story, last_blow);
        if let Some(boss) = self.house.boss.as_ref().filter(|_| is_won) {
            self.turn.records.enter_in_book(book::boss_page(&boss.id));
        }
        let (outcome, tone, text) = if is_won {
            let won = self.next("won", &rules.lines.won);
            ("won", Tone::Triumph, format!("{won}\n{}", self.next("family", &rules.lines.family)))
        } else {
            let lost = self.next("lost", &rules.lines.lost);
            ("lost", Tone::Bad, format!("The hunt is lost. {lost}"))
        };
        self.say(HauntFact::Result { outcome, experience: 0 }, tone, text);
    }
}
