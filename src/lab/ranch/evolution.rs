//! Checks that a monster is never the worse for evolving.

use super::matchups::plan_it_out;
use super::moveset::with_best_moves;
use crate::engine::dice::SeededDice;
use crate::engine::section::Id;
use crate::games::ranch::battle::Fighter;
use crate::games::ranch::{Damage, Element, Kind, Monster, RanchRules, Ratio, Tree};
use crate::lab::check::{Check, Doubt};
use crate::lab::evidence::{Gain, Pairs};
use crate::lab::parallel::in_parallel;

/// The two types fight at so many levels past that of the evolution.
const LEVELS_ON: [u32; 3] = [0, 2, 4];
const RATIOS: [Ratio; 3] = [Ratio::new(3, 1), Ratio::new(1, 1), Ratio::new(1, 3)];
/// An evolution passes if it surely loses less than this share of its fights.
const SLIGHT: f64 = 0.1;

#[derive(Debug, PartialEq)]
enum Loss {
    /// In words.
    Sure(String),
    Possible(Doubt),
}

pub fn check(rules: &RanchRules) -> Check {
    let branches = rules.species.iter().flat_map(|(from, species)| {
        let kept = species
            .branches()
            .filter(|(_, into)| species.stage == 1 || rules.species[*into].tree == species.tree);
        kept.map(move |(_, into)| [from, into])
    });
    let branches: Vec<[&Id; 2]> = branches.collect();
    let (mut losses, mut unknown) = (Vec::new(), Vec::new());
    for found in in_parallel(&branches, |&pair| loss(pair, branches.len(), rules)) {
        match found {
            Some(Loss::Sure(words)) => losses.push(words),
            Some(Loss::Possible(doubt)) => unknown.push(doubt),
            None => {}
        }
    }
    let claim = "no type has less aptitude for its tree's moves than the one it grew from, or wins less often at the same level";
    Check { unknown, ..Check::new("evolving_is_a_gain", 0.5, branches.len(), claim) }
        .unless_any(losses)
}

/// What a monster loses by one evolution, among so many that are checked.
fn loss(types: [&Id; 2], among: usize, rules: &RanchRules) -> Option<Loss> {
    let [old, new] = types.map(|id| &rules.species[id]);
    let (first, ratio) =
        (rules.growth.first_level(new.stage), Ratio::over(1000, new.usual_ratio()));
    let at = |level: u32| {
        let raised = types.map(|id| Monster::raised_as(rules, id, None, level, ratio));
        raised.map(|monster| Fighter::new(&with_best_moves(monster, rules), rules))
    };
    let levels = LEVELS_ON.map(|on| first + on).into_iter();
    let levels: Vec<u32> = levels.filter(|&level| level <= rules.growth.top_level()).collect();
    let fighters = at(*levels.first()?);
    let kinds: &[Kind] = match new.tree {
        Tree::Physical => &[Kind::Physical],
        Tree::Balanced => &Kind::BOTH,
        Tree::Magical => &[Kind::Magical],
    };
    for &kind in kinds {
        let [before, after] = fighters.map(|it| Damage::aptitude(rules, &it.build, kind));
        if after < before {
            let (old, new, kind) = (&old.name, &new.name, kind.id());
            let words = format!("{old}'s {kind} moves fall from x{before} to x{after} as {new}");
            return Some(Loss::Sure(words));
        }
    }
    let fights = levels.iter().flat_map(|&level| outcomes(at(level), level, rules));
    let pairs = Pairs(fights.map(|[before, after]| [after, before].map(f64::from)).collect());
    let (gains, runs) = (pairs.gains(), pairs.0.len());
    if gains.is_below(0.0, among) {
        let Gain { with, without, .. } = pairs.gain();
        let [after, before] = [with, without].map(|share| (share * runs as f64).round());
        let (old, new) = (&old.name, &new.name);
        let words = format!("{new} wins {after} of {runs} fights, where {old} wins {before}");
        return Some(Loss::Sure(words));
    }
    let case = format!("{} into {}", types[0], types[1]);
    (!gains.is_above(-SLIGHT, 1)).then_some(Loss::Possible(Doubt { case, runs }))
}

/// Whether each of two wins, against each element at each ratio, going first and going second.
fn outcomes(pair: [Fighter; 2], level: u32, rules: &RanchRules) -> Vec<[bool; 2]> {
    let foes = Element::ALL.into_iter().flat_map(|element| {
        RATIOS.map(|ratio| {
            Fighter::new(&Monster::raised_in(rules, element, None, level, ratio), rules)
        })
    });
    let fights = foes.flat_map(|foe| [(foe, true), (foe, false)]).zip(0..);
    let both = |((foe, goes_first), seed): ((Fighter, bool), u64)| {
        pair.map(|ours| {
            let [first, second] = if goes_first { [ours, foe] } else { [foe, ours] };
            plan_it_out(first, second, rules, &mut SeededDice::new(seed)) == Some(goes_first)
        })
    };
    fights.map(both).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rulebook::Rules;

    fn loss_under(changes: &str) -> Option<String> {
        let rules = Rules::from_toml(changes).unwrap();
        let species = &rules.ranch().species;
        let types = ["cracklehog", "hogmagog"].map(|id| species.get_key_value(id).unwrap().0);
        match loss(types, species.len(), rules.ranch())? {
            Loss::Sure(words) => Some(words),
            Loss::Possible(doubt) => panic!("{doubt:?}"),
        }
    }

    #[test]
    fn weaker_moves_and_a_harmful_ability_are_both_losses() {
        let fit =
            |elder: f64| format!("[ranch]\ndamage.fit.physical.physical = [1, 2, 2, {elder}]\n");
        assert_eq!(loss_under(&fit(3.0)), None);
        assert!(loss_under(&fit(1.5)).unwrap().contains("Cracklehog's physical moves fall"));
        let curse = "species.hogmagog.ability = 'curse'
            abilities.curse = { name = 'Curse', grades = [[{ on = 'hit_by_move', effects = [{ does = 'toll', share = 0.9 }] }]] }";
        assert!(loss_under(&(fit(2.0) + curse)).unwrap().starts_with("Hogmagog wins"));
    }
}
