//! A game under way: its dialogue, its rules and its dice.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Map, Value};

use super::Event;
use super::Fact;
use super::catalogue::View;
use super::consultation::Consultation;
use super::profile::{SavedGame, Seed};
use crate::engine::dialogue::{Flow, Luck, ToPaste, Turn};
use crate::engine::event::{Event as Told, to_json};
use crate::engine::findings::Findings;
use crate::engine::prompt::{Answer, Prompt};
use crate::engine::records::Records;
use crate::games::ranch::battle::History;
use crate::games::ranch::puzzle::Mode;
use crate::lab::coach::{CoachFact, Coached, Openings};
use crate::rulebook::{AnyRuleset, Ruleset};

/// A [`Running`] game without its types.
pub trait Run {
    fn answer(&mut self, answer: &Answer, records: &mut Records) -> (Vec<Event>, Flow);
    /// Those of the latest answer, or of the start.
    fn findings(&self) -> &[Value];
    /// Has the next answer go by these.
    fn replay_findings(&mut self, recorded: &[Value]);
    fn prompt(&self) -> Prompt;
    /// The same, with the odds that it shows. It is slower, the first time.
    fn appraised_prompt(&self) -> Prompt;
    fn view(&self) -> View;
    fn help(&self) -> String;
    fn share(&self) -> Option<String>;
    fn to_paste(&self) -> Option<ToPaste>;
    fn summary(&self) -> String;
    fn note_coaching(&mut self) -> bool;
    /// What the coach says unasked at the end of a run.
    fn debrief(&self) -> Option<Event>;
    /// None under a mod, since puzzles go by the built-in rules.
    fn last_fight(&self) -> Option<(Mode, &History)>;
    fn hint(&self) -> Consultation;
    fn review(&self) -> Consultation;
    fn seed(&self) -> u64;
    fn luck(&self) -> &Luck;
    fn whole_rules(&self) -> Map<String, Value>;
    fn left_out(&self) -> &[String];
    fn save(&self) -> SavedGame;
}

/// A game that has begun, and its opening events.
pub type Begun = (Box<dyn Run>, Vec<Event>);

fn widened<F>(events: Vec<Told<F>>) -> Vec<Event>
where
    Fact: From<F>,
{
    events.into_iter().map(Told::widen).collect()
}

pub struct Running<D: Coached> {
    dialogue: D,
    ruleset: Ruleset<D::Rules>,
    seed: u64,
    luck: Luck,
    findings: Findings,
    coach: Arc<Mutex<D::Memory>>,
    /// Apart from the coach, so that a menu never waits for a hint.
    openings: RefCell<Openings>,
    wrap: fn(Box<D::View>) -> View,
}

impl<D: Coached> Running<D>
where
    Fact: From<D::Fact>,
{
    pub fn start(
        flags: &D::Flags,
        seed: u64,
        ruleset: Ruleset<D::Rules>,
        records: &mut Records,
        findings: Findings,
        wrap: fn(Box<D::View>) -> View,
    ) -> Begun {
        let mut luck = Luck::new(seed);
        let mut turn = Turn { findings, ..Turn::new(ruleset.get(), &mut luck, records) };
        let dialogue = D::start(flags, &mut turn);
        let (Turn { events, findings, .. }, coach, openings) =
            (turn, Arc::default(), RefCell::default());
        (
            Box::new(Self { dialogue, ruleset, seed, luck, findings, coach, openings, wrap }),
            widened(events),
        )
    }

    /// Fails, with the cause, unless the state is one that the game could be in.
    pub fn restore(
        seed: u64,
        luck: &Luck,
        state: &Value,
        ruleset: Ruleset<D::Rules>,
        is_retuned: bool,
        wrap: fn(Box<D::View>) -> View,
    ) -> Result<Box<dyn Run>, String> {
        let mut dialogue = D::deserialize(state).map_err(|error| error.to_string())?;
        if is_retuned {
            dialogue.refit(ruleset.get());
        }
        dialogue.check(ruleset.get())?;
        let (luck, (findings, coach, openings)) = (luck.clone(), Default::default());
        Ok(Box::new(Self { dialogue, ruleset, seed, luck, findings, coach, openings, wrap }))
    }

    fn consult(&self, ask: fn(&D, &D::Rules, &mut D::Memory) -> Told<CoachFact>) -> Consultation {
        let (dialogue, ruleset) = (self.dialogue.clone(), self.ruleset.clone());
        let coach = Arc::clone(&self.coach);
        Consultation::new(move || {
            ask(&dialogue, ruleset.get(), &mut coach.lock().unwrap_or_else(PoisonError::into_inner))
        })
    }
}

impl<D: Coached> Run for Running<D>
where
    Fact: From<D::Fact>,
{
    fn answer(&mut self, answer: &Answer, records: &mut Records) -> (Vec<Event>, Flow) {
        let mut turn = Turn::new(self.ruleset.get(), &mut self.luck, records);
        turn.findings = std::mem::take(&mut self.findings);
        turn.findings.made.clear();
        self.dialogue.answer(answer, &mut turn);
        self.findings = turn.findings;
        (widened(turn.events), turn.flow)
    }

    fn findings(&self) -> &[Value] {
        &self.findings.made
    }

    fn replay_findings(&mut self, recorded: &[Value]) {
        self.findings = Findings::replaying(recorded);
    }

    fn prompt(&self) -> Prompt {
        self.dialogue.prompt(self.ruleset.get())
    }

    fn appraised_prompt(&self) -> Prompt {
        let mut prompt = self.prompt();
        self.dialogue.appraise(&mut prompt, self.ruleset.get(), &mut self.openings.borrow_mut());
        prompt
    }

    fn view(&self) -> View {
        (self.wrap)(Box::new(self.dialogue.view(self.ruleset.get())))
    }

    fn help(&self) -> String {
        D::help(self.ruleset.get())
    }

    fn share(&self) -> Option<String> {
        self.dialogue.share(self.ruleset.get())
    }

    fn to_paste(&self) -> Option<ToPaste> {
        self.dialogue.to_paste(self.ruleset.get())
    }

    fn summary(&self) -> String {
        self.dialogue.summary(self.ruleset.get())
    }

    fn note_coaching(&mut self) -> bool {
        self.dialogue.note_coaching()
    }

    fn debrief(&self) -> Option<Event> {
        self.dialogue.debrief(self.ruleset.get()).map(Told::widen)
    }

    fn last_fight(&self) -> Option<(Mode, &History)> {
        self.dialogue.last_fight().filter(|_| self.ruleset.modded().is_none())
    }

    fn hint(&self) -> Consultation {
        self.consult(D::hint)
    }

    fn review(&self) -> Consultation {
        self.consult(D::review)
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn luck(&self) -> &Luck {
        &self.luck
    }

    fn whole_rules(&self) -> Map<String, Value> {
        self.ruleset.to_tree()
    }

    fn left_out(&self) -> &[String] {
        self.ruleset.left_out()
    }

    fn save(&self) -> SavedGame {
        SavedGame {
            seed: Seed(self.seed),
            luck: self.luck.clone(),
            edition: Ruleset::<D::Rules>::edition(),
            modded: self.ruleset.modded().cloned(),
            state: to_json(&self.dialogue),
            summary: self.summary(),
        }
    }
}
