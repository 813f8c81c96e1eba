//! What the effects of a move or a passive do, as things that its user does.

use crate::engine::chance::Chance;
use crate::engine::text::{count, list};
use crate::games::ranch::rules::{Effect, Move, Trigger};
use crate::games::ranch::words;
use crate::games::ranch::{Decimal, Monster, RanchRules};

#[derive(Clone, Copy)]
pub(super) struct Teller<'a> {
    pub holder: Option<&'a Monster>,
    pub rules: &'a RanchRules,
}

/// What some effects belong to.
#[derive(Clone, Copy)]
pub(super) enum Owner<'a> {
    Move(&'a Move),
    Passive(Trigger),
}

impl Teller<'_> {
    pub fn of_move(self, written: &Move) -> String {
        format!("Its user {}.", in_turn(self.deeds(&written.effects, Owner::Move(written))))
    }

    /// A verb and its object for each effect, or for each run of effects of one kind.
    pub fn deeds(self, effects: &[Effect], owner: Owner<'_>) -> Vec<String> {
        // What a departing monster gains goes to the next, unless it has got up again.
        let mut is_leaving = matches!(owner, Owner::Passive(on) if on.is_parting());
        let deeds = effects.chunk_by(go_together).map(|run| {
            is_leaving &= !run[0].nature().wakes;
            self.deed(run, owner, is_leaving)
        });
        deeds.collect()
    }

    fn deed(self, run: &[Effect], owner: Owner<'_>, is_leaving: bool) -> String {
        let Self { holder, rules } = self;
        match run[0] {
            Effect::Damage { .. } => self.blows(run, owner),
            Effect::Drain { share } => format!("heals by {} of the damage dealt", share.percent()),
            Effect::Recoil { share } => {
                format!("suffers {} of the damage dealt (never fainting from it)", share.percent())
            }
            Effect::Toll { share } => {
                format!("pays {} (never fainting from it)", health(share, holder))
            }
            Effect::Heal { .. } | Effect::Restore { .. } => format!("regains {}", self.gains(run)),
            Effect::Revive { share } => format!("gets back up with {}", health(share, holder)),
            Effect::Sap { share } => format!("steals {} of the foe's full MP", share.percent()),
            Effect::Tend { share } => {
                format!("heals its standing teammates by {} of their full health", share.percent())
            }
            Effect::Inflict { chance: Chance::ALWAYS, .. } => {
                format!("gives the foe {}", self.spells(run))
            }
            Effect::Inflict { chance, .. } => {
                format!("may give the foe {} ({chance} of the time)", self.spells(run))
            }
            Effect::Gain { .. } if is_leaving => {
                format!("gives the next monster {}", self.spells(run))
            }
            Effect::Gain { .. } => format!("gains {}", self.spells(run)),
            Effect::Cure {} => "sheds its bad conditions".into(),
            Effect::Dispel {} => "ends the foe's good conditions".into(),
            Effect::Shift {} => "hands its own bad conditions to the foe".into(),
            Effect::Steal {} => "steals the foe's good conditions".into(),
            Effect::Spend { ref condition } => {
                let spent = &rules.conditions[condition];
                format!("ends {} {}", if spent.good { "its own" } else { "the foe's" }, spent.name)
            }
            Effect::Add { ref counter, count, whose } => {
                let added = &rules.counters[counter];
                let verb = match added.is_foes(whose) {
                    true => "gives the foe",
                    false if is_leaving => "gives the next monster",
                    false => "gains",
                };
                format!("{verb} {count} {}", added.name)
            }
            Effect::Remove { ref counter, count, whose } => {
                let (removed, count) = (&rules.counters[counter], count.map(|it| it.to_string()));
                match (removed.is_foes(whose), &removed.name) {
                    (true, name) => format!(
                        "takes away {} of the foe's {name}",
                        count.as_deref().unwrap_or("all")
                    ),
                    (false, name) => {
                        format!("loses {} {name}", count.as_deref().unwrap_or("all its"))
                    }
                }
            }
            Effect::Pass {} => "hands its good conditions to the next monster".into(),
            Effect::Relay {} => "switches out".into(),
            Effect::Catch { .. } => "tries to catch the foe".into(),
        }
    }

    /// "40 health and 6 MP".
    fn gains(self, run: &[Effect]) -> String {
        let each = run.iter().filter_map(|effect| match (effect, self.holder) {
            (&Effect::Heal { share }, holder) => Some(health(share, holder)),
            (Effect::Restore { share }, Some(holder)) => {
                Some(format!("{} MP", share.some_of(holder.mp.full())))
            }
            (Effect::Restore { share }, None) => {
                Some(format!("{} of its full MP", share.percent()))
            }
            _ => None,
        });
        list(each, "and")
    }

    /// "venom for 6 turns and roots for 2 turns".
    fn spells(self, run: &[Effect]) -> String {
        let each = run.iter().filter_map(|effect| match effect {
            Effect::Inflict { condition, turns, .. } | Effect::Gain { condition, turns } => {
                let name = &self.rules.conditions[condition].name;
                Some(format!("{name} for {}", count(*turns, "turn")))
            }
            _ => None,
        });
        list(each, "and")
    }

    /// A run of blows that are all alike.
    fn blows(self, run: &[Effect], owner: Owner<'_>) -> String {
        let Effect::Damage { power, ref per, ref when, ref condition, boost } = run[0] else {
            return String::new();
        };
        let verb = match owner {
            Owner::Passive(Trigger::Hit | Trigger::HitByMove) => "hits back",
            _ => "hits the foe",
        };
        let (times, each) = match run.len() {
            1 => (String::new(), ""),
            times => (format!(" {}", how_often(times)), " each"),
        };
        let boosted = when.as_ref().map(|when| {
            let test = words::test(when, condition.as_ref(), ["the user", "the foe"], self.rules);
            match self.damage(power.times(boost), owner).filter(|_| per.is_none()) {
                Some(damage) => format!(" (or {damage} if {test})"),
                None if boost.parts() == 2000 => format!(" (twice as hard if {test})"),
                None => format!(" ({boost} times as hard if {test})"),
            }
        });
        let force = match (self.damage(power, owner), owner) {
            (Some(damage), _) => format!("for about {damage}"),
            (None, Owner::Move(_)) => format!("with {} power", of_a_strike(power)),
            (None, Owner::Passive(_)) => format!("for {} damage", of_a_strike(power)),
        };
        let scaled = per.as_ref().map(|per| {
            let more = self.damage(per.power, owner);
            let more = more.map_or_else(|| of_a_strike(per.power), |more| more.to_string());
            format!(" plus {more} for {}", words::each_count(per, ["it", "the foe"], self.rules))
        });
        format!(
            "{verb}{times} {force}{each}{}",
            String::from_iter(scaled.into_iter().chain(boosted))
        )
    }

    /// What the holder's blow would deal to its like.
    pub fn damage(self, power: Decimal, owner: Owner<'_>) -> Option<u32> {
        let learned = if let Owner::Move(written) = owner { Some(written) } else { None };
        Some(self.holder?.plain_blow(learned, power, self.rules))
    }
}

fn go_together(one: &Effect, next: &Effect) -> bool {
    use Effect::{Damage, Gain, Heal, Inflict, Restore};
    match (one, next) {
        (Inflict { chance: Chance::ALWAYS, .. }, Inflict { chance: Chance::ALWAYS, .. })
        | (Gain { .. }, Gain { .. })
        | (Heal { .. } | Restore { .. }, Heal { .. } | Restore { .. }) => true,
        (
            Damage { power, per: None, when: None, .. },
            Damage { power: same, per: None, when: None, .. },
        ) => power == same,
        _ => false,
    }
}

/// "a, b, and c". The last comma keeps these apart from the "and"s within them.
pub(super) fn in_turn(mut deeds: Vec<String>) -> String {
    let last = deeds.pop().unwrap_or_default();
    if deeds.is_empty() { last } else { format!("{}, and {last}", deeds.join(", ")) }
}

pub(super) fn health(share: Decimal, holder: Option<&Monster>) -> String {
    match holder {
        Some(holder) => format!("{} health", share.some_of(holder.vitals.health.full())),
        None => format!("{} of its full health", share.percent()),
    }
}

/// "half a Strike's".
pub(super) fn of_a_strike(power: Decimal) -> String {
    match power.parts() {
        250 => "a quarter of a Strike's".into(),
        500 => "half a Strike's".into(),
        1000 => "a Strike's".into(),
        2000 => "twice a Strike's".into(),
        ..1000 => format!("{} of a Strike's", power.percent()),
        _ => format!("{power} times a Strike's"),
    }
}

pub(super) fn how_often(times: usize) -> String {
    match times {
        1 => "once".into(),
        2 => "twice".into(),
        3 => "three times".into(),
        _ => format!("{times} times"),
    }
}

/// "20% less", unless there is no change.
pub(super) fn more_or_less(change: Decimal, [more, less]: [&str; 2]) -> Option<String> {
    let word = if change > Decimal::ZERO { more } else { less };
    (change != Decimal::ZERO).then(|| format!("{} {word}", Decimal(change.0.abs()).percent()))
}
