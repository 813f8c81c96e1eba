//! What a host with a pointer and fields of its own needs to know of the screen.

use super::model::Model;
use crate::engine::prompt::Input;

impl Model {
    /// Whether the open prompt is on show, with nothing to read or watch first.
    pub fn shows_prompt(&self) -> bool {
        !self.is_covered() && !self.is_animating()
    }

    /// What has been typed of a name, if one is asked for. Nothing else needs a keyboard.
    pub fn typed_name(&self) -> Option<String> {
        let is_asked = self.shows_prompt() && matches!(self.prompt().input, Input::Name { .. });
        is_asked.then(|| self.typed.line(self.prompt()))
    }
}
