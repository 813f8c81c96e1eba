//! What the coach recommends in a battle. `hint`, `lab odds` and the solver bot all ask here.

use super::search::{Budget, Line, Search};
use crate::games::ranch::battle::{Action, Battle, BattleCommand, Ending, Fixed, Silent};

/// The next step towards something that the keeper wants of a fight, besides a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Catch(Action),
    /// To bring on a monster that is behind.
    School(Action),
    /// A puzzle's quickest certain win, and its turns, which the caller has proved.
    Quickest(Action, u16),
}

pub struct Advice<'b> {
    pub search: Search<'b>,
    pub command: BattleCommand,
    /// What finishing it with one key gives, if that is on offer.
    pub finish: Option<Line>,
    /// The wish, if this is its step.
    pub granted: Option<Wish>,
}

impl<'b> Advice<'b> {
    /// The step towards a wish is taken if it costs no chance.
    pub fn new(
        battle: &'b Battle<'b>,
        wish: Option<Wish>,
        may_finish: bool,
        budget: Budget,
    ) -> Self {
        let mut search = Search::new(battle, battle.start, budget);
        let granted = wish.filter(|&wish| match wish {
            Wish::Catch(action) | Wish::School(action) => search.prefer(action),
            Wish::Quickest(action, turns) => search.adopt(action, turns),
        });
        let finish = may_finish.then(|| search.finish());
        if search.bounds().high == 0.0 && granted.is_none() && ends_in_defeat(battle) {
            search.prefer(Action::Run);
        }
        let best = search.best();
        let is_no_worse = |quick: Line| quick.is_certain && !best.line.beats(&quick);
        let finishes = granted.is_none() && finish.is_some_and(is_no_worse);
        let command =
            if finishes { BattleCommand::Finish } else { BattleCommand::Act(best.action) };
        Self { search, command, finish, granted }
    }
}

/// Whether standing and fighting loses the team, where the foe might have bolted instead.
fn ends_in_defeat(battle: &Battle<'_>) -> bool {
    let mut state = battle.start;
    let mut rounds = (0..100).map(|_| {
        let mut first: Option<Action> = None;
        battle.each_action(&state, |action| first = first.or(Some(action)));
        battle.round(&mut state, first?, &mut Fixed(true), &mut Silent)
    });
    rounds.find_map(|ending| ending) != Some(Ending::Fled)
}
