//! What a mod does, in a few lines for a player who has been sent it.

use serde_json::Value;

use super::diff::{Change, Difference, one_line};
use super::{Rules, drawings};
use crate::engine::text::{clip, count, list, list_up_to};
use crate::games::ranch::puzzle::pack;

/// Any more of a kind are only counted.
const MOST_NAMED: usize = 6;
const MOST_SPELT_OUT: usize = 2;

/// A sentence for each game that is changed, and one for its drawings and puzzles.
pub fn summary(rules: &Rules) -> Vec<String> {
    let games = rules.sections().filter_map(|section| {
        let deeds = deeds(&section.differences());
        (!deeds.is_empty())
            .then(|| format!("In the {}, it {}.", section.form.name, deeds.join("; it ")))
    });
    let drawn =
        rules.sections().filter_map(|it| it.modded()).map(|it| drawings::of(it).len()).sum();
    let puzzles = rules.puzzles().and_then(|text| pack::read(text).ok()).map_or(0, |all| all.len());
    let extras =
        [(drawn, "drawing"), (puzzles, "puzzle")].into_iter().filter(|(many, _)| *many > 0);
    let extras = list(extras.map(|(many, noun)| count(many as u64, noun)), "and");
    let lines =
        Vec::from_iter(games.chain((!extras.is_empty()).then(|| format!("It brings {extras}."))));
    if lines.is_empty() { vec!["It changes nothing.".into()] } else { lines }
}

fn deeds(all: &[Difference]) -> Vec<String> {
    let (mut added, mut changed, mut removed) = (Vec::new(), Vec::new(), Vec::new());
    for Difference { key, change } in all.iter().filter(|it| !it.key.ends_with("drawing")) {
        let key = key.split_once('.').map_or(&**key, |(_, below)| below).replace(['.', '_'], " ");
        let name = |entry: &Value| entry["name"].as_str().map_or_else(|| key.clone(), String::from);
        match change {
            Change::Added { new } if new.is_object() => added.push(name(new)),
            Change::Removed { old } => removed.push(name(old)),
            Change::Added { new } | Change::Changed { new, .. } => {
                changed.push(format!("{key} to {}", clip(&one_line(new), 30)));
            }
        }
    }
    let changes = match changed.len() {
        0 => None,
        1..=MOST_SPELT_OUT => Some(format!("sets {}", list(changed, "and"))),
        many => Some(format!("changes {many} rules")),
    };
    [some_of("adds", &added), changes, some_of("removes", &removed)].into_iter().flatten().collect()
}

fn some_of(verb: &str, names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| format!("{verb} {}", list_up_to(names, MOST_NAMED)))
}
