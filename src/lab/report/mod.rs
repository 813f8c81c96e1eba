//! The balance report: one HTML page that needs no network. Maud escapes all text from the rules.

mod chart;
mod duel;
mod haunt;
mod ranch;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::LabError;
use super::check::Check;
use crate::rulebook::{self, Rules};

/// The page for the rules in force, and the checks that were run on them.
pub fn report(rules: &Rules, checks: &[Check]) -> String {
    let sources: Vec<&str> = rulebook::sources(rules);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Grimling balance report" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { "Grimling balance report" }
                p.lead {
                    "Worked out from the code that is played, under "
                    @if sources.is_empty() { "the built-in rules." } @else { "the rules as changed by " code { (sources.join(", ")) } "." }
                }
                (section("The duel", duel::section(rules)))
                (section("The haunt", haunt::section(rules)))
                (section("The ranch", Ok(ranch::section(rules.ranch()))))
                (section("Checks", Ok(check_table(checks))))
            }
        }
    };
    page.into_string()
}

/// One game that is too large to solve does not cost the others their sections.
fn section(title: &str, content: Result<Markup, LabError>) -> Markup {
    html! {
        h2 { (title) }
        (content.unwrap_or_else(|error| html! { p.fail { "No figures: " (error) "." } }))
    }
}

fn check_table(checks: &[Check]) -> Markup {
    html! {
        table.checks {
            tr { th { "Result" } th { "Check" } th { "Claim" } th { "Cases" } }
            @for check in checks {
                tr {
                    @if check.ok { td.pass { "passes" } } @else { td.fail { "FAILS" } }
                    td { code { (check.name) } }
                    td {
                        (check.claim)
                        @if let Some(failure) = &check.failure { br; strong { (failure) } }
                        @if let Some(command) = &check.counterexample { br; code { (command) } }
                    }
                    td { (check.cases) }
                }
            }
        }
    }
}
