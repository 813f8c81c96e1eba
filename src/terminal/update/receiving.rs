//! Takes in what the stage and the coach send.

use std::mem::{replace, take};
use std::time::Duration;

use crate::stage::{
    Advice, Aside, Beat, Entry, Page, PageKind, Performance, Section, Showing, Topic, Words,
};
use crate::stage::{Badge, Request, SceneKind};
use crate::terminal::model::Awaited;
use crate::terminal::model::{Coach, Content, Model, Overlay, Playback};

/// A mark stays for the reward, and for what comes after it.
const BADGE_PROMPTS: u8 = 2;

impl Model {
    pub(super) fn receive(&mut self, performance: Performance) {
        let Performance {
            beats,
            showing,
            asides,
            to_keep,
            is_fresh,
            is_mark_due,
            is_update,
            is_unsaved,
            has_left,
        } = performance;
        self.marker.is_due |= is_mark_due;
        (self.is_unsaved, self.has_left) = (is_unsaved, has_left);
        for kept in to_keep {
            self.to_keep.retain(|earlier| earlier.topic != kept.topic);
            self.to_keep.push(kept);
        }
        match showing {
            Some(Showing { scene, details, .. }) if is_update => {
                (self.showing.scene, self.showing.details) = (scene, details)
            }
            Some(showing) => self.advance(beats, showing, is_fresh),
            None => {}
        }
        for aside in asides {
            match aside {
                Aside::Remark { words } => self.remark(&words),
                Aside::Page { page } => self.open(page),
                Aside::Status => self.open_details(),
            }
        }
    }

    fn advance(&mut self, beats: Vec<Beat>, showing: Showing, is_fresh: bool) {
        let before = replace(&mut self.showing, showing);
        self.marker.prompts_left = self.marker.prompts_left.saturating_sub(1);
        if is_fresh || self.marker.prompts_left == 0 || self.is_fighting() {
            self.marker.badge = None;
        }
        // Odds that were wanted in one run must not mark the next, or give a puzzle away.
        self.coach = if is_fresh { Coach::default() } else { self.coach.for_next_prompt() };
        if is_fresh {
            self.log.forget_what_is_read();
        }
        // Elsewhere the highlight starts at the top, so that Enter never repeats a grave choice.
        let returns =
            take(&mut self.is_going_back) || !is_fresh && before.prompt.id == self.prompt().id;
        let last = self.chosen.get(self.prompt().id).filter(|_| returns);
        let again = self.prompt().options().find(|(_, choice)| Some(&choice.id) == last);
        let offered = again.or(self.prompt().usual()).or(self.prompt().options().next());
        let selected = offered.map_or(0, |(number, _)| number - 1);
        let was_selected = replace(&mut self.selected, selected);
        self.before = (!is_fresh).then_some((before, was_selected));
        self.playback = Playback::new(beats);
        self.play(if is_fresh { Duration::MAX } else { Duration::ZERO });
    }

    fn remark(&mut self, words: &Words) {
        self.make_way();
        self.log.add(words);
    }

    pub(super) fn open(&mut self, page: Page) {
        match (&page.kind, &mut self.warning) {
            (PageKind::Warning, Some(Overlay { content: Content::Page(open), .. })) => {
                open.paragraphs.extend(page.paragraphs);
            }
            (PageKind::Warning, _) => self.warning = Some(Content::Page(page).into()),
            _ => self.overlay = Some(Content::Page(page).into()),
        }
    }

    /// All of the highlighted choice and of the scene's notes, and then the rest that there is to know.
    pub(super) fn open_details(&mut self) {
        let Showing { scene, details, .. } = &self.showing;
        let choice = self.highlighted().map(|choice| {
            let entries = match scene.cards().into_iter().find(|card| card.is_for(Some(&choice.id)))
            {
                Some(card) => card.entries.clone(),
                None => {
                    Vec::from_iter((!choice.detail.is_empty()).then(|| Entry::text(&choice.detail)))
                }
            };
            (choice.label.as_str(), entries)
        });
        let first = Section::all(choice.into_iter().chain([("Here", scene.notes.clone())]));
        self.overlay =
            Some(Content::Details([&first[..], &scene.sections(), details].concat()).into());
    }

    fn is_fighting(&self) -> bool {
        matches!(self.showing.scene.kind, SceneKind::Arena(_)) && !self.showing.scene.is_over
    }

    pub(super) fn take_badge(&mut self, mut badge: Badge) -> Option<Request> {
        let notes = take(&mut badge.notes);
        (self.marker.badge, self.marker.prompts_left) =
            ((!self.is_fighting()).then_some(badge), BADGE_PROMPTS);
        (!notes.is_empty()).then_some(Request::KeepMarks(notes))
    }

    pub(super) fn take_advice(&mut self, number: u64, advice: Advice) -> Option<Request> {
        let asked = self.coach.awaited.take_if(|asked| asked.number == number)?;
        self.coach.has_answered |= asked.topic == Topic::Hint;
        let words = match advice {
            Advice::Review { page } => {
                self.open(page);
                return None;
            }
            Advice::Progress { done } => {
                self.coach.awaited = Some(Awaited { done: Some(done), ..asked });
                return Some(Request::Consult(asked.topic, number));
            }
            Advice::Odds { odds, words } => {
                self.coach.has_column = !odds.figures.is_empty();
                self.coach.odds = Some(odds);
                words
            }
            Advice::Remark { words } => {
                self.coach.has_column &= self.coach.odds.is_some();
                words
            }
        };
        if !asked.is_quiet {
            self.remark(&words);
        }
        None
    }
}
