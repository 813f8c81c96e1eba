//! A game under way: its dialogue, its rules and its dice.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

use super::MarkingJob;
use super::catalogue::View;
use super::listing::{Entry, Listing};
use super::profile::{SavedGame, Seed};
use super::{Event, Fact, shelf};
use crate::engine::day::Day;
use crate::engine::dialogue::{Flow, Luck, RunLabel, ToPaste, Turn};
use crate::engine::event::Tone;
use crate::engine::event::{Event as Told, to_json};
use crate::engine::findings::Findings;
use crate::engine::holdings::Holdings;
use crate::engine::ledger::{Context, Ledger};
use crate::engine::prompt::{Answer, Prompt};
use crate::engine::records::Records;
use crate::games::ranch::battle::History;
use crate::games::ranch::climb::MarkNote;
use crate::games::ranch::puzzle::Mode;
use crate::lab::coach::review::Again;
use crate::lab::coach::{CoachFact, Coached, Openings};
use crate::rulebook::{AnyRuleset, Ruleset};

/// A `hint` or a `review` of the position in which it was asked. It borrows nothing, so a front
/// end can run it on another thread.
pub struct Consultation(pub(super) Box<dyn FnOnce() -> Told<CoachFact> + Send>);

impl Consultation {
    /// May take seconds. Consultations in one game share the coach's memory, and so take turns.
    pub fn run(self) -> Told<CoachFact> {
        (self.0)()
    }
}

/// A [`Running`] game without its types.
pub trait Run {
    fn game(&self) -> &'static dyn Listing;
    fn rules(&self) -> &AnyRuleset;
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
    fn legend(&self) -> &'static [&'static str];
    fn share(&self) -> Option<String>;
    fn to_paste(&self) -> Option<ToPaste>;
    fn summary(&self) -> String;
    fn label(&self) -> Option<RunLabel>;
    fn holdings(&self) -> Holdings;
    /// The one that it was opened with, and all that it has entered there since.
    fn ledger(&self) -> &Ledger;
    fn set_ledger(&mut self, ledger: Ledger);
    fn set_today(&mut self, today: Option<Day>);
    fn coaching_marks(&self) -> Option<&'static str>;
    /// Says whether that has left a mark.
    fn note_coaching(&mut self) -> bool;
    /// What the coach says unasked at the end of a run.
    fn debrief(&self) -> Option<Event>;
    /// None under a mod, since puzzles go by the built-in rules.
    fn last_fight(&self) -> Option<(Mode, &History)>;
    fn return_to(&mut self, again: &Again, seed: u64) -> Option<()>;
    fn marking(&self) -> Option<MarkingJob>;
    fn keep_marks(&mut self, notes: &[MarkNote]);
    /// The next slice of a review's work, or else the review.
    fn review(&self) -> Consultation;
    fn hint(&self) -> Consultation;
    fn seed(&self) -> u64;
    fn luck(&self) -> &Luck;
    fn save(&self) -> SavedGame;
    /// The same game, dice and all, with a coach of its own.
    fn copy(&self) -> Box<dyn Run>;
    fn change_luck(&mut self, seed: u64);
}

impl Clone for Box<dyn Run> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl dyn Run + '_ {
    /// Where it is saved.
    pub fn slot(&self) -> &'static str {
        self.game().slot(self.label().as_ref())
    }

    pub fn is_over(&self) -> bool {
        self.label().is_some_and(|label| label.is_over)
    }
}

/// A game that has begun, and its opening events.
pub type Begun = (Box<dyn Run>, Vec<Event>);

struct Running<D: Coached> {
    game: &'static Entry<D>,
    dialogue: D,
    ruleset: Ruleset<D::Rules>,
    seed: u64,
    luck: Luck,
    /// How many this run has had.
    answers: u64,
    findings: Findings,
    context: Context,
    coach: Arc<Mutex<D::Memory>>,
    /// Apart from the coach, so that a menu never waits for a hint.
    openings: RefCell<Openings>,
}

impl<D: Coached> Entry<D>
where
    Fact: From<D::Fact>,
{
    pub(super) fn begin(
        &'static self,
        flags: &Value,
        seed: u64,
        ruleset: Ruleset<D::Rules>,
        records: &mut Records,
        findings: Findings,
        context: Context,
    ) -> Result<Begun, String> {
        let (flags, mut luck) = (Self::read_flags(flags, ruleset.get())?, Luck::new(seed));
        let mut turn = Turn { findings, context, ..Turn::new(ruleset.get(), &mut luck, records) };
        let dialogue = D::start(&flags, &mut turn);
        let Turn { events, findings, context, .. } = turn;
        let run = Running { findings, ..self.running(dialogue, ruleset, seed, luck, context) };
        Ok((Box::new(run), events.into_iter().map(Told::widen).collect()))
    }

    /// Fails, with the cause, unless the state is one that the game could be in.
    pub(super) fn restore(
        &'static self,
        saved: &SavedGame,
        ruleset: Ruleset<D::Rules>,
        is_retuned: bool,
        context: Context,
    ) -> Result<Box<dyn Run>, String> {
        let mut dialogue = D::deserialize(&saved.state).map_err(|error| error.to_string())?;
        if is_retuned {
            dialogue.refit(ruleset.get());
        }
        dialogue.check(ruleset.get())?;
        let run = self.running(dialogue, ruleset, saved.seed.0, saved.luck.clone(), context);
        Ok(Box::new(Running { answers: shelf::length(saved), ..run }))
    }

    fn running(
        &'static self,
        mut dialogue: D,
        ruleset: Ruleset<D::Rules>,
        seed: u64,
        luck: Luck,
        context: Context,
    ) -> Running<D> {
        dialogue.refresh(&context);
        let (game, (answers, findings, coach, openings)) = (self, Default::default());
        Running { game, dialogue, ruleset, seed, luck, answers, findings, context, coach, openings }
    }
}

impl<D: Coached> Running<D> {
    fn consult(&self, ask: fn(&D, &D::Rules, &mut D::Memory) -> Told<CoachFact>) -> Consultation {
        let (dialogue, ruleset) = (self.dialogue.clone(), self.ruleset.clone());
        let coach = Arc::clone(&self.coach);
        Consultation(Box::new(move || {
            ask(&dialogue, ruleset.get(), &mut coach.lock().unwrap_or_else(PoisonError::into_inner))
        }))
    }
}

impl<D: Coached> Run for Running<D>
where
    Fact: From<D::Fact>,
{
    fn game(&self) -> &'static dyn Listing {
        self.game
    }

    fn rules(&self) -> &AnyRuleset {
        &self.ruleset
    }

    fn answer(&mut self, answer: &Answer, records: &mut Records) -> (Vec<Event>, Flow) {
        let was_over = self.label().is_some_and(|run| run.is_over);
        self.answers = if was_over { 0 } else { self.answers.saturating_add(1) };
        let mut turn = Turn::new(self.ruleset.get(), &mut self.luck, records);
        turn.context = std::mem::take(&mut self.context);
        turn.findings = std::mem::take(&mut self.findings);
        turn.findings.made.clear();
        self.dialogue.answer(answer, &mut turn);
        (self.findings, self.context) = (turn.findings, turn.context);
        self.dialogue.refresh(&self.context);
        (turn.events.into_iter().map(Told::widen).collect(), turn.flow)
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
        (self.game.view)(Box::new(self.dialogue.view(self.ruleset.get())))
    }

    fn help(&self) -> String {
        D::help(self.ruleset.get())
    }

    fn legend(&self) -> &'static [&'static str] {
        D::LEGEND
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

    fn label(&self) -> Option<RunLabel> {
        self.dialogue.label()
    }

    fn holdings(&self) -> Holdings {
        let mut held = Holdings::default();
        self.dialogue.list_holdings(&mut held);
        held
    }

    fn ledger(&self) -> &Ledger {
        &self.context.ledger
    }

    fn set_ledger(&mut self, ledger: Ledger) {
        self.context.ledger = ledger;
        self.dialogue.refresh(&self.context);
    }

    fn set_today(&mut self, today: Option<Day>) {
        self.context.today = today;
        self.dialogue.refresh(&self.context);
    }

    fn coaching_marks(&self) -> Option<&'static str> {
        self.dialogue.coaching_marks()
    }

    fn note_coaching(&mut self) -> bool {
        let marks = self.coaching_marks().is_some();
        if marks {
            self.dialogue.note_coaching(&mut self.context);
            self.dialogue.refresh(&self.context);
        }
        marks
    }

    fn debrief(&self) -> Option<Event> {
        self.dialogue.debrief(self.ruleset.get()).map(Told::widen)
    }

    fn last_fight(&self) -> Option<(Mode, &History)> {
        self.dialogue.last_fight().filter(|_| self.ruleset.modded().is_none())
    }

    fn return_to(&mut self, again: &Again, seed: u64) -> Option<()> {
        self.luck = Luck::new(seed);
        match *again {
            Again::Turn { turn } => self.dialogue.return_to(turn, self.ruleset.get())?,
            Again::Step { step } => self.dialogue.return_to_step(step, self.ruleset.get())?,
            Again::Position { .. } => return None,
        }
        self.dialogue.refresh(&self.context);
        Some(())
    }

    fn marking(&self) -> Option<MarkingJob> {
        let dialogue = self.dialogue.has_fight_to_mark().then(|| self.dialogue.clone())?;
        let ruleset = self.ruleset.clone();
        Some(Box::new(move || dialogue.mark(ruleset.get())))
    }

    fn keep_marks(&mut self, notes: &[MarkNote]) {
        self.dialogue.keep_marks(notes, self.ruleset.get(), &mut self.context);
        self.dialogue.refresh(&self.context);
    }

    fn review(&self) -> Consultation {
        self.consult(|dialogue, rules, memory| match dialogue.study(rules, memory) {
            Some(done) => Told::of(CoachFact::Progress { done }, Tone::Note, ""),
            None => dialogue.review(rules, memory),
        })
    }

    fn hint(&self) -> Consultation {
        self.consult(D::hint)
    }

    fn copy(&self) -> Box<dyn Run> {
        let (dialogue, ruleset) = (self.dialogue.clone(), self.ruleset.clone());
        let copy = self.game.running(
            dialogue,
            ruleset,
            self.seed,
            self.luck.clone(),
            self.context.clone(),
        );
        Box::new(Self { answers: self.answers, ..copy })
    }

    fn change_luck(&mut self, seed: u64) {
        self.luck = Luck::new(seed);
        self.dialogue.change_luck(seed);
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn luck(&self) -> &Luck {
        &self.luck
    }

    fn save(&self) -> SavedGame {
        SavedGame {
            seed: Seed(self.seed),
            luck: self.luck.clone(),
            edition: Ruleset::<D::Rules>::edition(),
            release: self.ruleset.release(),
            modded: self.ruleset.modded().cloned(),
            state: to_json(&self.dialogue),
            answers: Some(self.answers),
            summary: self.summary(),
            label: self.label(),
        }
    }
}
