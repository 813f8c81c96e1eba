//! The full-screen front end. All that touches the terminal is here; the library draws.

mod coach_thread;
mod keyboard;
mod settings;
mod signals;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use grimling::internal::session::Reply;
use grimling::internal::stage::{Director, Performance, Response};
use grimling::internal::terminal::{Frame, Key, Message, Model};

use self::coach_thread::CoachThread;
#[cfg(unix)]
pub use self::signals::is_in_background;
use crate::args::Options;
use crate::failure::Failure;
use crate::host::Host;
use crate::line::shows_on_terminal;

const FRAME: Duration = Duration::from_millis(16);

/// What wakes the program while it waits.
#[derive(Debug)]
enum Wake {
    Message(Message),
    /// Several lines that came at once, from a terminal that should have marked a paste.
    Burst(Vec<Key>),
    Interrupt,
    Redraw,
    /// The terminal has gone.
    HangUp,
    #[cfg(unix)]
    SuspendKey,
    #[cfg(unix)]
    Signal(i32),
}

pub fn is_wanted(options: &Options) -> bool {
    let has_keys = io::stdin().is_terminal() && terminal::reports_keys();
    !options.plain && !options.json && has_keys && shows_on_terminal()
}

pub fn run(host: &mut Host, opening: Reply, options: &Options) -> Result<(), Failure> {
    let variable = |name: &str| std::env::var(name).ok();
    let settings = settings::read(options, variable);
    let (sender, wakes) = mpsc::channel();
    signals::watch(sender.clone())?;
    let mut director = Director::default();
    let first =
        Performance { is_unsaved: host.is_unsaved, ..director.perform(opening, &host.session) };
    let mut model = Model::new(settings, terminal::size(), first);
    terminal::restore_on_panic();
    let played = terminal::enter().map_err(Failure::from).and_then(|()| {
        keyboard::watch(sender.clone(), settings::marks_pastes(variable))?;
        let (coach, marker) = (CoachThread::start(sender.clone())?, CoachThread::start(sender)?);
        play(&mut model, &mut Backstage { director, host, coach, marker }, &wakes)
    });
    terminal::leave();
    for words in model.parting_words() {
        // The terminal may be gone, and these were only a courtesy.
        let _ = writeln!(io::stdout(), "{words}");
    }
    played
}

fn play(
    model: &mut Model,
    backstage: &mut Backstage<'_>,
    wakes: &Receiver<Wake>,
) -> Result<(), Failure> {
    // Only what differs from it is sent. Without it the terminal may hold anything.
    let mut shown: Option<Frame> = None;
    let mut woke = Instant::now();
    while !model.has_left {
        // Keys typed ahead are all dealt with before the next frame.
        let wake = match wakes.try_recv() {
            Ok(wake) => wake,
            Err(_) if model.wants_the_coach() => Wake::Message(Message::Idle),
            Err(_) => {
                let frame = model.draw();
                terminal::show(frame.escapes_from(shown.as_ref()).as_bytes())?;
                shown = Some(frame);
                wait(wakes, model.is_animating())
            }
        };
        // Whatever has woken it, so that a moving mouse does not hold an animation still.
        model.update(Message::Tick(std::mem::replace(&mut woke, Instant::now()).elapsed()));
        match wake {
            Wake::Message(message) => {
                if matches!(message, Message::Resize(_)) {
                    shown = None;
                }
                backstage.deliver(message, model);
            }
            Wake::Burst(keys) => {
                for key in keys {
                    if !model.admit_burst_key(key) {
                        break;
                    }
                    backstage.deliver(Message::Key(key), model);
                }
            }
            Wake::Interrupt => return Err(Failure::Interrupted),
            Wake::HangUp => return Err(Failure::OutputClosed),
            Wake::Redraw => shown = None,
            #[cfg(unix)]
            Wake::SuspendKey => signals::suspend_job(),
            #[cfg(unix)]
            Wake::Signal(signal) => {
                signals::obey(signal)?;
                shown = None;
                model.update(Message::Resize(terminal::size()));
            }
        }
    }
    Ok(())
}

/// All that carries out the model's requests.
struct Backstage<'a> {
    director: Director,
    host: &'a mut Host,
    coach: CoachThread,
    /// So that no hint waits for a mark, or takes its place.
    marker: CoachThread,
}

impl Backstage<'_> {
    fn deliver(&mut self, message: Message, model: &mut Model) {
        let Some(request) = model.update(message) else { return };
        match self.director.carry_out(request, self.host) {
            Response::Performance(performance) => _ = model.update(Message::Performed(performance)),
            Response::Marking(marking) => {
                self.marker.ask(|| Message::Marked(marking.think().map(Box::new)))
            }
            Response::Question(question) => self.coach.ask(|| {
                let (number, advice) = question.think();
                Message::Advised(number, advice)
            }),
        }
    }
}

/// Sleeps until something happens, or in an animation until the next frame is due.
fn wait(wakes: &Receiver<Wake>, is_animating: bool) -> Wake {
    if !is_animating {
        return wakes.recv().unwrap_or(Wake::HangUp);
    }
    match wakes.recv_timeout(FRAME) {
        Ok(wake) => wake,
        Err(RecvTimeoutError::Timeout) => Wake::Message(Message::Tick(Duration::ZERO)),
        Err(RecvTimeoutError::Disconnected) => Wake::HangUp,
    }
}
