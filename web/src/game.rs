//! The game's worker: a session, shown on the full screen or in lines.

use std::time::Duration;

use grimling::internal::screen::{
    Frame, Key, Message, Model, Request, Response, SessionHost, SessionState,
};
use grimling::internal::session::{Reply, Saving, Session, Shared, warning, with_links};
use grimling::internal::{Event, ToPaste};
use wasm_bindgen::prelude::*;

use crate::coach::{Advised, Step};
use crate::files::{Mods, text_of};
use crate::input::{Input, Window, key};
use crate::json;
use crate::opening::{Opening, set_date};
use crate::output::{Asked, Drawn, Output, Told};

struct Screen {
    model: Model,
    window: Window,
    shown: Option<Frame>,
}

#[wasm_bindgen]
pub struct Game {
    session: Session,
    saving: Saving,
    /// The page's address, for links.
    page: String,
    now: u64,
    /// In line mode there is none.
    screen: Option<Screen>,
    /// What waits for the first `Show`.
    opening: Option<Reply>,
    /// What waits for the page to save.
    unsaved: Option<Reply>,
    /// The latest question to the coach, until it is answered or out of date.
    awaited: Option<u64>,
    /// Numbers the questions, whichever mode asks them, and gives the screen's own for the latest.
    questions: (u64, u64),
    has_result: bool,
    output: Output,
}

#[wasm_bindgen]
impl Game {
    /// The first input is to be `Show`.
    #[wasm_bindgen(constructor)]
    pub fn new(opening: &str, mods: &Mods, file: &[u8], page: String) -> Result<Self, JsError> {
        let opening: Opening = serde_json::from_str(opening)?;
        let (session, reply) = opening.begin(mods, file).map_err(|cause| JsError::new(&cause))?;
        Ok(Self {
            has_result: false,
            session,
            saving: Saving::default(),
            page,
            now: opening.now,
            screen: None,
            opening: Some(reply),
            unsaved: None,
            awaited: None,
            questions: (0, 0),
            output: Output::default(),
        })
    }

    /// Gives the save, if it is to be written first. The next input is then `Saved`.
    pub fn send(&mut self, input: &str, now: f64) -> Result<Option<String>, JsError> {
        self.now = now as u64;
        self.take(serde_json::from_str(input)?);
        Ok(self.unsaved.is_some().then(|| text_of(self.session.profile())))
    }

    /// All that has come of the inputs since this was last asked.
    pub fn output(&mut self) -> String {
        json(&Output {
            screen: self.screen.as_mut().map(|it| Drawn::new(&it.model, &mut it.shown)),
            is_unsaved: self.saving.is_failing(),
            is_at_title: self.session.is_at_title(),
            saved_game: self.session.saved_game_in_play(),
            has_result: self.has_result,
            is_thinking: self.awaited.is_some(),
            ..std::mem::take(&mut self.output)
        })
    }
}

impl Game {
    fn take(&mut self, input: Input) {
        match input {
            Input::Show(window) => self.show(window),
            Input::Key(name) => self.update(Message::Key(key(&name))),
            Input::Paste(text) => self.update(Message::Paste(text)),
            Input::Name(text) => {
                if self.screen.as_ref().and_then(|screen| screen.model.typed_name()).is_some() {
                    self.update(Message::Key(Key::ClearLine));
                    self.update(Message::Paste(text));
                }
            }
            Input::Click(at) => self.update(Message::Click(at)),
            Input::Hover(at) => self.update(Message::Hover(at)),
            Input::Wheel(at, step) => self.update(Message::Wheel(at, step)),
            Input::Tick(time) => self.update(Message::Tick(Duration::from_millis(time.into()))),
            Input::Idle => self.update(Message::Idle),
            Input::Line(line) => {
                let slow =
                    ["hint", "review"].into_iter().find(|it| self.session.reads_as(&line, it));
                self.carry_out(
                    slow.map_or(Request::Answer(line), |word| Request::Consult(word, 0)),
                );
            }
            Input::Share => self.share(self.session.to_paste()),
            Input::Advised(advised) => self.take_advice(*advised),
            Input::Saved(trouble) => {
                let mut reply = self.unsaved.take().unwrap_or_default();
                reply.events.extend(self.saving.note(trouble.map_or(Ok(()), Err)));
                self.output.is_saved_anew = reply.advanced;
                self.deliver(reply);
            }
            Input::Warning(text) => {
                self.deliver(Reply { events: vec![warning(text)], ..Reply::default() });
            }
        }
    }

    fn show(&mut self, window: Option<Window>) {
        if let (Some(screen), Some(window)) = (&mut self.screen, window)
            && screen.window.animates == window.animates
        {
            screen.shown = None;
            return self.update(Message::Resize(window.size));
        }
        let told = self.opening.take().map(|reply| reply.events).unwrap_or_default();
        self.tell(&told);
        self.ask();
        self.screen = window.map(|window| {
            let model = Model::new(window.settings(), window.size, SessionState::of(self), told);
            Screen { model, window, shown: None }
        });
    }

    fn update(&mut self, message: Message) {
        if let Some(request) = self.screen.as_mut().and_then(|it| it.model.update(message)) {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Title => self.output.steps.push(Step::Title),
            Request::Consult(word, asked_as) => {
                let number = self.questions.0 + 1;
                (self.questions, self.awaited) = ((number, asked_as), Some(number));
                self.output.steps.push(Step::Consult { word: word.into(), number });
            }
            // A link on the clipboard takes the place of a code on show.
            Request::Answer(ref line) if self.session.reads_as(line, "share") => {
                let told = self.session.answer(line.as_bytes()).events;
                let code = told.iter().find_map(Event::fact).filter(|_| !self.has_result);
                return self.share(code.map(Shared::to_paste).or_else(|| self.session.to_paste()));
            }
            Request::Answer(_) | Request::Help => {}
        }
        let reply = match request.carry_out(self) {
            Response::Ready(Message::Replied(replied)) => replied.0,
            // The coach's twin does the thinking.
            _ => Reply { changed: self.session.take_unsaved_mark(), ..Reply::default() },
        };
        if self.saving.is_due(&reply) { self.unsaved = Some(reply) } else { self.deliver(reply) }
    }

    fn deliver(&mut self, reply: Reply) {
        if reply.advanced {
            self.awaited = None;
            self.ask();
        }
        self.tell(&reply.events);
        let has_left = reply.left;
        if self.screen.is_some() {
            let state = SessionState::of(self);
            self.update(Message::Replied(Box::new((reply, state))));
        }
        if has_left {
            let words = self.screen.iter().flat_map(|screen| screen.model.parting_words());
            self.output.left = Some(words.map(|words| with_links(words, &self.page)).collect());
        }
    }

    fn take_advice(&mut self, Advised { number, advice }: Advised) {
        if self.awaited.take_if(|awaited| *awaited == number).is_some() {
            let advice = Event::from(advice);
            self.tell(std::slice::from_ref(&advice));
            self.update(Message::Advised(self.questions.1, Some(advice)));
        }
    }

    /// Whatever is shared has a link.
    fn share(&mut self, to_paste: Option<ToPaste>) {
        let lines = to_paste.map_or_else(|| "Grimling".into(), |it| it.lines);
        let linked = with_links(&lines, &self.page);
        let has_link = linked != lines;
        self.output.copy = Some(if has_link { linked } else { format!("{lines}\n{}", self.page) });
    }

    fn tell(&mut self, events: &[Event]) {
        let told = events.iter().map(|it| Told::new(it, with_links(&it.text, &self.page)));
        self.output.told.extend(told);
    }

    fn ask(&mut self) {
        let panel = self.session.panel().into_iter().filter_map(|line| line.spoken());
        let panel = panel.map(|text| with_links(&text, &self.page)).collect();
        self.has_result = self.session.to_paste().is_some_and(|it| it.is_result);
        self.output.asked = Some(Asked::new(&self.session.prompt(), panel));
    }
}

impl SessionHost for Game {
    fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    fn answer(&mut self, line: &str) -> Reply {
        set_date(&mut self.session, self.now);
        let reply = self.session.answer(line.as_bytes());
        let step = Step::Answer { line: line.into(), now: self.now };
        self.output.steps.extend(reply.advanced.then_some(step));
        reply
    }

    fn is_unsaved(&self) -> bool {
        self.saving.is_failing()
    }
}
