//! Proved bounds and a battle's choices in words. Bounds are rounded outwards, so they stay true.

use crate::engine::text::{count, percent_to, whole_percent};
use crate::games::ranch::RanchRules;
pub use crate::games::ranch::battle::narration::action_names as action;
use crate::games::ranch::battle::{Action, Keeper};
use crate::lab::ranch::search::{Bounds, Win};

/// In whole percent, each end only if it says something.
fn ends(bounds: Bounds) -> [Option<f64>; 2] {
    let [low, high] = [
        (bounds.low * 100.0 + 1e-9).floor().min(99.0),
        (bounds.high * 100.0 - 1e-9).ceil().max(1.0),
    ];
    [(low > 0.0).then_some(low), (high < 100.0).then_some(high)]
}

/// "a certain win in 5 turns", "75%", "at least 60%".
pub fn chance(bounds: Bounds, win: Option<Win>) -> String {
    match (win, ends(bounds)) {
        (Some(win), _) => format!("a certain win in {}", count(win.turns, "turn")),
        _ if bounds.low == 1.0 => "a certain win".into(),
        _ if bounds.high == 0.0 => "no chance".into(),
        _ if bounds.is_exact() => whole_percent(bounds.low.max(f64::MIN_POSITIVE)),
        (_, [Some(low), Some(high)]) => format!("{low}% to {high}%"),
        (_, [Some(low), None]) => format!("at least {low}%"),
        (_, [None, Some(high)]) => format!("at most {high}%"),
        (_, [None, None]) => "not known".into(),
    }
}

/// "Brace, Strike x2".
pub fn line(actions: &[Action], keeper: &dyn Keeper, rules: &RanchRules) -> String {
    let names = Vec::from_iter(actions.iter().map(|&it| action(it, keeper, rules).1));
    let runs = names.chunk_by(|a, b| a == b).map(|run| match run.len() {
        1 => run[0].clone(),
        times => format!("{} x{times}", run[0]),
    });
    Vec::from_iter(runs).join(", ")
}

/// A chance in nine columns.
pub fn label(bounds: Bounds, win: Option<Win>) -> String {
    match (win, ends(bounds)) {
        (Some(win), _) if win.turns < 100 => format!("win in {}", win.turns),
        _ if bounds.low == 1.0 => "win".into(),
        _ if bounds.high == 0.0 => "0%".into(),
        _ if bounds.is_exact() => {
            percent_to(bounds.low.max(f64::MIN_POSITIVE), 1).replace(".0%", "%")
        }
        (_, [Some(low), Some(high)]) => format!("{low}-{high}%"),
        (_, [Some(low), None]) => format!("≥{low}%"),
        (_, [None, Some(high)]) => format!("≤{high}%"),
        (_, [None, None]) => "?".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_never_reads_as_a_figure_nor_claims_more_than_is_proved() {
        for ([low, high], words, short) in [
            ([0.75, 0.75], "75%", "75%"),
            ([0.609, 1.0], "at least 60%", "≥60%"),
            ([0.999_999, 1.0], "at least 99%", "≥99%"),
            ([0.0, 0.191], "at most 20%", "≤20%"),
            ([0.15, 0.85], "15% to 85%", "15-85%"),
            ([0.004, 0.996], "not known", "?"),
            ([0.0, 0.0], "no chance", "0%"),
            ([0.9999, 0.9999], "over 99.9%", ">99.9%"),
        ] {
            let bounds = Bounds { low, high };
            assert_eq!((chance(bounds, None), label(bounds, None)), (words.into(), short.into()));
        }
    }
}
