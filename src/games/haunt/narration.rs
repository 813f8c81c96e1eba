//! The haunt in words: the rules' writing, followed by the facts.

use super::content::Lines;
use super::hunt::HuntEvent;
use super::rules::HauntRules;
use super::saved::SavedHaunt;
use super::view::{GhostView, clock};
use crate::engine::dialogue::Turn;
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::engine::section::id_at;
use crate::engine::text::fill;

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

    fn story(&mut self, text: String) {
        self.turn.tell(Event::new("story", Tone::Story, text));
    }

    pub fn introduce_house(&mut self) {
        let text = self.next("house", &self.turn.rules.lines.house);
        self.turn
            .tell(Event::new("house", Tone::Story, text).with("difficulty", self.house.difficulty));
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

    fn hurt(&self, kind: &'static str, line: &str, damage: u32, health_left: u32) -> Event {
        let text =
            format!("{line} {} loses {damage} health, and has {health_left} left.", self.hunter);
        Event::new(kind, Tone::Bad, text).with("damage", damage).with("health_left", health_left)
    }

    fn begin_battle(&mut self) {
        let text = self.next("battle", &self.turn.rules.lines.battle);
        self.turn.tell(Event::new("battle", Tone::Plain, text));
    }

    fn tell_in_room(&mut self, event: HuntEvent, room: usize) {
        let (rules, room) = (self.turn.rules, self.house.rooms[room].clone());
        let Some(id) = &room.ghost else { return };
        let (place, ghost) = (&rules.rooms[&room.id], &rules.ghosts[id]);
        let told: Event = match event {
            HuntEvent::Met { .. } => {
                let text = format!("{}. {}", place.name, self.filled(&place.text));
                self.turn.tell(Event::new("room", Tone::Heading, text).with("room", &room.id));
                let numbers =
                    GhostView::new(&ghost.kind, Some(id), self.house.difficulty, rules).numbers();
                let text = format!("{} A {}: {numbers}.", self.filled(&ghost.appears), ghost.kind);
                self.turn.tell(
                    Event::new("ghost", Tone::Story, text)
                        .with("ghost", id)
                        .with("kind", &ghost.kind),
                );
                return self.begin_battle();
            }
            HuntEvent::Returned => {
                let text =
                    format!("{}. {}", place.name, self.next("returns", &rules.lines.returns));
                self.turn.tell(Event::new("room", Tone::Heading, text).with("room", &room.id));
                return self.begin_battle();
            }
            HuntEvent::Captured { restored, health_left } => {
                self.turn.records.count("ghosts_caught");
                let line = self.filled(&ghost.captured);
                let text = format!(
                    "{line} Caught! {} regains {restored} health, and has {health_left}.",
                    self.hunter
                );
                Event::new("capture", Tone::Good, text)
                    .with("restored", restored)
                    .with("health_left", health_left)
            }
            HuntEvent::Slipped => {
                let line = self.next(&format!("{id}.slips"), &ghost.slips);
                Event::new("slip", Tone::Plain, format!("{line} No catch, no harm."))
            }
            HuntEvent::Struck { damage, health_left } => {
                let line = self.next(&format!("{id}.strikes"), &ghost.strikes);
                self.hurt("strike", &line, damage, health_left)
            }
            HuntEvent::Ran => Event::new("run", Tone::Plain, self.next("runs", &rules.lines.runs)),
            _ => return,
        };
        self.turn.tell(told.with("ghost", id));
    }

    fn tell_in_hall(&mut self, event: HuntEvent) {
        let lines = &self.turn.rules.lines;
        let told: Event = match event {
            HuntEvent::HourPassed { hour, boss_health } => {
                let text = format!(
                    "{} It is {}, and the boss has {boss_health} health.",
                    self.next("hour", &lines.hour),
                    clock(hour)
                );
                Event::new("hour", Tone::Bad, text)
                    .with("hour", hour)
                    .with("boss_health", boss_health)
            }
            HuntEvent::TollPaid { damage: 0, .. } => return,
            HuntEvent::TollPaid { damage, health_left } => {
                let line = self.next("toll", &lines.toll);
                self.hurt("toll", &line, damage, health_left)
            }
            _ => return,
        };
        self.turn.tell(told);
    }

    fn tell_in_lair(&mut self, event: HuntEvent) {
        let (rules, Some(id)) =
            (self.turn.rules, self.house.boss.as_ref().map(|boss| boss.id.clone()))
        else {
            return;
        };
        let boss = &rules.bosses[&id];
        let told: Event = match event {
            HuntEvent::BossAppeared { health, .. } => {
                let door = self.next("final_door", &rules.lines.final_door);
                self.story(door);
                self.turn.tell(Event::new(
                    "lair",
                    Tone::Heading,
                    format!("{}. {}", boss.room, self.filled(&boss.lair)),
                ));
                Event::new("boss", Tone::Story, self.filled(&boss.appears))
                    .with("boss", id)
                    .with("health", health)
            }
            HuntEvent::TookStance { stance } => {
                let (id, stance) =
                    (id_at(&rules.stances, stance.into()), &rules.stances[usize::from(stance)]);
                let line = match boss.stances.get(id) {
                    Some(own) => self.next(&format!("stance.{id}"), own),
                    None => self.filled(&stance.text),
                };
                Event::new("stance", Tone::Story, format!("{line} ({})", stance.name))
                    .with("stance", id)
            }
            HuntEvent::ToolWorked { tool, damage, health_left } => {
                let id = id_at(&rules.tools, tool.into());
                let line = self.next(&format!("tool.{id}.works"), &rules.tools[id].works);
                let text =
                    format!("{line} The boss takes {damage} damage, and has {health_left} left.");
                Event::new("tool", Tone::Good, text)
                    .with("tool", id)
                    .with("worked", true)
                    .with("damage", damage)
                    .with("health_left", health_left)
            }
            HuntEvent::ToolFailed { tool } => {
                let id = id_at(&rules.tools, tool.into());
                let line = self.next(&format!("tool.{id}.fails"), &rules.tools[id].fails);
                Event::new("tool", Tone::Plain, format!("{line} No damage."))
                    .with("tool", id)
                    .with("worked", false)
            }
            HuntEvent::BossStruck { damage, health_left } => {
                let line = self.next("boss_strikes", &boss.strikes);
                self.hurt("boss_strike", &line, damage, health_left).with("boss", id)
            }
            HuntEvent::BossMissed => {
                Event::new("boss_miss", Tone::Plain, self.next("boss_misses", &boss.misses))
                    .with("boss", id)
            }
            _ => return,
        };
        self.turn.tell(told);
    }

    pub fn conclude(&mut self, is_won: bool) {
        let rules = self.turn.rules;
        let last_blow = match self.house.boss.as_ref().map(|boss| &rules.bosses[&boss.id]) {
            Some(boss) => self.filled(if is_won { &boss.defeated } else { &boss.victorious }),
            None => self.next("fallen", &rules.lines.fallen),
        };
        self.story(last_blow);
        let result = if is_won {
            let text = format!(
                "{}\n{}",
                self.next("won", &rules.lines.won),
                self.next("family", &rules.lines.family)
            );
            Event::new("result", Tone::Triumph, text).with("outcome", "won")
        } else {
            let text = format!("The hunt is lost. {}", self.next("lost", &rules.lines.lost));
            Event::new("result", Tone::Bad, text).with("outcome", "lost")
        };
        self.turn.tell(result.with("experience", 0));
    }
}
