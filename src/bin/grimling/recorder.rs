//! Writes a recording as the game goes, so that it is usable after a crash.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grimling::internal::session::{Recorded, STORED_FILE_LIMIT, is_recording};

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{destination, files};

pub struct Recorder {
    path: PathBuf,
    file: File,
    length: usize,
}

impl Recorder {
    /// Replaces an older recording, but never another kind of file.
    pub fn create(path: &Path, options: &Options) -> Result<Self, Failure> {
        destination::check(path, options)?;
        let start = if path.is_file() {
            files::read_up_to(path, 64).unwrap_or_default()
        } else {
            Vec::new()
        };
        if !start.is_empty() && !is_recording(&start) {
            return Err(Failure::Failed(format!(
                "{} is not a recording, so it is left as it is; record to another file",
                shown(path)
            )));
        }
        let file = File::create(path).map_err(|error| Failure::file("write", path, &error))?;
        Ok(Self { path: path.to_owned(), file, length: 0 })
    }

    /// Fails with what to tell the player.
    pub fn add(&mut self, recorded: &Recorded) -> Result<(), String> {
        let line = recorded.to_line();
        self.length += line.len();
        let written = match self.length {
            ..=STORED_FILE_LIMIT => self.file.write_all(line.as_bytes()),
            _ => Err(io::Error::other("a recording is at most 64 MiB")),
        };
        written.map_err(|error| {
            format!("The recording {} stops here: {error}. The game goes on.", shown(&self.path))
        })
    }
}
