//! A battle in words.

use serde::{Serialize, Serializer};
use strum::IntoStaticStr;

use super::forecast::Strike;
use super::{
    Action, Attack, Battle, BattleEvent, Cause, Keeper, SavedBattle, Side, Source, State, Who,
};
use super::{Encounter, Ending};
use crate::engine::chance::Chance;
use crate::engine::event::{Event, Tone};
use crate::engine::section::{Id, id_at};
use crate::engine::term::{Term, TermKind};
use crate::engine::text::{capitalised, count};
use crate::games::ranch::monster::Hit;
use crate::games::ranch::rules::{Counter, Effect};
use crate::games::ranch::{Element, Kind, RanchRules, explain, words};

/// What happened in a battle, to whom, and why.
#[derive(Debug, Serialize)]
pub struct Report {
    /// The ability, trait or relic that it comes of. The first of its events has one, and each blow.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "by_id")]
    pub passive: Option<Term>,
    #[serde(flatten)]
    subject: Option<Subject>,
    #[serde(flatten)]
    pub fact: BattleFact,
    /// Whose that passive is, where that is known.
    #[serde(skip)]
    pub holder: Option<Side>,
    /// The move, condition or counter that it names.
    #[serde(skip)]
    pub about: Option<Term>,
    /// Of a move that is not of its user's element.
    #[serde(skip)]
    pub element: Option<Element>,
}

fn by_id<S: Serializer>(term: &Option<Term>, serializer: S) -> Result<S::Ok, S::Error> {
    term.as_ref().map(|term| &term.id).serialize(serializer)
}

impl From<&Report> for &'static str {
    fn from(report: &Report) -> Self {
        (&report.fact).into()
    }
}

impl From<BattleFact> for Report {
    fn from(fact: BattleFact) -> Self {
        Self { passive: None, holder: None, subject: None, fact, about: None, element: None }
    }
}

impl Report {
    pub fn who(&self) -> Option<Who> {
        let (Subject::By { by: side, slot } | Subject::Who { who: side, slot }) = self.subject?;
        Some(Who { side, slot })
    }
}

#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum BattleFact {
    Attack {
        attack: String,
        mp: u32,
        mp_left: u32,
    },
    Miss,
    Hit(Landed),
    Hurt {
        condition: Option<Id>,
        damage: u32,
        health_left: u32,
    },
    Heal {
        condition: Option<Id>,
        amount: u32,
        health_left: u32,
    },
    Mp {
        change: i64,
        mp_left: u32,
    },
    Condition {
        condition: Id,
        turns: u8,
        #[serde(skip)]
        is_good: bool,
    },
    Resisted {
        condition: Id,
    },
    ConditionEnds {
        condition: Id,
    },
    Counter {
        counter: Id,
        change: i8,
        count: u8,
        #[serde(skip)]
        is_good: bool,
    },
    Wait {
        stunned: bool,
    },
    Faint,
    SendIn,
    Item {
        item: Id,
        slot: usize,
    },
    WardenItem {
        item: Id,
    },
    CatchFailed {
        item: Id,
        chance: Chance,
    },
    /// The ids of a foe's ability and traits, and of a habit or a tactic with passives, as it steps up.
    Talents {
        talents: Vec<Id>,
    },
}

/// The start or the end of a fight that stands alone. It has the fields that it has in the campaign,
/// so that one bot can play both.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum Bookend {
    Fight {
        encounter: Encounter,
        foes: Vec<Id>,
    },
    Result {
        outcome: Ending,
        experience: u32,
        monster_experience: u32,
        encounter: Encounter,
        turns: u32,
    },
}

impl Bookend {
    pub fn result(outcome: Ending, encounter: Encounter, turns: u32) -> Self {
        Self::Result { outcome, experience: 0, monster_experience: 0, encounter, turns }
    }
}

#[derive(Debug, Serialize)]
pub struct Landed {
    attack: String,
    #[serde(flatten)]
    pub hit: Hit,
    pub health_left: u32,
}

/// The monster that attacks, or that something befalls.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
enum Subject {
    By { by: Side, slot: usize },
    Who { who: Side, slot: usize },
}

/// An attack's blow as it would go now: its real damage in place of its power.
pub(super) fn blow(strike: Strike) -> String {
    words::damage(strike.hit) + if strike.fells { " KO" } else { "" }
}

/// What one of a side's effects does as things stand.
pub(super) fn rider(battle: &Battle<'_>, state: &State, side: Side, effect: &Effect) -> String {
    let rules = battle.rules;
    let (bearer, condition) = match effect {
        Effect::Gain { condition, .. } => (side, condition),
        Effect::Inflict { condition, .. } => (side.other(), condition),
        _ => return words::effect(effect, rules),
    };
    match state.is_immune(bearer, rules.condition(condition)) {
        true => format!("no second {}", rules.conditions[condition].name),
        false => words::effect(effect, rules),
    }
}

/// What would make an attack hit harder, or does already, given what to call its user and its foe.
pub(super) fn boosts(
    battle: &Battle<'_>,
    state: &State,
    side: Side,
    attack: Attack,
    names: [&str; 2],
) -> Vec<String> {
    let effects = attack.effects(battle.rules).iter();
    let scalings = effects.clone().filter_map(|effect| {
        let Effect::Damage { per: Some(per), .. } = effect else { return None };
        Some(format!("harder for {}", words::each_count(per, names, battle.rules)))
    });
    let boosts = effects.filter_map(|effect| {
        let Effect::Damage { when: Some(when), condition, boost, .. } = effect else { return None };
        let test = words::test(when, condition.as_ref(), names, battle.rules);
        let link = if battle.is_boosted(state, side, effect) { "since" } else { "if" };
        Some(format!("{boost} times as hard {link} {test}"))
    });
    scalings.chain(boosts).collect()
}

pub(super) fn counter_term(place: usize, rules: &RanchRules) -> Term {
    let (id, name) = (id_at(&rules.counters, place).clone(), rules.counters[place].name.clone());
    Term { kind: TermKind::Counter, id, name }
}

/// The id of the answer that says most about an action, and how to say it.
pub fn action_names(action: Action, keeper: &dyn Keeper, rules: &RanchRules) -> (String, String) {
    let name = |slot: usize| keeper.team()[slot].1.name.clone();
    let (id, words): (&str, String) = match action {
        Action::Attack(attack) => (attack.names(rules).0, attack.names(rules).1.into()),
        Action::Switch(slot) => ("switch", format!("Switch to {}", name(slot))),
        Action::Replace(slot) => ("replace", format!("Send in {}", name(slot))),
        Action::Give { item, slot } => {
            (id_at(&rules.items, item), format!("{} for {}", rules.items[item].name, name(slot)))
        }
        Action::Throw(item) => {
            (id_at(&rules.items, item), format!("Throw a {}", rules.items[item].name))
        }
        Action::Run => ("run", "Run".into()),
        Action::Wait => ("wait", "Wait".into()),
    };
    (id.into(), words)
}

/// What the monsters of a battle are called, by side and slot.
pub struct Cast([Vec<String>; 2]);

impl Cast {
    pub fn new(battle: &SavedBattle, keeper: &dyn Keeper) -> Self {
        let team = keeper.team().into_iter().map(|(_, monster)| monster.name.clone());
        let whose = battle.owner.as_ref().map_or("the".into(), |owner| format!("{owner}'s"));
        let foes = battle.foes.iter().map(|foe| format!("{whose} {}", foe.name));
        Self([team.collect(), foes.collect()])
    }

    pub fn name(&self, who: Who) -> &str {
        &self.0[who.side as usize][who.slot]
    }

    /// A round's events, told. A passive's name goes in front of the first thing that it does.
    pub fn tell_all(&self, events: &[BattleEvent], battle: &Battle<'_>) -> Vec<Event<Report>> {
        let (rules, mut told) = (battle.rules, Vec::<Event<Report>>::new());
        let (mut source, mut holder): (Option<Source>, Option<Side>) = (None, None);
        for (place, &event) in events.iter().enumerate() {
            if let BattleEvent::Triggered { source: next, .. }
            | BattleEvent::Hurt { cause: Cause::Passive(next), .. } = event
            {
                source = Some(next);
                holder = if let BattleEvent::Triggered { who, .. } = event {
                    Some(who.side)
                } else {
                    None
                };
            }
            let Some(mut one) = self.tell(event, rules) else { continue };
            // What a monster bequeaths is told only once its successor is in.
            let is_between =
                matches!(event, BattleEvent::Fainted { .. } | BattleEvent::SentIn { .. });
            if let Some(passive) = source.take_if(|_| !is_between).map(|it| it.term(rules)) {
                one.text = format!("{}: {}", capitalised(&passive.name), one.text);
                (one.fact.passive, one.fact.holder) = (Some(passive), holder);
            }
            told.push(one);
            if let BattleEvent::SentIn { who } = event {
                let next = events.get(place + 1);
                source.take_if(|_| !matches!(next, Some(BattleEvent::Afflicted { .. })));
                told.extend(self.introduce(who, battle));
            } else if is_between {
                source = None;
            }
        }
        told
    }

    /// What a foe's ability, traits and plan do, unless it has nothing that could matter yet.
    pub fn introduce(&self, who: Who, battle: &Battle<'_>) -> Option<Event<Report>> {
        let (rules, fighter) = (battle.rules, &battle[who]);
        let sources = fighter.talents.sources();
        let shown: Vec<Source> = sources
            .filter(|it| matches!(it, Source::Trait(_)) || battle.abilities_can_act())
            .chain(battle.plan_of(who).filter(|it| matches!(it, Source::Habit(_)) || who.slot == 0))
            .filter(|_| who.side == Side::Foe)
            .collect();
        let name = capitalised(self.name(who));
        let lines = shown.iter().map(|source| {
            let (all, called) = (source.passives(rules), source.names(rules).1);
            match source {
                Source::Tactic(_) => format!("{called}. {}", explain::team_passives(all, rules)),
                Source::Habit(place) => {
                    format!(
                        "{name} is {called}. {}",
                        explain::habit(&rules.habits[*place as usize], rules)
                    )
                }
                _ => format!("{name} has {called}. {}", explain::passives(all, None, rules)),
            }
        });
        let text = lines.reduce(|all, line| format!("{all}\n{line}"))?;
        let talents = shown.iter().map(|source| source.names(rules).0.clone()).collect();
        let subject = Some(Subject::Who { who: who.side, slot: who.slot });
        Some(Event::of(
            Report { subject, ..BattleFact::Talents { talents }.into() },
            Tone::Note,
            text,
        ))
    }

    /// The told form of an event, unless it goes without saying.
    fn tell(&self, event: BattleEvent, rules: &RanchRules) -> Option<Event<Report>> {
        use BattleFact as Fact;
        let id = |condition: usize| id_at(&rules.conditions, condition).clone();
        let source =
            |cause: Cause| if let Cause::Condition(place) = cause { Some(id(place)) } else { None };
        // The text begins with the monster that it is about, for which it may be good or bad.
        let (who, fact, is_good, rest): (Who, BattleFact, Option<bool>, String) = match event {
            BattleEvent::Used { attack: Attack::Basic(_), .. }
            | BattleEvent::Triggered { .. }
            | BattleEvent::TurnEnded => {
                return None;
            }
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
                let from = match cause {
                    Cause::Effect => " from recoil".into(),
                    Cause::Condition(place) => format!(" from {}", rules.conditions[place].name),
                    Cause::Passive(_) => " damage".into(),
                };
                let fact = Fact::Hurt { condition: source(cause), damage: amount, health_left };
                (who, fact, Some(false), format!("takes {amount}{from}; {health_left} left."))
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
                let (time, does) = (count(turns, "turn"), explain::condition_does(written, None));
                let rest = format!("has {} for {time}: it {does}.", written.name);
                (
                    who,
                    Fact::Condition { condition: id(condition), turns, is_good: written.good },
                    Some(written.good),
                    rest,
                )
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
            BattleEvent::Counted { who, counter, change, count } => {
                let (Counter { name, good, .. }, by) = (&rules.counters[counter], change.abs());
                let rest = match (change, count) {
                    (0, _) => format!("takes over {count} {name}."),
                    (_, 0) => format!("loses its {name}."),
                    (1.., _) => format!("gains {by} {name}, and has {count}."),
                    _ => format!("loses {by} {name}, and has {count}."),
                };
                let (counter, is_good) = (id_at(&rules.counters, counter).clone(), *good);
                (
                    who,
                    Fact::Counter { counter, change, count, is_good },
                    (change > 0).then_some(is_good),
                    rest,
                )
            }
            BattleEvent::Waited { who, is_stunned: stunned } => {
                let rest =
                    if stunned { "is stunned, and loses its turn." } else { "bides its time." };
                (who, Fact::Wait { stunned }, None, rest.into())
            }
            BattleEvent::Fainted { who } => (who, Fact::Faint, Some(false), "faints!".into()),
            BattleEvent::SentIn { who } => (who, Fact::SendIn, None, "steps up.".into()),
            BattleEvent::Given { who, item } if who.side == Side::Foe => {
                let fact = Fact::WardenItem { item: id_at(&rules.items, item).clone() };
                (who, fact, Some(true), format!("is handed a {}.", rules.items[item].name))
            }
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
        let (about, element) = topic(event, rules).unzip();
        let (subject, element) = (Some(subject), element.flatten());
        let report = Report { passive: None, holder: None, subject, fact, about, element };
        Some(Event::of(report, tone, format!("{name} {rest}")))
    }
}

/// The move, condition or counter that an event names, and a move's own element.
fn topic(event: BattleEvent, rules: &RanchRules) -> Option<(Term, Option<Element>)> {
    match event {
        BattleEvent::Used { attack, .. }
        | BattleEvent::Hit { attack: attack @ Attack::Move(_), .. } => {
            let (id, name) = attack.names(rules);

            Some((
                Term { kind: TermKind::Move, id: id.into(), name: name.into() },
                attack.element(rules),
            ))
        }
        BattleEvent::Hurt { cause: Cause::Condition(condition), .. }
        | BattleEvent::Healed { cause: Cause::Condition(condition), .. }
        | BattleEvent::Afflicted { condition, .. }
        | BattleEvent::Recovered { condition, .. }
        | BattleEvent::Resisted { condition, .. } => {
            let (id, written) = rules.conditions.get_index(condition)?;
            Some((
                Term { kind: TermKind::Condition, id: id.clone(), name: written.name.clone() },
                None,
            ))
        }
        BattleEvent::Counted { counter, .. } => Some((counter_term(counter, rules), None)),
        _ => None,
    }
}
