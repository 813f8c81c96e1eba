//! A question to the coach, which can be answered while the game goes on.

use crate::engine::event::Event;
use crate::lab::coach::CoachFact;

/// A `hint` or a `review` of the position in which it was asked. It borrows nothing, so a front
/// end can run it on another thread.
pub struct Consultation(Box<dyn FnOnce() -> Event<CoachFact> + Send>);

impl Consultation {
    pub(super) fn new(work: impl FnOnce() -> Event<CoachFact> + Send + 'static) -> Self {
        Self(Box::new(work))
    }

    /// May take seconds. Consultations in one game share the coach's memory, and so take turns.
    pub fn run(self) -> Event<CoachFact> {
        (self.0)()
    }
}
