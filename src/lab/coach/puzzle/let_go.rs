//! Finds where a finished fight let a certain win go.

use super::line;
use crate::engine::rolls::Rolls;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, Battle, History, Silent};
use crate::games::ranch::puzzle::LetGo;
use crate::lab::ranch::search::{Budget, Search};

/// Each is a search of its own, and the player is waiting.
const LAST_CHOICES: usize = 24;
const BUDGET: Budget = Budget::of(Budget::USUAL / 4).brisk();
/// A longer win is no puzzle, and has too many lines for its moves to be ruled on.
const MOST_TURNS: u16 = 12;

fn rolls_no_dice(battle: &Battle<'_>, action: Action) -> bool {
    let mut rolls = Rolls::default();
    rolls.advance();
    battle.round(&mut { battle.start }, action, &mut rolls, &mut Silent);
    !rolls.advance()
}

/// A fight that was not won is itself the proof that its last certain win was let go.
pub fn last_in(history: &History, rules: &RanchRules) -> Option<LetGo> {
    let replayed = history.replay(rules)?;
    let is_won = replayed.ending?.is_won();
    let mut led_to_a_certain_win = is_won;
    for (position, chosen) in replayed.choices.into_iter().rev().take(LAST_CHOICES) {
        let battle = position.battle(rules);
        if led_to_a_certain_win && rolls_no_dice(&battle, chosen) {
            continue;
        }
        let win = Search::new(&battle, battle.start, BUDGET.for_wins_only()).best().win;
        led_to_a_certain_win = win.is_some();
        let Some(win) = win else { continue };
        let turns = line::quickest(&battle).map_or(win.turns, |(_, turns)| turns);
        // A throw is a gamble that is taken on purpose.
        let was_a_gamble = || {
            !matches!(chosen, Action::Throw(_))
                && Search::new(&battle, battle.start, BUDGET).settle(chosen).high < 1.0
        };
        if !is_won || turns <= MOST_TURNS && was_a_gamble() {
            return (turns <= MOST_TURNS).then_some(LetGo { position, turns, chosen });
        }
    }
    None
}
