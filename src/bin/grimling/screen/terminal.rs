//! Taking the terminal over, and putting it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use super::signals;

/// The status with which Rust's own panic ends a program.
const PANICKED: i32 = 101;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The codes that turn bracketed paste on and off. A Windows console has none to report.
const PASTE_MARKS: [&str; 2] = if cfg!(unix) { ["\x1b[?2004h", "\x1b[?2004l"] } else { ["", ""] };

/// Git Bash without ConPTY passes for a terminal, but is a pipe that only brings whole lines.
pub fn reports_keys() -> bool {
    #[cfg(windows)]
    return crossterm_winapi::Handle::input_handle()
        .is_ok_and(|input| crossterm_winapi::ConsoleMode::from(input).mode().is_ok());
    #[cfg(not(windows))]
    true
}

/// Columns and rows. A terminal that does not know its size is taken to have the usual one.
pub fn size() -> (u16, u16) {
    terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
}

/// Safe to repeat: a shell resets the modes of a job that was stopped without warning.
pub fn enter() -> io::Result<()> {
    signals::await_foreground()?;
    let mut out = io::stdout().lock();
    if IS_TAKEN.swap(true, Ordering::SeqCst) {
        terminal::disable_raw_mode()?;
    }
    terminal::enable_raw_mode()?;
    queue!(out, Print(PASTE_MARKS[0]))?;
    execute!(out, EnterAlternateScreen, DisableLineWrap, EnableMouseCapture, Hide)?;
    #[cfg(windows)]
    signals::leave_ctrl_c_to_the_console()?;
    Ok(())
}

/// Undoes all that it can; a terminal that has gone needs no putting back.
pub fn leave() {
    let mut out = io::stdout().lock();
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = queue!(out, SetAttribute(Attribute::Reset), DisableMouseCapture, EnableLineWrap);
        let _ = queue!(out, Print(PASTE_MARKS[1]), LeaveAlternateScreen, Show);
        let _ = out.flush();
        // In the background the modes are the shell's, and to set them would stop the program.
        if !signals::is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }
}

/// Writes a frame, unless another thread has put the terminal back.
pub fn show(frame: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if IS_TAKEN.load(Ordering::SeqCst) {
        out.write_all(frame)?;
    }
    out.flush()
}

/// Puts the terminal back before a panic's message is printed, so that it can be read. A panic on
/// any thread then ends the program.
pub fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        std::process::exit(PANICKED);
    }));
}
