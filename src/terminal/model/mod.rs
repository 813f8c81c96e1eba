//! All that the screen knows.

mod coach;
mod log;
mod playback;
mod typed;

use std::collections::HashMap;

pub use self::coach::{Awaited, Coach, Marker};
pub use self::log::{Log, LogRow};
pub use self::playback::Playback;
pub use self::typed::Typed;
use super::cells::Settings;
use crate::engine::prompt::{Choice, Prompt};
use crate::stage::{Badge, PageKind, Retry};
use crate::stage::{Page, Scene, Section, Showing, ToKeep};

/// Something to read, laid over the game.
#[derive(Clone, Debug)]
pub struct Overlay {
    pub content: Content,
    pub scrolled: i32,
}

#[derive(Clone, Debug)]
pub enum Content {
    Page(Page),
    Details(Vec<Section>),
}

impl Overlay {
    /// What its number keys play again: its regrets, or else the costliest turn of its chart.
    pub fn retries(&self) -> Vec<Retry> {
        let Content::Page(Page { kind: PageKind::Review(chart), .. }) = &self.content else {
            return Vec::new();
        };
        let costliest = chart.costliest.and_then(|place| chart.moments.get(place)?.again.clone());
        let costliest =
            costliest.map(|again| Retry { text: "Your costliest choice.".into(), again });
        chart
            .regrets
            .iter()
            .cloned()
            .chain(costliest.filter(|_| chart.regrets.is_empty()))
            .collect()
    }
}

impl From<Content> for Overlay {
    fn from(content: Content) -> Self {
        Self { content, scrolled: 0 }
    }
}

/// The session's prompt and the choice made at it, while the screen asks whether that is meant.
#[derive(Clone, Debug)]
pub struct Confirmation {
    pub prompt: Prompt,
    pub place: usize,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub(super) settings: Settings,
    pub(super) size: (u16, u16),
    pub(super) showing: Showing,
    /// With its highlighted choice. It stays up while the answer is told, which it must not give away.
    pub(super) before: Option<(Showing, usize)>,
    pub(super) playback: Playback,
    pub(super) log: Log,
    /// A place in the menu, or how far a number is above its least.
    pub(super) selected: usize,
    /// The last answer to each prompt, to come back to.
    pub(super) chosen: HashMap<&'static str, String>,
    pub(super) is_going_back: bool,
    pub(super) typed: Typed,
    pub(super) coach: Coach,
    pub(super) marker: Marker,
    /// How many questions the coach has been asked.
    pub(super) questions: u64,
    pub(super) confirmation: Option<Confirmation>,
    /// Whether the latest input was a paste that came to nothing.
    pub(super) ignored_paste: bool,
    pub(super) overlay: Option<Overlay>,
    /// Unlike an overlay, it stays until it is dismissed.
    pub(super) warning: Option<Overlay>,
    pub(super) is_unsaved: bool,
    pub(super) to_keep: Vec<ToKeep>,
    pub has_left: bool,
}

impl Model {
    pub(super) fn blank(settings: Settings, size: (u16, u16), showing: Showing) -> Self {
        Self {
            settings,
            size,
            showing,
            before: None,
            playback: Playback::default(),
            log: Log::default(),
            selected: 0,
            chosen: HashMap::new(),
            is_going_back: false,
            typed: Typed::default(),
            coach: Coach::default(),
            marker: Marker::default(),
            questions: 0,
            confirmation: None,
            ignored_paste: false,
            overlay: None,
            warning: None,
            is_unsaved: false,
            to_keep: Vec::new(),
            has_left: false,
        }
    }

    pub fn is_animating(&self) -> bool {
        self.playback.is_animating()
    }

    /// Whether there is something to ask the coach, once no key is waiting.
    pub fn wants_the_coach(&self) -> bool {
        self.marker.is_due || self.wants_odds()
    }

    pub(super) fn wants_odds(&self) -> bool {
        let is_menu = !self.prompt().choices().is_empty();
        let is_due = !self.coach.has_answered && self.coach.awaited.is_none();
        self.coach.is_on && is_due && is_menu && self.playback.beat().is_none()
    }

    /// What to leave on the ordinary screen: every warning, code and line to paste, and the game's last words.
    pub fn parting_words(&self) -> impl Iterator<Item = &str> {
        self.to_keep.iter().map(|kept| kept.text.as_str())
    }

    pub(super) fn prompt(&self) -> &Prompt {
        &self.showing.prompt
    }

    pub(super) fn highlighted(&self) -> Option<&Choice> {
        self.prompt().choices().get(self.selected)
    }

    /// The heading and the menu on show, and the highlighted place.
    pub(super) fn shown(&self) -> (&Showing, usize) {
        match (&self.before, self.playback.beat()) {
            (Some((before, selected)), Some(_)) => (before, *selected),
            _ => (&self.showing, self.selected),
        }
    }

    pub(super) fn shown_scene(&self) -> &Scene {
        self.playback.beat().map_or(&self.showing.scene, |beat| &beat.scene)
    }

    /// It waits for its fight to be told to the end.
    pub(super) fn badge(&self) -> Option<&Badge> {
        self.marker.badge.as_ref().filter(|_| self.playback.beat().is_none())
    }

    pub(super) fn open_overlay(&self) -> Option<&Overlay> {
        self.warning.as_ref().or(self.overlay.as_ref())
    }
}
