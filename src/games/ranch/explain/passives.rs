//! What abilities, traits and relics do.

use super::effects::{Owner, Teller, how_often, in_turn, more_or_less, of_a_strike};
use crate::engine::text::capitalised;
use crate::games::ranch::rules::{Effect, Passive, Perks, Relic, Trigger};
use crate::games::ranch::words;
use crate::games::ranch::{Monster, RanchRules};

/// What to call the one that a passive acts for.
#[derive(Clone, Copy)]
struct Bearer {
    name: &'static str,
    possessive: &'static str,
}

const MONSTER: Bearer = Bearer { name: "it", possessive: "its" };
const TEAM: Bearer = Bearer { name: "a team member", possessive: "a team member's" };

/// What an ability or a trait does.
pub fn passives(all: &[Passive], holder: Option<&Monster>, rules: &RanchRules) -> String {
    let teller = Teller { holder, rules };
    Vec::from_iter(all.iter().map(|one| teller.passive(one, MONSTER))).join(" ")
}

/// All that a relic does, in a fight and out of one.
pub fn relic(relic: &Relic, holder: Option<&Monster>, rules: &RanchRules) -> String {
    let in_fights = relic.passives.iter().map(|one| Teller { holder, rules }.passive(one, TEAM));
    Vec::from_iter(in_fights.chain(perks(relic.perks))).join(" ")
}

/// A sentence for each.
pub fn perks(perks: Perks) -> impl Iterator<Item = String> {
    let Perks { rest, healing, mp, coins, prices, health, foe_health, choices } = perks;
    let by = |share| more_or_less(share, ["more", "less"]);
    let rewards = match (choices.abs(), if choices > 0 { "more" } else { "fewer" }) {
        (0, _) => None,
        (1, word) => Some(format!("There is 1 {word} reward to choose from.")),
        (number, word) => Some(format!("There are {number} {word} rewards to choose from.")),
    };
    let sentences = [
        by(rest).map(|by| format!("Sleep gives the team back {by} of its full health.")),
        by(healing).map(|by| format!("A win gives the team back {by} of its full health.")),
        by(mp).map(|by| format!("A win gives the team back {by} of its full MP.")),
        more_or_less(coins, ["more", "fewer"]).map(|by| format!("Fights pay {by} coins.")),
        by(prices).map(|by| format!("The pedlar charges {by}.")),
        by(health).map(|by| format!("The team has {by} health.")),
        by(foe_health).map(|by| format!("Foes have {by} health.")),
        rewards,
    ];
    sentences.into_iter().flatten()
}

impl Teller<'_> {
    fn passive(self, passive: &Passive, bearer: Bearer) -> String {
        let does = self.harder_hits(passive, bearer).unwrap_or_else(|| {
            let deeds = self.deeds(&passive.effects, Owner::Passive(passive.on));
            format!("when {}, it {}", self.occasion(passive, bearer), in_turn(deeds))
        });
        let times = passive.times.map(|most| format!("{} a fight, ", how_often(most.into())));
        let has_blow = passive.effects.iter().any(|effect| effect.nature().is_blow);
        let limit = if has_blow { limit(passive.on) } else { "" };
        capitalised(&format!("{}{does}.{limit}", times.unwrap_or_default()))
    }

    fn test(self, passive: &Passive) -> Option<(bool, String)> {
        Some(words::state(passive.when?, passive.condition.as_ref(), self.rules))
    }

    /// "it is hit and is under half health".
    fn occasion(self, passive: &Passive, bearer: Bearer) -> String {
        let happens = match passive.on {
            Trigger::Start => "is first into a fight",
            Trigger::Enter => "steps in",
            Trigger::Leave => "switches out",
            Trigger::Move => "lands a move",
            Trigger::HitWithMove => "hits with a move",
            Trigger::Trick => "uses a move that deals no damage",
            Trigger::Basic => "uses Strike or Spark",
            Trigger::Hit => "survives a hit",
            Trigger::HitByMove => "survives a hit from a move",
            Trigger::TurnEnd => "ends a turn",
            Trigger::Fell => "fells a foe",
            Trigger::Faint => "faints",
        };
        let test = self.test(passive).map(|test| match test {
            (true, state) => format!(" while the foe {state}"),
            // Its own attack is judged before it lands, and all else afterwards.
            (false, state) if passive.on.follows_own_attack() => format!(" while it {state}"),
            (false, state) => format!(" and {state}"),
        });
        format!("{} {happens}{}", bearer.name, test.unwrap_or_default())
    }

    /// A blow that comes on top of the bearer's own is told as part of that.
    fn harder_hits(self, passive: &Passive, bearer: Bearer) -> Option<String> {
        let [Effect::Damage { power, when: None, .. }, ref rest @ ..] = passive.effects[..] else {
            return None;
        };
        let attacks = match passive.on {
            Trigger::HitWithMove => "moves",
            Trigger::Basic => "Strike and Spark",
            _ => return None,
        };
        let owner = Owner::Passive(passive.on);
        let more = match self.damage(power, owner) {
            Some(damage) => format!("for about {damage} more"),
            None => format!("harder, by {} damage", of_a_strike(power)),
        };
        let whose = bearer.possessive;
        let hits = match self.test(passive) {
            None => format!("{whose} {attacks} hit {more}"),
            Some((true, state)) => {
                format!("against a foe that {state}, {whose} {attacks} hit {more}")
            }
            Some((false, state)) => {
                format!("while {} {state}, its {attacks} hit {more}", bearer.name)
            }
        };
        let rest = in_turn(self.deeds(rest, owner));
        Some(if rest.is_empty() { hits } else { format!("{hits}, and each time it {rest}") })
    }
}

/// A passive's blow can fell only on its own side's turn, and while its bearer stands.
fn limit(on: Trigger) -> &'static str {
    use Trigger::*;
    match on {
        Start | Hit | HitByMove | Faint => " This cannot fell the foe.",
        Enter => " When it replaces a fainted monster, this cannot fell the foe.",
        Leave | Move | HitWithMove | Trick | Basic | TurnEnd | Fell => "",
    }
}
