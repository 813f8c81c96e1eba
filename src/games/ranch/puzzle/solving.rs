//! A move in a puzzle, and what is said of it.

use super::attempt::Nudge;
use super::{AttemptPhase, Mark, Prover, PuzzleFact, PuzzlePhase, PuzzleTurn, Ruling, Sitting};
use crate::engine::event::{Event, Tone};
use crate::engine::ledger::puzzles::Effort;
use crate::engine::text::{capitalised, count, whole_percent};
use crate::games::ranch::battle::narration::Bookend;
use crate::games::ranch::battle::narration::action_names;
use crate::games::ranch::battle::{Action, BattleCommand, BattleMenu, Ending, Goal, SavedBattle};

fn is_sound(ruling: &Ruling) -> bool {
    let Ruling::LetsItGo([low, high]) = *ruling else { return true };
    0.0 <= low && low <= high && high < 1.0
}

/// What best play still makes of it. A limit is rounded up, so that it stays true.
fn what_is_left([low, high]: [f64; 2]) -> String {
    match high {
        0.0 => "the fight can no longer be won".into(),
        _ if high - low < 1e-9 => format!("even best play wins only {}", whole_percent(low)),
        ..=0.99 => format!("even best play wins at most {}%", (high * 100.0).ceil()),
        _ => "the dice can now beat you".into(),
    }
}

fn result(ending: Ending, battle: &SavedBattle, turns: u32) -> Event<PuzzleFact> {
    let (tone, text): (Tone, String) = match ending {
        Ending::Won if matches!(battle.goal, Goal::Survive(_)) => {
            (Tone::Good, "You have held out.".into())
        }
        Ending::Won | Ending::Caught => {
            (Tone::Good, format!("You win in {}.", count(turns, "turn")))
        }
        Ending::Lost => (Tone::Bad, battle.goal.failure().into()),
        Ending::Ran => (Tone::Plain, "You run.".into()),
        Ending::Fled => (Tone::Plain, "The foe bolts, and is gone.".into()),
    };
    Event::of(PuzzleFact::Bookend(Bookend::result(ending, battle.encounter, turns)), tone, text)
}

impl Sitting {
    pub(super) fn command_battle(
        &mut self,
        command: BattleCommand,
        prover: &dyn Prover,
        turn: &mut PuzzleTurn<'_>,
    ) {
        match command {
            BattleCommand::Open(menu) => {
                self.attempt
                    .iter_mut()
                    .for_each(|it| it.stage = AttemptPhase::Solving(menu.clone()));
            }
            BattleCommand::Act(action) => self.act(action, prover, turn),
            // A round at a time, since each has to be ruled on.
            BattleCommand::Finish => {
                for _ in 0..turn.rules.campaign.no_contest.turns {
                    let solving =
                        self.in_hand().filter(|it| matches!(it.stage, AttemptPhase::Solving(_)));
                    let battle = solving.map(|it| it.position(turn.rules).battle(turn.rules));
                    let Some(battle) = battle.filter(|it| it.start.is_joined()) else { break };
                    self.act(battle.steady_action(&battle.start), prover, turn);
                }
            }
        }
    }

    fn act(&mut self, action: Action, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        let (Some(attempt), rules) = (&mut self.attempt, turn.rules) else { return };
        let (from, position) = (attempt.now.clone(), attempt.position(rules));
        let ruling = turn.findings.find(is_sound, || prover.rule_on(&position, action, rules));
        let name = action_names(action, &position.party, rules).1;
        let ended = attempt.play(action, turn);
        let effort = attempt.posed.effort_mut(&mut turn.context);
        turn.events.extend(ended.map(|(ending, turns)| result(ending, &position.battle, turns)));
        let is_won = ended.map(|(ending, _)| ending.is_won());
        let odds = if let Ruling::LetsItGo(odds) = ruling { Some(odds) } else { None };
        if odds.is_some() || is_won == Some(false) {
            let what = match from == attempt.safe {
                true => format!("{name} lets the certain win go"),
                false => format!("The certain win is gone, with {name} or before it"),
            };
            let text = match odds {
                _ if is_won == Some(true) => format!("That was luck, and is no solve. {what}."),
                Some(odds) => format!("{what}: {}.", what_is_left(odds)),
                None => format!("{what}."),
            };
            effort.slips = effort.slips.saturating_add(1);
            turn.tell(Event::of(PuzzleFact::Mistake { odds }, Tone::Bad, text));
            attempt.stage = AttemptPhase::Slipped { from, chosen: action };
        } else if is_won == Some(true) {
            self.solve(turn);
        } else {
            let proved = ruling == Ruling::KeepsTheWin;
            let (tone, text) = match proved {
                true => (Tone::Triumph, "Right: the win is still certain."),
                false => (Tone::Note, "The coach cannot prove whether that keeps the win."),
            };
            turn.tell(Event::of(PuzzleFact::Kept { proved }, tone, text));
            attempt.stage = AttemptPhase::Solving(BattleMenu::Fight);
            if proved {
                attempt.safe = attempt.now.clone();
                attempt.next_nudge = attempt.next_nudge.min(Nudge::Kind);
            }
        }
    }

    fn solve(&mut self, turn: &mut PuzzleTurn<'_>) {
        let Some(attempt) = &mut self.attempt else { return };
        let (id, day) = (attempt.posed.id(), attempt.posed.day);
        let (tries, today) = (&mut turn.context.ledger.puzzles, turn.context.today);
        let mark = tries.progress().mark(&id);
        let helped_before =
            mark.is_some_and(|it| it != Mark::Clean) && !turn.findings.is_next_unrecorded();
        let effort = turn.findings.find(|_| true, || Effort { helped_before, ..tries.effort(&id) });
        tries.solve(&id, day, today, effort);
        attempt.stage =
            AttemptPhase::Solved { effort, is_repeat: mark.is_some() && !effort.saw_answer };
        let idea = attempt.posed.idea().map(|idea| format!(" The idea: {}.", idea.name()));
        let text = format!("{}.{}", capitalised(&effort.words()), idea.unwrap_or_default());
        turn.tell(Event::of(PuzzleFact::Solved { mark: effort.mark() }, Tone::Triumph, text));
        self.phase = PuzzlePhase::Next;
        self.refresh(&turn.context);
        if let Some((day, result)) = day.zip(self.to_paste()) {
            turn.context.ledger.puzzles.keep_lines(day, result.lines);
        }
    }
}
