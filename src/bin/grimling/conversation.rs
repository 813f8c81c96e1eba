//! What the front ends that take a line at a time have in common.

use std::io;

use grimling::internal::Event;
use grimling::internal::session::{Reply, Session};
use grimling::internal::stage::with_status;

use crate::failure::{Failure, exit_on_interrupt};
use crate::host::Host;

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

pub fn converse(
    front: &mut dyn Conversation,
    host: &mut Host,
    mut reply: Reply,
) -> Result<(), Failure> {
    front.begin_listening();
    loop {
        for event in reply.events {
            front.tell(&with_status(event, &host.session))?;
        }
        if reply.left {
            return Ok(());
        }
        match front.ask(&host.session, reply.advanced)? {
            Some(line) => reply = host.answer(&line),
            None => return Ok(()),
        }
    }
}
