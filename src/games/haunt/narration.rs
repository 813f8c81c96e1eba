//! The haunt in words: the rules' writing, followed by the facts.

use serde::Serialize;
use strum::IntoStaticStr;

use super::content::Lines;
use super::hunt::HuntEvent;
use super::rules::{Difficulty, HauntRules};
use super::saved::SavedHaunt;
use super::view::{GhostView, clock};
use crate::engine::dialogue::Turn;
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::engine::section::{Id, id_at};
use crate::engine::text::fill;

/// What the haunt's events say.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum HauntFact {
    House { difficulty: Difficulty },
    Room { room: Id },
    Ghost { ghost: Id, kind: Id },
    Capture { restored: u32, health_left: u32, ghost: Id },
    Slip { ghost: Id },
    Strike { damage: u32, health_left: u32, ghost: Id },
    Run { ghost: Id },
    Hour { hour: u8, boss_health: u32 },
    Toll { damage: u32, health_left: u32 },
    Boss { boss: Id, health: u32 },
    Stance { stance: Id },
    Tool(ToolUse),
    BossStrike { damage: u32, health_left: u32, boss: Id },
    BossMiss { boss: Id },
    Result { outcome: &'static str, experience: u32 },
}

#[derive(Debug, Serialize)]
pub struct ToolUse {
    tool: Id,
    worked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health_left: Option<u32>,
}

pub fn introduce_game(turn: &mut Turn<'_, HauntRules>) {
    let lines = &turn.rules.lines.intro.0;
    let line = &lines[turn.flavour.below(lines.len() as u32) as usize];
    turn.tell(Event::new(
        "story",
        Tone::Story,
        fill(line, &[("hunter", &turn.rules.default_name)]),
    ));
}

pub fn help(rules: &HauntRules) -> String {
    format!(
        "Catch {} ghosts, then beat the boss. A door's clue narrows down the kind of ghost behind \
         it; status lists each kind's numbers. Going in costs a round: the ghost is caught, slips \
         away or strikes. You may then continue or run, but each run passes an hour and the boss \
         grows; after {} hours a run costs {} health instead. The boss shows its stance before \
         each round, and that changes what each tool is worth.",
        rules.ghosts_to_catch, rules.night.hours, rules.night.toll
    )
}

/// Tells a hunt's events as it marks them on the map.
pub struct Narrator<'a, 'r> {
    pub hunter: &'a str,
    pub house: &'a mut SavedHaunt,
    pub turn: &'a mut Turn<'r, HauntRules>,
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

    fn filled(&self, writing: &str) -> String {
        fill(writing, &[("hunter", self.hunter), ("ghost", self.foe())])
    }

    /// The next of a list's lines, going round from a random one.
    fn next(&mut self, list: &str, Lines(lines): &Lines) -> String {
        let count = lines.len() as u32;
        let told = self
            .house
            .told
            .entry(list.to_owned())
            .or_insert_with(|| self.turn.flavour.below(count));
        *told = (*told % count + 1) % count;
        let line = &lines[*told as usize];
        self.filled(line)
    }

    fn say(&mut self, fact: HauntFact, tone: Tone, text: String) {
        self.turn.tell(Event::of(fact, tone, text));
    }

    fn story(&mut self, text: String) {
        self.turn.tell(Event::new("story", Tone::Story, text));
    }

    pub fn introduce_house(&mut self) {
        let text = self.next("house", &self.turn.rules.lines.house);
        self.say(HauntFact::House { difficulty: self.house.difficulty }, Tone::Story, text);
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

    fn hurt(&mut self, fact: HauntFact, line: &str, damage: u32, left: u32) {
        let text = format!("{line} {} loses {damage} health, and has {left} left.", self.hunter);
        self.say(fact, Tone::Bad, text);
    }

    fn begin_battle(&mut self) {
        let text = self.next("battle", &self.turn.rules.lines.battle);
        self.turn.tell(Event::new("battle", Tone::Plain, text));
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
                let line = self.filled(&ghost.captured);
                let text = format!(
                    "{line} Caught! {} regains {restored} health, and has {health_left}.",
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
            HuntEvent::HourPassed { hour, boss_health } => {
                let text = format!(
                    "{} It is {}, and the boss has {boss_health} health.",
                    self.next("hour", &lines.hour),
                    clock(hour)
                );
                self.say(HauntFact::Hour { hour, boss_health }, Tone::Bad, text);
            }
            HuntEvent::TollPaid { damage: damage @ 1.., health_left } => {
                let line = self.next("toll", &lines.toll);
                self.hurt(HauntFact::Toll { damage, health_left }, &line, damage, health_left);
            }
            _ => {}
        }
    }

    fn tell_in_lair(&mut self, event: HuntEvent) {
        let (rules, Some(id)) =
            (self.turn.rules, self.house.boss.as_ref().map(|boss| boss.id.clone()))
        else {
            return;
        };
        let boss = &rules.bosses[&id];
        match event {
            HuntEvent::BossAppeared { health, .. } => {
                let door = self.next("final_door", &rules.lines.final_door);
                self.story(door);
                let text = format!("{}. {}", boss.room, self.filled(&boss.lair));
                self.turn.tell(Event::new("lair", Tone::Heading, text));
                let text = self.filled(&boss.appears);
                self.say(HauntFact::Boss { boss: id, health }, Tone::Story, text);
            }
            HuntEvent::TookStance { stance } => {
                let (id, stance) =
                    (id_at(&rules.stances, stance.into()), &rules.stances[usize::from(stance)]);
                let line = match boss.stances.get(id) {
                    Some(own) => self.next(&format!("stance.{id}"), own),
                    None => self.filled(&stance.text),
                };
                let text = format!("{line} ({})", stance.name);
                self.say(HauntFact::Stance { stance: id.clone() }, Tone::Story, text);
            }
            HuntEvent::ToolWorked { tool, damage, health_left } => {
                let id = id_at(&rules.tools, tool.into());
                let line = self.next(&format!("tool.{id}.works"), &rules.tools[id].works);
                let text =
                    format!("{line} The boss takes {damage} damage, and has {health_left} left.");
                let (damage, health_left) = (Some(damage), Some(health_left));
                let used = ToolUse { tool: id.clone(), worked: true, damage, health_left };
                self.say(HauntFact::Tool(used), Tone::Good, text);
            }
            HuntEvent::ToolFailed { tool } => {
                let id = id_at(&rules.tools, tool.into());
                let line = self.next(&format!("tool.{id}.fails"), &rules.tools[id].fails);
                let used =
                    ToolUse { tool: id.clone(), worked: false, damage: None, health_left: None };
                self.say(HauntFact::Tool(used), Tone::Plain, format!("{line} No damage."));
            }
            HuntEvent::BossStruck { damage, health_left } => {
                let line = self.next("boss_strikes", &boss.strikes);
                let fact = HauntFact::BossStrike { damage, health_left, boss: id };
                self.hurt(fact, &line, damage, health_left);
            }
            HuntEvent::BossMissed => {
                let text = self.next("boss_misses", &boss.misses);
                self.say(HauntFact::BossMiss { boss: id }, Tone::Plain, text);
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
        self.story(last_blow);
        let (outcome, tone, text) = if is_won {
            let won = self.next("won", &rules.lines.won);
            ("won", Tone::Triumph, format!("{won}\n{}", self.next("family", &rules.lines.family)))
        } else {
            (
                "lost",
                Tone::Bad,
                format!("The hunt is lost. {}", self.next("lost", &rules.lines.lost)),
            )
        };
        self.say(HauntFact::Result { outcome, experience: 0 }, tone, text);
    }
}
