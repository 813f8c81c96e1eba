//! What the coach recommends in a battle. `hint`, `lab odds` and the solver bot all ask here.

use super::search::{Budget, Search, Win};
use crate::games::ranch::battle::{Action, Battle, BattleCommand, Ending, Fixed};

pub struct Advice<'b> {
    pub search: Search<'b>,
    pub command: BattleCommand,
    /// What finishing it with one key gives, if that is on offer and is certain.
    pub finish: Option<Win>,
    /// Whether it is on the way to a catch.
    pub is_for_catch: bool,
}

impl<'b> Advice<'b> {
    /// `catching` is the next step to a catch that is wanted. It is taken if it costs no chance.
    pub fn new(
        battle: &'b Battle<'b>,
        catching: Option<Action>,
        may_finish: bool,
        budget: Budget,
    ) -> Self {
        let mut search = Search::new(battle, battle.start, budget);
        let is_for_catch = catching.is_some_and(|action| search.prefer(action));
        let finish = may_finish.then(|| search.finish()).flatten();
        if search.bounds().high == 0.0 && !is_for_catch && ends_in_defeat(battle) {
            search.prefer(Action::Run);
        }
        let best = search.best();
        let is_no_worse =
            |(quick, win): (Win, Win)| quick.leaves >= win.leaves && quick.turns <= win.turns;
        let finishes = !is_for_catch && finish.zip(best.win).is_some_and(is_no_worse);
        let command =
            if finishes { BattleCommand::Finish } else { BattleCommand::Act(best.action) };
        Self { search, command, finish, is_for_catch }
    }
}

/// Whether standing and fighting loses the team, where the foe might have bolted instead.
fn ends_in_defeat(battle: &Battle<'_>) -> bool {
    let mut state = battle.start;
    let mut rounds = (0..100).map(|_| {
        let mut first: Option<Action> = None;
        battle.each_action(&state, |action| first = first.or(Some(action)));
        battle.round(&mut state, first?, &mut Fixed(true), &mut |_| {})
    });
    rounds.find_map(|ending| ending) != Some(Ending::Fled)
}
