//! What each message does to the model.

mod answering;
mod keys;
mod pointer;
mod receiving;
mod steering;

use std::time::Duration;

use super::cells::{Key, Settings};
use super::draw::Layout;
use super::model::Model;
use crate::stage::Badge;
use crate::stage::{Advice, Performance, Request, Topic};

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
    Performed(Box<Performance>),
    /// The coach's answer to the question with this number.
    Advised(u64, Advice),
    Marked(Option<Box<Badge>>),
}

impl Model {
    /// `opening` is the sitting's first performance.
    pub fn new(settings: Settings, size: (u16, u16), opening: Performance) -> Self {
        let showing = opening.showing.clone().expect("a sitting opens at a prompt");
        let mut model = Self::blank(settings, size, showing);
        model.resize(size);
        model.receive(opening);
        model.playback.skip(&mut model.log);
        model
    }

    pub fn update(&mut self, message: Message) -> Option<Request> {
        self.ignored_paste &= !matches!(message, Message::Key(_) | Message::Click(_));
        match message {
            Message::Paste(text) => self.paste(&text),
            Message::Key(key) => return self.press(key),
            Message::Click(at) => return self.click(at),
            Message::Hover(at) => self.hover(at),
            Message::Wheel(at, step) => self.wheel(at, step),
            Message::Resize(size) => self.resize(size),
            Message::Tick(time) => self.play(time),
            Message::Idle if std::mem::take(&mut self.marker.is_due) => return Some(Request::Mark),
            Message::Idle if self.wants_odds() => return Some(self.consult(Topic::Hint, true)),
            Message::Idle => {}
            Message::Performed(performance) => self.receive(*performance),
            Message::Advised(number, advice) => return self.take_advice(number, advice),
            Message::Marked(badge) => return self.take_badge(*badge?),
        }
        None
    }

    fn resize(&mut self, size: (u16, u16)) {
        self.size = size;
        self.log.set_columns(Layout::of(self).text_columns);
    }

    fn play(&mut self, time: Duration) {
        self.playback
            .play(if self.settings.animates { time } else { Duration::MAX }, &mut self.log);
    }

    /// Whether there is more to read before the menu is shown.
    fn is_reading(&self) -> bool {
        Layout::of(self).is_reading
    }

    /// Whether something else is on show in place of the menu.
    fn is_covered(&self) -> bool {
        Layout::of(self).is_covered
    }

    /// Goes on from the page on show to the next, or to the next scene.
    fn turn_page(&mut self) {
        self.log.turn(Layout::of(self).page.height);
        if self.log.unread() == 0 {
            self.playback.release();
            self.play(Duration::ZERO);
        }
    }

    /// Makes way for a reply. What has not been on show yet stays unread, and is shown with it.
    fn make_way(&mut self) {
        if self.warning.is_none() {
            self.log.turn(Layout::of(self).page.height);
        }
        self.playback.finish(&mut self.log);
    }
}
