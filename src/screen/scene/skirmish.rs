//! A position played for its own sake, which is all arena.

use super::fight::Fight;
use super::{Scene, Setting};
use crate::engine::event::Event;
use crate::games::ranch::battle::Ending;
use crate::games::ranch::skirmish::SkirmishView;
use crate::screen::playback::Script;

fn fight(view: &SkirmishView) -> Fight {
    let setting = Setting::Wilds(view.fight.foes[0].species.element);
    Fight { team: view.team.clone(), view: view.fight.clone(), setting }
}

pub fn scene(view: &SkirmishView) -> Scene {
    let mut fight = fight(view);
    let Some(ending) = view.outcome else { return fight.scene() };
    // The arena shows the turn to come, and now it is to stay at the last.
    let was_counted = !matches!(ending, Ending::Ran | Ending::Caught);
    fight.view.turns = fight.view.turns.saturating_sub(was_counted.into());
    fight.ended(ending)
}

pub fn script(before: &SkirmishView, after: &SkirmishView, events: Vec<Event>) -> Script {
    match before.outcome {
        None => {
            let mut events = events.into_iter();
            let mut script = fight(before).script(&mut events);
            events.for_each(|after_verdict| script.tell(after_verdict, None));
            script
        }
        Some(_) => Script::plain(scene(after), events),
    }
}
