//! Plays a recording back through the real game, and compares each step.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::notice::{Notice, start_event};
use super::profile::one_line;
use super::recording::{FORMAT, Header, Sequel, Step, VERSION};
use super::run::Run;
use super::{Event, catalogue, upgrade};
use crate::engine::dialogue::Flow;
use crate::engine::event::Tone;
use crate::engine::records::Records;
use crate::engine::text::{clip, count, excerpt};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("it was recorded by a newer Grimling (format {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("it is not a sound recording: {0}")]
    Unreadable(String),
    /// Step 0 is the opening of the first game.
    #[error("the replay diverges at step {step} ({at}): {difference}")]
    Diverges { step: u64, at: String, difference: String },
}

/// A recording that played back as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replayed {
    pub steps: u64,
    /// The file stops in the middle of a line or ends in NUL bytes, as after a crash.
    pub is_cut_short: bool,
}

impl Replayed {
    pub fn verdict(self) -> Event {
        let Self { steps, is_cut_short } = self;
        let cut = if is_cut_short { " The file is cut short after that." } else { "" };
        let text = format!("The replay matches the recording: {}.{cut}", count(steps, "step"));
        Event::of(Notice::Verified { steps, cut_short: is_cut_short }, Tone::Good, text)
    }
}

fn unreadable(cause: impl ToString) -> ReplayError {
    ReplayError::Unreadable(one_line(&cause))
}

/// Plays a recording back, and hands each event to `show`.
pub fn replay(bytes: &[u8], show: &mut dyn FnMut(&Event)) -> Result<Replayed, ReplayError> {
    let (whole, ..) = encoding_rs::UTF_8.decode(bytes);
    // A crash can leave half a character, and NUL bytes for what never reached the disk.
    let text = whole.trim_end_matches(['\0', char::REPLACEMENT_CHARACTER]);
    let mut run: Option<Box<dyn Run>> = None;
    let mut replayed = Replayed { steps: 0, is_cut_short: text.len() < whole.len() };
    for line in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
        let line = match line {
            Ok(line) => line,
            Err(error) if error.is_eof() && run.is_some() => {
                return Ok(Replayed { is_cut_short: true, ..replayed });
            }
            Err(error) => return Err(unreadable(error)),
        };
        if line["format"] == FORMAT {
            run = Some(open(&line, replayed.steps, show)?);
        } else if let Some(run) = &mut run {
            replayed.steps += 1;
            let step = Step::deserialize(&line)
                .map_err(|error| unreadable(format!("step {}: {error}", replayed.steps)))?;
            play(&mut **run, &step, show).map_err(|difference| ReplayError::Diverges {
                step: replayed.steps,
                at: format!("the answer \"{}\"", excerpt(&step.answer)),
                difference,
            })?;
        } else {
            return Err(unreadable("it does not start with a recording's header"));
        }
    }
    run.map(|_| replayed).ok_or_else(|| unreadable("it holds no game"))
}

fn open(
    line: &Value,
    step: u64,
    show: &mut dyn FnMut(&Event),
) -> Result<Box<dyn Run>, ReplayError> {
    match line["version"].as_u64() {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(ReplayError::Newer(newer)),
        _ => return Err(unreadable("it has no known format version")),
    }
    let mut header = Header::deserialize(line).map_err(unreadable)?;
    let ledger = upgrade::recording(&mut header);
    let game = catalogue::find(&header.game)
        .ok_or_else(|| unreadable(format!("there is no game \"{}\"", header.game)))?;
    let (run, events) = game.open_recording(&header, ledger).map_err(unreadable)?;
    show(&Event { text: format!("{} (seed {}).", game.title(), run.seed()), ..start_event(&*run) });
    events.iter().for_each(show);
    compare(&header.then, &Sequel::of(&*run, &events, Flow::Stay)).map_err(|difference| {
        ReplayError::Diverges { step, at: format!("the opening of the {}", game.id()), difference }
    })?;
    Ok(run)
}

fn play(run: &mut dyn Run, step: &Step, show: &mut dyn FnMut(&Event)) -> Result<(), String> {
    let prompt = run.prompt();
    let answer = prompt
        .read_recorded(&step.answer)
        .map_err(|refusal| format!("the game refuses it. {refusal}"))?;
    let text = format!("{} > {}", prompt.text, answer.to_line());
    let notice = Notice::Answer { prompt: prompt.id, answer: answer.to_line() };
    show(&Event::of(notice, Tone::Note, text));
    if step.coached {
        run.note_coaching();
    }
    run.replay_findings(&step.then.findings);
    let (events, flow) = run.answer(&answer, &mut Records::default());
    events.iter().for_each(show);
    compare(&step.then, &Sequel::of(run, &events, flow))
}

/// A later release may tell more events and more fields, but must tell all that was recorded.
fn compare(recorded: &Sequel, now: &Sequel) -> Result<(), String> {
    let written = |event: &Map<String, Value>| clip(&Value::Object(event.clone()).to_string(), 300);
    let mut told = now.events.iter();
    for expected in &recorded.events {
        let Some(event) = told.find(|event| event.get("type") == expected.get("type")) else {
            return Err(format!("the recording has {}, which does not happen", written(expected)));
        };
        if expected.iter().any(|(field, value)| event.get(field) != Some(value)) {
            let [expected, event] = [expected, event].map(written);
            return Err(format!("the recording has {expected}, but the game gives {event}"));
        }
    }
    if recorded.prompt != now.prompt {
        let [recorded, now] =
            [recorded, now].map(|sequel| excerpt(sequel.prompt.as_deref().unwrap_or("nothing")));
        return Err(format!("the recording asks {recorded} next, but the game asks {now}"));
    }
    if recorded.dice != now.dice {
        return Err("the dice are not where the recording left them".into());
    }
    Ok(())
}
