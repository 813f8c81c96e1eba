//! The report's list of what a mod changed.

use maud::{Markup, html};
use serde_json::Value;

use crate::rulebook::diff::{Change, Difference, entry_lines, one_line};
use crate::rulebook::{self, Rules};

/// Any more are folded away, so that the findings stay in sight.
const SHOWN: usize = 12;

pub fn section(rules: &Rules) -> Markup {
    let differences = rulebook::differences(rules);
    let (shown, folded) = differences.split_at(differences.len().min(SHOWN));
    html! {
        (table(shown))
        @if !folded.is_empty() { details { summary { (folded.len()) " more" } (table(folded)) } }
        @if let Some(note) = rulebook::describe_left_out(&rulebook::left_out(rules), usize::MAX) { p { (note) } }
    }
}

fn table(differences: &[Difference]) -> Markup {
    html! {
        table.changes {
            tr { th { "Rule" } th { "Built in" } th { "With the mod" } }
            @for Difference { key, change } in differences {
                tr {
                    td { code { (key) } }
                    @match change {
                        Change::Changed { old, new } => { td { (value(old, "")) } td { (value(new, "")) } }
                        Change::Added { new } => { td.faint { "none" } td { (value(new, "a new entry")) } }
                        Change::Removed { old } => { td { (value(old, "an entry")) } td.faint { "removed" } }
                    }
                }
            }
        }
    }
}

/// A whole entry folds out from under its `summary`.
fn value(value: &Value, summary: &str) -> Markup {
    html! {
        @if let Value::Object(entry) = value {
            details { summary { (summary) } @for line in entry_lines(entry) { div { code { (line) } } } }
        } @else {
            code { (one_line(value)) }
        }
    }
}
