//! Reads a Unix terminal.

use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::time::Duration;

use filedescriptor::{Error, POLLIN, poll, pollfd};
use rustix::io::Errno;

use super::decoder::Decoder;
use crate::screen::{Wake, signals};

#[derive(Default)]
pub struct Tty(Decoder);

impl Tty {
    /// What comes next, or `None` if nothing does in time. It fails once the terminal has gone.
    pub fn read(&mut self, patience: Option<Duration>) -> io::Result<Option<Vec<Wake>>> {
        if !has_input(self.0.patience().or(patience))? {
            return Ok(Some(self.0.give_up()).filter(|wakes| !wakes.is_empty()));
        }
        if signals::is_in_background() {
            // The input is the shell's, and to read it would stop the program.
            std::thread::sleep(signals::GLANCE);
            return Ok(None);
        }
        let mut bytes = [0; 4096];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => Ok(Some(self.0.feed(&bytes[..count]))),
            Err(Errno::INTR | Errno::AGAIN) => Ok(Some(Vec::new())),
            Err(error) => Err(error.into()),
        }
    }
}

/// This `poll` is `select` on macOS, whose own does not work on terminals.
fn has_input(patience: Option<Duration>) -> io::Result<bool> {
    loop {
        let input = pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 };
        match poll(&mut [input], patience) {
            Err(Error::Poll(error) | Error::Io(error))
                if error.kind() == ErrorKind::Interrupted => {}
            ready => return ready.map(|count| count > 0).map_err(io::Error::other),
        }
    }
}
