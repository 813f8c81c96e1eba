//! Signals, and the end of the terminal itself.

use std::thread;
use std::time::Duration;

pub use self::platform::*;
use super::terminal;

/// How long the main thread has to finish what it is doing, once asked to end.
const GRACE: Duration = Duration::from_secs(2);

/// Ends the program even if the coach is still thinking or the terminal takes no output.
pub fn insist(end: impl FnOnce() + Send + 'static) {
    thread::spawn(|| {
        thread::sleep(GRACE);
        thread::spawn(terminal::leave);
        thread::sleep(GRACE / 4);
        end();
    });
}

#[cfg(unix)]
mod platform {
    use std::sync::mpsc::Sender;
    use std::{io, process, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{insist, terminal};
    use crate::failure::INTERRUPTED;
    use crate::screen::Wake;

    pub fn watch(wakes: Sender<Wake>) -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT])?;
        let on_hang_up = wakes.clone();
        thread::Builder::new().spawn(move || {
            if hangs_up() {
                let _ = on_hang_up.send(Wake::HangUp);
                insist(|| process::exit(0));
            }
        })?;
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                let _ = wakes.send(if signal == SIGINT {
                    Wake::Interrupt
                } else {
                    Wake::Signal(signal)
                });
                match signal {
                    SIGTSTP | SIGCONT => {}
                    SIGINT => insist(|| process::exit(INTERRUPTED.into())),
                    _ => insist(move || drop(emulate_default_handler(signal))),
                }
            }
        })?;
        Ok(())
    }

    /// Sleeps until the terminal goes. No SIGHUP need come, and the key reader would spin.
    fn hangs_up() -> bool {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }

    /// Does what Ctrl-Z does outside raw mode, so that a wrapping script stops too.
    pub fn suspend_job() {
        if has_job_control() {
            terminal::leave();
        }
        // This comes back through `obey`.
        let _ = kill_current_process_group(Signal::TSTP);
    }

    /// Without a shell above it, nothing would ever continue a stopped program.
    fn has_job_control() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    /// Lets a signal end or stop the program, with the terminal put back meanwhile.
    pub fn obey(signal: i32) -> io::Result<()> {
        if signal != SIGCONT {
            terminal::leave();
            if signal != SIGTSTP || has_job_control() {
                emulate_default_handler(signal)?;
            }
        }
        terminal::enter()
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::screen::Wake;

    /// Windows sends Ctrl-C as a key, and itself ends a program whose console closes.
    pub fn watch(_: Sender<Wake>) -> io::Result<()> {
        Ok(())
    }
}
