//! The climb as a dialogue.

use super::ClimbFact;
use super::{Climb, ClimbFlags, ClimbTurn, ClimbView, Scene, wording};
use crate::engine::dialogue::{Dialogue, ToPaste};
use crate::engine::prompt::{Answer, Prompt};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;

impl Dialogue for Climb {
    type Rules = RanchRules;
    type Flags = ClimbFlags;
    type View = ClimbView;
    type Fact = ClimbFact;

    fn check_flags(flags: &ClimbFlags, rules: &RanchRules) -> Result<(), String> {
        flags.check(rules)
    }

    fn wants_built_in_rules(flags: &ClimbFlags) -> bool {
        flags.day.is_some()
    }

    fn keeps_its_rules(&self) -> bool {
        self.day.is_some()
    }

    fn start(flags: &ClimbFlags, turn: &mut ClimbTurn<'_>) -> Self {
        Self::new(flags.clone(), turn.dice.clone(), false, turn)
    }

    fn prompt(&self, rules: &RanchRules) -> Prompt {
        self.menu(rules).prompt
    }

    fn answer(&mut self, answer: &Answer, turn: &mut ClimbTurn<'_>) {
        if let Answer::Choice(place, _) = answer {
            self.obey(self.menu(turn.rules).commands.swap_remove(*place), turn);
        }
    }

    fn note_coaching(&mut self) -> bool {
        let is_news = !self.is_coached && self.outcome().is_none() && self.scene != Scene::Tier;
        self.is_coached |= is_news;
        is_news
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
        Some(match self.outcome() {
            Some(_) => ToPaste::result(self.lines_to_share(rules)),
            None => ToPaste::invitation(&wording::title(self), &self.command_to_share()),
        })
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

    fn refit(&mut self, rules: &RanchRules) {
        self.carry_over(rules);
    }
}
