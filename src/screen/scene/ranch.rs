//! The ranch's fights and great moments. Its other scenes are drawn straight from the view.

use ratatui::text::{Line, Span};

use super::{
    Arena, Blow, FOE, Fighter, Moment, PLAYER, Scene, Setting, mirrored, number, rows_of, word,
};
use crate::engine::event::{Event, Tone};
use crate::games::ranch::Element;
use crate::games::ranch::view::{FightView, Focus, MonsterView, RanchView, TripView};
use crate::screen::canvas::{clip, share, span, thin_bar, width, wrap};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::playback::Script;

pub const EGG: [&str; 5] = [r"  .--.", r" / .  \", r"|  . : |", r"| :  . |", r" '.__.'"];
/// The width of the text in the bubble that tells the foe's next move.
const THREAT_COLUMNS: i32 = 21;

pub fn hue_of(element: Element) -> Hue {
    match element {
        Element::Fire => Hue::Orange,
        Element::Air => Hue::Teal,
        Element::Earth => Hue::Green,
        Element::Water => Hue::Blue,
        Element::Light => Hue::Gold,
        _ => Hue::Violet,
    }
}

pub fn scene(view: &RanchView) -> Scene {
    match &view.focus {
        Focus::Fight { fight } => arena(view, fight),
        Focus::Ending { champion, .. } => {
            let line = format!("{} fights, {} generations", view.fights, champion.generation);
            moment("THE END", champion, vec![span(line, PLAIN).into()])
        }
        _ => Scene::Ranch(Box::new(view.clone())),
    }
}

fn moment(word: &str, monster: &MonsterView, more: Vec<Line<'static>>) -> Scene {
    let (species, hue) = (&monster.species, hue_of(monster.species.element));
    let name = span(format!("{} the {}", monster.name, species.name), BOLD);
    let kind = span(
        format!("{} {} {}", monster.elements(), species.tree, species.stage_name),
        hue.style(),
    );
    let lines = [name.into(), kind.into()].into_iter().chain(more).collect();
    Scene::Moment(Moment {
        word: word.into(),
        hue,
        portrait: rows_of(&species.portrait),
        former: None,
        lines,
    })
}

fn fighter(team: &[MonsterView], front: usize) -> Fighter {
    let Some(monster) = team.get(front) else { return Fighter::default() };
    let mut mp = thin_bar(share(monster.mp, monster.max_mp), 6, Hue::Blue);
    mp.push(span(format!(" {} MP ", monster.mp), Hue::Blue.style()));
    mp.push(span(format!("{} {}", monster.attacks, monster.association), FAINT));
    let conditions = monster.conditions.iter().flat_map(|condition| {
        let (sign, hue) = if condition.is_good { ('+', Hue::Green) } else { ('-', Hue::Pink) };
        [
            span(" ", PLAIN),
            span(format!("{sign}{} {}", condition.name, condition.turns), hue.badge()),
        ]
    });
    let others = team.iter().enumerate().filter(|(slot, _)| *slot != front);
    Fighter {
        name: monster.name.clone(),
        rank: format!("L{} {}", monster.level, monster.elements()),
        portrait: rows_of(&monster.species.portrait),
        hue: hue_of(monster.species.element),
        health: Some((monster.health, monster.max_health)),
        facts: vec![mp.into()],
        tags: conditions.skip(1).collect(),
        bench: others.map(|(_, other)| reserve(other)).collect(),
        is_gone: false,
    }
}

fn reserve(monster: &MonsterView) -> Line<'static> {
    let hue = hue_of(monster.species.element);
    let left = share(monster.health, monster.max_health);
    let state = match monster.health {
        0 => span(" out", Hue::Red.style()),
        _ => span(format!(" {}%", (left * 100.0).ceil()), Hue::of_share(left).style()),
    };
    let name = clip(&monster.name, 11);
    vec![span(name, if monster.health == 0 { FAINT } else { hue.bold() }), state].into()
}

fn arena(view: &RanchView, fight: &FightView) -> Scene {
    let mut notes: Vec<Line<'static>> =
        vec![span(format!("turn {}", fight.turns.saturating_add(1)), BOLD).into()];
    let habit = fight.habit.as_deref().and_then(|habit| habit.split(':').next());
    let about = fight.warden.as_deref().or(habit).unwrap_or_default();
    notes.extend(wrap(about, 14).into_iter().map(|row| span(row, FAINT).into()));
    let threat = fight.foe_next.iter().flat_map(|next| {
        let (name, effects) = next.text.split_once(", ").unwrap_or((&next.text, ""));
        let style = if next.fells { Hue::Red.bold() } else { PLAIN };
        // Rows break between effects, and never part one from its figure.
        let mut rows: Vec<String> = Vec::new();
        for effect in effects.split_terminator(", ") {
            match rows.last_mut().filter(|row| width(row) + 2 + width(effect) <= THREAT_COLUMNS) {
                Some(row) => *row += &format!(", {effect}"),
                None => rows.extend(wrap(effect, THREAT_COLUMNS)),
            }
        }
        [span(name, BOLD)].into_iter().chain(rows.into_iter().map(move |row| span(row, style)))
    });
    let ours = fighter(&view.team, fight.active);
    let ours = Fighter { portrait: mirrored(&ours.portrait), ..ours };
    Scene::Arena(Box::new(Arena {
        fighters: [ours, fighter(&fight.foes, fight.active_foe)],
        setting: view
            .trip
            .as_ref()
            .map_or(Setting::Yard, |trip| Setting::Wilds(trip.region.element)),
        notes,
        threat: threat.map(Line::from).collect(),
        verdict: None,
    }))
}

/// Follows a fight's events, so that each is told in front of the fight as it then stood.
struct Replay {
    view: RanchView,
    fight: FightView,
}

impl Replay {
    fn apply(&mut self, event: &Event) -> Option<Blow> {
        let actor = [word(event, "by"), word(event, "who")].contains(&"foe".into());
        let side = usize::from(actor != matches!(event.kind, "hit" | "miss"));
        let (team, front) = match side {
            PLAYER => (&mut self.view.team, &mut self.fight.active),
            _ => (&mut self.fight.foes, &mut self.fight.active_foe),
        };
        let named = number(event, "slot").filter(|_| event.fields().contains_key("who"));
        let slot = named.map_or(*front, |slot| slot as usize);
        let monster = team.get_mut(slot)?;
        let health_before = monster.health;
        monster.health = number(event, "health_left").unwrap_or(monster.health);
        let change = match event.kind {
            "hit" | "hurt" => -i64::from(number(event, "damage")?),
            "heal" => number(event, "amount")?.into(),
            "miss" => 0,
            kind => {
                match kind {
                    "send_in" => *front = slot,
                    "attack" => monster.mp = monster.mp.saturating_sub(number(event, "mp")?),
                    "mp" => monster.mp = number(event, "mp_left")?,
                    _ => {}
                }
                return None;
            }
        };
        (slot == *front).then_some(Blow { side, health_before, change })
    }

    fn conclude(&self, result: &Event, is_catch: bool) -> Scene {
        let mut scene = arena(&self.view, &self.fight);
        if let Some(arena) = scene.arena() {
            arena.fighters[FOE].is_gone = word(result, "outcome") == "fled";
            arena.verdict = Some(match &*word(result, "outcome") {
                "won" if is_catch => ("CAUGHT", Hue::Green),
                "won" => ("WON", Hue::Gold),
                "ran" => ("RAN", Hue::Grey),
                "fled" => ("FLED", Hue::Grey),
                _ => ("LOST", Hue::Red),
            });
        }
        scene
    }
}

/// The evolution or hatching that an event tells of, if the views hold its monster.
fn celebration(event: &Event, before: &RanchView, after: &RanchView) -> Option<Scene> {
    let is_it = |monster: &&MonsterView| monster.id == word(event, "monster");
    let (word, former, monster) = match (event.kind, &after.focus) {
        ("evolution", _) => {
            let former = rows_of(&before.team.iter().find(is_it)?.species.portrait);
            ("EVOLVED", former, after.team.iter().find(is_it)?)
        }
        ("hatch", Focus::Spotlight { monster, .. }) => {
            ("HATCHED", EGG.map(String::from).into(), Some(&**monster).filter(is_it)?)
        }
        _ => return None,
    };
    let mut scene = moment(word, monster, Vec::new());
    if let Scene::Moment(moment) = &mut scene {
        moment.former = Some(former);
    }
    Some(scene)
}

pub fn script(before: &RanchView, after: &RanchView, events: Vec<Event>) -> Script {
    let mut replay = match &before.focus {
        Focus::Fight { fight } => Some(Replay { view: before.clone(), fight: (**fight).clone() }),
        _ => None,
    };
    let is_catch = events.iter().any(|event| event.kind == "catch");
    let mut script = Script::new(scene(if replay.is_some() { before } else { after }));
    let mut is_elsewhere = false;
    for event in events {
        let mut blow = None;
        if let Some(ended) = replay.take_if(|_| event.kind == "result") {
            (*script.scene(), is_elsewhere) = (ended.conclude(&event, is_catch), true);
        } else if let Some(replay) = &mut replay {
            blow = replay.apply(&event);
            *script.scene() = arena(&replay.view, &replay.fight);
        } else if let Some(moment) = celebration(&event, before, after) {
            script.cut_to(moment);
            is_elsewhere = true;
        } else if is_elsewhere && matches!(event.kind, "home" | "ending") {
            script.cut_to(scene(after));
            is_elsewhere = false;
        }
        script.tell(event, blow);
    }
    if is_elsewhere {
        script.hold();
    }
    script
}

/// The ending's story is part of the view, but is too long for anywhere except the log.
pub fn epilogue(view: &RanchView) -> Vec<Event> {
    let Focus::Ending { story, .. } = &view.focus else { return Vec::new() };
    story.iter().map(|line| Event::new("story", Tone::Story, line)).collect()
}

pub fn progress(view: &RanchView) -> Line<'static> {
    let keeper = &view.keeper;
    let mut line: Vec<Span<'static>> = view.trip.iter().flat_map(way).collect();
    line.push(span(format!("keeper {} ", keeper.level), BOLD));
    if let Some(next) = keeper.next_level_at {
        let gained = keeper.experience.saturating_sub(keeper.level_at);
        line.extend(thin_bar(share(gained, next.saturating_sub(keeper.level_at)), 8, Hue::Violet));
    }
    line.push(span(format!(" ♥ {}", keeper.health), Hue::Red.style()));
    if matches!(view.focus, Focus::Opening | Focus::Starters { .. }) {
        Line::default()
    } else {
        line.into()
    }
}

/// The region, and a dot for each fork of the path.
fn way(trip: &TripView) -> [Span<'static>; 3] {
    let (hue, done) = (hue_of(trip.region.element), trip.taken.len());
    [
        span(format!("{} ", trip.region.name), hue.style()),
        span("●".repeat(done), hue.bold()),
        span("○".repeat(trip.path.len().saturating_sub(done)) + "  ", FAINT),
    ]
}
