//! Picks a front end, and runs the ones that take a line at a time.

use std::io;

use grimling::internal::Event;
use grimling::internal::session::{Launch, Reply, Session};

use crate::args::Options;
use crate::failure::{Failure, exit_on_interrupt};
use crate::host::Host;
use crate::json::Json;
use crate::line::Lines;
use crate::screen;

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

pub fn conversation(options: &Options) -> Box<dyn Conversation> {
    if options.json { Box::new(Json) } else { Box::new(Lines::new()) }
}

pub fn run(launch: Option<Launch>, options: &Options) -> Result<(), Failure> {
    let (mut host, opening) = Host::open(launch, options)?;
    if screen::is_wanted(options) {
        screen::run(&mut host, opening, options)?;
    } else {
        converse(&mut *conversation(options), &mut host, opening)?;
    }
    host.close()
}

fn converse(
    front: &mut dyn Conversation,
    host: &mut Host,
    mut reply: Reply,
) -> Result<(), Failure> {
    front.begin_listening();
    loop {
        reply.events.iter().try_for_each(|event| front.tell(event))?;
        if reply.left {
            return Ok(());
        }
        match front.ask(&host.session, reply.advanced)? {
            Some(line) => reply = host.answer(&line),
            None => return Ok(()),
        }
    }
}
