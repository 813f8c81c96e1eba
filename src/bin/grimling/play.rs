//! Picks a front end, and plays through it.

use crate::args::Options;
use crate::conversation::{Conversation, converse};
use crate::failure::Failure;
use crate::games::GameCommand;
use crate::host::Host;
use crate::json::Json;
use crate::line::Lines;
use crate::screen;

pub fn conversation(options: &Options) -> Box<dyn Conversation> {
    if options.json { Box::new(Json) } else { Box::new(Lines::new()) }
}

pub fn run(game: Option<GameCommand>, options: &Options) -> Result<(), Failure> {
    let (mut host, opening) = Host::open(game, options)?;
    if screen::is_wanted(options) {
        screen::run(&mut host, opening, options)?;
    } else {
        converse(&mut *conversation(options), &mut host, opening)?;
    }
    host.close()
}
