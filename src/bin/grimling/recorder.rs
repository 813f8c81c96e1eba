//! Writes a recording as the game goes, so that it is usable after a crash.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use grimling::internal::session::{Recorded, STORED_FILE_LIMIT, is_recording, whole_length};

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{destination, files};

pub struct Recorder {
    path: PathBuf,
    file: File,
    length: usize,
}

impl Recorder {
    /// Goes on from the end of a recording that is there, and touches no other kind of file.
    pub fn open(path: &Path, options: &Options) -> Result<Self, Failure> {
        destination::check_for_recording(path, options)?;
        let cannot = |error: io::Error| Failure::file("write", path, &error);
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let mut recorder = Self { path: path.to_owned(), file: file.map_err(cannot)?, length: 0 };
        // A pipe or a device holds nothing to go on from.
        if path.is_file() {
            let refuse = |what: &str| destination::refusal(path, what);
            let earlier = files::read_stored(path)?;
            match recorder.file.try_lock() {
                Err(TryLockError::WouldBlock) => return Err(refuse("is being recorded to")),
                locked => files::where_supported(locked.map_err(Into::into)).map_err(cannot)?,
            }
            if !earlier.is_empty() && !is_recording(&earlier) {
                return Err(refuse("is not a recording"));
            }
            let length = whole_length(&earlier).ok_or_else(|| {
                refuse("is a recording that is damaged, or was saved by an editor")
            })?;
            recorder.go_on_from(length).map_err(cannot)?;
        }
        Ok(recorder)
    }

    fn go_on_from(&mut self, length: usize) -> io::Result<()> {
        let line_end: &[u8] = if length > 0 { b"\n" } else { b"" };
        self.length = length + line_end.len();
        self.file.seek(SeekFrom::Start(length as u64))?;
        self.file.write_all(line_end)?;
        self.file.set_len(self.length as u64)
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
