//! The haunt's scenes.

use ratatui::text::Line;

use super::{Arena, FOE, Fighter, PLAYER, Scene, Setting, rows_of};
use crate::engine::event::Event;
use crate::engine::text::whole_percent;
use crate::games::haunt::{BossView, HauntFact, HauntView, HuntView, RoomView, clock};
use crate::screen::canvas::{pips, span};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::playback::Script;

const HUNTER: &str = r"     ___
   _/___\_
 __ ( oo
|==|/`-'\_   _.-|
|  |  \__=O=<_  |
|__|___|      `-|
   _/ \_";

pub fn scene(view: &HauntView) -> Scene {
    if let Some(book) = &view.book {
        return Scene::Book(Box::new(book.clone()));
    }
    let Some(hunt @ HuntView { won: None, .. }) = &view.hunt else {
        return Scene::Outside { won: view.hunt.as_ref().and_then(|hunt| hunt.won) };
    };
    match (&hunt.boss, hunt.inside()) {
        (Some(boss), _) => lair(view, hunt, boss),
        (None, Some(inside)) => room(view, hunt, inside),
        (None, None) => Scene::Plan(Box::new(view.clone())),
    }
}

fn arena(view: &HauntView, hunt: &HuntView, foe: Fighter, place: &str, setting: Setting) -> Arena {
    let hunter = Fighter {
        name: view.name.clone().unwrap_or_default(),
        portrait: HUNTER.lines().map(String::from).collect(),
        hue: Hue::Gold,
        health: Some((hunt.health, hunt.starting_health)),
        tags: keepsakes(hunt),
        ..Fighter::default()
    };
    let notes = vec![Line::default(), span(place, BOLD).into()];
    Arena { fighters: [hunter, foe], setting, notes, threat: Vec::new(), verdict: None }
}

/// The colour of the kind of ghost at a place in the rules, and of its keepsake.
pub fn hue_of_kind(place: usize) -> Hue {
    [Hue::Teal, Hue::Pink, Hue::Green, Hue::Blue][place % 4]
}

fn keepsakes(hunt: &HuntView) -> Line<'static> {
    let tags = hunt.keepsakes.iter().filter(|it| it.is_held()).map(|keepsake| {
        let uses = keepsake.uses_left.map(|uses| format!(" ×{uses}")).unwrap_or_default();
        span(format!("{}{uses}", keepsake.name), hue_of_kind(hunt.place_of(&keepsake.kind)).bold())
    });
    tags.collect()
}

fn room(view: &HauntView, hunt: &HuntView, room: &RoomView) -> Scene {
    let foe = room.ghost.as_ref().map_or_else(Fighter::default, |ghost| {
        let hue = hue_of_kind(hunt.place_of(&ghost.kind));
        let catch = format!("{} catch, for +{}", ghost.capture_chance, ghost.restores);
        let strike =
            format!("{} struck, for -{}", whole_percent(ghost.strike_chance), ghost.damage);
        let prize = hunt.keepsake_of(&ghost.kind).filter(|it| !it.found).map(|keepsake| {
            let name = span(format!("{}: ", keepsake.name), hue.bold());
            Line::from(vec![name, span(&keepsake.effect, PLAIN)])
        });
        Fighter {
            name: ghost.name.clone(),
            rank: ghost.kind.to_string(),
            portrait: rows_of(&ghost.portrait),
            hue,
            facts: vec![span(catch, Hue::Green.style()).into()],
            tags: span(strike, Hue::Red.style()).into(),
            bench: prize.into_iter().collect(),
            ..Fighter::default()
        }
    });
    let mut arena = arena(view, hunt, foe, &room.name, Setting::Room);
    // Whether a keepsake is worth staying for depends on the boss.
    arena.fighters[PLAYER].bench.extend(hunt.final_boss.iter().map(|boss| {
        Line::from(vec![span("boss: ", Hue::Red.bold()), span(boss.in_short(), PLAIN)])
    }));
    Scene::Arena(Box::new(arena))
}

fn lair(view: &HauntView, hunt: &HuntView, boss: &BossView) -> Scene {
    let tricks = hunt.final_boss.iter().flat_map(|boss| boss.tags.iter().map(String::as_str));
    let foe = Fighter {
        name: boss.name.clone(),
        rank: "boss".into(),
        portrait: rows_of(&boss.portrait),
        hue: Hue::Red,
        health: Some((boss.health, boss.max_health)),
        tags: span(Vec::from_iter(tricks).join(", "), Hue::Orange.bold()).into(),
        ..Fighter::default()
    };
    let mut threat = vec![
        span(boss.stance_name.to_uppercase(), Hue::Red.bold()).into(),
        span(format!("{} to strike", boss.strike_chance), PLAIN).into(),
        span(format!("for {}", boss.damage), PLAIN).into(),
    ];
    threat.extend(boss.next_stance_name.iter().map(|it| span(format!("then {it}"), FAINT).into()));
    Scene::Arena(Box::new(Arena { threat, ..arena(view, hunt, foe, &boss.room, Setting::Lair) }))
}

pub fn script(before: &HauntView, after: &HauntView, events: Vec<Event>) -> Script {
    let (Some(was @ HuntView { won: None, .. }), Some(hunt)) = (&before.hunt, &after.hunt) else {
        return Script::plain(scene(after), events);
    };
    let mut script = Script::new(scene(before));
    let mut is_caught = false;
    for event in events {
        let fact = event.fact::<HauntFact>();
        if is_caught && !matches!(fact, Some(HauntFact::Keepsake { .. })) {
            is_caught = false;
            script.cut_to(scene(after));
        }
        let shown = script.scene();
        let blow = fact.and_then(|fact| match *fact {
            HauntFact::Strike { damage, health_left, .. }
            | HauntFact::Rebound { damage, health_left, .. }
            | HauntFact::BossStrike { damage, health_left, .. } => {
                shown.strike(PLAYER, Some(health_left), Some(damage))
            }
            HauntFact::Capture { health_left, .. } => shown.strike(PLAYER, Some(health_left), None),
            HauntFact::BossMend { health_left, .. } => shown.strike(FOE, Some(health_left), None),
            HauntFact::BossMiss { .. } => shown.strike(PLAYER, None, None),
            HauntFact::Tool(ref used) => shown.strike(FOE, used.health_left, used.damage),
            HauntFact::Slip { .. } => shown.strike(FOE, None, None),
            _ => None,
        });
        match (fact, shown.arena()) {
            (Some(HauntFact::Room { room: id }), _) => {
                let entered = hunt.rooms.iter().find(|room| room.id == *id);
                entered.into_iter().for_each(|entered| *shown = room(before, was, entered));
            }
            (Some(HauntFact::Capture { .. }), Some(arena)) => {
                (arena.verdict, is_caught) = (Some(("CAUGHT", Hue::Green)), true);
            }
            (Some(HauntFact::Keepsake { .. }), Some(arena)) => {
                arena.fighters[PLAYER].tags = keepsakes(hunt);
            }
            (Some(HauntFact::Run { .. }), _) => *shown = scene(after),
            (Some(HauntFact::Result { .. }), _) => script.cut_to(scene(after)),
            _ => {}
        }
        script.tell(event, blow);
    }
    if is_caught {
        script.hold();
    }
    script
}

pub fn progress(view: &HauntView) -> Line<'static> {
    let Some(hunt) = &view.hunt else { return Line::default() };
    let difficulty = view.difficulty.map_or("", |difficulty| difficulty.id());
    let night = span(format!("{difficulty} · {} · caught ", clock(hunt.hour)), FAINT);
    [vec![night], pips(hunt.caught.into(), hunt.to_catch.into(), Hue::Green)].concat().into()
}
