//! What abilities, traits, relics, habits and tactics do.

use super::effects::{Owner, Teller, health, how_often, in_turn, more_or_less, of_a_strike};
use crate::engine::text::capitalised;
use crate::engine::wordless::worded;
use crate::games::ranch::rules::{Effect, Habit, Passive, Perks, Relic, Tactic, Test, Trigger};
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
    worded(|| {
        let teller = Teller { holder, rules };
        Vec::from_iter(all.iter().map(|one| teller.passive(one, MONSTER))).join(" ")
    })
}

/// The same for passives that act for any of a side.
pub fn team_passives(all: &[Passive], rules: &RanchRules) -> String {
    worded(|| {
        let teller = Teller { holder: None, rules };
        Vec::from_iter(all.iter().map(|one| teller.passive(one, TEAM))).join(" ")
    })
}

/// How it fights, and what it does unasked.
pub fn habit(habit: &Habit, rules: &RanchRules) -> String {
    let does = passives(&habit.passives, None, rules);
    format!("{}. {does}", capitalised(&habit.description)).trim_end().into()
}

/// Its idea, and what its monsters do unasked.
pub fn tactic(tactic: &Tactic, rules: &RanchRules) -> String {
    format!("{} {}", tactic.idea, team_passives(&tactic.passives, rules)).trim_end().into()
}

/// All that a relic does, in a fight and out of one.
pub fn relic(relic: &Relic, holder: Option<&Monster>, rules: &RanchRules) -> String {
    worded(|| {
        let in_fights =
            relic.passives.iter().map(|one| Teller { holder, rules }.passive(one, TEAM));
        Vec::from_iter(in_fights.chain(perks(relic.perks))).join(" ")
    })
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

    /// Of a test that is one clause: whether it is of the foe, and what it asks.
    fn clause(self, passive: &Passive) -> Option<(bool, String)> {
        let Some(Test::Is(clause)) = &passive.when else { return None };
        Some((
            clause.when.is_of_foe(),
            words::state(clause, passive.condition.as_ref(), self.rules),
        ))
    }

    /// "it is hit and is under half health".
    fn occasion(self, passive: &Passive, bearer: Bearer) -> String {
        let (name, beside) = (bearer.name, passive.condition.as_ref());
        let ended = beside.map(|id| &self.rules.conditions[id].name);
        let ended = ended.map_or("a condition".into(), |name| format!("its {name}"));
        let (loses, sees_lost) = (format!("loses {ended}"), format!("sees the foe lose {ended}"));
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
            Trigger::ConditionEnds => &loses,
            Trigger::FoeConditionEnds => &sees_lost,
            Trigger::FoeSwitch => "sees the foe switch",
            Trigger::FoeWaits => "sees the foe spend a turn on neither a blow nor a switch",
            Trigger::Fell => "fells a foe",
            Trigger::Faint => "faints",
        };
        let is_of_count = matches!(&passive.when, Some(Test::Is(it))
            if !it.is_negated && it.named.iter().any(|id| self.rules.counters.contains_key(id)));
        let clause = self.clause(passive).map(|test| match test {
            (true, state) => format!(" while the foe {state}"),
            // Its own attack is judged before it lands, and all else afterwards.
            (false, state) if passive.on.follows_own_attack() => format!(" while it {state}"),
            // Another passive of the same moment may add to a count, too late for this one.
            (false, state) if is_of_count => format!(" and already {state}"),
            (false, state) => format!(" and {state}"),
        });
        let test = clause.or_else(|| {
            let test = words::test(passive.when.as_ref()?, beside, ["it", "the foe"], self.rules);
            Some(format!(" while {test}"))
        });
        let hard =
            passive.harder_than.map(|it| format!(" that takes over {}", health(it, self.holder)));
        format!("{name} {happens}{}", String::from_iter(hard.into_iter().chain(test)))
    }

    /// A blow that comes on top of the bearer's own is told as part of that.
    fn harder_hits(self, passive: &Passive, bearer: Bearer) -> Option<String> {
        let [Effect::Damage { power, per: None, when: None, .. }, ref rest @ ..] =
            passive.effects[..]
        else {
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
        let hits = match self.clause(passive) {
            None if passive.when.is_some() => return None,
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
        Start | Hit | HitByMove | FoeSwitch | FoeWaits | Faint => " This cannot fell the foe.",
        ConditionEnds | FoeConditionEnds => " In the foe's turn, this cannot fell it.",
        Enter => " When it replaces a fainted monster, this cannot fell the foe.",
        Leave | Move | HitWithMove | Trick | Basic | TurnEnd | Fell => "",
    }
}
