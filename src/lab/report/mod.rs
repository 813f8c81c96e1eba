//! The balance report: one HTML page that needs no network. Maud escapes all text from the rules.

mod changes;
mod chart;
mod climb;
mod comparison;
mod duel;
mod haunt;
mod pace;
mod ranch;
#[cfg(test)]
mod tests;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::LabError;
use super::batches::{Plan, Progress};
use super::bot::Bot;
use super::check::Check;
use super::ranch::pace::Pace;
use crate::engine::sorting::Sorting;
use crate::engine::text::{capitalised, list};
use crate::rulebook::{self, AnyRuleset, Rules};

/// One game's figures. The built-in ones are worked out only if a mod changes that game.
struct Compared<T> {
    in_force: T,
    built_in: Option<T>,
}

impl<T> Compared<T> {
    fn new(rules: &Rules, game: &AnyRuleset, work_out: impl Fn(&Rules) -> T) -> Self {
        Self {
            in_force: work_out(rules),
            built_in: game.modded().map(|_| work_out(&Rules::built_in())),
        }
    }
}

/// The climb is played so many times for each of the ranch's campaigns.
const RUNS_A_CAMPAIGN: u64 = 5;

fn runs(plan: Plan) -> Plan {
    Plan { games: plan.games * RUNS_A_CAMPAIGN, ..plan }
}

/// How many campaigns and climbs the report will play.
pub fn report_games(rules: &Rules, plan: Plan) -> u64 {
    let (things, each) = climb::changed(rules, runs(plan));
    let one_way = plan.games + runs(plan).games * climb::tiers(rules.ranch()).len() as u64;
    one_way * if rules.ranch.modded().is_some() { 2 } else { 1 } + each * things.len() as u64
}

/// The page for the rules in force, and the checks that were run on them.
pub fn report(rules: &Rules, checks: &[Check], plan: Plan, progress: Progress<'_>) -> String {
    let sources: Vec<&str> = rulebook::sources(rules);
    let levels = duel::levels(rules);
    let duel = Compared::new(rules, &rules.duel, |rules| duel::figures(rules, &levels));
    let haunt = Compared::new(rules, &rules.haunt, haunt::figures);
    let pace = Compared::new(rules, &rules.ranch, |rules| {
        Pace::measure(rules.ranch(), Bot::Best, plan, progress)
    });
    let tiers = climb::tiers(rules.ranch());
    let climb = Compared::new(rules, &rules.ranch, |rules| {
        climb::figures(rules.ranch(), &tiers, runs(plan), progress)
    });
    let effects = [
        ("the duel", comparison::exact(&duel, duel::Figures::chances)),
        ("the haunt", comparison::exact(&haunt, haunt::chances)),
        ("the ranch", comparison::campaigns(&pace)),
        ("the climb", climb::effect(&climb, rules, runs(plan), progress)),
    ];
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
                @if !sources.is_empty() {
                    h2 { "What the mod changed" }
                    (changes::section(rules))
                    h2 { "What that did" }
                    (by_game(&effects))
                }
                h2 { "Findings" }
                (findings(checks))
                h2 { "The duel" }
                (duel.in_force.as_ref().map_or_else(no_figures, duel::section))
                h2 { "The haunt" }
                (haunt.in_force.as_ref().map_or_else(no_figures, |figures| haunt::section(figures, rules)))
                h2 { "The ranch's pace" }
                (pace::section(&pace, plan.seed))
                h2 { "The climb" }
                (climb::section(&climb.in_force, plan.seed))
                h2 { "The ranch's monsters" }
                (ranch::section(rules.ranch()))
                h2 { "Checks" }
                (check_table(checks))
            }
        }
    };
    page.into_string()
}

/// One game that is too large to solve does not cost the others their sections.
fn no_figures(error: &LabError) -> Markup {
    html! { p.fail { "No figures: " (error) "." } }
}

fn by_game(effects: &[(&str, Option<Markup>)]) -> Markup {
    let alone: Vec<&str> =
        effects.iter().filter(|(_, effect)| effect.is_none()).map(|(game, _)| *game).collect();
    html! {
        @for (game, effect) in effects {
            @if let Some(effect) = effect { h3 { (capitalised(game)) } (effect) }
        }
        @if !alone.is_empty() { p.faint { "The mod leaves " (list(alone, "and")) " alone." } }
    }
}

/// The checks that failed, worst first.
fn findings(checks: &[Check]) -> Markup {
    let mut failed: Vec<&Check> = checks.iter().filter(|check| !check.ok).collect();
    failed.order_with(|a, b| b.severity.total_cmp(&a.severity));
    let doubts = checks.iter().filter_map(|check| Some((check.name, check.doubts()?)));
    html! {
        @if failed.is_empty() {
            p.pass { "None of the " (checks.len()) " checks fails." }
        } @else {
            p { (failed.len()) " of " (checks.len()) " checks failed. The worst comes first." }
            ol.findings {
                @for check in failed {
                    li {
                        strong.fail { code { (check.name) } @if let Some(failure) = &check.failure { ": " (failure) } }
                        div { "It should hold that " (check.claim) "." }
                        @if let Some(command) = &check.counterexample { code.command { (command) } }
                    }
                }
            }
        }
        @for (name, doubts) in doubts { p.faint { code { (name) } " is " (doubts) "." } }
    }
}

fn check_table(checks: &[Check]) -> Markup {
    html! {
        table.checks {
            tr { th { "Result" } th { "Check" } th { "Claim" } th { "Cases" } }
            @for check in checks {
                tr {
                    @if !check.ok { td.fail { "FAILS" } }
                    @else if check.unknown.is_empty() { td.pass { "passes" } }
                    @else { td.faint { "open" } }
                    td { code { (check.name) } }
                    td { (check.claim) }
                    td { (check.cases) }
                }
            }
        }
    }
}
