//! Line mode: the game as a conversation, on a terminal, in a pipe or through a screen reader.

mod editor;
mod look;
#[cfg(unix)]
mod terminal;

use std::env;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use grimling::internal::Event;
use grimling::internal::session::Session;
use grimling::internal::stage::panel;

use self::editor::Editor;
use self::look::Look;
use crate::failure::{Failure, exit_on_interrupt};
use crate::input;

/// Whether output goes to a terminal that can do more than print.
pub fn shows_on_terminal() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub struct Lines {
    /// Drops colour in a pipe and under `NO_COLOR`.
    out: AutoStream<io::Stdout>,
    editor: Option<Editor>,
    /// The last line was no answer.
    was_refused: bool,
}

impl Lines {
    pub fn new() -> Self {
        Self { out: AutoStream::auto(io::stdout()), editor: None, was_refused: false }
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }

    /// Called once, before the first question. From then on Ctrl-C ends the program.
    pub fn begin_listening(&mut self) {
        // The editor prints no prompt unless it has a terminal on both sides.
        let can_edit = shows_on_terminal() && io::stdin().is_terminal();
        self.editor = can_edit.then(Editor::new).flatten();
        if self.editor.is_none() {
            exit_on_interrupt();
        }
    }

    pub fn has_keyboard(&self) -> bool {
        self.editor.is_some()
    }

    pub fn tell(&mut self, event: &Event) -> io::Result<()> {
        self.was_refused |= event.kind() == "error";
        // Left to the terminal to wrap, a code is copied as one word.
        let look = if matches!(event.kind(), "share" | "challenge_end" | "run_end") {
            Look::Spoken
        } else {
            Look::now()
        };
        self.print(&look.paragraphs(event.tone, &event.text))
    }

    /// Gives the line typed, or `None` at the end of input. `is_new` is false when the same prompt
    /// is put again.
    pub fn ask(&mut self, session: &Session, is_new: bool) -> Result<Option<Vec<u8>>, Failure> {
        let (look, prompt) = (Look::now(), session.prompt());
        // Only at a keyboard: in a script, an empty line stays a mistake.
        let usual = prompt.usual().filter(|_| self.editor.is_some()).map(|(_, choice)| choice);
        let panel = if is_new { look.panel(&panel(session, &prompt)) } else { String::new() };
        self.print(&format!("\n{panel}{}", look.prompt(&prompt)))?;
        if let Some(usual) = usual {
            self.print(&format!("Enter alone is {}.\n", usual.id))?;
        }
        // Only where a saved game is at stake, since elsewhere a slip may be followed by typing ahead.
        let is_wary = std::mem::take(&mut self.was_refused)
            && prompt.choices().iter().any(|choice| choice.replaces);
        let line = match &mut self.editor {
            Some(editor) if is_wary => editor.read_fresh_line()?,
            Some(editor) => editor.read_line()?,
            None => input::read_line()?,
        };
        if line.is_some() {
            self.print("\n")?;
        }
        Ok(line.map(|line| match usual {
            Some(usual) if line.trim_ascii().is_empty() => usual.id.clone().into_bytes(),
            _ => line,
        }))
    }
}
