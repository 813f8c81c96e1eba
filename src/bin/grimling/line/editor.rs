//! Lines typed at a terminal. A paste only fills the line, whatever line breaks it holds.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

#[cfg(unix)]
use super::terminal::Guard;
use crate::failure::Failure;
use crate::input;

/// A line that is whole this soon after its prompt was waiting already: nobody reads so fast.
const AT_ONCE: Duration = Duration::from_millis(250);

pub struct Editor {
    lines: DefaultEditor,
    #[cfg(unix)]
    terminal: Guard,
}

impl Editor {
    /// From here on Ctrl-C ends the program with its status.
    pub fn new() -> Option<Self> {
        let lines = DefaultEditor::new().ok()?;
        #[cfg(not(unix))]
        crate::failure::exit_on_interrupt();
        Some(Self {
            lines,
            #[cfg(unix)]
            terminal: Guard::new().ok()?,
        })
    }

    /// As [`Self::read_line`], after a line that was no answer. What came along with that one is likelier an
    /// unmarked paste than answers, so it is not played.
    pub fn read_fresh_line(&mut self) -> Result<Option<Vec<u8>>, Failure> {
        loop {
            let asked = Instant::now();
            match self.read_line()? {
                Some(line) if asked.elapsed() < AT_ONCE && !line.eq_ignore_ascii_case(b"quit") => {
                    writeln!(
                        io::stdout(),
                        "Not played: it came along with a line that was no answer."
                    )?;
                }
                line => return Ok(line),
            }
        }
    }

    /// The next line, or `None` at the end of input.
    pub fn read_line(&mut self) -> Result<Option<Vec<u8>>, Failure> {
        let read = self.lines.readline("> ");
        #[cfg(unix)]
        self.terminal.mark_pastes();
        match read {
            Ok(line) => {
                let _ = self.lines.add_history_entry(&line);
                input::within_limit(line.into_bytes()).map(Some)
            }
            Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
            // The editor keeps the bytes to itself; any that are not UTF-8 get the same refusal.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                #[cfg(unix)]
                self.terminal.drop_unread_input();
                Ok(Some(vec![0xff]))
            }
            // The end of input, or of the terminal itself.
            Err(_) => Ok(None),
        }
    }
}
