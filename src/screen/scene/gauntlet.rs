//! The gauntlet's scenes: the duel's arena, and between fights the next foe's bill.

use ratatui::text::Line;

use super::duel::{end, fighter, moves, play_out};
use super::{Arena, Moment, Scene, Setting, rows_of};
use crate::engine::event::Event;
use crate::games::duel::gauntlet::{GauntletFact, GauntletView, Phase};
use crate::games::duel::{Ending, Side};
use crate::screen::canvas::span;
use crate::screen::palette::{BOLD, FAINT, Hue};
use crate::screen::playback::Script;

pub fn scene(view: &GauntletView) -> Scene {
    match (view.phase, view.outcome) {
        (Phase::Reward, _) => Scene::Bill(Box::new(view.clone())),
        (_, Some(Ending::Won)) => champion(view),
        _ => arena(view),
    }
}

pub fn hue_of_foe(view: &GauntletView) -> Hue {
    const BY_RANK: [Hue; 5] = [Hue::Red, Hue::Green, Hue::Teal, Hue::Orange, Hue::Violet];
    BY_RANK[view.foe().rank as usize % BY_RANK.len()]
}

fn arena(view: &GauntletView) -> Scene {
    let fighters = [fighter(&view.player, Hue::Blue), fighter(&view.monster, hue_of_foe(view))];
    let mut notes: Vec<Line<'static>> = Vec::new();
    if view.phase == Phase::Fight {
        notes.push(span(format!("turn {}", view.turns.saturating_add(1)), BOLD).into());
        let is_quick = view.first == Side::Monster;
        notes.extend(is_quick.then(|| span("it acts first", Hue::Red.bold()).into()));
    }
    let threat = moves(&view.monster);
    let mut arena = Arena { fighters, setting: Setting::Ring, notes, threat, verdict: None };
    end(&mut arena, view.outcome);
    Scene::Arena(Box::new(arena))
}

fn champion(view: &GauntletView) -> Scene {
    Scene::Moment(Moment {
        word: "CHAMPION".into(),
        hue: Hue::Gold,
        portrait: rows_of(&view.player.portrait),
        former: None,
        lines: vec![span(format!("{} points", view.score), BOLD).into()],
    })
}

pub fn script(before: &GauntletView, after: &GauntletView, events: Vec<Event>) -> Script {
    let was_fighting = before.phase == Phase::Fight;
    let mut script = Script::new(if was_fighting { arena(before) } else { scene(after) });
    for event in events {
        let blow = play_out(script.scene(), &event);
        let result = match event.fact() {
            Some(&GauntletFact::Result { outcome, .. }) => Some(outcome),
            Some(GauntletFact::RunEnd { .. }) => {
                script.cut_to(scene(after));
                None
            }
            _ => None,
        };
        if let Some(arena) = script.scene().arena().filter(|_| result.is_some()) {
            end(arena, result);
        }
        script.tell(event, blow);
        if result.is_some() && after.phase != Phase::Over {
            script.hold();
        }
    }
    script
}

pub fn progress(view: &GauntletView) -> Line<'static> {
    let marks = (1..).zip(&view.lineup).map(|(number, foe)| match foe.health_left {
        Some(left) => span("●", Hue::of_share(f64::from(left) / 100.0).bold()),
        None if number == view.number && view.outcome.is_some() => span("x", Hue::Red.bold()),
        None => span("○", if number == view.number { BOLD } else { FAINT }),
    });
    let mut line = vec![span(format!("Fight {} ", view.number), BOLD)];
    line.extend(marks.chain([span(format!(" {} pts", view.score), FAINT)]));
    line.into()
}
