//! Line mode: the game as a conversation, on a terminal, in a pipe or through a screen reader.

mod look;

use std::env;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use grimling::internal::Event;
use grimling::internal::session::Session;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use self::look::Look;
use crate::failure::Failure;
use crate::input;
use crate::play::Conversation;

/// Whether output goes to a terminal that can do more than print.
pub fn shows_on_terminal() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub struct Lines {
    /// Drops colour in a pipe and under `NO_COLOR`.
    out: AutoStream<io::Stdout>,
    editor: Option<DefaultEditor>,
}

impl Lines {
    pub fn new() -> Self {
        // The editor prints no prompt unless it has a terminal on both sides.
        let can_edit = shows_on_terminal() && io::stdin().is_terminal();
        Self {
            out: AutoStream::auto(io::stdout()),
            editor: can_edit.then(DefaultEditor::new).and_then(Result::ok),
        }
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }
}

impl Conversation for Lines {
    fn tell(&mut self, event: &Event) -> io::Result<()> {
        self.print(&Look::now().paragraphs(event.tone, &event.text))
    }

    fn ask(&mut self, session: &Session, is_new: bool) -> Result<Option<Vec<u8>>, Failure> {
        let look = Look::now();
        let panel = if is_new { look.panel(&session.panel()) } else { String::new() };
        self.print(&format!("\n{panel}{}", look.prompt(&session.prompt())))?;
        let line = match &mut self.editor {
            Some(editor) => edit_line(editor)?,
            None => input::read_line()?,
        };
        if line.is_some() {
            self.print("\n")?;
        }
        Ok(line)
    }
}

fn edit_line(editor: &mut DefaultEditor) -> Result<Option<Vec<u8>>, Failure> {
    match editor.readline("> ") {
        Ok(line) => {
            let _ = editor.add_history_entry(&line);
            input::within_limit(line.into_bytes()).map(Some)
        }
        Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
        // The editor keeps the bytes to itself; any that are not UTF-8 get the same refusal.
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Some(vec![0xff]))
        }
        // The end of input, or of the terminal itself.
        Err(_) => Ok(None),
    }
}
