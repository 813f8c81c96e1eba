//! The terminal's keys, mouse and resizes, as messages.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, process, thread};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};

use super::ui::{Key, Message};
use super::{Wake, signals, terminal};
use crate::failure::INTERRUPTED;

/// Reads on a thread of its own, so that the main one can sleep on keys and signals at once.
pub fn watch(wakes: Sender<Wake>) -> io::Result<()> {
    // Resizes are only noticed from the first poll on, so the size is taken again after it.
    event::poll(Duration::ZERO)?;
    let _ = wakes.send(Wake::Message(Message::Resize(terminal::size())));
    let read = move || {
        let mut follows_return = false;
        while let Ok(event) = event::read() {
            let is_line_feed =
                event == Event::Key(KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL));
            let ends_same_line = follows_return && is_line_feed;
            follows_return = event == Event::Key(KeyCode::Enter.into());
            for wake in if ends_same_line { Vec::new() } else { translate(event) } {
                if matches!(wake, Wake::Interrupt) {
                    signals::insist(|| process::exit(INTERRUPTED.into()));
                }
                let _ = wakes.send(wake);
            }
        }
        let _ = wakes.send(Wake::HangUp);
    };
    thread::Builder::new().spawn(read).map(drop)
}

fn translate(event: Event) -> Vec<Wake> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            // Esc and a quick next key arrive as that key with Alt.
            let has_escape = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
                && matches!(key.code, KeyCode::Char(_) | KeyCode::Enter);
            let escape = has_escape.then_some(Wake::Message(Message::Key(Key::Escape)));
            escape.into_iter().chain(pressed(key)).collect()
        }
        Event::Mouse(mouse) => pointed(mouse).map(Wake::Message).into_iter().collect(),
        Event::Resize(..) => vec![Wake::Message(Message::Resize(terminal::size()))],
        _ => Vec::new(),
    }
}

fn pressed(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Wake> {
    // Ctrl with Alt is AltGr, which types.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    let key = match code {
        KeyCode::Char(letter) if is_control => match letter {
            'c' => return Some(Wake::Interrupt),
            'l' => return Some(Wake::Redraw),
            #[cfg(unix)]
            'z' => return Some(Wake::SuspendKey),
            'd' => Key::EndOfInput,
            'h' => Key::Backspace,
            'j' => Key::Enter,
            'n' => Key::Down,
            'p' => Key::Up,
            'u' | 'w' => Key::ClearLine,
            _ => return None,
        },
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
    };
    Some(Wake::Message(Message::Key(key)))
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
