//! What a player who is stuck can ask for: a nudge, the punishment of a slip, or the answer.

use super::attempt::Nudge;
use super::posed::Origin;
use super::prover::turns_to_win;
use super::retelling::retell;
use super::{Attempt, AttemptPhase, Prover, PuzzleFact, PuzzleTurn, Round, Sitting};
use crate::engine::event::{Event, Tone};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::narration::action_names;
use crate::games::ranch::battle::{Action, Attack, Ending, Position};

const NO_WIN: &str = "The coach finds no certain win here.";

fn kind_of(action: Action, rules: &RanchRules) -> &'static str {
    match action {
        Action::Attack(Attack::Basic(_)) => "Spend no MP on this turn, and stay in.",
        Action::Attack(attack) if attack.effects(rules).iter().any(|it| it.nature().is_blow) => {
            "This turn takes a move that costs MP, and deals damage."
        }
        Action::Attack(_) => "This turn takes a move that deals no damage.",
        Action::Switch(_) => "The monster in front should not stay there.",
        Action::Replace(_) => "Weigh what each of them deals to this foe, and takes from it.",
        Action::Give { .. } | Action::Throw(_) => "This turn takes something from the bag.",
        Action::Wait | Action::Run => "Do nothing on this turn.",
    }
}

impl Sitting {
    pub(super) fn take_back(&mut self, turn: &mut PuzzleTurn<'_>) {
        if self.attempt.as_mut().is_some_and(Attempt::take_back) {
            let text = "Taken back, to where the win was certain.";
            turn.tell(Event::of(PuzzleFact::TakenBack, Tone::Plain, text));
        }
    }

    pub(super) fn nudge(&mut self, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        self.take_back(turn);
        let (Some(attempt), rules) = (&mut self.attempt, turn.rules) else { return };
        let now = attempt.position(rules);
        let winning = || prover.winning_move(&now, rules);
        let text: Option<String> = match (attempt.next_nudge, &attempt.posed.origin) {
            (Nudge::Idea, Origin::Pack(puzzle)) => Some(puzzle.idea.nudge().into()),
            (Nudge::Idea, Origin::Own(it)) => {
                Some(format!("In the fight, you chose {}.", it.chosen))
            }
            (Nudge::Kind, _) => winning().map(|action| kind_of(action, rules).into()),
            (Nudge::Move, _) => winning().map(|action| {
                format!("{} keeps the win.", action_names(action, &now.party, rules).1)
            }),
        };
        turn.tell(Event::of(PuzzleFact::Nudge, Tone::Note, text.unwrap_or(NO_WIN.into())));
        attempt.next_nudge =
            if attempt.next_nudge == Nudge::Idea { Nudge::Kind } else { Nudge::Move };
        let effort = attempt.posed.effort_mut(&mut turn.context);
        effort.nudges = effort.nudges.saturating_add(1);
    }

    pub(super) fn show_punishment(&self, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        let Some(AttemptPhase::Slipped { from, chosen }) =
            self.attempt.as_ref().map(|it| &it.stage)
        else {
            return;
        };
        let rules = turn.rules;
        let from = Position::from_code(from, rules).expect("it was checked");
        let line = prover.play_out(&from, Some(*chosen), rules);
        let close = match line.last().and_then(|round| round.ending) {
            Some(Ending::Lost) => from.battle.goal.failure(),
            Some(Ending::Ran) => "To run is not to win.",
            Some(Ending::Fled) => "The foe bolts, and that is no win.",
            Some(Ending::Won | Ending::Caught) => {
                "That line wins, but some other roll of the dice beats it."
            }
            None => "It goes on from there, with no certain win.",
        };
        let rounds = retell(&line, &from, rules);
        let text = format!("Your best defence, with the dice against you:\n{rounds}\n{close}");
        turn.tell(Event::of(PuzzleFact::Punishment, Tone::Plain, text));
    }

    pub(super) fn show_answer(&mut self, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        self.take_back(turn);
        let (Some(attempt), rules) = (&self.attempt, turn.rules) else { return };
        let now = attempt.position(rules);
        let line = prover.play_out(&now, None, rules);
        let name = |round: &Round| action_names(round.action, &now.party, rules).1;
        let moves = Vec::from_iter(line.iter().map(name)).join(", ");
        let rounds = retell(&line, &now, rules);
        let text = match turns_to_win(&line).is_some() {
            true => format!("With the worst luck, it goes:\n{rounds}\nThe answer: {moves}."),
            false => NO_WIN.into(),
        };
        turn.tell(Event::of(PuzzleFact::Solution, Tone::Plain, text));
        attempt.posed.effort_mut(&mut turn.context).saw_answer = true;
    }
}
