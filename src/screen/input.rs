//! What each key and click does.

use std::time::Duration;

use super::coach::Awaited;
use super::frame::Target;
use super::model::Model;
use super::request::{Request, SessionState};
use crate::engine::event::Event;
use crate::engine::prompt::{Answer, BACK, Input};
use crate::session::Reply;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    Backspace,
    ClearLine,
    EndOfInput,
    Tab,
    BackTab,
    Help,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Other,
}

/// What the session takes at any prompt but a name's.
const COMMANDS: [&str; 6] = ["quit", "help", "status", "share", "hint", "review"];

#[derive(Debug)]
pub enum Message {
    Key(Key),
    Paste(String),
    Click((i32, i32)),
    Hover((i32, i32)),
    /// Where, and 1 for down or -1 for up.
    Wheel((i32, i32), i32),
    Resize((u16, u16)),
    /// So much time has passed in an animation.
    Tick(Duration),
    /// No key is waiting.
    Idle,
    Replied(Box<(Reply, SessionState)>),
    /// The coach's answer to the question with this number.
    Advised(u64, Option<Event>),
}

impl Model {
    pub fn update(&mut self, message: Message) -> Option<Request> {
        self.ignored_paste &= !matches!(message, Message::Key(_) | Message::Click(_));
        // On a narrow screen the highlight can take rows from the log.
        let may_steer = matches!(
            message,
            Message::Key(_) | Message::Click(_) | Message::Hover(_) | Message::Wheel(..)
        );
        if may_steer && self.is_narrow() && !self.is_animating() && !self.is_covered() {
            self.log.is_seen = true;
        }
        match message {
            Message::Paste(text) => self.paste(&text),
            Message::Key(key) => return self.press(key),
            Message::Click(at) => return self.click(at),
            Message::Hover(at) => self.hover(at),
            Message::Wheel(at, step) => self.wheel(at, step),
            Message::Resize(size) => self.resize(size),
            Message::Tick(time) => self.play(time),
            Message::Idle if self.wants_odds() => return self.consult("hint", true),
            Message::Idle => {}
            Message::Replied(replied) => self.receive(replied.0, replied.1),
            Message::Advised(number, advice) => self.take_advice(number, advice),
        }
        None
    }

    /// Whether to go on with keys that came in a burst, before their prompts could be seen. They
    /// are typing for as long as each line is an answer, and from then on a paste.
    pub fn takes_unseen(&mut self, key: Key) -> bool {
        let line = self.typed.line(self.prompt());
        let is_sound = self.prompt().read(&line).is_ok()
            || COMMANDS.contains(&line.trim().to_lowercase().as_str())
            || line.is_empty() && self.is_covered();
        if self.confirmation.is_some() || key == Key::Enter && !is_sound {
            self.typed.clear();
            self.ignored_paste = true;
            return false;
        }
        !self.has_left
    }

    /// A paste may fill in a name, but never answers.
    fn paste(&mut self, text: &str) {
        self.playback.skip(&mut self.log);
        self.ignored_paste = !matches!(self.prompt().input, Input::Name { .. });
        if !self.ignored_paste {
            let line = text.trim().split(['\r', '\n']).next().unwrap_or_default();
            self.edit(|model| line.chars().for_each(|letter| model.typed.push(letter)));
        }
    }

    /// A key ends an animation and then does what it would have done after it.
    fn press(&mut self, key: Key) -> Option<Request> {
        if std::mem::take(&mut self.has_drawer) && key == Key::Escape {
            return None;
        }
        let was_animating = self.is_animating();
        self.playback.skip(&mut self.log);
        // A page that has only now appeared is not turned unread.
        let turns_page = matches!(key, Key::Enter | Key::Char(' ') | Key::Down | Key::Escape);
        if was_animating && turns_page && self.typed.is_empty() && self.is_reading() {
            return None;
        }
        let is_name = matches!(self.prompt().input, Input::Name { .. });
        let is_blank = self.typed.is_empty();
        let takes_shortcuts = is_blank && (!is_name || self.is_covered());
        match key {
            Key::Char(letter @ ('j' | 'k')) if is_blank && !is_name => {
                self.steer(if letter == 'j' { Key::Down } else { Key::Up });
                self.typed.moved_with(Some(letter));
            }
            Key::Char('?') if takes_shortcuts => return self.press(Key::Help),
            Key::Char('/') if takes_shortcuts && self.toggle_dossier() => {}
            Key::Char(' ') if is_blank => _ = self.read_on(),
            // A number on the last page brings back the menu that it picks from.
            Key::Char('1'..='9') if is_blank && self.is_on_last_page() => {
                self.turn_page();
                return self.press(key);
            }
            Key::Char(letter) => self.edit(|model| model.typed.push(letter)),
            Key::Backspace => self.edit(|model| model.typed.pop()),
            Key::ClearLine => self.typed.clear(),
            Key::Enter if is_blank => return if self.read_on() { None } else { self.choose() },
            Key::Enter => return self.submit(self.typed.line(self.prompt())),
            Key::Escape => return self.escape(),
            Key::EndOfInput if is_blank => return self.submit("quit".into()),
            Key::Help if self.overlay.take().is_none() => return Some(Request::Help),
            Key::BackTab => return self.consult("review", false),
            Key::Tab if self.scene.is_over() => return self.consult("review", false),
            Key::Tab if self.coach.is_on => self.coach = Default::default(),
            Key::Tab => {
                self.coach.is_on = true;
                return self.consult("hint", false);
            }
            Key::Help | Key::EndOfInput | Key::Other => {}
            _ => self.steer(key),
        }
        None
    }

    /// Whether something else is on show in place of the menu.
    pub(super) fn is_covered(&self) -> bool {
        self.warning.is_some()
            || self.overlay.is_some()
            || self.log.scrolled > 0
            || self.is_reading()
    }

    fn is_on_last_page(&self) -> bool {
        let is_open = self.warning.is_some() || self.overlay.is_some() || self.log.scrolled > 0;
        let is_last = !self.playback.will_hold() && self.log.unread() <= self.layout().page.height;
        self.is_reading() && is_last && !is_open
    }

    /// Gets past whatever covers the menu, if anything does.
    fn read_on(&mut self) -> bool {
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

    fn choose(&mut self) -> Option<Request> {
        self.submit(match &self.prompt().input {
            Input::Menu(_) => (self.selected + 1).to_string(),
            Input::Number { min, .. } => (*min as usize + self.selected).to_string(),
            Input::Name { .. } => String::new(),
        })
    }

    fn submit(&mut self, mut line: String) -> Option<Request> {
        self.typed.clear();
        (self.overlay, self.log.scrolled) = (None, 0);
        let is_name = matches!(self.prompt().input, Input::Name { .. });
        let word = line.trim().to_lowercase();
        if let Some(asked) = self.confirmation.take() {
            line =
                self.confirm(asked, &line).or(COMMANDS.contains(&word.as_str()).then_some(line))?;
        } else if self.ask_to_confirm(&line) {
            return None;
        }
        if let Some(slow) = ["hint", "review"].into_iter().find(|slow| *slow == word && !is_name) {
            return self.consult(slow, false);
        }
        let is_command = !is_name && matches!(word.as_str(), "help" | "status" | "share");
        if let (Ok(answer), false) = (self.prompt().read(&line), is_command) {
            self.is_going_back = matches!(&answer, Answer::Choice(_, id) if id == BACK);
            self.chosen.insert(self.prompt().id, answer.to_line());
            self.make_way();
        }
        Some(Request::Answer(line))
    }

    fn consult(&mut self, word: &'static str, is_quiet: bool) -> Option<Request> {
        self.questions += 1;
        self.coach.awaited = Some(Awaited { number: self.questions, word, is_quiet });
        self.overlay.take_if(|_| !is_quiet);
        Some(Request::Consult(word, self.questions))
    }

    fn escape(&mut self) -> Option<Request> {
        if !self.typed.is_empty() {
            self.typed.clear();
        } else if self.read_on() {
        } else if self.prompt().options().any(|(_, choice)| choice.id == BACK) {
            return self.submit(BACK.into());
        } else if self.state.can_go_back {
            self.make_way();
            self.is_going_back = true;
            return Some(Request::Title);
        }
        None
    }

    /// A click is aimed at what was on show, so in an animation it only skips.
    fn click(&mut self, at: (i32, i32)) -> Option<Request> {
        if self.is_animating() {
            return self.press(Key::Other);
        }
        let target = self.draw().target_at(at);
        self.has_drawer = target == Some(Target::Drawer) && !self.has_drawer;
        match target {
            Some(Target::Key(key)) => return self.press(key),
            Some(Target::Word(word)) => return self.submit(word.into()),
            Some(Target::Details) => _ = self.toggle_dossier(),
            Some(Target::Drawer) => {}
            _ if self.is_covered() => _ = self.read_on(),
            Some(Target::Highlight(place)) => self.highlight(place),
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

    fn hover(&mut self, at: (i32, i32)) {
        if self.typed.is_empty()
            && !self.is_animating()
            && !self.is_covered()
            && let Some(Target::Choice(place)) = self.draw().target_at(at)
            && self.prompt().choices().get(place).is_none_or(|choice| choice.is_available())
        {
            self.selected = place;
        }
    }

    fn wheel(&mut self, at: (i32, i32), step: i32) {
        self.playback.skip(&mut self.log);
        if !self.is_covered() && self.layout().menu.contains(at) {
            self.step(step, 1);
        } else {
            self.scroll(step);
        }
    }
}
