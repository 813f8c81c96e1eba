//! What each key does.

use crate::engine::prompt::{Answer, Input, Role};
use crate::stage::Retry;
use crate::stage::{Request, Topic};
use crate::terminal::cells::Key;
use crate::terminal::draw::Layout;
use crate::terminal::model::{Coach, Model};

impl Model {
    /// Whether to go on with keys that came in a burst, before their prompts could be seen. They
    /// are typing for as long as each line is an answer, and from then on a paste.
    pub fn admit_burst_key(&mut self, key: Key) -> bool {
        let line = self.typed.line(self.prompt());
        let is_sound = self.prompt().read(&line).is_ok()
            || self.is_command(&line)
            || line.is_empty() && self.is_covered();
        if self.confirmation.is_some() || key == Key::Enter && !is_sound {
            self.typed.clear();
            self.ignored_paste = true;
            return false;
        }
        !self.has_left
    }

    /// A paste may fill in a name, but never answers.
    pub(super) fn paste(&mut self, text: &str) {
        self.playback.skip(&mut self.log);
        self.ignored_paste = !self.prompt().is_name();
        if !self.ignored_paste {
            let line = text.trim().split(['\r', '\n']).next().unwrap_or_default();
            self.edit(|model| line.chars().for_each(|letter| model.typed.push(letter)));
        }
    }

    /// A key ends an animation and then does what it would have done after it.
    pub(super) fn press(&mut self, key: Key) -> Option<Request> {
        let (was_animating, asked) = (self.is_animating(), self.shown().0.prompt.id);
        self.playback.skip(&mut self.log);
        let (is_name, is_blank) = (self.prompt().is_name(), self.typed.is_empty());
        // These keys do not pass a page or a question that has only now appeared. A typed answer does.
        let goes_on = matches!(key, Key::Enter | Key::Char(' ') | Key::Down | Key::Escape);
        if was_animating && goes_on && is_blank && (self.is_reading() || asked != self.prompt().id)
        {
            return None;
        }
        let takes_shortcuts = is_blank && (!is_name || self.is_covered());
        match key {
            Key::Char(letter @ ('j' | 'k')) if is_blank && !is_name => {
                self.steer(if letter == 'j' { Key::Down } else { Key::Up });
                self.typed.moved_with(Some(letter));
            }
            Key::Char('?') if takes_shortcuts => return self.press(Key::Help),
            Key::Char('/') if takes_shortcuts => match self.overlay {
                Some(_) => self.overlay = None,
                None => self.open_details(),
            },
            Key::Char('!') if takes_shortcuts && let Some(badge) = self.badge() => {
                self.open(badge.page.clone())
            }
            Key::Char(digit) if is_blank && let Some(retry) = self.retry_for(digit) => {
                self.overlay = None;
                self.make_way();
                return Some(Request::Practise(retry.again));
            }
            Key::Char(' ') if is_blank => _ = self.read_on(),
            // A number on the last page brings back the menu that it picks from.
            Key::Char('1'..='9') if is_blank && self.is_on_last_page() => {
                self.turn_page();
                return self.press(key);
            }
            Key::Char(letter) => self.edit(|model| model.typed.push(letter)),
            Key::Backspace => self.edit(|model| model.typed.pop()),
            Key::ClearLine => self.typed.clear(),
            // Nothing is chosen unseen.
            Key::Enter if is_blank && Layout::is_too_small(self.size) => {}
            Key::Enter if is_blank => return if self.read_on() { None } else { self.choose() },
            Key::Enter => return self.submit(self.typed.line(self.prompt())),
            Key::Escape => return self.escape(),
            Key::EndOfInput if is_blank => return self.submit("quit".into()),
            Key::Help if self.overlay.take().is_none() => return Some(Request::Help),
            Key::BackTab => return Some(self.consult(Topic::Review, false)),
            Key::Tab if self.showing.scene.is_over => {
                return Some(self.consult(Topic::Review, false));
            }
            Key::Tab if self.coach.is_on => self.coach = Coach::default(),
            Key::Tab => {
                self.coach.is_on = true;
                return Some(self.consult(Topic::Hint, false));
            }
            Key::Help | Key::EndOfInput | Key::Other => {}
            _ => self.steer(key),
        }
        None
    }

    fn retry_for(&self, digit: char) -> Option<Retry> {
        let place = digit.to_digit(10)?.checked_sub(1)?;
        self.open_overlay()?.retries().into_iter().nth(place as usize)
    }

    fn is_on_last_page(&self) -> bool {
        let layout = Layout::of(self);
        let is_open = self.open_overlay().is_some() || self.log.scrolled > 0;
        let is_last = !self.playback.is_waiting() && self.log.page(layout.page.height).is_none();
        layout.is_reading && is_last && !is_open
    }

    /// Gets past whatever covers the menu, and says whether anything did.
    pub(super) fn read_on(&mut self) -> bool {
        let was_covered = self.is_covered();
        let was_open = self.warning.take().or_else(|| self.overlay.take()).is_some()
            || std::mem::take(&mut self.log.scrolled) > 0;
        if was_covered && !was_open {
            self.turn_page();
        }
        self.typed.clear();
        was_covered
    }

    fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        (self.overlay, self.log.scrolled) = (None, 0);
        change(self);
        match (self.prompt().read(&self.typed.line(self.prompt())), &self.prompt().input) {
            (Ok(Answer::Choice(place, _)), _) => self.selected = place,
            (Ok(Answer::Number(number)), Input::Number { min, .. }) => {
                self.selected = (number - min) as usize;
            }
            _ => {}
        }
    }

    fn escape(&mut self) -> Option<Request> {
        if !self.typed.is_empty() {
            self.typed.clear();
        } else if self.read_on() || self.coach.awaited.take_if(|it| it.done.is_some()).is_some() {
        } else if let Some(back) = self.prompt().option_for(Role::Back) {
            return self.submit(back.id.clone());
        } else if self.showing.can_go_back {
            self.make_way();
            self.is_going_back = true;
            return Some(Request::Back);
        }
        None
    }
}
