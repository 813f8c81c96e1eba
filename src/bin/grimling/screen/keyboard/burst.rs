//! Notices several lines that arrive at once, which is all that shows of an unmarked paste.

use grimling::internal::terminal::{Key, Message};

use super::press;
use crate::screen::Wake;

/// The rest of a longer burst is dropped.
const MOST_KEYS: usize = 1 << 16;

pub struct Bursts {
    /// Whether the terminal brackets its pastes, so that a burst is likelier to be typing held up.
    marks_pastes: bool,
    text: Vec<Key>,
}

impl Bursts {
    pub fn new(marks_pastes: bool) -> Self {
        Self { marks_pastes, text: Vec::new() }
    }

    /// Whether a line is being held, to see if another is right behind it.
    pub fn is_open(&self) -> bool {
        !self.text.is_empty()
    }

    /// Takes what one read brought, or `None` for a pause, and gives what can be passed on.
    pub fn sort(&mut self, arrived: Option<Vec<Wake>>) -> Vec<Wake> {
        let Some(arrived) = arrived else { return self.close() };
        let mut sorted: Vec<Wake> = Vec::new();
        for wake in arrived {
            match wake {
                Wake::Message(Message::Key(key @ (Key::Char(_) | Key::Enter | Key::Tab))) => {
                    self.text.extend((self.text.len() < MOST_KEYS).then_some(key));
                }
                Wake::Message(Message::Hover(_)) if self.is_open() => {}
                _ => sorted.extend(self.close().into_iter().chain([wake])),
            }
        }
        if self.lines() == 0 || !self.text.contains(&Key::Enter) {
            sorted.extend(self.close());
        }
        sorted
    }

    fn lines(&self) -> usize {
        self.text.split(|key| *key == Key::Enter).filter(|line| !line.is_empty()).count()
    }

    fn close(&mut self) -> Vec<Wake> {
        let (lines, keys) = (self.lines(), std::mem::take(&mut self.text));
        if lines < 2 {
            return keys.into_iter().map(press).collect();
        }
        if self.marks_pastes {
            return vec![Wake::Burst(keys)];
        }
        let text = keys.into_iter().map(|key| match key {
            Key::Char(letter) => letter,
            Key::Enter => '\n',
            _ => ' ',
        });
        vec![Wake::Message(Message::Paste(text.collect()))]
    }
}
