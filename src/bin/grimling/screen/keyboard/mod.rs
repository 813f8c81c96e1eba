//! The terminal's keys, mouse and pastes, as messages.

pub mod burst;
#[cfg(any(windows, test))]
pub mod console;
#[cfg(any(unix, test))]
pub mod decoder;
#[cfg(unix)]
mod tty;

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, process, thread};

use grimling::internal::terminal::{Key, Message};

use self::burst::Bursts;
#[cfg(windows)]
use self::console::Console as Source;
#[cfg(unix)]
use self::tty::Tty as Source;
use super::{Wake, signals};
use crate::failure::INTERRUPTED;

/// What a machine sends comes closer together than this, and what a hand types does not.
const AT_ONCE: Duration = Duration::from_millis(20);

/// Reads on a thread of its own, so that the main one can sleep on keys and signals at once.
pub fn watch(wakes: Sender<Wake>, marks_pastes: bool) -> io::Result<()> {
    let read = move || {
        let (mut source, mut bursts) = (Source::default(), Bursts::new(marks_pastes));
        while let Ok(arrived) = source.read(bursts.is_open().then_some(AT_ONCE)) {
            for wake in bursts.sort(arrived) {
                if matches!(wake, Wake::Interrupt) {
                    signals::insist(|| process::exit(INTERRUPTED.into()));
                }
                let _ = wakes.send(wake);
            }
        }
        // No SIGHUP need come.
        let _ = wakes.send(Wake::HangUp);
        signals::insist(|| process::exit(0));
    };
    thread::Builder::new().spawn(read).map(drop)
}

fn press(key: Key) -> Wake {
    Wake::Message(Message::Key(key))
}

/// What Ctrl does with a lower-case Latin letter.
fn with_control(letter: char) -> Option<Wake> {
    Some(press(match letter {
        'c' => return Some(Wake::Interrupt),
        'l' => return Some(Wake::Redraw),
        #[cfg(unix)]
        'z' => return Some(Wake::SuspendKey),
        'd' => Key::EndOfInput,
        'h' => Key::Backspace,
        'i' => Key::Tab,
        'j' | 'm' => Key::Enter,
        'n' => Key::Down,
        'p' => Key::Up,
        'u' | 'w' => Key::ClearLine,
        _ => return None,
    }))
}
