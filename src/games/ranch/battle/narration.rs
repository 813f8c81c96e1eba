//! A battle in words.

use serde::Serialize;
use strum::IntoStaticStr;

use super::forecast::Strike;
use super::{Attack, BattleEvent, Cause, Ending, Keeper, SavedBattle, Side, Who};
use crate::engine::chance::Chance;
use crate::engine::event::{Event, Tone};
use crate::engine::section::{Id, id_at};
use crate::engine::text::{capitalised, count};
use crate::games::ranch::monster::Hit;
use crate::games::ranch::{Kind, RanchRules, words};

/// What a battle's events say. Those that are about a monster have a [`Subject`] too.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum BattleFact {
    Attack { attack: String, mp: u32, mp_left: u32 },
    Miss,
    Hit(Landed),
    Hurt { condition: Option<Id>, damage: u32, health_left: u32 },
    Heal { condition: Option<Id>, amount: u32, health_left: u32 },
    Mp { change: i64, mp_left: u32 },
    Condition { condition: Id, turns: u8 },
    Resisted { condition: Id },
    ConditionEnds { condition: Id },
    Wait { stunned: bool },
    Faint,
    SendIn,
    Item { item: Id, slot: usize },
    CatchFailed { item: Id, chance: Chance },
}

#[derive(Debug, Serialize)]
pub struct Landed {
    attack: String,
    #[serde(flatten)]
    pub hit: Hit,
    pub health_left: u32,
}

/// The monster that attacks, or that something befalls.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Subject {
    By { by: Side, slot: usize },
    Who { who: Side, slot: usize },
}

/// What a mode's `result` event says first.
#[derive(Debug, Serialize)]
pub struct Verdict {
    pub outcome: Ending,
}

/// An attack's blow as it would go now: its real damage in place of its power.
pub(super) fn blow(strike: Strike) -> String {
    words::damage(strike.hit) + if strike.fells { " KO" } else { "" }
}

/// What an attack does besides its blows.
pub(super) fn riders(attack: Attack, rules: &RanchRules) -> Vec<String> {
    let riders = attack.effects(rules).iter().filter(|effect| !effect.nature().is_blow);
    riders.map(|rider| words::effect(rider, rules)).collect()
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

    /// The told form of an event, unless it goes without saying.
    pub fn tell(&self, event: BattleEvent, rules: &RanchRules) -> Option<Event> {
        use BattleFact as Fact;
        let id = |condition: usize| id_at(&rules.conditions, condition).clone();
        let source =
            |cause: Cause| if let Cause::Condition(place) = cause { Some(id(place)) } else { None };
        // The text begins with the monster that it is about, for which it may be good or bad.
        let (who, fact, is_good, rest): (Who, BattleFact, Option<bool>, String) = match event {
            BattleEvent::Used { attack: Attack::Basic(_), .. } => return None,
            BattleEvent::Used { by, attack, mp_left } => {
                let ((id, name), mp) = (attack.names(rules), attack.cost(rules));
                (by, Fact::Attack { attack: id.into(), mp, mp_left }, None, format!("uses {name}!"))
            }
            BattleEvent::Missed { by } => (by, Fact::Miss, Some(false), "misses.".into()),
            BattleEvent::Hit { by, target, attack, hit, health_left } => {
                let verb = match attack {
                    Attack::Basic(Kind::Physical) => "strikes",
                    Attack::Basic(Kind::Magical) => "sparks",
                    Attack::Move(_) => "hits",
                };
                let (target, amount) = (self.name(target), words::damage(hit));
                let fact =
                    Fact::Hit(Landed { attack: attack.names(rules).0.into(), hit, health_left });
                (by, fact, Some(true), format!("{verb} {target} for {amount}; {health_left} left."))
            }
            BattleEvent::Hurt { who, cause, amount, health_left } => {
                let from = source(cause).map_or("recoil", |id| &rules.conditions[&id].name);
                let fact = Fact::Hurt { condition: source(cause), damage: amount, health_left };
                (who, fact, Some(false), format!("takes {amount} from {from}; {health_left} left."))
            }
            BattleEvent::Healed { who, cause, amount, health_left } => {
                let fact = Fact::Heal { condition: source(cause), amount, health_left };
                (who, fact, Some(true), format!("regains {amount} health, and has {health_left}."))
            }
            BattleEvent::MpChanged { who, change, mp_left } => {
                let verb = if change > 0 { "gains" } else { "loses" };
                let rest = format!("{verb} {} MP.", change.abs());
                (who, Fact::Mp { change, mp_left }, Some(change > 0), rest)
            }
            BattleEvent::Afflicted { who, condition, turns } => {
                let written = &rules.conditions[condition];
                let (time, does) = (count(turns, "turn"), words::condition(written));
                let rest = format!("has {} for {time}: it {does}.", written.name);
                (who, Fact::Condition { condition: id(condition), turns }, Some(written.good), rest)
            }
            BattleEvent::Resisted { who, condition } => {
                let rest = format!("shrugs off the {}.", rules.conditions[condition].name);
                (who, Fact::Resisted { condition: id(condition) }, Some(true), rest)
            }
            BattleEvent::Recovered { who, condition } => {
                let written = &rules.conditions[condition];
                let verb = if written.good { "loses" } else { "is rid of" };
                let rest = format!("{verb} its {}.", written.name);
                (who, Fact::ConditionEnds { condition: id(condition) }, None, rest)
            }
            BattleEvent::Waited { who, is_stunned: stunned } => {
                let rest =
                    if stunned { "is stunned, and loses its turn." } else { "bides its time." };
                (who, Fact::Wait { stunned }, None, rest.into())
            }
            BattleEvent::Fainted { who } => (who, Fact::Faint, Some(false), "faints!".into()),
            BattleEvent::SentIn { who } => (who, Fact::SendIn, None, "steps up.".into()),
            BattleEvent::Given { who, item } => {
                let text = format!("You hand {} the {}.", self.name(who), rules.items[item].name);
                let fact = Fact::Item { item: id_at(&rules.items, item).clone(), slot: who.slot };
                return Some(Event::of(fact, Tone::Plain, text));
            }
            BattleEvent::BrokeFree { who, item, chance } => {
                let name = capitalised(self.name(who));
                let text = format!("{name} wriggles out of the {}.", rules.items[item].name);
                let fact = Fact::CatchFailed { item: id_at(&rules.items, item).clone(), chance };
                return Some(Event::of(fact, Tone::Bad, text));
            }
        };
        let (Who { side, slot }, name) = (who, self.name(who));
        let tone = match is_good.map(|is_good| is_good == (side == Side::Player)) {
            Some(true) => Tone::Good,
            Some(false) => Tone::Bad,
            None => Tone::Plain,
        };
        let subject = match fact {
            Fact::Attack { .. } | Fact::Miss | Fact::Hit(_) => Subject::By { by: side, slot },
            _ => Subject::Who { who: side, slot },
        };
        let name = if side == Side::Foe { capitalised(name) } else { name.to_owned() };
        Some(Event::of(fact, tone, format!("{name} {rest}")).about(subject))
    }
}
