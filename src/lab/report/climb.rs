//! The report's figures for the climb.

use maud::{Markup, html};

use super::Compared;
use super::comparison::{self, Row};
use crate::engine::text::{count, percent_to};
use crate::games::ranch::RanchRules;
use crate::lab::batches::{Plan, Progress};
use crate::lab::climb::{Expedition, Pace};
use crate::lab::rank::{Changes, Climbed, Mountains, Thing};
use crate::rulebook::Rules;

/// The things that a mod changes share so many plans' worth of runs, if they are more.
const MOST_PLANS: u64 = 10;

/// By tier, from 0. Rules without a climb have none.
pub type Figures = Vec<(u32, Pace)>;

/// The lowest, the middle and the highest.
pub fn tiers(rules: &RanchRules) -> Vec<u32> {
    let tops = rules.climb.iter().map(|climb| climb.tiers.len() as u32);
    let mut tiers = Vec::from_iter(tops.flat_map(|top| [0, top / 2, top]));
    tiers.dedup();
    tiers
}

/// At those of the tiers that the rules have.
pub fn figures(rules: &RanchRules, tiers: &[u32], plan: Plan, progress: Progress<'_>) -> Figures {
    let own = tiers.iter().filter(|&&tier| tier as usize <= rules.climb().tiers.len());
    own.map(|&tier| (tier, Expedition::plain(tier).measure(rules, plan, progress))).collect()
}

/// The climb's things that a mod changes, and the runs for each.
pub fn changed(rules: &Rules, plan: Plan) -> (Vec<Thing>, u64) {
    let mut things = Changes::of(rules).things;
    things.retain(|thing| thing.is_climbed(rules.ranch()));
    let runs = (plan.games * MOST_PLANS).div_ceil(MOST_PLANS.max(things.len() as u64));
    (things, runs)
}

pub fn effect(
    game: &Compared<Figures>,
    rules: &Rules,
    plan: Plan,
    progress: Progress<'_>,
) -> Option<Markup> {
    let (before, after) = (game.built_in.as_ref()?, &game.in_force);
    let (Some((_, old)), Some((_, new))) = (before.first(), after.first()) else {
        return Some(html! { p { "The mod removes it." } });
    };
    let wins = before.iter().zip(after).map(|((tier, old), (_, new))| {
        Row::of_wins(format!("runs won at tier {tier}"), &old.samples.won, &new.samples.won)
    });
    let means = |pace: &Pace| {
        let [wild, hard, warden] = pace.samples.turns;
        [pace.samples.answers_to_finish, wild, hard, warden].map(|sample| sample.mean())
    };
    let measures = [
        "answers to finish",
        "turns of a wild fight",
        "turns of a hard fight",
        "turns of a warden fight",
    ];
    let means = measures.into_iter().zip(means(old).into_iter().zip(means(new)));
    let means =
        means.map(|(measure, (old, new))| Row::new(format!("mean {measure}, at tier 0"), old, new));
    let rows = Vec::from_iter(wins.chain(means));
    Some(html! {
        (comparison::simulated(&count(plan.games, "run"), before == after, &rows))
        @if let Some(table) = worths(rules, plan, progress) { (table) }
    })
}

/// What `lab rank` says of the climb's things that the mod changes.
fn worths(rules: &Rules, plan: Plan, progress: Progress<'_>) -> Option<Markup> {
    let ((things, runs), rules) = (changed(rules, plan), rules.ranch());
    things.first()?;
    let found =
        Mountains::new(rules, None, plan.seed).ok()?.measure(&things, runs, plan.threads, progress);
    Some(html! {
        p { "The runs won with each thing that it changes, and on the same mountains without." }
        div.wide { table.compared {
            tr { th { "Thing" } th { "Tier" } th { "Runs" } th { "Without" } th { "With" } th { "Change" } th {} }
            @for (thing, Climbed { tier, runs, wins, verdict, .. }) in things.iter().zip(found) {
                @let (kind, id, name) = thing.names(rules);
                tr {
                    td { "the " (kind) " " (name) " (" code { (id) } ")" }
                    td { (tier) }
                    td { (runs) }
                    @if runs == 0 { td {} td {} td {} } @else {
                        td { (percent_to(wins.without, 1)) }
                        td { (percent_to(wins.with, 1)) }
                        td { span { (wins.describe()) } }
                    }
                    (comparison::verdict(verdict))
                }
            }
        } }
    })
}

pub fn section(figures: &Figures, seed: u64) -> Markup {
    let Some((_, lowest)) = figures.first() else {
        return html! { p { "These rules have no climb." } };
    };
    html! {
        p { (count(lowest.games, "run")) " a tier, as played by the planning bot from seed " (seed) ", with 95% intervals. The other figures are for tier 0." }
        table.pace {
            @for (tier, pace) in figures {
                tr { th { "runs won at tier " (tier) } (comparison::cell(pace.samples.won.share())) }
            }
            @for (measure, figure) in lowest.table() { tr { th { (measure) } td { (figure) } } }
        }
    }
}
