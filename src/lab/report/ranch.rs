//! The report's section on the ranch's monsters.

use maud::{Markup, html};

use super::chart::{Chart, Series};
use crate::games::ranch::{Element, Monster, RanchRules, Ratio};

/// Well past the last evolution, after which growth is a straight line.
const LAST_LEVEL: u32 = 40;

pub fn section(rules: &RanchRules) -> Markup {
    html! {
        p { "How a monster grows when it keeps one ratio of magical attacks all its life." }
        div.charts {
            (growth("Full health", Monster::health, rules))
            (growth("Full MP", Monster::mp, rules))
            figure {
                figcaption { "The multiplier of a blow's elemental part" }
                table {
                    tr { th { "blow \\ defender" } @for defender in Element::ALL { th { (defender) } } }
                    @for source in Element::ALL {
                        tr {
                            th { (source) }
                            @for multiplier in Element::ALL.map(|defender| rules.elements.multiplier(source, defender, None).as_f64()) {
                                td.up[multiplier > 1.0].down[multiplier < 1.0] { (format!("{multiplier:.2}")) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn growth(title: &str, measure: fn(&Monster) -> u32, rules: &RanchRules) -> Markup {
    let levels = 1..=rules.growth.top_level().min(LAST_LEVEL);
    let ratios = [("physical (0)", 0.0), ("balanced (0.5)", 0.5), ("magical (1)", 1.0)];
    let series = ratios.map(|(name, ratio)| {
        let ratio = Ratio::from_f64(ratio).unwrap_or_default();
        let raised = levels
            .clone()
            .map(|level| Monster::raised_in(rules, Element::Fire, None, level, ratio));
        Series { name: name.into(), values: raised.map(|it| measure(&it).into()).collect() }
    });
    let categories = levels.map(|level| level.to_string()).collect();
    Chart { title, across: "level", categories, series: series.into(), is_chance: false }.lines()
}
