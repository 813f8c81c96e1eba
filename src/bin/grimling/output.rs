//! Standard output for commands that print and end.

use std::io::{self, Write};

use serde::Serialize;

use crate::args::Options;
use crate::failure::Failure;

/// Prints text and a line ending. Unlike `println!`, it does not panic on a closed pipe.
pub fn text(text: &str) -> io::Result<()> {
    io::stdout().write_all(format!("{}\n", text.trim_end_matches('\n')).as_bytes())
}

/// Prints one JSON object on one line.
pub fn json(object: &impl Serialize) -> io::Result<()> {
    text(&serde_json::to_string(object)?)
}

/// Prints the object under `--json`, and otherwise the words.
pub fn either(options: &Options, object: &impl Serialize, words: &str) -> Result<(), Failure> {
    Ok(if options.json { json(object) } else { text(words) }?)
}
