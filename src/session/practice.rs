//! A moment of a review, played again in a copy of its game that is never saved or recorded.

use super::notice::error;
use super::run::Run;
use super::{Event, Launch, Notice, Place, Reply, Session};
use crate::engine::dialogue::Flow;
use crate::engine::event::Tone;
use crate::engine::ledger::Context;
use crate::engine::prompt::Answer;
use crate::engine::records::Records;
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::lab::coach::review::Again;

const GONE: &str = "There is no such moment to play again. A review names those that there are.";

#[derive(Clone)]
pub(super) struct Practice {
    pub real: Box<dyn Run>,
    /// What follows a fight may be what the real game has yet to show.
    ends_with_fight: bool,
}

impl Session {
    pub fn is_practising(&self) -> bool {
        self.practice.is_some()
    }

    /// Sets the game in play aside until the practice ends.
    pub fn practise(&mut self, again: &Again) -> Reply {
        let Some((copy, told)) = self.playing().and_then(|run| self.copy_at(run, again)) else {
            return Reply::telling(error(GONE.into()));
        };
        if let Place::Playing(on_show) = std::mem::replace(&mut self.place, Place::Playing(copy)) {
            let real = self.practice.take().map_or(on_show, |earlier| earlier.real);
            let ends_with_fight = matches!(again, Again::Turn { .. });
            self.practice = Some(Practice { real, ends_with_fight });
        }
        let opening = Event::of(Notice::Note, Tone::Heading, "This is practice: nothing is saved.")
            .with_typing(" Type practice to go back to your game.");
        Reply {
            events: [opening].into_iter().chain(told).collect(),
            advanced: true,
            ..Reply::default()
        }
    }

    fn copy_at(&self, run: &dyn Run, again: &Again) -> Option<(Box<dyn Run>, Vec<Event>)> {
        if let Again::Position { code } = again {
            let Launch { game, flags, .. } = Launch::battle(SkirmishFlags::position(code.clone()));
            let (records, context) = (&mut Records::default(), Context::default());
            return game.start(&flags, self.seed, &self.rules, records, context).ok();
        }
        let mut copy = run.game().open(&run.save(), None, self.context(run.game())).ok()?;
        copy.return_to(again, self.seed).map(|()| (copy, Vec::new()))
    }

    /// The reply to `practice`, with what follows that word.
    pub(super) fn practice_command(&mut self, step: &str) -> Reply {
        match step.parse() {
            Ok(step) => self.practise(&Again::Step { step }),
            Err(_) if self.is_practising() && step.is_empty() => Reply {
                events: Vec::from_iter(self.end_practice()),
                advanced: true,
                ..Reply::default()
            },
            Err(_) => Reply::telling(error(GONE.into())),
        }
    }

    pub(super) fn play_practice(&mut self, mut copy: Box<dyn Run>, answer: &Answer) -> Vec<Event> {
        let (mut events, flow) = copy.answer(answer, &mut Records::default());
        self.place = Place::Playing(copy);
        let ends_with_fight = self.practice.as_ref().is_some_and(|it| it.ends_with_fight);
        let result = events.iter().position(|event| event.kind() == "result");
        let end = result.filter(|_| ends_with_fight);
        events.truncate(end.map_or(usize::MAX, |result| result + 1));
        if flow != Flow::Stay || end.is_some() {
            events.extend(self.end_practice());
        }
        events
    }

    pub(super) fn end_practice(&mut self) -> Option<Event> {
        let mut real = self.practice.take()?.real;
        real.set_today(self.today);
        self.place = Place::Playing(real);
        Some(Event::of(Notice::Note, Tone::Heading, "Back to your game."))
    }
}
