//! What a mod did to one game, beside the built-in figures. `None` is a game that it leaves alone.

use maud::{Markup, html};

use super::{Compared, no_figures, pace};
use crate::engine::sorting::Sorting;
use crate::engine::text::{count, percent_to};
use crate::lab::LabError;
use crate::lab::estimate::Estimate;
use crate::lab::evidence::{Change, Pairs, Wins};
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

/// One measure of simulated games, under the built-in rules and under the mod.
pub struct Row {
    measure: String,
    old: Option<Estimate>,
    new: Option<Estimate>,
    /// For wins, which are compared game by game.
    pairs: Option<Pairs>,
}

impl Row {
    pub fn new(measure: String, old: Option<Estimate>, new: Option<Estimate>) -> Self {
        Self { measure, old, new, pairs: None }
    }

    pub fn of_wins(measure: String, old: &Wins, new: &Wins) -> Self {
        Self { measure, old: old.share(), new: new.share(), pairs: Some(new.against(old)) }
    }

    /// The change in words, and what is known of it among so many rows.
    fn change(&self, among: usize) -> Option<(String, Change)> {
        if let Some(pairs) = &self.pairs {
            return Some((pairs.gain().describe(), pairs.change(among)));
        }
        let (old, new) = self.old.zip(self.new)?;
        let (scale, unit) = if new.is_share { (100.0, " points") } else { (1.0, "") };
        Some((
            format!("{:+.1}{unit}", (new.value - old.value) * scale),
            new.change_since(&old, among),
        ))
    }
}

pub fn campaigns(game: &Compared<Pace>) -> Option<Markup> {
    let (before, after) = (game.built_in.as_ref()?, &game.in_force);
    let measures = |pace: &Pace| {
        let samples = &pace.samples;
        [
            ("mean fights to finish", samples.fights_to_finish.mean()),
            ("mean turns of an ordinary fight", samples.ordinary_fight_turns.mean()),
            ("mean turns of a warden fight", samples.warden_fight_turns.mean()),
            ("ordinary fights won", samples.ordinary_fights_won.share()),
            ("warden fights won", samples.warden_fights_won.share()),
        ]
    };
    let [old, new] = [before, after].map(|pace| &pace.samples.finished);
    let mut rows = vec![Row::of_wins("campaigns finished".into(), old, new)];
    let both = measures(before).into_iter().zip(measures(after));
    rows.extend(both.map(|((measure, old), (_, new))| Row::new(measure.into(), old, new)));
    rows.extend(after.regions.iter().zip(&after.warden_names).map(|(region, name)| {
        Row::new(
            format!("fights lost to {name}"),
            pace::losses(before, region),
            pace::losses(after, region),
        )
    }));
    Some(simulated(&count(after.games, "campaign"), before.samples == after.samples, &rows))
}

pub fn simulated(games: &str, is_same: bool, rows: &[Row]) -> Markup {
    html! {
        p {
            (games) " each way, by the planning bot and from the same seeds, with 95% intervals. "
            @if is_same {
                "These came out the same: the bot may never have met what changed."
            } @else {
                "A verdict allows for the number of rows; " code { "--games" } " plays more."
            }
        }
        div.wide { table.compared {
            tr { th { "Measure" } th { "Built in" } th { "With the mod" } th { "Change" } th {} }
            @for row in rows {
                tr {
                    td { (row.measure) } (cell(row.old)) (cell(row.new))
                    @match row.change(rows.len()) {
                        Some((words, change)) => { td { span { (words) } } (verdict(change)) }
                        None => { td {} td {} }
                    }
                }
            }
        } }
    }
}

pub fn cell(figure: Option<Estimate>) -> Markup {
    html! {
        @if let Some(figure) = figure {
            td { (figure.written(figure.value)) " " span.faint { (figure.range()) } }
        } @else { td.faint { "none" } }
    }
}

pub fn verdict(change: Change) -> Markup {
    html! { @if change == Change::Unknown { td.faint { (change) } } @else { td { strong { (change) } } } }
}
