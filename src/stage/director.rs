//! Turns the session's replies into performances.

use serde::Serialize;

use super::aside::{Aside, Page, PageKind};
use super::beat::{Beat, Words};
use super::games::{self, Staged};
use super::parts::{Heading, Section};
use super::scene::Scene;
use crate::engine::prompt::Prompt;
use crate::session::{Event, Fact, Notice, Reply, Session, View};

/// All that is on show while a prompt is open.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Showing {
    pub heading: Heading,
    pub scene: Scene,
    pub prompt: Prompt,
    /// All that a choice can rest on, for whoever asks.
    pub details: Vec<Section>,
    pub can_go_back: bool,
}

impl Showing {
    pub fn of(view: &dyn Staged, scene: Scene, prompt: Prompt) -> Self {
        Self { heading: view.heading(), scene, prompt, details: view.details(), can_go_back: false }
    }
}

/// What came of a request.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Performance {
    pub beats: Vec<Beat>,
    /// What follows the beats, unless the prompt stays as it was.
    pub showing: Option<Showing>,
    pub asides: Vec<Aside>,
    pub to_keep: Vec<ToKeep>,
    /// Another game, run or puzzle begins. What was told, and what help was wanted, were of the last.
    pub is_fresh: bool,
    /// The latest answers could not be saved.
    pub is_unsaved: bool,
    pub has_left: bool,
}

/// Words that the player may want after leaving, such as lines to paste.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ToKeep {
    /// They replace any earlier ones on the same topic.
    pub topic: String,
    pub text: String,
}

impl ToKeep {
    pub fn new(text: &str) -> Self {
        Self { topic: text.into(), text: text.into() }
    }
}

/// Remembers the view that an answer starts from.
#[derive(Default)]
pub struct Director {
    /// None outside a game.
    before: Option<View>,
}

impl Director {
    pub fn perform(&mut self, reply: Reply, session: &Session) -> Performance {
        let mut performance = Performance { has_left: reply.left, ..Performance::default() };
        let mut told: Vec<Event> = Vec::new();
        for event in reply.events {
            match page(&event) {
                Some(page) => {
                    let kept = match page.kind {
                        PageKind::Warning => Some(format!("warning: {}", event.text)),
                        PageKind::Code(_) => Some(event.text),
                        PageKind::Help | PageKind::Review(_) => None,
                    };
                    performance.to_keep.extend(kept.as_deref().map(ToKeep::new));
                    performance.asides.push(Aside::Page { page });
                }
                None if reply.left => performance.to_keep.push(ToKeep::new(&event.text)),
                None if reply.advanced => told.push(event),
                None if matches!(event.fact, Fact::Session(Notice::Status)) => {
                    performance.asides.push(Aside::Status);
                }
                None => performance.asides.push(Aside::Remark { words: Words::of(&event) }),
            }
        }
        if reply.advanced && !reply.left {
            let view = session.view();
            let (staged, scene) = games::stage(self.before.as_ref(), &view, &told).finish();
            (performance.beats, performance.is_fresh) = (staged.beats, staged.is_fresh);
            performance.to_keep.extend(staged.to_keep);
            let showing = Showing::of(games::of(&view), scene, session.prompt());
            performance.showing = Some(Showing { can_go_back: session.can_go_back(), ..showing });
            self.before = session.is_playing().then_some(view);
        }
        performance
    }
}

fn page(event: &Event) -> Option<Page> {
    let Fact::Session(notice) = &event.fact else { return None };
    Some(match notice {
        Notice::Help => Page::new(PageKind::Help, &event.text),
        Notice::Warning(_) => Page::new(PageKind::Warning, &event.text),
        Notice::Share { code, purpose } => Page::new(PageKind::Code(code.clone()), purpose),
        _ => return None,
    })
}
