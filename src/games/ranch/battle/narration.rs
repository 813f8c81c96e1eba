//! A battle in words.

use super::forecast::Strike;
use super::{Attack, BattleEvent, Cause, Keeper, SavedBattle, Side, Who};
use crate::engine::event::{Event, Tone};
use crate::engine::section::id_at;
use crate::engine::text::{capitalised, count};
use crate::games::ranch::{Kind, RanchRules, words};

/// An attack as it would go now: its real damage in place of its power.
pub(super) fn attack_in_brief(
    attack: Attack,
    strike: Option<Strike>,
    rules: &RanchRules,
) -> Vec<String> {
    let blow =
        strike.map(|strike| words::damage(strike.hit) + if strike.fells { " KO" } else { "" });
    let riders = attack.effects(rules).iter().filter(|effect| !effect.nature().is_blow);
    let riders = riders.map(|rider| words::effect(rider, rules));
    blow.into_iter().chain(riders).chain(words::accuracy(attack.accuracy(rules))).collect()
}

/// What the monsters of a battle are called, by side and slot.
pub struct Cast([Vec<String>; 2]);

impl Cast {
    pub fn new(battle: &SavedBattle, keeper: &dyn Keeper) -> Self {
        let team = keeper.team().into_iter().map(|(_, monster)| monster.name.clone());
        Self([team.collect(), battle.foes.iter().map(|foe| format!("the {}", foe.name)).collect()])
    }

    fn name(&self, who: Who) -> &str {
        &self.0[who.side as usize][who.slot]
    }

    /// An event whose text begins with the monster that it is about.
    fn of(
        &self,
        kind: &'static str,
        role: &str,
        who: Who,
        is_good: Option<bool>,
        rest: String,
    ) -> Event {
        let tone = match is_good.map(|is_good| is_good == (who.side == Side::Player)) {
            Some(true) => Tone::Good,
            Some(false) => Tone::Bad,
            None => Tone::Plain,
        };
        let name = self.name(who);
        let name = if who.side == Side::Foe { capitalised(name) } else { name.to_owned() };
        Event::new(kind, tone, name + &rest).with(role, who.side).with("slot", who.slot)
    }

    /// The told form of an event, unless it goes without saying.
    pub fn tell(&self, event: BattleEvent, rules: &RanchRules) -> Option<Event> {
        let condition_id = |place: usize| id_at(&rules.conditions, place);
        let source = |cause: Cause| {
            if let Cause::Condition(place) = cause { Some(condition_id(place)) } else { None }
        };
        Some(match event {
            BattleEvent::Used { attack: Attack::Basic(_), .. } => return None,
            BattleEvent::Used { by, attack, mp_left } => {
                let (id, name) = attack.names(rules);
                self.of("attack", "by", by, None, format!(" uses {name}!"))
                    .with("attack", id)
                    .with("mp", attack.cost(rules))
                    .with("mp_left", mp_left)
            }
            BattleEvent::Missed { by } => self.of("miss", "by", by, Some(false), " misses.".into()),
            BattleEvent::Hit { by, target, attack, hit, health_left } => {
                let verb = match attack {
                    Attack::Basic(Kind::Physical) => "strikes",
                    Attack::Basic(Kind::Magical) => "sparks",
                    Attack::Move(_) => "hits",
                };
                let amount = words::damage(hit);
                let rest =
                    format!(" {verb} {} for {amount}; {health_left} left.", self.name(target));
                self.of("hit", "by", by, Some(true), rest)
                    .with("attack", attack.names(rules).0)
                    .with("damage", hit.damage)
                    .with("element_multiplier", hit.element_multiplier)
                    .with("element_effect", hit.element_effect)
                    .with("health_left", health_left)
            }
            BattleEvent::Hurt { who, cause, amount, health_left } => {
                let from = source(cause).map_or("recoil", |id| &rules.conditions[id].name);
                self.of(
                    "hurt",
                    "who",
                    who,
                    Some(false),
                    format!(" takes {amount} from {from}; {health_left} left."),
                )
                .with("condition", source(cause))
                .with("damage", amount)
                .with("health_left", health_left)
            }
            BattleEvent::Healed { who, cause, amount, health_left } => self
                .of(
                    "heal",
                    "who",
                    who,
                    Some(true),
                    format!(" regains {amount} health, and has {health_left}."),
                )
                .with("condition", source(cause))
                .with("amount", amount)
                .with("health_left", health_left),
            BattleEvent::MpChanged { who, change, mp_left } => {
                let verb = if change > 0 { "gains" } else { "loses" };
                self.of("mp", "who", who, Some(change > 0), format!(" {verb} {} MP.", change.abs()))
                    .with("change", change)
                    .with("mp_left", mp_left)
            }
            BattleEvent::Afflicted { who, condition, turns } => {
                let written = &rules.conditions[condition];
                let rest = format!(
                    " has {} for {}: it {}.",
                    written.name,
                    count(turns, "turn"),
                    words::condition(written)
                );
                self.of("condition", "who", who, Some(written.good), rest)
                    .with("condition", condition_id(condition))
                    .with("turns", turns)
            }
            BattleEvent::Resisted { who, condition } => self
                .of(
                    "resisted",
                    "who",
                    who,
                    Some(true),
                    format!(" shrugs off the {}.", rules.conditions[condition].name),
                )
                .with("condition", condition_id(condition)),
            BattleEvent::Recovered { who, condition } => {
                let written = &rules.conditions[condition];
                let verb = if written.good { "loses" } else { "is rid of" };
                self.of(
                    "condition_ends",
                    "who",
                    who,
                    None,
                    format!(" {verb} its {}.", written.name),
                )
                .with("condition", condition_id(condition))
            }
            BattleEvent::Waited { who, is_stunned } => {
                let rest = if is_stunned {
                    " is stunned, and loses its turn."
                } else {
                    " bides its time."
                };
                self.of("wait", "who", who, None, rest.into()).with("stunned", is_stunned)
            }
            BattleEvent::Fainted { who } => {
                self.of("faint", "who", who, Some(false), " faints!".into())
            }
            BattleEvent::SentIn { who } => {
                self.of("send_in", "who", who, None, " steps up.".into())
            }
            BattleEvent::Given { who, item } => {
                let text = format!("You hand {} the {}.", self.name(who), rules.items[item].name);
                Event::new("item", Tone::Plain, text)
                    .with("item", id_at(&rules.items, item))
                    .with("slot", who.slot)
            }
            BattleEvent::BrokeFree { who, item, chance } => {
                let text = format!(
                    "{} wriggles out of the {}.",
                    capitalised(self.name(who)),
                    rules.items[item].name
                );
                Event::new("catch_failed", Tone::Bad, text)
                    .with("item", id_at(&rules.items, item))
                    .with("chance", chance)
            }
        })
    }
}
