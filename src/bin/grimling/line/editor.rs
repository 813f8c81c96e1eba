//! Lines typed at a terminal. A paste only fills the line, whatever line breaks it holds.

use std::io;

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

#[cfg(unix)]
use super::terminal::Guard;
use crate::failure::Failure;
use crate::input;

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
