//! The terminal's modes while lines are edited, and putting them back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, thread};

use rustix::termios::{self, OptionalActions, QueueSelector, Termios};
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::failure::end_by;
use crate::screen::is_in_background;

const MARK_PASTES: &[u8] = b"\x1b[?2004h";
const STOP_MARKING_PASTES: &[u8] = b"\x1b[?2004l";
const ENDINGS: [i32; 8] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
/// How long another thread is given to do something small.
const MOMENT: Duration = Duration::from_millis(250);

/// Puts the terminal back when it is dropped, or when a signal or a panic ends the program.
pub struct Guard(Termios);

impl Guard {
    pub fn new() -> io::Result<Self> {
        let modes = termios::tcgetattr(io::stdin())?;
        let is_ending = Arc::new(AtomicBool::new(false));
        for signal in ENDINGS {
            signal_hook::flag::register(signal, Arc::clone(&is_ending))?;
        }
        let mut signals = Signals::new(ENDINGS.into_iter().chain([SIGTTIN, SIGTTOU]))?;
        let guard = Self(modes.clone());
        let (report, before) = (panic::take_hook(), modes.clone());
        panic::set_hook(Box::new(move |panic| {
            put_back(&before);
            report(panic);
        }));
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                match signal {
                    SIGTTIN | SIGTTOU => stop_in_background(signal, &is_ending),
                    _ => end(signal, modes.clone()),
                }
            }
        })?;
        guard.mark_pastes();
        Ok(guard)
    }

    /// The editor turns the marks off after each line, but a paste may come while the coach thinks.
    pub fn mark_pastes(&self) {
        let _ = io::stdout().write_all(MARK_PASTES).and_then(|()| io::stdout().flush());
    }

    /// For when the editor gives up in the middle of what may be a paste.
    pub fn drop_unread_input(&self) {
        let _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        put_back(&self.0);
    }
}

/// In the background the terminal is the shell's, and is left alone.
fn put_back(modes: &Termios) {
    if !is_in_background() {
        let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, modes);
        // Not through `Stdout`, whose lock another thread may hold.
        let _ = rustix::io::write(io::stdout(), STOP_MARKING_PASTES);
    }
}

/// `kill %1` wakes a stopped job to end it. The editor then reaches for the terminal, which by
/// default would stop the job again before it could end.
fn stop_in_background(signal: i32, is_ending: &AtomicBool) {
    if is_in_background() {
        thread::sleep(MOMENT);
    }
    if is_in_background() && !is_ending.load(Ordering::SeqCst) {
        let _ = emulate_default_handler(signal);
    }
}

/// Ends the program even if the terminal takes no output. Every answer is already saved.
fn end(signal: i32, modes: Termios) {
    let (done, is_done) = mpsc::channel::<()>();
    let _ = thread::Builder::new().spawn(move || {
        put_back(&modes);
        drop(done);
    });
    let _ = is_done.recv_timeout(MOMENT * 4);
    end_by(signal);
}
