//! The `replay` command. It touches no profile.

use std::io;
use std::path::Path;

use grimling::internal::session::{Notice, Replayed, replay};
use grimling::internal::text::count;
use grimling::internal::{Event, Tone};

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
    let Replayed { steps, is_cut_short } =
        verdict.map_err(|error| Failure::Failed(format!("{}: {error}", shown(path))))?;
    told?;
    let cut = if is_cut_short { " The file is cut short after that." } else { "" };
    let text = format!("The replay matches the recording: {}.{cut}", count(steps, "step"));
    let verified = Notice::Verified { steps, cut_short: is_cut_short };
    Ok(front.tell(&Event::of(verified, Tone::Good, text))?)
}
