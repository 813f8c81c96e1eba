//! The puzzles: the arena while one is in hand, and otherwise the board of progress.

use ratatui::text::Line;

use super::fight::Fight;
use super::{Scene, Setting};
use crate::engine::event::Event;
use crate::games::ranch::battle::narration::BattleFact;
use crate::games::ranch::puzzle::PuzzleView;
use crate::screen::canvas::{span, width};
use crate::screen::palette::{BOLD, FAINT, Hue};
use crate::screen::playback::Script;

fn fight(view: &PuzzleView) -> Option<Fight> {
    let mut fight = view.fight.clone()?;
    // The arena counts from the puzzle's first turn, as the goal does.
    fight.turns = view.puzzle.as_ref()?.played;
    let setting = Setting::Wilds(fight.foes[0].species.element);
    Some(Fight { team: view.team.clone(), view: fight, setting })
}

pub fn scene(view: &PuzzleView) -> Scene {
    fight(view).map_or_else(|| Scene::Puzzles(Box::new(view.clone())), |fight| fight.scene())
}

pub fn script(before: &PuzzleView, after: &PuzzleView, events: Vec<Event>) -> Script {
    let is_a_round =
        events.iter().any(|it| it.fact::<BattleFact>().is_some() || it.kind == "result");
    let Some(fight) = fight(before).filter(|_| is_a_round) else {
        return Script::plain(scene(after), events);
    };
    let mut events = events.into_iter();
    let mut script = fight.script(&mut events);
    events.for_each(|event| script.tell(event, None));
    if script.scene().is_over() {
        script.hold();
    }
    script
}

pub fn progress(view: &PuzzleView, columns: i32) -> Line<'static> {
    if let Some(puzzle) = view.puzzle.as_ref().filter(|_| view.fight.is_some()) {
        let title = puzzle.title.trim_start_matches("Puzzle ");
        let is_long = width(title) + 3 + width(&puzzle.goal) > columns;
        let title = span(title.split_once(',').filter(|_| is_long).map_or(title, |it| it.0), BOLD);
        return vec![title, span(" · ", FAINT), span(&puzzle.goal, Hue::Teal.bold())].into();
    }
    let [solved, total] =
        view.progress.iter().fold([0, 0], |[a, b], it| [a + it.solved(), b + it.total]);
    let streak = (view.streak > 0)
        .then(|| span(format!("daily streak {}  ", view.streak), Hue::Gold.bold()));
    streak.into_iter().chain([span(format!("{solved} of {total} solved"), BOLD)]).collect()
}
