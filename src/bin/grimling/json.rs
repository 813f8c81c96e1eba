//! JSON mode: one object a line.

use std::io::{self, Write};

use grimling::internal::session::{Reply, Session, View};
use grimling::internal::stage::with_status;
use grimling::internal::{Choice, Event, Input, Prompt, without_words};
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::failure::{Failure, exit_on_interrupt};
use crate::host::Host;
use crate::input;
use crate::lean::{self, KeyTest};

pub fn run(mut host: Host, mut reply: Reply, is_lean: bool) -> Result<(), Failure> {
    exit_on_interrupt();
    let mut lines: Vec<u8> = Vec::new();
    loop {
        let session = &host.session;
        reply.events.extend((reply.ended_run && !is_lean).then(|| session.debrief()).flatten());
        // What does not move the game on was asked for, and so keeps its words.
        for event in reply.events {
            tell(&mut lines, &with_status(event, session), is_lean && reply.advanced)?;
        }
        let prompt = (!reply.left).then(|| ask(&mut lines, session, is_lean)).transpose()?;
        io::stdout().write_all(&lines)?;
        lines.clear();
        let Some(prompt) = prompt else { return host.close() };
        let Some(line) = input::read_line()? else { return host.close() };
        reply = host.answer_to(&prompt, &line);
    }
}

fn write_line(
    lines: &mut Vec<u8>,
    object: &impl Serialize,
    lean: Option<KeyTest>,
) -> io::Result<()> {
    lean::write(lines, object, lean.unwrap_or(|_| false))?;
    lines.write_all(b"\n")
}

fn tell(lines: &mut Vec<u8>, event: &Event, is_lean: bool) -> io::Result<()> {
    if is_lean && matches!(event.kind(), "story" | "note") {
        return Ok(());
    }
    write_line(lines, event, is_lean.then_some(|key| key == b"text"))
}

fn ask(lines: &mut Vec<u8>, session: &Session, is_lean: bool) -> io::Result<Prompt> {
    let look = || (session.prompt(), session.view());
    let (prompt, state) = if is_lean { without_words(look) } else { look() };
    let asked = Asked { prompt: &prompt, state };
    write_line(lines, &asked, is_lean.then_some(lean::is_for_words)).map(|()| prompt)
}

struct Asked<'a> {
    prompt: &'a Prompt,
    state: View,
}

impl Serialize for Asked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self { prompt, state }, mut object) = (self, serializer.serialize_map(None)?);
        object.serialize_entry("type", "prompt")?;
        object.serialize_entry("id", prompt.id)?;
        object.serialize_entry("text", &prompt.text)?;
        object.serialize_entry("options", &Vec::from_iter(prompt.options().map(Offered)))?;
        match &prompt.input {
            Input::Menu { .. } => object.serialize_entry("input", "menu")?,
            Input::Number { min, max } => {
                object.serialize_entry("input", "number")?;
                object.serialize_entry("min", min)?;
                object.serialize_entry("max", max)?;
            }
            Input::Name { default, .. } => {
                object.serialize_entry("input", "name")?;
                object.serialize_entry("default", default)?;
            }
        }
        object.serialize_entry("state", state)?;
        object.end()
    }
}

struct Offered<'a>((usize, &'a Choice));

impl Serialize for Offered<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self((number, choice)), mut object) = (self, serializer.serialize_map(None)?);
        object.serialize_entry("id", &choice.id)?;
        object.serialize_entry("number", number)?;
        object.serialize_entry("label", &choice.label)?;
        object.serialize_entry("detail", &choice.detail)?;
        for (name, value) in &choice.preview.fields() {
            object.serialize_entry(name, value)?;
        }
        if let Some(forecast) = &choice.figures.forecast {
            object.serialize_entry("forecast", forecast)?;
        }
        object.end()
    }
}
