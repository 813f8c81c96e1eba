//! The haunt's dialogue: the story from its introduction to the offer of another hunt.

use serde::{Deserialize, Serialize};

use super::HauntFact;
use super::book::{BOOK, Book};
use super::narration::{self, Narrator};
use super::prompts;
use super::rules::{Difficulty, HauntRules};
use super::saved::SavedHaunt;
use super::view::HauntView;
use crate::engine::dialogue::{Dialogue, Flow, RunLabel, Turn, ensure};
use crate::engine::holdings::Holdings;
use crate::engine::prompt::{Answer, Prompt};
use crate::engine::text::{check_name, is_name};

/// Answers given ahead.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HauntFlags {
    pub difficulty: Option<Difficulty>,
    pub name: Option<String>,
}

/// The open question is the first of these that is missing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub difficulty: Option<Difficulty>,
    pub(super) name: Option<String>,
    pub house: Option<SavedHaunt>,
    /// While it is open, which is only between hunts, it comes before those.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub book: Option<Book>,
}

impl Story {
    fn enter_house_when_ready(&mut self, turn: &mut Turn<'_, HauntRules, HauntFact>) {
        if let (Some(difficulty), Some(name), None) = (self.difficulty, &self.name, &self.house) {
            let house = self.house.insert(SavedHaunt::new(difficulty, turn));
            Narrator { hunter: name, house, turn }.introduce_house();
        }
    }

    fn play(&mut self, line: usize, turn: &mut Turn<'_, HauntRules, HauntFact>) {
        let (Some(house), Some(hunter)) = (&mut self.house, &self.name) else { return };
        let was_bolted = house.is_bolted(turn.rules);
        let events = house.choose(line, turn.rules, turn.dice);
        let mut narrator = Narrator { hunter, house, turn };
        events.into_iter().for_each(|event| narrator.tell(event));
        if let Some(is_won) = narrator.house.is_won() {
            narrator.conclude(is_won);
            let won = format!("{}_houses_cleared", house.difficulty.id());
            turn.records.count(if is_won { &won } else { "hunts_lost" });
        } else if !was_bolted && narrator.house.is_bolted(narrator.turn.rules) {
            narrator.bolt_doors();
        }
    }

    fn turn_to_page(&mut self, line: usize, turn: &mut Turn<'_, HauntRules, HauntFact>) {
        match self.view(turn.rules).book.as_ref().and_then(|book| book.page_at(line)) {
            Some(page) => turn.tell(page.read()),
            None => self.book = None,
        }
    }
}

impl Dialogue for Story {
    type Rules = HauntRules;
    type Flags = HauntFlags;
    type View = HauntView;
    type Fact = HauntFact;

    const LEGEND: &[&str] = &["In the house, status lists all the numbers."];

    fn check_flags(flags: &HauntFlags, _: &HauntRules) -> Result<(), String> {
        check_name(flags.name.as_deref().unwrap_or_default())
            .map(drop)
            .map_err(|fault| fault.to_string())
    }

    fn start(flags: &HauntFlags, turn: &mut Turn<'_, HauntRules, HauntFact>) -> Self {
        let name = flags.name.as_deref().map(|name| {
            check_name(name).ok().flatten().unwrap_or(&turn.rules.default_name).to_owned()
        });
        let mut story = Self { difficulty: flags.difficulty, name, house: None, book: None };
        narration::introduce_game(turn);
        story.enter_house_when_ready(turn);
        story
    }

    fn prompt(&self, rules: &HauntRules) -> Prompt {
        prompts::open(self, rules)
    }

    fn answer(&mut self, answer: &Answer, turn: &mut Turn<'_, HauntRules, HauntFact>) {
        match (answer, self.house.as_ref().map(SavedHaunt::is_won)) {
            (Answer::Name(name), _) => self.name = Some(name.clone()),
            (Answer::Choice(line, _), _) if self.book.is_some() => self.turn_to_page(*line, turn),
            (Answer::Choice(_, id), None | Some(Some(_))) if id == BOOK => {
                self.book = Some(Book::open(turn));
            }
            (Answer::Choice(line, _), None) => self.difficulty = Some(Difficulty::ALL[*line]),
            (Answer::Choice(line, _), Some(None)) => self.play(*line, turn),
            (Answer::Choice(_, id), Some(Some(_))) => {
                (self.difficulty, self.house) = (None, None);
                turn.flow = if id == "yes" { Flow::Stay } else { Flow::Finish };
            }
            (Answer::Number(_), _) => {}
        }
        self.enter_house_when_ready(turn);
    }

    fn view(&self, rules: &HauntRules) -> HauntView {
        HauntView::new(self, rules)
    }

    fn help(rules: &HauntRules) -> String {
        narration::help(rules)
    }

    fn return_to(&mut self, turn: u32, rules: &HauntRules) -> Option<()> {
        self.book = None;
        let house = self.house.as_mut()?;
        (turn..=house.turns).try_for_each(|_| house.undo(rules))
    }

    fn label(&self) -> Option<RunLabel> {
        self.house.as_ref()?.is_won()?;
        Some(RunLabel { name: "a finished hunt".into(), day: None, is_over: true })
    }

    fn summary(&self, rules: &HauntRules) -> String {
        let Some(house) = &self.house else { return "at the garden gate".into() };
        let progress = match (house.is_won(), &house.boss) {
            (Some(true), _) => "the house is clear".into(),
            (Some(false), _) => "the hunt was lost".into(),
            (None, Some(_)) => format!("facing the boss with {} health", house.health),
            (None, None) => {
                format!("{} of {} ghosts caught", house.caught(), rules.ghosts_to_catch)
            }
        };
        format!("{}, {progress}", house.difficulty.id())
    }

    fn check(&self, rules: &HauntRules) -> Result<(), String> {
        ensure(self.name.as_deref().is_none_or(is_name), "the hunter's name is not a name")?;
        let ready = self.difficulty.filter(|_| self.name.is_some());
        ensure(
            ready == self.house.as_ref().map(|house| house.difficulty),
            "the house does not fit the story",
        )?;
        let is_between = self.house.as_ref().is_none_or(|house| house.is_won().is_some());
        ensure(self.book.is_none() || is_between, "the book is open in the middle of a hunt")?;
        self.house.as_ref().map_or(Ok(()), |house| house.check(rules))
    }

    fn list_holdings(&self, held: &mut Holdings) {
        let Some(house) = &self.house else { return };
        held.amount("health", house.health);
        held.amount("rooms cleared", house.caught().into());
        held.each("rooms", house.rooms.iter().map(|room| &room.id));
        held.each("the boss", house.boss.iter().map(|boss| &boss.id));
        held.thing("the review of the choices so far", !house.choices.is_empty());
    }

    fn refit(&mut self, rules: &HauntRules) {
        if let Some(house) = &mut self.house {
            house.refit(rules);
        }
    }
}
