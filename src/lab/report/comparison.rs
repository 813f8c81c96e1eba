//! What a mod did to one game, beside the built-in figures. `None` is a game that it leaves alone.

use maud::{Markup, html};

use super::{Compared, no_figures, pace};
use crate::engine::sorting::Sorting;
use crate::engine::text::{count, percent_to};
use crate::lab::LabError;
use crate::lab::estimate::Estimate;
use crate::lab::ranch::pace::Pace;

/// A case in words, and the exact chance of winning it.
pub type Chance = (String, f64);

/// Any more are folded away.
const SHOWN: usize = 6;
/// A solver's rounding is less than this.
const LEAST_CHANGE: f64 = 1e-9;

pub fn exact<T>(
    game: &Compared<Result<T, LabError>>,
    chances: fn(&T) -> Vec<Chance>,
) -> Option<Markup> {
    let (before, after) = match (game.built_in.as_ref()?, &game.in_force) {
        (Ok(before), Ok(after)) => (chances(before), chances(after)),
        (Err(error), _) | (_, Err(error)) => return Some(no_figures(error)),
    };
    let pairs = before.iter().filter_map(|(case, old)| {
        after.iter().find(|(other, _)| other == case).map(|(_, new)| (case.as_str(), *old, *new))
    });
    let mut moved: Vec<(&str, f64, f64)> = pairs.collect();
    let compared = moved.len();
    moved.retain(|(_, old, new)| (new - old).abs() > LEAST_CHANGE);
    moved.order_with(|a, b| (b.2 - b.1).abs().total_cmp(&(a.2 - a.1).abs()));
    let (shown, folded) = moved.split_at(moved.len().min(SHOWN));
    let rose = moved.iter().filter(|(_, old, new)| new > old).count();
    Some(html! {
        @if moved.is_empty() {
            p { "None of the " (compared) " exact chances of winning changes." }
        } @else {
            p { "Of " (compared) " exact chances of winning, " (rose) " rose and " (moved.len() - rose) " fell. The greatest change comes first." }
            (exact_table(shown))
            @if !folded.is_empty() { details { summary { (folded.len()) " more" } (exact_table(folded)) } }
        }
    })
}

fn exact_table(rows: &[(&str, f64, f64)]) -> Markup {
    html! {
        div.wide { table {
            tr { th { "Case" } th { "Built in" } th { "With the mod" } th { "Change, in points" } }
            @for &(case, old, new) in rows {
                tr { td { (case) } td { (percent_to(old, 2)) } td { (percent_to(new, 2)) } td { (format!("{:+.2}", (new - old) * 100.0)) } }
            }
        } }
    }
}

pub fn simulated(game: &Compared<Pace>) -> Option<Markup> {
    let (before, after) = (game.built_in.as_ref()?, &game.in_force);
    let measures = |pace: &Pace| {
        let samples = &pace.samples;
        [
            ("campaigns finished", samples.finished.share()),
            ("mean fights to finish", samples.fights_to_finish.mean()),
            ("mean turns of an ordinary fight", samples.ordinary_fight_turns.mean()),
            ("mean turns of a warden fight", samples.warden_fight_turns.mean()),
            ("ordinary fights won", samples.ordinary_fights_won.share()),
            ("warden fights won", samples.warden_fights_won.share()),
        ]
    };
    Some(html! {
        p {
            (count(after.games, "campaign")) " each way, by the planning bot and from the same seeds, with 95% intervals. "
            @if before.samples == after.samples {
                "Every figure came out the same: the bot may never have met what changed."
            } @else {
                "About one row in 20 stands out by chance alone; " code { "--games" } " plays more."
            }
        }
        div.wide { table.compared {
            tr { th { "Measure" } th { "Built in" } th { "With the mod" } th { "Change" } th {} }
            @for ((measure, old), (_, new)) in measures(before).into_iter().zip(measures(after)) {
                (row(measure, old, new))
            }
            @for (region, name) in after.regions.iter().zip(&after.warden_names) {
                (row(&format!("fights lost to {name}"), pace::losses(before, region), pace::losses(after, region)))
            }
        } }
    })
}

fn row(measure: &str, old: Option<Estimate>, new: Option<Estimate>) -> Markup {
    let cell = |figure: Option<Estimate>| {
        html! {
            @if let Some(figure) = figure {
                td { (figure.written(figure.value)) " " span.faint { (figure.range()) } }
            } @else { td.faint { "none" } }
        }
    };
    html! {
        tr { td { (measure) } (cell(old)) (cell(new)) (old.zip(new).map_or(html! { td {} td {} }, change)) }
    }
}

fn change((old, new): (Estimate, Estimate)) -> Markup {
    let (scale, unit) = if new.is_share { (100.0, " points") } else { (1.0, "") };
    html! {
        td { span { (format!("{:+.1}{unit}", (new.value - old.value) * scale)) } }
        @match new.change_since(&old) {
            Some([low, _]) if low > 0.0 => td { strong { "higher" } },
            Some([_, high]) if high < 0.0 => td { strong { "lower" } },
            _ => td.faint { span { "within noise" } },
        }
    }
}
