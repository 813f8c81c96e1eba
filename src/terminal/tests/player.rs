//! A player at the screen, with a real session behind it.

use ratatui::buffer::CellWidth;

use crate::engine::prompt::{Input, Prompt};
use crate::lab::ranch::pace;
use crate::session::{Event, Launch, Opening, Profile, Reply, Session, View};
use crate::stage::{Director, Host, Performance, Response, Showing, Words, staged};
use crate::terminal::{Colours, Frame, Key, Message, Model, Settings};
use crate::{Dice, Rules, SeededDice};

pub const STILL: Settings = Settings { colours: Colours::Many, is_ascii: false, animates: false };

#[derive(Clone)]
pub struct Told {
    pub kind: &'static str,
    pub text: String,
    pub fields: serde_json::Map<String, serde_json::Value>,
}

fn copies(events: &[Event]) -> Vec<Told> {
    events
        .iter()
        .map(|it| Told { kind: it.kind(), text: it.text.clone(), fields: it.fields() })
        .collect()
}

pub struct TestHost {
    pub session: Session,
    pub answers: Vec<String>,
    pub told: Vec<Told>,
    /// Makes the next answer bring this warning, and leave the game unsaved.
    pub trouble: Option<Event>,
    is_unsaved: bool,
}

impl Host for TestHost {
    fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    fn answer(&mut self, line: &str) -> Reply {
        let mut reply = self.session.answer(line.as_bytes());
        self.answers.push(line.to_owned());
        self.told.extend(copies(&reply.events));
        self.is_unsaved = self.trouble.is_some();
        reply.events.extend(self.trouble.take());
        reply
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }
}

pub struct Player {
    pub model: Model,
    pub host: TestHost,
    pub director: Director,
    /// All that the stage has had said.
    pub words: Vec<Words>,
}

fn words_of(performance: &Performance) -> Vec<Words> {
    performance.beats.iter().filter_map(|beat| beat.words.clone()).collect()
}

/// The screen at 80x24, with nothing told.
pub fn model_of(view: &View, prompt: Prompt) -> Model {
    let showing = Some(Showing::of(staged(view), staged(view).scene(), prompt));
    Model::new(STILL, (80, 24), Performance { showing, ..Performance::default() })
}

pub fn letters(text: &str) -> String {
    text.chars().filter(|mark| mark.is_alphanumeric()).collect()
}

/// The same screens in the narrowest window, three abreast.
pub fn narrow<'a>(models: impl Iterator<Item = &'a Model>) -> String {
    let screens = Vec::from_iter(models.cloned().map(|mut model| {
        model.update(Message::Resize((40, 30)));
        rows(&model.draw())
    }));
    let bands = screens.chunks(3).flat_map(|band| {
        (0..30).map(|row| {
            String::from_iter(band.iter().map(|it| format!("{:<43}", it[row])))
                .trim_end()
                .to_owned()
        })
    });
    Vec::from_iter(bands).join("\n")
}

pub fn games() -> Vec<Launch> {
    Launch::samples().collect()
}

pub fn rows(frame: &Frame) -> Vec<String> {
    let rows = frame.cells.content.chunks(frame.cells.area.width.max(1).into()).map(|cells| {
        let (mut row, mut covered) = (String::new(), 0);
        for (column, cell) in (0..).zip(cells) {
            // The cell after a wide character is covered by it.
            if covered <= column {
                row += cell.symbol();
                covered = column + cell.cell_width();
            }
        }
        row.trim_end().to_owned()
    });
    rows.collect()
}

impl Player {
    pub fn new(launch: Option<Launch>, seed: u64, settings: Settings) -> Self {
        Self::under(Rules::built_in(), launch, seed, settings)
    }

    pub fn under(rules: Rules, launch: Option<Launch>, seed: u64, settings: Settings) -> Self {
        let profile = Profile::default();
        let opening = Opening { rules, profile, seed, launch, is_recorded: false, today: None };
        let (session, reply) = Session::open(opening).unwrap();
        let told = copies(&reply.events);
        let host = TestHost { session, answers: vec![], told, trouble: None, is_unsaved: false };
        let mut director = Director::default();
        let opening = director.perform(reply, &host.session);
        let words = words_of(&opening);
        Self { model: Model::new(settings, (80, 24), opening), host, director, words }
    }

    /// A game entered from the title screen.
    pub fn at(game: &str, seed: u64) -> Self {
        let mut player = Self::new(None, seed, STILL);
        player.answer(game);
        player
    }

    pub fn send(&mut self, message: Message) {
        let Some(request) = self.model.update(message) else { return };
        let next = match self.director.carry_out(request, &mut self.host) {
            Response::Performance(performance) => {
                self.words.extend(words_of(&performance));
                Message::Performed(performance)
            }
            Response::Question(question) => {
                let (number, advice) = question.think();
                Message::Advised(number, advice)
            }
            Response::Marking(marking) => Message::Marked(marking.think().map(Box::new)),
        };
        self.send(next);
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Message::Key(key));
        self
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| self.send(Message::Key(Key::Char(letter))));
        self
    }

    pub fn answer(&mut self, line: &str) -> &mut Self {
        self.write(line).press(Key::Enter)
    }

    pub fn prompt(&self) -> Prompt {
        self.host.session.bare_prompt()
    }

    pub fn screen(&self) -> String {
        rows(&self.model.draw()).join("\n")
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().contains(text)
    }

    /// The column and row at which some text is on show.
    pub fn find(&self, text: &str) -> (i32, i32) {
        let mut rows = (0..).zip(rows(&self.model.draw()));
        let found = rows.find_map(|(y, row)| Some((row[..row.find(text)?].cell_width().into(), y)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.screen()))
    }

    pub fn is_reading(&self) -> bool {
        self.shows(" Enter: go on ") || self.shows(" Enter: more ")
    }

    pub fn read_on(&mut self) -> &mut Self {
        while self.is_reading() {
            self.press(Key::Enter);
        }
        self
    }

    /// A random legal answer that does not leave the game.
    pub fn any_answer(&self, dice: &mut SeededDice) -> String {
        let prompt = self.prompt();
        match &prompt.input {
            Input::Menu { .. } if prompt.id == "again" => "yes".into(),
            Input::Menu { .. } => {
                let options: Vec<_> = prompt.options().collect();
                options[dice.below(options.len() as u32) as usize].1.id.clone()
            }
            Input::Number { min, max } => (min + dice.below((max - min + 1).min(4))).to_string(),
            Input::Name { .. } => "Wren".into(),
        }
    }

    /// Plays a new ranch as the lab's best bot would, until something holds.
    #[track_caller]
    pub fn follow_bot(
        &mut self,
        bot: &mut pace::Playthrough<'_>,
        mut is_there: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        for _ in 0..20_000 {
            if is_there(self) {
                return self;
            }
            let line = if self.is_reading() { String::new() } else { bot.answer().unwrap().0 };
            self.answer(&line);
        }
        panic!("never got there:\n{}", self.screen());
    }

    /// Plays at random, a page at a time, until something holds.
    #[track_caller]
    pub fn play_until(&mut self, is_there: impl Fn(&Self) -> bool) -> &mut Self {
        let mut dice = SeededDice::new(self.host.answers.len() as u64);
        for _ in 0..5000 {
            if is_there(self) {
                return self;
            }
            let line = if self.is_reading() { String::new() } else { self.any_answer(&mut dice) };
            self.answer(&line);
        }
        panic!("never got there:\n{}", self.screen());
    }

    #[track_caller]
    pub fn reach(&mut self, prompt: &str) -> &mut Self {
        self.play_until(|player| player.prompt().id == prompt).read_on()
    }
}
