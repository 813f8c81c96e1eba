//! The climb: the arena in a fight, its great moments, and otherwise a board.

use ratatui::text::{Line, Span};

use super::fight::Fight;
use super::ranch::changed;
use super::{EGG, Scene, Setting, hue_of, rows_of};
use crate::engine::event::Event;
use crate::engine::prompt::Prompt;
use crate::engine::text::count;
use crate::games::ranch::climb::view::SceneView;
use crate::games::ranch::climb::{ClimbFact, ClimbView};
use crate::games::ranch::view::MonsterView;
use crate::lab::coach::climb::RunReview;
use crate::screen::canvas::{span, width};
use crate::screen::palette::{BOLD, FAINT, Hue};
use crate::screen::playback::Script;

/// The climb outside a fight. It pictures its prompt's choices, and so keeps the prompt.
#[derive(Clone, Debug)]
pub struct Board {
    pub view: ClimbView,
    pub prompt: Prompt,
    /// What the coach said of a run that has just ended, without the codes.
    pub review: Vec<String>,
}

impl Board {
    pub fn take_review(&mut self, events: &[Event]) {
        for event in events {
            let Some(RunReview { moments, .. }) = event.fact() else { continue };
            let is_prose = |line: &&str| moments.iter().all(|it| !line.contains(&it.code));
            let lines = event.text.lines().filter(is_prose).filter(|line| !line.ends_with(':'));
            self.review = lines.map(String::from).collect();
        }
    }
}

fn fight(view: &ClimbView) -> Option<Fight> {
    let setting = Setting::Wilds(view.stretch.element);
    Some(Fight { team: view.team.clone(), view: view.fight.clone()?, setting })
}

pub fn scene(view: &ClimbView, prompt: &Prompt) -> Scene {
    fight(view).map(|fight| fight.scene()).unwrap_or_else(|| {
        let (view, prompt) = (view.clone(), prompt.clone());
        Scene::Climb(Box::new(Board { view, prompt, review: Vec::new() }))
    })
}

fn member<'a>(view: &'a ClimbView, id: &str) -> Option<&'a MonsterView> {
    let children = view.breeding.iter().flat_map(|breeding| &breeding.children);
    view.team.iter().chain(children).find(|one| one.id == id)
}

fn celebration(event: &Event, before: &ClimbView, after: &ClimbView) -> Option<Scene> {
    Some(match event.fact()? {
        ClimbFact::Evolution { monster, .. } => {
            let former = member(before, monster).map(|old| rows_of(&old.species.portrait));
            changed("EVOLVED", member(after, monster)?, former)
        }
        ClimbFact::Hatch { monster, .. } => {
            changed("HATCHED", member(after, monster)?, Some(EGG.map(String::from).into()))
        }
        _ => return None,
    })
}

pub fn script(before: &ClimbView, after: &ClimbView, next: Scene, events: Vec<Event>) -> Script {
    let mut events = events.into_iter();
    let mut script =
        fight(before).map_or_else(|| Script::new(next.clone()), |it| it.script(&mut events));
    let mut is_elsewhere = before.fight.is_some() && script.scene().is_over();
    // What comes before a moment is told with it, and not on a page of its own.
    let mut waiting: Vec<Event> = Vec::new();
    for event in events {
        if let Some(moment) = celebration(&event, before, after) {
            script.cut_to(moment);
            waiting.drain(..).for_each(|event| script.tell(event, None));
            is_elsewhere = true;
        } else if is_elsewhere && let Some(ClimbFact::Stretch { .. }) = event.fact() {
            script.cut_to(next.clone());
            is_elsewhere = false;
        }
        if is_elsewhere { script.tell(event, None) } else { waiting.push(event) }
    }
    waiting.into_iter().for_each(|event| script.tell(event, None));
    if is_elsewhere {
        script.hold();
    }
    script
}

/// What to leave on the ordinary screen to be copied: the lines to paste, and the review's codes.
pub fn keepsakes(view: &ClimbView, events: &[Event]) -> Vec<String> {
    let has_codes =
        |event: &&Event| event.fact().is_some_and(|it: &RunReview| !it.moments.is_empty());
    let reviews = events.iter().filter(has_codes).map(|event| event.text.clone());
    reviews.chain(view.end.iter().map(|end| end.share.clone())).collect()
}

/// The stretch, the floor, the coins and the relics, which are named if so many columns allow.
pub fn progress(view: &ClimbView, columns: i32) -> Line<'static> {
    let (stretch, hue) = (&view.stretch, hue_of(view.stretch.element));
    let which = view.day.map_or(format!("tier {}", view.tier), |day| format!("daily {day}"));
    match view.scene {
        SceneView::Tier => return Line::default(),
        SceneView::Founder | SceneView::End => return span(which, BOLD).into(),
        _ => {}
    }
    let which = if view.day.is_some() { "daily".into() } else { which };
    let floor = format!(" {}/{}  ", stretch.taken.len(), stretch.map.len());
    let mut line: Vec<Span<'static>> = vec![
        span(format!("{which}  "), FAINT),
        span(&stretch.name, hue.bold()),
        span(floor, BOLD),
        span(format!("${}  ", view.coins), Hue::Gold.bold()),
    ];
    let free = columns - line.iter().map(|it| width(&it.content)).sum::<i32>();
    let names = Vec::from_iter(view.relics.iter().map(|it| format!("◆ {}", it.name))).join(" ");
    let counted = format!("◆ {}", count(view.relics.len() as u64, "relic"));
    let relics = [names, counted].into_iter().find(|words| (1..=free).contains(&width(words)));
    let relics = relics.unwrap_or(format!("◆{}", view.relics.len()));
    line.push(span(relics, Hue::Violet.style()));
    line.into()
}
