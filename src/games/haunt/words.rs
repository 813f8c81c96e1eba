//! What a boss's trick and a keepsake do, in words that are made from their numbers.

use super::content::BossContent;
use super::keepsake::KeepsakeRules;
use super::rules::{HauntRules, ToolOdds};
use crate::engine::chance::Chance;
use crate::engine::text::{count, list};

/// "tools +40% to work if fading".
pub fn effect(keepsake: &KeepsakeRules, rules: &HauntRules) -> String {
    let blow = |ToolOdds { chance, damage }| match chance {
        Chance::ALWAYS => damage.to_string(),
        chance => format!("{damage} at {chance}"),
    };
    let tool = keepsake.tool.as_ref().map(|tool| {
        let usual = blow(ToolOdds { chance: tool.chance, damage: tool.damage });
        let others = (tool.stances.iter())
            .map(|(id, odds)| format!(", or {} if {}", blow(*odds), rules.stances[id].name));
        let guard = (tool.guard > 0).then(|| format!(", guards {}%", tool.guard));
        let rest: String = others.chain(guard).collect();
        format!("{}: deals {usual}{rest}", count(tool.uses, "use"))
    });
    let some = |chance: Option<Chance>| chance.filter(|chance| *chance > Chance::NEVER);
    let gains = [
        (keepsake.damage > 0).then(|| format!("every tool deals {} more", keepsake.damage)),
        some(keepsake.aim).map(|aim| format!("tools +{aim} to work")),
        some(keepsake.ward).map(|ward| format!("strike chance -{ward}")),
    ];
    let only = keepsake.stance.as_ref().map(|id| format!(" if {}", rules.stances[id].name));
    let charm = (keepsake.is_charm())
        .then(|| list(gains.into_iter().flatten(), "and") + &only.unwrap_or_default());
    Vec::from_iter(tool.into_iter().chain(charm)).join("; ")
}

/// One thing that sets a boss apart.
pub struct Trick {
    pub sentence: String,
    /// The same in two or three words.
    pub tag: String,
}

/// `strike` gives the health that the boss's strike takes from a stance, by its place in the rules.
pub fn tricks(boss: &BossContent, rules: &HauntRules, strike: impl Fn(u8) -> u32) -> Vec<Trick> {
    let BossContent { armour, rebound, .. } = boss;
    let armour = (*armour > 0).then(|| Trick {
        sentence: format!("Its armour takes {armour} off every blow."),
        tag: format!("armour {armour}"),
    });
    let rebound = (*rebound > 0).then(|| Trick {
        sentence: format!("A tool that fails rebounds on you for {rebound}."),
        tag: format!("rebounds {rebound}"),
    });
    let mends = boss.mends.iter().filter(|(_, health)| health.0 > 0).map(|(id, health)| {
        let (stance, health) = (&rules.stances[id].name, health.0);
        Trick {
            sentence: format!("If a tool fails while it is {stance}, it regains up to {health}."),
            tag: format!("mends {health}"),
        }
    });
    let in_turn = boss
        .in_turn
        .then(|| Trick { sentence: "Its stances come in turn.".into(), tag: "in turn".into() });
    let fury = (0..).zip(&rules.stances).filter(|(_, (id, _))| boss.fury.contains_key(*id));
    let fury = fury.map(|(place, (_, stance))| Trick {
        sentence: format!("When {} it strikes for {}.", stance.name, strike(place)),
        tag: format!("{} if {}", strike(place), stance.name),
    });
    armour.into_iter().chain(rebound).chain(mends).chain(in_turn).chain(fury).collect()
}
