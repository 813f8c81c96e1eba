//! The climb: the arena in a fight, and otherwise the map.

use ratatui::text::Line;

use super::fight::Fight;
use super::{Moment, Scene, Setting};
use crate::engine::event::Event;
use crate::games::ranch::climb::ClimbView;
use crate::screen::palette::Hue;
use crate::screen::playback::Script;

fn fight(view: &ClimbView) -> Option<Fight> {
    let setting = Setting::Wilds(view.stretch.element);
    Some(Fight { team: view.team.clone(), view: view.fight.clone()?, setting })
}

pub fn scene(view: &ClimbView) -> Scene {
    fight(view).map(|fight| fight.scene()).unwrap_or_else(|| {
        let lines = view.stretch.rows().into_iter().map(Line::from).collect();
        let (word, portrait) = (String::new(), Vec::new());
        Scene::Moment(Moment { word, hue: Hue::Gold, portrait, former: None, lines })
    })
}

pub fn script(before: &ClimbView, after: &ClimbView, events: Vec<Event>) -> Script {
    let Some(fight) = fight(before) else { return Script::plain(scene(after), events) };
    let mut events = events.into_iter();
    let mut script = fight.script(&mut events);
    events.for_each(|event| script.tell(event, None));
    script
}
