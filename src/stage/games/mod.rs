//! How each game's views and events become scenes and beats.

mod battle;
mod campaign;
mod climb;
mod duel;
mod gauntlet;
mod haunt;
mod monsters;
mod props;
mod puzzle;
mod skirmish;
mod title;

use std::mem::discriminant;

use super::beat::Words;
use super::parts::{Heading, Picture, Section};
use super::scene::Scene;
use super::script::Script;
use crate::session::{Event, Fact, Notice, View};

/// A view, as it is shown.
pub trait Staged {
    fn heading(&self) -> Heading;
    fn scene(&self) -> Scene;
    /// All that a choice can rest on, in full.
    fn details(&self) -> Vec<Section>;
}

pub fn of(view: &View) -> &dyn Staged {
    match view {
        View::Title(view) => view,
        View::Duel(view) => &**view,
        View::Gauntlet(view) => &**view,
        View::Haunt(view) => &**view,
        View::Ranch(view) => &**view,
        View::Skirmish(view) => &**view,
        View::Climb(view) => &**view,
        View::Comparison(view) => &**view,
        View::Puzzle(view) => &**view,
    }
}

/// What stands for a game, by its id.
pub fn emblem(game: &str) -> Picture {
    props::emblem(game).picture()
}

/// Whether what follows an ending is another run, and not more of the same game.
fn ends_runs(view: &View) -> bool {
    matches!(view, View::Climb(_) | View::Gauntlet(_))
}

/// `before` is the view that the answer was given at, if that was in a game.
pub fn stage(before: Option<&View>, after: &View, events: &[Event]) -> Script {
    let before = before.filter(|before| discriminant(*before) == discriminant(after));
    let first = before.map(|view| of(view).scene());
    let is_fresh = first.as_ref().is_none_or(|scene| scene.is_over && ends_runs(after));
    let mut script = Script::new(first, of(after).scene());
    script.is_fresh = is_fresh;
    for event in events {
        let words = Words::of(event);
        match (&event.fact, before.unwrap_or(after), after) {
            (Fact::Duel(fact), ..) => duel::direct(&mut script, fact, words),
            (Fact::Gauntlet(fact), ..) => gauntlet::direct(&mut script, fact, words),
            (Fact::Haunt(fact), View::Haunt(before), View::Haunt(after)) => {
                haunt::direct(&mut script, fact, words, [before, after]);
            }
            (Fact::Campaign(fact), View::Ranch(before), View::Ranch(after)) => {
                campaign::direct(&mut script, fact, words, [before, after]);
            }
            (Fact::Climb(fact), View::Climb(before), View::Climb(after)) => {
                climb::direct(&mut script, fact, words, [before, after]);
            }
            (Fact::Puzzle(fact), _, View::Puzzle(after)) => {
                puzzle::direct(&mut script, fact, words, after);
            }
            (Fact::Skirmish(fact), ..) => skirmish::direct(&mut script, fact, words),

            // The heading says which game it is.
            (Fact::Session(Notice::Start { .. }), ..) => script.say(words.passing()),
            // The session's own, and the last words of a game that has been left.
            _ => script.say(words),
        }
    }
    script
}
