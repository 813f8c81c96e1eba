//! What the coach says unasked: a fight's mark, and a word at the end of a run. A host chooses when,
//! and none of it marks a run as coached.

use super::{Event, Place, Session};
use crate::games::ranch::climb::MarkNote;
use crate::lab::coach::marking::Marked;

/// It borrows nothing, so a front end can run it on another thread.
pub type MarkingJob = Box<dyn FnOnce() -> Option<Marked> + Send>;

impl Session {
    /// The work of marking the latest fight, and any that were missed, in a game that has marks.
    pub fn marking(&self) -> Option<MarkingJob> {
        self.playing()?.marking()
    }

    /// Says whether the profile has changed.
    pub fn keep_marks(&mut self, notes: &[MarkNote]) -> bool {
        let (Place::Playing(run), None) = (&mut self.place, &self.practice) else { return false };
        let is_kept = !notes.is_empty() && run.game().is_saved();
        if is_kept {
            run.keep_marks(notes);
            self.profile.keep(&**run);
        }
        is_kept
    }

    /// For a host that has no review on a key, when a reply has ended a run.
    pub fn debrief(&self) -> Option<Event> {
        self.playing()?.debrief()
    }
}
