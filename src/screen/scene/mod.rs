//! What is pictured above the text, chosen from the game's view and its events.

mod climb;
mod duel;
mod fight;
mod gauntlet;
mod haunt;
mod puzzle;
mod ranch;
mod skirmish;

use ratatui::text::Line;

pub use self::climb::{Board, keepsakes};
pub use self::duel::mark_span;
pub use self::gauntlet::hue_of_foe;
pub use self::ranch::{EGG, hue_of};
use super::palette::Hue;
use super::playback::Script;
use super::request::SessionState;
use crate::engine::event::Event;
use crate::engine::section::Portrait;
use crate::games::duel::gauntlet::GauntletView;
use crate::games::haunt::HauntView;
use crate::games::ranch::Element;
use crate::games::ranch::puzzle::PuzzleView;
use crate::games::ranch::view::RanchView;
use crate::session::{TitleView, View};

#[derive(Clone, Debug)]
pub enum Scene {
    Title(TitleView),
    Arena(Box<Arena>),
    Moment(Moment),
    /// The haunted house from outside, before and after a hunt.
    Outside {
        won: Option<bool>,
    },
    Plan(Box<HauntView>),
    Ranch(Box<RanchView>),
    Climb(Box<Board>),
    /// The progress through the puzzles.
    Puzzles(Box<PuzzleView>),
    /// The gauntlet's next foe.
    Bill(Box<GauntletView>),
}

/// Two fighters, face to face: the player's first.
#[derive(Clone, Debug)]
pub struct Arena {
    pub fighters: [Fighter; 2],
    pub setting: Setting,
    /// Between their panels.
    pub notes: Vec<Line<'static>>,
    /// What the foe is about to do.
    pub threat: Vec<Line<'static>>,
    /// The outcome, in large letters.
    pub verdict: Option<(&'static str, Hue)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Yard,
    Ring,
    Room,
    Lair,
    Wilds(Element),
}

#[derive(Clone, Debug, Default)]
pub struct Fighter {
    pub name: String,
    pub rank: String,
    pub portrait: Vec<String>,
    pub hue: Hue,
    /// What it has, and the most. An ordinary ghost has none.
    pub health: Option<(u32, u32)>,
    /// More rows for its panel.
    pub facts: Vec<Line<'static>>,
    /// On its panel's lower edge.
    pub tags: Line<'static>,
    /// The rest of its team.
    pub bench: Vec<Line<'static>>,
    /// It has fled or been caught.
    pub is_gone: bool,
}

/// Something to celebrate, such as a level-up.
#[derive(Clone, Debug)]
pub struct Moment {
    pub word: String,
    pub hue: Hue,
    pub portrait: Vec<String>,
    /// What it changes from.
    pub former: Option<Vec<String>>,
    pub lines: Vec<Line<'static>>,
}

/// A change in one fighter's health, or a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub side: usize,
    pub health_before: u32,
    pub change: i64,
}

pub const ROOMS_ACROSS: usize = 4;
pub const PLAYER: usize = 0;
pub const FOE: usize = 1;

pub fn rows_of(portrait: &Portrait) -> Vec<String> {
    portrait.rows().map(String::from).collect()
}

/// A portrait turned round. Monsters are drawn facing left, and the player's face their foes.
pub fn mirrored(rows: &[String]) -> Vec<String> {
    const PAIRS: &str = r"/\()<>[]{}`'bd";
    let columns = rows.iter().map(String::len).max().unwrap_or(0);
    let turned = |mark: char| PAIRS.find(mark).map_or(mark, |at| PAIRS.as_bytes()[at ^ 1].into());
    rows.iter().map(|row| format!("{row:<columns$}").chars().rev().map(turned).collect()).collect()
}

impl Scene {
    pub fn of(state: &SessionState) -> Self {
        match &state.view {
            View::Title(title) => Self::Title(title.clone()),
            View::Duel(view) => duel::scene(view),
            View::Haunt(view) => haunt::scene(view),
            View::Ranch(view) => ranch::scene(view),
            View::Skirmish(view) => skirmish::scene(view),
            View::Climb(view) => climb::scene(view, &state.prompt),
            View::Puzzle(view) => puzzle::scene(view),
            View::Gauntlet(view) => gauntlet::scene(view),
        }
    }

    /// Its height in the smallest window.
    pub fn rows(&self) -> i32 {
        match self {
            Self::Title(_) => 18,
            Self::Ranch(view) => super::draw::ranch_rows(view),
            Self::Climb(board) => board.rows(),
            Self::Puzzles(_) => 12,
            Self::Bill(_) => super::draw::BILL_ROWS,
            _ => 11,
        }
    }

    /// How many choices it pictures side by side, so that the menu can be laid out alike.
    pub fn choices_across(&self) -> Option<i32> {
        matches!(self, Self::Plan(_)).then_some(ROOMS_ACROSS as i32)
    }

    pub fn is_moment(&self) -> bool {
        matches!(self, Self::Moment(_))
    }

    /// Whether it shows the end of a fight, when there is more to review than to advise.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Arena(arena) => arena.verdict.is_some(),
            Self::Outside { won } => won.is_some(),
            Self::Climb(board) => board.view.end.is_some(),
            Self::Puzzles(view) => view.solved.is_some(),
            _ => false,
        }
    }

    fn arena(&mut self) -> Option<&mut Arena> {
        if let Self::Arena(arena) = self { Some(arena) } else { None }
    }

    /// Gives a fighter the health that it is left with, or none for a miss. Damage may overshoot.
    fn strike(&mut self, side: usize, left: Option<u32>, damage: Option<u32>) -> Option<Blow> {
        let (Some((health, _)), Some(left)) = (&mut self.arena()?.fighters[side].health, left)
        else {
            return Some(Blow { side, health_before: 0, change: 0 });
        };
        let health_before = std::mem::replace(health, left);
        let change = damage.map_or(i64::from(left) - i64::from(health_before), |it| -i64::from(it));
        Some(Blow { side, health_before, change })
    }
}

/// How the events that led from one state to the next are played out.
pub fn script(before: &SessionState, after: &SessionState, mut events: Vec<Event>) -> Script {
    if let (View::Ranch(view), true) = (&after.view, after.is_playing) {
        events.extend(ranch::epilogue(view));
    }
    match (&before.view, &after.view) {
        _ if !before.is_playing => Script::plain(Scene::of(after), events),
        (View::Duel(before), View::Duel(after)) => duel::script(before, after, events),
        (View::Haunt(before), View::Haunt(after)) => haunt::script(before, after, events),
        (View::Ranch(before), View::Ranch(after)) => ranch::script(before, after, events),
        (View::Skirmish(before), View::Skirmish(after)) => skirmish::script(before, after, events),
        (View::Climb(old), View::Climb(new)) => climb::script(old, new, Scene::of(after), events),
        (View::Puzzle(before), View::Puzzle(after)) => puzzle::script(before, after, events),
        (View::Gauntlet(before), View::Gauntlet(after)) => gauntlet::script(before, after, events),
        _ => Script::plain(Scene::of(after), events),
    }
}

/// The top row: where the player is, and how far they have got, in about so many columns.
pub fn heading(view: &View, columns: i32) -> (&'static str, Hue, Line<'static>) {
    match view {
        View::Title(_) => ("", Hue::Violet, Line::default()),
        View::Duel(view) => ("The Duel", Hue::Orange, duel::progress(view)),
        View::Haunt(view) => ("The Haunt", Hue::Violet, haunt::progress(view)),
        View::Ranch(view) => ("The Ranch", Hue::Green, ranch::progress(view)),
        View::Skirmish(view) if view.challenge.is_some() => {
            ("A Challenge", Hue::Green, Line::default())
        }
        View::Skirmish(_) => ("A Battle", Hue::Green, Line::default()),
        View::Climb(view) => ("The Climb", Hue::Gold, climb::progress(view, columns)),
        View::Puzzle(view) => ("Puzzles", Hue::Teal, puzzle::progress(view, columns)),
        View::Gauntlet(view) => ("The Gauntlet", Hue::Orange, gauntlet::progress(view)),
    }
}
