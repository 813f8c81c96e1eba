//! Picks a front end, and plays or replays through it.

use std::io;
use std::path::Path;

use grimling::internal::session::{self, Notice, Session};
use grimling::internal::stage::{self, Badge, with_status};
use grimling::internal::{Event, Tone};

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

    /// Whether a person is typing. A script has no use for marks, and would wait for them.
    fn has_keyboard(&self) -> bool {
        false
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
        let has_fought = reply.events.iter().any(|event| event.kind() == "result");
        reply.events.extend(reply.ended_run.then(|| host.session.debrief()).flatten());
        for event in reply.events {
            front.tell(&with_status(event, &host.session))?;
        }
        if has_fought && front.has_keyboard() {
            mark(&mut host, reply.ended_run).iter().try_for_each(|event| front.tell(event))?;
        }
        let line = if reply.left { None } else { front.ask(&host.session, reply.advanced)? };
        let Some(line) = line else { return host.close() };
        reply = host.answer(&line);
    }
}

/// A mark in a line, and at the end of a run the lines to paste with its row of marks.
fn mark(host: &mut Host, has_run_ended: bool) -> Option<Event> {
    let badge = Badge::from(host.session.marking()?()?);
    if host.session.keep_marks(&badge.notes) {
        stage::Host::keep(host);
    }
    let result = host.session.to_paste().filter(|_| has_run_ended);
    let result = result.map(|it| format!("\nWith your marks:\n{}", it.lines));
    let text = format!("{}: {}.{}", badge.title, badge.figures, result.unwrap_or_default());
    Some(Event::of(Notice::Note, Tone::Note, text))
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
