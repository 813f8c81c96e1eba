//! The one explanation of each condition, counter, ability, trait, relic, plan, element and move,
//! made from the rules in plain sentences.
//!
//! With a holder, the figures are that monster's own. Damage is then what it would deal to its like,
//! and so is only "about" that much.

mod conditions;
mod counters;
mod effects;
mod passives;
#[cfg(test)]
mod tests;

use std::cmp::Ordering::{self, Greater, Less};

pub use self::conditions::{condition, condition_does, conditions_in};
pub use self::counters::counter;
use self::effects::Teller;
pub use self::passives::{habit, passives, perks, relic, tactic, team_passives};
use super::rules::Move;
use super::{Decimal, Element, Monster, RanchRules, words};
use crate::engine::chance::Chance;
use crate::engine::text::{capitalised, count, list};
use crate::engine::wordless::worded;

pub fn a_move(written: &Move, holder: Option<&Monster>, rules: &RanchRules) -> String {
    worded(|| {
        let element = written.element.or(holder.map(|it| it.species_in(rules).element));
        let element = element.map(|element| format!(" {element}")).unwrap_or_default();
        let lands = match written.accuracy {
            Chance::ALWAYS => String::new(),
            accuracy => format!(", and lands {accuracy} of the time"),
        };
        let mut does = Teller { holder, rules }.of_move(written);
        if let Some(when) = &written.when {
            let test = words::test(when, None, ["the user", "the foe"], rules);
            does += &format!(" It can be used only while {test}.");
        }
        if written.cooldown > 0 {
            let turns = count(written.cooldown, "turn");
            does += &format!(" It then cools down for {turns}, or until its user switches out.");
        }
        format!("A {}{element} move that costs {} MP{lands}. {does}", written.kind.id(), written.mp)
    })
}

/// For one who has just learned it, and may not know the conditions that it names.
pub fn new_move(written: &Move, learner: &Monster, rules: &RanchRules) -> String {
    let conditions = conditions_in(&written.effects, rules).map(|text| format!(" {text}"));
    a_move(written, Some(learner), rules) + &conditions.unwrap_or_default()
}

/// What it beats, and what beats it. A holder is hit as both of its elements together.
pub fn element(element: Element, holder: Option<&Monster>, rules: &RanchRules) -> String {
    worded(|| {
        let holder = holder.filter(|it| it.elements(rules).any(|own| own == element));
        let (primary, secondary) =
            holder.map_or((element, None), |it| (it.species_in(rules).element, it.secondary));
        let dealt = contrast(["more to", "less to"], |target| {
            rules.elements.multiplier(element, target, None).cmp(&Decimal::ONE)
        });
        let taken = contrast(["more from", "less from"], |source| {
            rules.elements.multiplier(source, primary, secondary).cmp(&Decimal::ONE)
        });
        format!(
            "{} attacks deal {}. {} monsters take {}.",
            capitalised(element.id()),
            dealt.as_deref().unwrap_or("the same to every element"),
            capitalised(&primary.with(secondary)),
            taken.as_deref().unwrap_or("the same from every element"),
        )
    })
}

/// "more to air, and less to fire and water".
fn contrast(words: [&str; 2], compare: impl Fn(Element) -> Ordering) -> Option<String> {
    let parts = words.into_iter().zip([Greater, Less]).filter_map(|(words, order)| {
        let those = list(Element::ALL.into_iter().filter(|&it| compare(it) == order), "and");
        (!those.is_empty()).then(|| format!("{words} {those}"))
    });
    parts.reduce(|more, less| format!("{more}, and {less}"))
}
