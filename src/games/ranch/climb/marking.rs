//! The marks that the coach gives a run's fights. They come when they come, and decide nothing.

use serde::{Deserialize, Serialize};

use super::{Climb, Place};
use crate::engine::ledger::Context;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::FightMark;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Marking {
    pub mark: FightMark,
    /// The choices that were judged, and those of them that cost nothing.
    pub choices: u16,
    pub sound: u16,
}

/// A marking on its way to the run, which may have ended or given way to another by then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarkNote {
    #[cfg_attr(test, ts(type = "number"))]
    try_number: u64,
    stretch: usize,
    floor: usize,
    marking: Marking,
}

impl Climb {
    pub(crate) fn marking_at(&self, place: Place) -> Option<Marking> {
        self.legs.get(place.stretch)?.steps.get(place.floor)?.marking
    }

    pub(crate) fn mark_note(&self, place: Place, marking: Marking) -> Option<MarkNote> {
        let (Place { stretch, floor, .. }, try_number) = (place, self.try_number?);
        Some(MarkNote { try_number, stretch, floor, marking })
    }

    pub(crate) fn note_marks(
        &mut self,
        notes: &[MarkNote],
        rules: &RanchRules,
        context: &mut Context,
    ) {
        for note in notes.iter().filter(|note| Some(note.try_number) == self.try_number) {
            let leg = self.legs.get_mut(note.stretch);
            if let Some(visit) = leg.and_then(|leg| leg.steps.get_mut(note.floor)) {
                visit.marking = Some(note.marking);
            }
        }
        if let Some(end) = context.end_of(self.venue(), self.try_number) {
            self.write_lines(end, rules);
        }
    }

    fn markings(&self) -> impl Iterator<Item = Marking> {
        self.legs.iter().flat_map(|leg| &leg.steps).filter_map(|visit| visit.marking)
    }

    pub(super) fn fight_marks(&self) -> Vec<FightMark> {
        self.markings().map(|it| it.mark).collect()
    }

    /// The share of the judged choices that cost nothing, in percent. Only a flawless run has 100.
    pub(crate) fn accuracy(&self) -> Option<u64> {
        let sum = |of: fn(Marking) -> u16| self.markings().map(of).map(u64::from).sum::<u64>();
        (100 * sum(|it| it.sound.min(it.choices))).checked_div(sum(|it| it.choices))
    }

    /// A line of those to share, once there is a mark.
    pub(super) fn row_of_marks(&self, sign: fn(FightMark) -> char) -> Option<String> {
        let row = String::from_iter(self.markings().map(|it| sign(it.mark)));
        Some(format!("{}% accuracy {row}", self.accuracy()?))
    }
}
