//! Turns the session's replies into performances.

use serde::Serialize;

use super::aside::{Aside, Page, PageKind};
use super::beat::{Beat, Words};
use super::games::{self, Staged};
use super::parts::{Heading, Section};
use super::parts::{Stat, Theme};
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
    /// Going back then leads to the real game.
    pub is_practice: bool,
}

impl Showing {
    pub fn of(view: &dyn Staged, scene: Scene, prompt: Prompt) -> Self {
        let (heading, details) = (view.heading(), view.details());
        Self { heading, scene, prompt, details, can_go_back: false, is_practice: false }
    }

    fn in_session(view: &View, scene: Scene, session: &Session) -> Self {
        let mut showing = Self::of(games::of(view), scene, session.prompt());
        (showing.can_go_back, showing.is_practice) =
            (session.can_go_back(), session.is_practising());
        showing.heading.stats.extend(
            showing
                .is_practice
                .then(|| Stat::Label { text: "practice".into(), theme: Theme::Light }),
        );
        showing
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
    /// A fight has ended that the coach will mark, if it is asked in the background.
    pub is_mark_due: bool,
    /// The showing is the last one brought up to date, with the same prompt.
    pub is_update: bool,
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

    /// A run's lines to paste, of which the first says which run it is.
    pub fn result(lines: &str) -> Self {
        Self { topic: lines.lines().next().unwrap_or_default().into(), text: lines.into() }
    }
}

/// Remembers the view that an answer starts from.
#[derive(Default)]
pub struct Director {
    /// None outside a game.
    before: Option<View>,
}

impl Director {
    /// After the game has kept some marks, which change what an ended run shows and shares.
    pub fn update(session: &Session) -> Performance {
        let view = session.view();
        let scene = Some(games::of(&view).scene()).filter(|scene| scene.is_over);
        let result = session.to_paste().filter(|it| it.is_result && scene.is_some());
        Performance {
            showing: scene.map(|scene| Showing::in_session(&view, scene, session)),
            to_keep: Vec::from_iter(result.map(|it| ToKeep::result(&it.lines))),
            is_update: true,
            ..Performance::default()
        }
    }

    pub fn perform(&mut self, reply: Reply, session: &Session) -> Performance {
        let mut performance = Performance { has_left: reply.left, ..Performance::default() };
        let mut told: Vec<Event> = Vec::new();
        for event in reply.events {
            match page(&event) {
                Some(page) => {
                    let kept = match page.kind {
                        PageKind::Warning => Some(format!("warning: {}", event.text)),
                        PageKind::Code(_) => Some(event.text),
                        PageKind::Help | PageKind::Mod | PageKind::Review(_) => None,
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
            let has_ended = performance.beats.iter().any(Beat::settles_a_fight)
                || self.before.is_none() && scene.is_over;
            performance.is_mark_due = has_ended && session.marking().is_some();
            performance.showing = Some(Showing::in_session(&view, scene, session));
            self.before = session.is_playing().then_some(view);
        }
        performance
    }
}

fn page(event: &Event) -> Option<Page> {
    let Fact::Session(notice) = &event.fact else { return None };
    Some(match notice {
        Notice::Help => Page::new(PageKind::Help, &event.text),
        Notice::Mod { .. } => Page::new(PageKind::Mod, &event.text),
        Notice::Warning(_) => Page::new(PageKind::Warning, &event.text),
        Notice::Share { whole, purpose, .. } => Page::new(PageKind::Code(whole.clone()), purpose),
        _ => return None,
    })
}
