//! Signals and job control.

use std::thread;
use std::time::Duration;

pub use self::platform::*;
use super::terminal;

/// How long the main thread has to finish what it is doing, once asked to end.
const GRACE: Duration = Duration::from_secs(2);

/// Ends the program even if the disk hangs or the terminal takes no output.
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
    use std::time::{Duration, Instant};
    use std::{io, thread};

    use grimling::internal::terminal::Message;
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{GRACE, insist, terminal};
    use crate::failure::end_by;
    use crate::screen::Wake;

    /// How often a program in the background looks whether it still is.
    pub const GLANCE: Duration = Duration::from_millis(20);

    pub fn watch(wakes: Sender<Wake>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH])?;
        let watch = move || {
            for signal in signals.forever() {
                let _ = wakes.send(match signal {
                    SIGINT => Wake::Interrupt,
                    SIGWINCH => Wake::Message(Message::Resize(terminal::size())),
                    _ => Wake::Signal(signal),
                });
                match signal {
                    SIGTSTP | SIGCONT | SIGWINCH => {}
                    // The main thread is waiting for the terminal, and has nothing to finish.
                    _ if is_in_background() => {
                        terminal::leave();
                        end_by(signal);
                    }
                    _ => insist(move || end_by(signal)),
                }
            }
        };
        thread::Builder::new().spawn(watch).map(drop)
    }

    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
    }

    /// `kill %1` continues a stopped job so that it can end. To touch the terminal then would stop
    /// it again before it had, so it stops only after a while.
    pub fn await_foreground() -> io::Result<()> {
        let mut woke = Instant::now();
        while is_in_background() {
            if woke.elapsed() > GRACE / 2 {
                emulate_default_handler(SIGTSTP)?;
                woke = Instant::now();
            }
            thread::sleep(GLANCE);
        }
        Ok(())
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

#[cfg(windows)]
mod platform {
    use std::sync::mpsc::Sender;
    use std::{io, process};

    use crossterm_winapi::{ConsoleMode, Handle};

    use super::insist;
    use crate::failure::INTERRUPTED;
    use crate::screen::Wake;

    /// Ctrl-C and Ctrl-Break. Windows itself ends a program whose console closes.
    pub fn watch(wakes: Sender<Wake>) -> io::Result<()> {
        let interrupt = move || {
            let _ = wakes.send(Wake::Interrupt);
            insist(|| process::exit(INTERRUPTED.into()));
        };
        ctrlc::set_handler(interrupt).map_err(io::Error::other)
    }

    /// The console knows Ctrl-C by its key, in every layout. Leaving raw mode sets this too.
    pub fn leave_ctrl_c_to_the_console() -> io::Result<()> {
        const ENABLE_PROCESSED_INPUT: u32 = 1;
        let console = ConsoleMode::from(Handle::current_in_handle()?);
        console.set_mode(console.mode()? | ENABLE_PROCESSED_INPUT)
    }

    pub fn is_in_background() -> bool {
        false
    }

    pub fn await_foreground() -> io::Result<()> {
        Ok(())
    }
}
