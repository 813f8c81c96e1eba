//! What the mouse does.

use crate::stage::Request;
use crate::terminal::cells::{Key, Target};
use crate::terminal::draw::Layout;
use crate::terminal::model::Model;

impl Model {
    /// A click is aimed at what was on show, so in an animation it only skips.
    pub(super) fn click(&mut self, at: (i32, i32)) -> Option<Request> {
        if self.is_animating() {
            return self.press(Key::Other);
        }
        match self.draw().target_at(at) {
            Some(Target::Key(key)) => return self.press(key),
            _ if self.is_covered() => _ = self.read_on(),
            // The second half of a double click must not be a yes.
            Some(Target::Choice(place))
                if self.confirmation.is_some() && place != self.selected =>
            {
                self.selected = place;
            }
            Some(Target::Choice(place)) => {
                self.selected = place;
                return self.choose();
            }
            None => {}
        }
        None
    }

    pub(super) fn hover(&mut self, at: (i32, i32)) {
        if self.typed.is_empty()
            && !self.is_animating()
            && !self.is_covered()
            && let Some(Target::Choice(place)) = self.draw().target_at(at)
            && self.prompt().choices().get(place).is_none_or(|choice| choice.is_available())
        {
            self.selected = place;
        }
    }

    pub(super) fn wheel(&mut self, at: (i32, i32), step: i32) {
        self.playback.skip(&mut self.log);
        let layout = Layout::of(self);
        if !layout.is_covered && layout.menu.contains(at) {
            self.step(step, false);
        } else {
            self.scroll(step);
        }
    }
}
