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

use super::beat::{Beat, Words};
use super::director::ToKeep;
use super::parts::{Heading, Picture, Section};
use super::scene::Scene;
use super::script::Script;
use crate::lab::coach::CoachFact;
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
        View::Puzzle(view) => &**view,
    }
}

/// What stands for a game, by its id.
pub fn emblem(game: &str) -> Picture {
    props::emblem(game).picture()
}

pub struct Staging {
    pub beats: Vec<Beat>,
    pub scene: Scene,
    pub to_keep: Vec<ToKeep>,
    pub is_fresh: bool,
}

/// An answer's events as they are being staged.
pub struct Take {
    script: Script,
    to_keep: Vec<ToKeep>,
    is_fresh: bool,
}

/// Whether what follows an ending is another run, and not more of the same game.
fn ends_runs(view: &View) -> bool {
    matches!(view, View::Climb(_) | View::Gauntlet(_))
}

/// `before` is the view that the answer was given at, if that was in a game.
pub fn stage(before: Option<&View>, after: &View, events: &[Event]) -> Staging {
    let before = before.filter(|before| discriminant(*before) == discriminant(after));
    let first = before.map(|view| of(view).scene());
    let is_fresh = first.as_ref().is_none_or(|scene| scene.is_over && ends_runs(after));
    let script = Script::new(first, of(after).scene());
    let mut take = Take { script, to_keep: Vec::new(), is_fresh };
    for event in events {
        let words = Words::of(event);
        match (&event.fact, before.unwrap_or(after), after) {
            (Fact::Duel(fact), ..) => duel::direct(&mut take.script, fact, words),
            (Fact::Gauntlet(fact), ..) => gauntlet::direct(&mut take, fact, words),
            (Fact::Haunt(fact), View::Haunt(before), View::Haunt(after)) => {
                haunt::direct(&mut take, fact, words, [before, after]);
            }
            (Fact::Campaign(fact), View::Ranch(before), View::Ranch(after)) => {
                campaign::direct(&mut take, fact, words, [before, after]);
            }
            (Fact::Climb(fact), View::Climb(before), View::Climb(after)) => {
                climb::direct(&mut take, fact, words, [before, after]);
            }
            (Fact::Puzzle(fact), _, View::Puzzle(after)) => {
                puzzle::direct(&mut take, fact, words, after);
            }
            (Fact::Skirmish(fact), ..) => skirmish::direct(&mut take, fact, words),
            (Fact::Coach(CoachFact::RunReview(review)), ..) => {
                climb::review(&mut take, review, words);
            }
            // The heading says which game it is.
            (Fact::Session(Notice::Start { .. }), ..) => take.script.say(words.passing()),
            // The session's own, and the last words of a game that has been left.
            _ => take.script.say(words),
        }
    }
    let (beats, scene) = take.script.finish();
    Staging { beats, scene, to_keep: take.to_keep, is_fresh: take.is_fresh }
}
