//! The climb as a dialogue.

use super::{Climb, ClimbFact, ClimbFlags, ClimbPhase, ClimbTurn, ClimbView, wording};
use crate::engine::dialogue::{Dialogue, RunLabel, ToPaste};
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::holdings::Holdings;
use crate::engine::ledger::{Context, Ledger};
use crate::engine::prompt::{Answer, Prompt};
use crate::engine::records::Records;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;

impl Dialogue for Climb {
    type Rules = RanchRules;
    type Flags = ClimbFlags;
    type View = ClimbView;
    type Fact = ClimbFact;

    const LEGEND: &[&str] = &[
        "On the map:",
        crate::games::ranch::battle::briefing::LEGEND,
        "For today's mountain, run grimling climb --daily.",
    ];

    fn check_flags(flags: &ClimbFlags, rules: &RanchRules) -> Result<(), String> {
        flags.check(rules)
    }

    fn wants_built_in_rules(flags: &ClimbFlags) -> bool {
        flags.day.is_some()
    }

    fn keeps_its_rules(&self) -> bool {
        self.day.is_some()
    }

    fn keeps_its_release(&self) -> bool {
        self.phase != ClimbPhase::Tier
    }

    fn asked_for(flags: &ClimbFlags) -> Option<RunLabel> {
        flags.label()
    }

    fn label(&self) -> Option<RunLabel> {
        let is_over = self.outcome().is_some();
        Some(RunLabel { name: wording::title(self), day: self.day, is_over })
    }

    fn records(ledger: &Ledger) -> Option<Records> {
        Some(ledger.climbs.totals().figures)
    }

    fn refresh(&mut self, context: &Context) {
        self.look_up(context);
    }

    fn start(flags: &ClimbFlags, turn: &mut ClimbTurn<'_>) -> Self {
        Self::new(flags.clone(), turn.dice.clone(), turn)
    }

    fn prompt(&self, rules: &RanchRules) -> Prompt {
        self.menu(rules).prompt
    }

    fn answer(&mut self, answer: &Answer, turn: &mut ClimbTurn<'_>) {
        let Answer::Choice(place, _) = answer else { return };
        let was_under_way = self.is_under_way();
        if was_under_way {
            self.note_step(*place);
        }
        self.take_step(self.bare_menu(turn.rules).commands.swap_remove(*place), turn);
        if was_under_way && self.is_under_way() {
            self.note_progress(&mut turn.context);
        } else if was_under_way && !self.is_practice {
            self.offer_lines(turn);
        }
    }

    fn coaching_marks(&self) -> Option<&'static str> {
        (self.is_under_way() && !self.marks.coached).then_some(match self.day {
            Some(_) => "Help marks this daily climb as coached, in the result that you share.",
            None => {
                "Help marks this run as coached, in your records and the result that you share."
            }
        })
    }

    fn note_coaching(&mut self, context: &mut Context) {
        context.coach(self.venue(), &mut self.try_number);
    }

    fn view(&self, rules: &RanchRules) -> ClimbView {
        ClimbView::new(self, rules)
    }

    fn help(rules: &RanchRules) -> String {
        wording::help(rules)
    }

    fn share(&self, rules: &RanchRules) -> Option<String> {
        Some(Position::of(self.battle.as_ref()?, self, rules).to_code(rules))
    }

    fn to_paste(&self, rules: &RanchRules) -> Option<ToPaste> {
        Some(match (&self.phase, &self.first_result) {
            _ if self.is_practice => return None,
            (ClimbPhase::End { .. }, _) => {
                ToPaste::result(self.lines_to_share(rules), self.lines_in_emoji(rules))
            }
            (ClimbPhase::Founder, Some(first)) => ToPaste::result(
                first.clone(),
                self.first_in_emoji.as_ref().unwrap_or(first).clone(),
            ),
            _ => ToPaste::invitation(&wording::title(self), &self.command_to_share()),
        })
    }

    fn return_to_step(&mut self, step: usize, rules: &RanchRules) -> Option<()> {
        self.go_back(step, rules)
    }

    fn change_luck(&mut self, seed: u64) {
        (self.fresh_luck, self.route) = (Some(SeededDice::new(seed).below(u32::MAX)), None);
        self.battle.iter_mut().for_each(|battle| battle.history = None);
    }

    fn summary(&self, rules: &RanchRules) -> String {
        let which = self.day.map_or(format!("tier {}", self.tier), |day| format!("daily {day}"));
        match (self.outcome(), self.leg().steps.len()) {
            (Some(_), _) => format!("{which}, over with {} points", self.score(rules)),
            (None, 0) => format!("{which}, at the foot of stretch {}", self.legs.len()),
            (None, floor) => format!("{which}, floor {floor} of stretch {}", self.legs.len()),
        }
    }

    fn check(&self, rules: &RanchRules) -> Result<(), String> {
        self.check_holdings(rules)?;
        self.check_scene(rules)
    }

    fn list_holdings(&self, held: &mut Holdings) {
        held.amount("tier", self.tier as u32);
        held.amount("floors climbed", self.floors_reached());
        self.herd.list_holdings(held);
        held.each("relics", &self.relics);
        self.bag.iter().for_each(|(id, &count)| held.amount(format!("bag: {id}"), count));
        held.amount("things on offer", self.wares.len() as u32);
        held.thing("the fight under way", self.battle.is_some());
        held.thing("the review of the fights so far", !self.costly_fights.is_empty());
    }

    fn refit(&mut self, rules: &RanchRules) {
        self.carry_over(rules);
    }
}
