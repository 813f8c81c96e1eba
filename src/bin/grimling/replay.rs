//! The `replay` command. It touches no profile.

use std::io;
use std::path::Path;

use grimling::internal::session::replay;

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{files, play};

pub fn run(path: &Path, options: &Options) -> Result<(), Failure> {
    let bytes = files::read_stored(path)?;
    let mut front = play::conversation(options);
    // The verdict is reached even when nobody reads the playback.
    let mut told: io::Result<()> = Ok(());
    let verdict = replay(&bytes, &mut |event| {
        if told.is_ok() {
            told = front.tell(event);
        }
    });
    let replayed = verdict.map_err(|error| Failure::Failed(format!("{}: {error}", shown(path))))?;
    told?;
    Ok(front.tell(&replayed.verdict())?)
}
