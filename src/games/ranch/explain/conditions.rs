//! What a condition does to its bearer.

use indexmap::IndexSet;

use super::effects::{health, in_turn, more_or_less};
use crate::engine::section::Id;
use crate::engine::wordless::worded;
use crate::games::ranch::rules::{Condition, Effect};
use crate::games::ranch::{Decimal, Monster, RanchRules};

pub fn condition(written: &Condition, holder: Option<&Monster>) -> String {
    worded(|| {
        let (name, does) = (&written.name, condition_does(written, holder));
        let mut text = match holder {
            Some(holder) => format!("With {name}, {} {does}.", holder.name),
            None => format!("A monster with {name} {does}."),
        };
        if written.is_defensive() {
            text += " The foe's turns count it down.";
        }
        if written.once {
            text += " No monster gets it twice in a fight.";
        }
        if let Some(ease) = change(written.catch, ["easier", "harder"]) {
            text += &format!(" A wild one is {ease} to catch.");
        }
        text
    })
}

/// The heart of its explanation, to follow the name of its bearer.
pub fn condition_does(written: &Condition, holder: Option<&Monster>) -> String {
    // Taken apart whole, so that a new key has to be thought of here.
    let Condition {
        name: _,
        good,
        once: _,
        catch: _,
        hurts,
        heals,
        bursts,
        dealt,
        taken,
        reflects,
        stuns,
        silences,
        holds,
    } = *written;
    let some = |share: Decimal| (share != Decimal::ZERO).then_some(share);
    let turn = if written.is_defensive() { "each of the foe's turns" } else { "each of its turns" };
    let parts = [
        some(hurts).map(|share| format!("loses {} after {turn}", health(share, holder))),
        some(heals).map(|share| format!("regains {} after {turn}", health(share, holder))),
        some(bursts).map(|share| format!("loses {} when that runs out", health(share, holder))),
        change(dealt, ["more", "less"]).map(|change| format!("deals {change} damage")),
        change(taken, ["more", "less"]).map(|change| format!("takes {change} damage")),
        some(reflects).map(|share| {
            format!("returns {} of each hit, but never fells the attacker", share.percent())
        }),
        stuns.then(|| "cannot attack".into()),
        silences.then(|| "can use only Strike and Spark".into()),
        holds.then(|| "cannot be called back".into()),
    ];
    match Vec::from_iter(parts.into_iter().flatten()) {
        parts if !parts.is_empty() => in_turn(parts),
        _ => format!("counts as having a {} condition", if good { "good" } else { "bad" }),
    }
}

/// An explanation of each condition and counter that some effects name.
pub fn conditions_in<'e>(
    effects: impl IntoIterator<Item = &'e Effect>,
    rules: &RanchRules,
) -> Option<String> {
    let natures = effects.into_iter().map(Effect::nature);
    let ids: IndexSet<&Id> = natures.filter_map(|it| it.condition.or(it.counter)).collect();
    let each = ids.into_iter().map(|id| match rules.conditions.get(id) {
        Some(written) => condition(written, None),
        None => super::counter(id, rules),
    });
    each.reduce(|all, one| format!("{all} {one}"))
}

/// "50% more", for a factor of 1.5.
fn change(factor: Decimal, words: [&str; 2]) -> Option<String> {
    more_or_less(Decimal(factor.0 - Decimal::ONE.0), words)
}
