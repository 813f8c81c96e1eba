//! Picks a front end, and plays or replays through it.

use std::io;
use std::path::Path;

use grimling::internal::Event;
use grimling::internal::session::{self, Session};
use grimling::internal::stage::with_status;

use crate::args::Options;
use crate::failure::{Failure, exit_on_interrupt, shown};
use crate::games::GameCommand;
use crate::host::Host;
use crate::json::Json;
use crate::line::Lines;
use crate::{files, screen};

/// A front end that tells, asks and waits for a line.
pub trait Conversation {
    /// Called once, before the first question. From then on Ctrl-C must end the program.
    fn begin_listening(&mut self) {
        exit_on_interrupt();
    }

    fn tell(&mut self, event: &Event) -> io::Result<()>;

    /// Puts the open prompt, and gives the line typed, or `None` at the end of input. `is_new` is
    /// false when the same prompt is put again.
    fn ask(&mut self, session: &Session, is_new: bool) -> Result<Option<Vec<u8>>, Failure>;
}

fn conversation(options: &Options) -> Box<dyn Conversation> {
    if options.json { Box::new(Json) } else { Box::new(Lines::new()) }
}

pub fn run(game: Option<GameCommand>, options: &Options) -> Result<(), Failure> {
    let (mut host, mut reply) = Host::open(game, options)?;
    if screen::is_wanted(options) {
        screen::run(&mut host, reply, options)?;
        return host.close();
    }
    let mut front = conversation(options);
    front.begin_listening();
    loop {
        for event in reply.events {
            front.tell(&with_status(event, &host.session))?;
        }
        let line = if reply.left { None } else { front.ask(&host.session, reply.advanced)? };
        let Some(line) = line else { return host.close() };
        reply = host.answer(&line);
    }
}

/// It touches no profile.
pub fn replay(path: &Path, options: &Options) -> Result<(), Failure> {
    let bytes = files::read_stored(path)?;
    let mut front = conversation(options);
    // The verdict is reached even when nobody reads the playback.
    let mut told: io::Result<()> = Ok(());
    let verdict = session::replay(&bytes, &mut |event| {
        if told.is_ok() {
            told = front.tell(event);
        }
    });
    let replayed = verdict.map_err(|error| Failure::Failed(format!("{}: {error}", shown(path))))?;
    told?;
    Ok(front.tell(&replayed.verdict())?)
}
