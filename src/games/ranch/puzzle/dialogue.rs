//! The puzzles as a dialogue.

use serde::{Deserialize, Serialize};

use super::{
    Prover, PuzzleCommand, PuzzleFact, PuzzleFlags, PuzzlePhase, PuzzleTurn, PuzzleView, Sitting,
    Wanted, tries,
};
use crate::engine::dialogue::{Dialogue, Flow, ToPaste};
use crate::engine::event::{Event, Tone};
use crate::engine::ledger::{Context, Ledger};
use crate::engine::prompt::{Answer, Prompt};
use crate::engine::records::Records;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::briefing;

const HELP: &str = "Each puzzle is a fight with a certain win: one that no roll of the dice can \
stop. Find it. Any move that keeps the win certain is right, even a slower one; a move that does not \
is a slip, which you can look into and take back. A win by luck is no solve.\n\
Nothing is hidden: you can look up every move's damage against every monster, all abilities and \
conditions, and how the foe chooses.\n\
A puzzle is solved cleanly if it took no slip, nudge, hint or review. The daily puzzle is the same for \
everyone, and solving it on its day, without its answer, keeps up your streak.";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent, bound(serialize = "", deserialize = "P: Default"))]
pub struct Puzzles<P> {
    pub sitting: Sitting,
    #[serde(skip)]
    prover: P,
}

impl Sitting {
    fn obey(&mut self, command: PuzzleCommand, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        match command {
            PuzzleCommand::Battle(command) => self.command_battle(command, prover, turn),
            PuzzleCommand::TakeBack => self.take_back(turn),
            PuzzleCommand::ShowPunishment => self.show_punishment(prover, turn),
            PuzzleCommand::Nudge => self.nudge(prover, turn),
            PuzzleCommand::ShowAnswer => self.show_answer(prover, turn),
            PuzzleCommand::Go(PuzzlePhase::Mistakes) => {
                self.update_mistakes(prover, turn);
                self.phase = PuzzlePhase::Mistakes;
            }
            PuzzleCommand::Go(phase) => self.phase = phase,
            PuzzleCommand::Open(wanted) => {
                self.choose(wanted, prover, turn);
                self.warn_of_a_false_puzzle(prover, turn);
            }
            PuzzleCommand::Leave => turn.flow = Flow::Leave,
        }
    }

    /// The pack is proved by its tests, but a file may have been made under other rules.
    fn warn_of_a_false_puzzle(&self, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        if let Some(attempt) =
            self.in_hand().filter(|it| self.file.is_some() && it.now == it.posed.code())
            && prover.winning_move(&attempt.position(turn.rules), turn.rules).is_none()
        {
            let text =
                "The coach finds no certain win here. Are these the rules that it was made for?";
            turn.tell(Event::of(PuzzleFact::Note, Tone::Bad, text));
        }
    }
}

impl<P: Prover + Clone + Default + 'static> Dialogue for Puzzles<P> {
    type Rules = RanchRules;
    type Flags = PuzzleFlags;
    type View = PuzzleView;
    type Fact = PuzzleFact;

    const PICKS_UP_UNASKED: bool = true;

    const LEGEND: &[&str] =
        &[briefing::LEGEND, "Type status, or press / on the full screen, for every fact."];

    fn check_flags(flags: &PuzzleFlags, rules: &RanchRules) -> Result<(), String> {
        flags.check(rules)
    }

    fn wants_built_in_rules(flags: &PuzzleFlags) -> bool {
        flags.file.is_none()
    }

    fn keeps_its_rules(&self) -> bool {
        true
    }

    fn records(ledger: &Ledger) -> Option<Records> {
        Some(tries::records(ledger))
    }

    fn refresh(&mut self, context: &Context) {
        self.sitting.refresh(context);
    }

    fn start(flags: &PuzzleFlags, turn: &mut PuzzleTurn<'_>) -> Self {
        let ((mut sitting, opening), prover) = (flags.sitting(), P::default());
        sitting.refresh(&turn.context);
        if flags.mistakes {
            sitting.obey(PuzzleCommand::Go(PuzzlePhase::Mistakes), &prover, turn);
        } else if !(flags.as_left && sitting.shown().is_some_and(|it| it.is_solved())) {
            sitting.open(opening, &prover, turn);
            sitting.warn_of_a_false_puzzle(&prover, turn);
        }
        Self { sitting, prover }
    }

    fn prompt(&self, rules: &RanchRules) -> Prompt {
        self.sitting.menu(rules).prompt
    }

    fn answer(&mut self, answer: &Answer, turn: &mut PuzzleTurn<'_>) {
        let command = match answer {
            Answer::Choice(place, _) => self.sitting.menu(turn.rules).commands.swap_remove(*place),
            Answer::Number(0) => PuzzleCommand::Go(PuzzlePhase::Next),
            Answer::Number(number) => PuzzleCommand::Open(Wanted::Number(*number as usize)),
            Answer::Name(_) => return,
        };
        self.sitting.obey(command, &self.prover, turn);
    }

    fn coaching_marks(&self) -> Option<&'static str> {
        let attempt = self.sitting.in_hand().filter(|_| !self.sitting.standing.is_coached)?;
        Some(match attempt.posed.day {
            Some(_) => "With help this daily puzzle is no clean solve, and its result will say so.",
            None => "With help this puzzle is no clean solve.",
        })
    }

    fn note_coaching(&mut self, context: &mut Context) {
        if let Some(attempt) = self.sitting.in_hand() {
            attempt.posed.effort_mut(context).coached = true;
        }
    }

    fn view(&self, rules: &RanchRules) -> PuzzleView {
        PuzzleView::new(&self.sitting, rules)
    }

    fn help(rules: &RanchRules) -> String {
        format!("{HELP}\n{}", briefing::help(rules))
    }

    fn share(&self, _: &RanchRules) -> Option<String> {
        let attempt = self.sitting.shown()?;
        Some(if attempt.is_solved() { attempt.posed.code().into() } else { attempt.now.clone() })
    }

    fn to_paste(&self, _: &RanchRules) -> Option<ToPaste> {
        self.sitting.to_paste()
    }

    fn change_luck(&mut self, _: u64) {
        let attempts = self.sitting.attempt.iter_mut().chain(&mut self.sitting.waiting);
        attempts.for_each(|attempt| attempt.history = None);
    }

    fn summary(&self, _: &RanchRules) -> String {
        let sitting = &self.sitting;
        let [solved, _] = tries::count_solved(sitting.pack(), &sitting.standing.progress);
        format!("{solved} of {} solved", sitting.pack().len())
    }

    fn check(&self, rules: &RanchRules) -> Result<(), String> {
        self.sitting.check(rules)
    }

    fn refit(&mut self, rules: &RanchRules) {
        self.sitting.refit(rules);
    }
}
