//! The ranch's great moments. Its other scenes are drawn straight from the view.

use ratatui::text::{Line, Span};

use super::fight::Fight;
use super::{Moment, Scene, Setting, rows_of};
use crate::engine::event::{Event, Tone};
use crate::games::ranch::Element;
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::view::{Focus, MonsterView, RanchView, TripView};
use crate::screen::canvas::{share, span, thin_bar};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::playback::Script;

pub const EGG: [&str; 5] = [r"  .--.", r" / .  \", r"|  . : |", r"| :  . |", r" '.__.'"];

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

fn fight(view: &RanchView) -> Option<Fight> {
    let Focus::Fight { fight } = &view.focus else { return None };
    let setting = view.trip.as_ref().map_or(Setting::Yard, |it| Setting::Wilds(it.region.element));
    Some(Fight { team: view.team.clone(), view: (**fight).clone(), setting })
}

pub fn scene(view: &RanchView) -> Scene {
    match (fight(view), &view.focus) {
        (Some(fight), _) => fight.scene(),
        (_, Focus::Ending { champion, .. }) => {
            let line = format!("{} fights, {} generations", view.fights, champion.generation);
            moment("THE END", champion, None, vec![span(line, PLAIN).into()])
        }
        _ => Scene::Ranch(Box::new(view.clone())),
    }
}

fn moment(
    word: &str,
    monster: &MonsterView,
    former: Option<Vec<String>>,
    more: Vec<Line<'static>>,
) -> Scene {
    let (species, hue) = (&monster.species, hue_of(monster.species.element));
    let name = span(format!("{} the {}", monster.name, species.name), BOLD);
    let kind = span(
        format!("{} {} {}", monster.elements(), species.tree, species.stage_name),
        hue.style(),
    );
    let lines = [name.into(), kind.into()].into_iter().chain(more).collect();
    let portrait = rows_of(&species.portrait);
    Scene::Moment(Moment { word: word.into(), hue, portrait, former, lines })
}

/// The evolution or hatching that an event tells of, if the views hold its monster.
fn celebration(event: &Event, before: &RanchView, after: &RanchView) -> Option<Scene> {
    let (word, former, monster) = match (event.fact()?, &after.focus) {
        (CampaignFact::Evolution { monster: id, .. }, _) => {
            let [old, new] = [before, after].map(|view| view.team.iter().find(|one| one.id == *id));
            ("EVOLVED", rows_of(&old?.species.portrait), new?)
        }
        (CampaignFact::Hatch { monster: id, .. }, Focus::Spotlight { monster, .. })
            if monster.id == *id =>
        {
            ("HATCHED", EGG.map(String::from).into(), &**monster)
        }
        (CampaignFact::Surprise { monster: id, r#trait }, Focus::Spotlight { monster, .. })
            if monster.id == *id =>
        {
            let found = monster.traits.iter().filter(|one| one.id == *r#trait);
            let lines = found.map(|one| span(format!("+ {}", one.name), Hue::Pink.bold()).into());
            return Some(moment("SURPRISE", monster, None, lines.collect()));
        }
        _ => return None,
    };
    Some(changed(word, monster, Some(former)))
}

/// A monster in its new shape, with the ability that comes with it.
pub fn changed(word: &str, monster: &MonsterView, former: Option<Vec<String>>) -> Scene {
    let ability = monster.species.ability.iter();
    let lines = ability.map(|one| span(format!("★ {}", one.name), Hue::Gold.bold()).into());
    moment(word, monster, former, lines.collect())
}

pub fn script(before: &RanchView, after: &RanchView, events: Vec<Event>) -> Script {
    let mut events = events.into_iter();
    let mut script =
        fight(before).map_or_else(|| Script::new(scene(after)), |fight| fight.script(&mut events));
    let mut is_elsewhere = script.scene().is_over();
    for event in events {
        if let Some(moment) = celebration(&event, before, after) {
            script.cut_to(moment);
            is_elsewhere = true;
        } else if is_elsewhere
            && let Some(
                CampaignFact::Home | CampaignFact::Ending { .. } | CampaignFact::Closing { .. },
            ) = event.fact()
        {
            script.cut_to(scene(after));
            is_elsewhere = false;
        }
        script.tell(event, None);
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
