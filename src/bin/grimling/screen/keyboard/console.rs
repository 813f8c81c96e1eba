//! Reads a Windows console, which reports keys and not bytes.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use grimling::internal::terminal::{Key, Message};

use super::{press, with_control};
use crate::screen::{Wake, terminal};

/// Accents whose keys wait for a letter, and so are let go without having typed.
const DEAD_KEYS: &str = "^`~'\"´¨¸ˇ΄";

#[derive(Default)]
pub struct Console {
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl Console {
    /// What comes next, or `None` if nothing does in time.
    #[cfg(windows)]
    pub fn read(
        &mut self,
        patience: Option<std::time::Duration>,
    ) -> std::io::Result<Option<Vec<Wake>>> {
        use crossterm::event::{poll, read};

        if !patience.map_or(Ok(true), poll)? {
            return Ok(None);
        }
        let mut wakes: Vec<Wake> = self.translate(read()?).into_iter().collect();
        while poll(std::time::Duration::ZERO)? {
            wakes.extend(self.translate(read()?));
        }
        Ok(Some(wakes))
    }

    pub fn translate(&mut self, event: Event) -> Option<Wake> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => self.release(key.code),
            Event::Key(key) => {
                let is_new = |letter: &char| letter.len_utf16() == 1 && !self.held.contains(letter);
                self.held.extend(key.code.as_char().filter(is_new));
                pressed(key)
            }
            Event::Mouse(mouse) => pointed(mouse).map(Wake::Message),
            Event::Resize(..) => Some(Wake::Message(Message::Resize(terminal::size()))),
            _ => None,
        }
    }

    /// An Alt code arrives as the release of a character that was never pressed.
    fn release(&mut self, code: KeyCode) -> Option<Wake> {
        let letter = code.as_char()?;
        if self.held.is_empty() {
            return (!DEAD_KEYS.contains(letter)).then(|| press(Key::Char(letter)));
        }
        // With Shift let go first, a key comes up as another character than it went down.
        self.held.remove(self.held.iter().position(|held| *held == letter).unwrap_or(0));
        None
    }
}

/// The Latin letter on a key, whatever Caps Lock or a Cyrillic layout makes of it.
fn latin(letter: char) -> char {
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = "свдротзгц".chars().zip("cdlhjnpuw".chars());
    keys.find(|(cyrillic, _)| *cyrillic == letter).map_or(letter, |(_, latin)| latin)
}

fn pressed(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Wake> {
    // Ctrl with Alt is AltGr, which types.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    Some(press(match code {
        KeyCode::Char(letter) if is_control => return with_control(latin(letter)),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(1) => Key::Help,
        _ => Key::Other,
    }))
}

fn pointed(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Message> {
    let at = (column.into(), row.into());
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Message::Click(at)),
        MouseEventKind::Down(MouseButton::Right) => Some(Message::Key(Key::Escape)),
        MouseEventKind::Moved => Some(Message::Hover(at)),
        MouseEventKind::ScrollUp => Some(Message::Wheel(at, -1)),
        MouseEventKind::ScrollDown => Some(Message::Wheel(at, 1)),
        _ => None,
    }
}
