//! Picks a front end, and plays or replays through it.

use std::io;
use std::path::Path;

use grimling::internal::session::{self, Notice};
use grimling::internal::stage::{self, Badge, with_status};
use grimling::internal::{Event, Tone};

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::games::GameCommand;
use crate::host::Host;
use crate::line::Lines;
use crate::{files, json, output, screen};

pub fn run(game: Option<GameCommand>, options: &Options) -> Result<(), Failure> {
    let (mut host, mut reply) = Host::open(game, options)?;
    if options.json {
        return json::run(host, reply, options.lean);
    }
    if screen::is_wanted(options) {
        screen::run(&mut host, reply, options)?;
        return host.close();
    }
    let mut lines = Lines::new();
    lines.begin_listening();
    loop {
        let has_fought = reply.events.iter().any(|event| event.kind() == "result");
        reply.events.extend(reply.ended_run.then(|| host.session.debrief()).flatten());
        for event in reply.events {
            lines.tell(&with_status(event, &host.session))?;
        }
        // A script has no use for marks, and would wait for them.
        if has_fought && lines.has_keyboard() {
            mark(&mut host, reply.ended_run).iter().try_for_each(|event| lines.tell(event))?;
        }
        let line = if reply.left { None } else { lines.ask(&host.session, reply.advanced)? };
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
    let mut lines = Lines::new();
    let mut tell =
        |event: &Event| if options.json { output::json(event) } else { lines.tell(event) };
    // The verdict is reached even when nobody reads the playback.
    let mut told: io::Result<()> = Ok(());
    let verdict = session::replay(&bytes, &mut |event| {
        if told.is_ok() {
            told = tell(event);
        }
    });
    let replayed = verdict.map_err(|error| Failure::Failed(format!("{}: {error}", shown(path))))?;
    told?;
    Ok(tell(&replayed.verdict())?)
}
