//! Sends the terminal only what has changed.

use std::io;

use grimling::internal::terminal::{Frame, Model};

use super::terminal;

#[derive(Default)]
pub struct Painter {
    shown: Option<Frame>,
}

impl Painter {
    pub fn paint(&mut self, model: &Model) -> io::Result<()> {
        let frame = model.draw();
        terminal::show(frame.escapes_from(self.shown.as_ref()).as_bytes())?;
        self.shown = Some(frame);
        Ok(())
    }

    /// Makes the next frame a whole one, since the terminal may hold anything.
    pub fn forget(&mut self) {
        self.shown = None;
    }
}
