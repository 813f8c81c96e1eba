//! The report's section on the pace of the ranch's campaign.

use maud::{Markup, html};

use super::Compared;
use super::chart::{Chart, Series};
use crate::engine::section::Id;
use crate::engine::text::{count, percent_to};
use crate::lab::estimate::Estimate;
use crate::lab::ranch::pace::{Levels, Pace};

/// The step of the chart of fights to finish.
const FIGHTS: u64 = 5;

pub fn section(game: &Compared<Pace>, seed: u64) -> Markup {
    let pace = &game.in_force;
    let named: Vec<(&str, &Pace)> = match &game.built_in {
        Some(built_in) => vec![("mod", pace), ("built in", built_in)],
        None => vec![("built in", pace)],
    };
    html! {
        p { (count(pace.games, "campaign")) ", as played by the planning bot from seed " (seed) "." }
        div.charts {
            (finishes(&named))
            (wardens(pace, &named))
            (levels("The keeper's mean level", |levels| levels.keeper, &named))
            (levels("The mean level of the team's best monster", |levels| levels.monster, &named))
        }
        table.pace { @for (measure, figure) in pace.table() { tr { th { (measure) } td { (figure) } } } }
    }
}

/// The share of fights with a region's warden that were lost.
pub fn losses(pace: &Pace, region: &Id) -> Option<Estimate> {
    let at = pace.regions.iter().position(|id| id == region)?;
    pace.samples.lost_to_wardens.get(at)?.share()
}

fn finishes(named: &[(&str, &Pace)]) -> Markup {
    let longest = named.iter().map(|(_, pace)| pace.levels.len() as u64).max().unwrap_or(0);
    let fights = (1..=longest / FIGHTS + 1).map(|step| step * FIGHTS);
    let series = named.iter().map(|(name, pace)| {
        let share = |fights: u64| pace.fights_to_finish.up_to(fights) as f64 / pace.games as f64;
        Series { name: (*name).into(), values: fights.clone().map(share).collect() }
    });
    let (series, categories) =
        (series.collect(), fights.clone().map(|it| it.to_string()).collect());
    Chart { title: "Campaigns finished", across: "fights", categories, series, is_chance: true }
        .lines()
}

fn levels(title: &str, sum: fn(&Levels) -> u64, named: &[(&str, &Pace)]) -> Markup {
    let series = Vec::from_iter(named.iter().map(|(name, pace)| {
        // Later on, the mean would be that of the slow campaigns alone.
        let typical = pace.levels.iter().take_while(|levels| levels.games * 2 >= pace.games);
        let values = typical.map(|levels| sum(levels) as f64 / levels.games as f64).collect();
        Series { name: (*name).into(), values }
    }));
    let last = series.iter().map(|series| series.values.len()).max().unwrap_or(0);
    let categories = (1..=last).map(|fight| fight.to_string()).collect();
    let across = "fight, until half the campaigns have ended";
    Chart { title, across, categories, series, is_chance: false }.lines()
}

fn wardens(in_force: &Pace, named: &[(&str, &Pace)]) -> Markup {
    let across = |share: f64| format!("{:.1}%", share * 100.0);
    html! {
        figure {
            figcaption { "Fights lost to each warden, with 95% intervals" }
            table.ranges {
                @for (region, name) in in_force.regions.iter().zip(&in_force.warden_names) {
                    @let shares = Vec::from_iter(named.iter().map(|(_, pace)| losses(pace, region)));
                    tr {
                        th { (name) }
                        td { svg aria-hidden="true" {
                            @for x in [0.0, 0.25, 0.5, 0.75, 1.0].map(across) { line x1=(x) x2=(x) y1="-4" y2="28" {} }
                            @for (index, share) in shares.iter().enumerate() {
                                @if let Some(Estimate { value, interval: Some([low, high]), .. }) = *share {
                                    @let y = 24 * (index + 1) / (shares.len() + 1);
                                    g class={ "series s" (index) } {
                                        line x1=(across(low)) x2=(across(high)) y1=(y) y2=(y) {}
                                        circle cx=(across(value)) cy=(y) r="3.5" {}
                                    }
                                }
                            }
                        } }
                        @for (index, share) in shares.iter().enumerate() {
                            td class={ "s" (index) } { (share.map_or("none".into(), |share| percent_to(share.value, 0))) }
                        }
                    }
                }
                tr.faint {
                    td {}
                    td { svg aria-hidden="true" { @for share in [0.0, 0.5, 1.0] { text x=(across(share)) y="14" { (percent_to(share, 0)) } } } }
                    @for (index, (name, _)) in named.iter().enumerate() { td class={ "s" (index) } { (name) } }
                }
            }
        }
    }
}
