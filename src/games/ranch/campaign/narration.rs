//! The campaign in words.

use super::spoils::Ending;
use super::{Bout, Campaign, Encounter};
use crate::engine::event::{Event, Tone};
use crate::engine::section::id_at;
use crate::engine::text::{capitalised, count, fill, list};
use crate::games::ranch::fight::{Attack, Cause, FightEvent, Side, Who};
use crate::games::ranch::rules::Region;
use crate::games::ranch::{Kind, MonsterId, RanchRules, Stats, words};

/// The most generations that the ending tells of.
const LONGEST_LINE: usize = 10;

/// An event about one of the keeper's monsters.
pub fn about(kind: &'static str, tone: Tone, id: MonsterId, text: String) -> Event {
    Event::new(kind, tone, text).with("monster", id.tag())
}

/// What the monsters of a fight are called, by side and slot.
pub struct Cast([Vec<String>; 2]);

impl Cast {
    pub fn new<'a>(team: impl Iterator<Item = &'a Stats>, bout: Option<&Bout>) -> Self {
        let foes = bout
            .into_iter()
            .flat_map(|bout| bout.foes.iter().map(|foe| format!("the {}", foe.name)));
        Self([team.map(|monster| monster.name.clone()).collect(), foes.collect()])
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
    pub fn tell(&self, event: FightEvent, rules: &RanchRules) -> Option<Event> {
        let condition_id = |place: usize| id_at(&rules.conditions, place);
        let source = |cause: Cause| {
            if let Cause::Condition(place) = cause { Some(condition_id(place)) } else { None }
        };
        Some(match event {
            FightEvent::Used { attack: Attack::Basic(_), .. } => return None,
            FightEvent::Used { by, attack } => {
                let (id, name) = words::attack(attack, rules);
                self.of("attack", "by", by, None, format!(" uses {name}!"))
                    .with("attack", id)
                    .with("mp", attack.cost(rules))
            }
            FightEvent::Missed { by } => self.of("miss", "by", by, Some(false), " misses.".into()),
            FightEvent::Hit { by, target, attack, damage, health_left } => {
                let verb = match attack {
                    Attack::Basic(Kind::Physical) => "strikes",
                    Attack::Basic(Kind::Magical) => "sparks",
                    Attack::Move(_) => "hits",
                };
                let amount = words::damage(damage.total(), damage.element_multiplier());
                let rest =
                    format!(" {verb} {} for {amount}; {health_left} left.", self.name(target));
                self.of("hit", "by", by, Some(true), rest)
                    .with("attack", words::attack(attack, rules).0)
                    .with("damage", damage.total())
                    .with("element_multiplier", damage.element_multiplier())
                    .with("health_left", health_left)
            }
            FightEvent::Hurt { who, cause, amount, health_left } => {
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
            FightEvent::Healed { who, cause, amount, health_left } => self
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
            FightEvent::MpChanged { who, change, mp_left } => {
                let verb = if change > 0 { "gains" } else { "loses" };
                self.of("mp", "who", who, Some(change > 0), format!(" {verb} {} MP.", change.abs()))
                    .with("change", change)
                    .with("mp_left", mp_left)
            }
            FightEvent::Afflicted { who, condition, turns } => {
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
            FightEvent::Resisted { who, condition } => self
                .of(
                    "resisted",
                    "who",
                    who,
                    Some(true),
                    format!(" shrugs off the {}.", rules.conditions[condition].name),
                )
                .with("condition", condition_id(condition)),
            FightEvent::Recovered { who, condition } => {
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
            FightEvent::Waited { who, is_stunned } => {
                let rest = if is_stunned {
                    " is stunned, and loses its turn."
                } else {
                    " bides its time."
                };
                self.of("wait", "who", who, None, rest.into()).with("stunned", is_stunned)
            }
            FightEvent::Fainted { who } => {
                self.of("faint", "who", who, Some(false), " faints!".into())
            }
            FightEvent::SentIn { who } => self.of("send_in", "who", who, None, " steps up.".into()),
        })
    }
}

pub fn fight_begins(bout: &Bout, region: &Region, rules: &RanchRules) -> Event {
    let foes = list(bout.foes.iter().map(|foe| format!("a {}", words::monster(foe, rules))), "and");
    let text = match bout.encounter {
        Encounter::Warden => {
            format!("{}\n{} has {foes}.", region.warden.greeting, region.warden.name)
        }
        Encounter::Rare => {
            let moves = bout.foes.iter().flat_map(|foe| &foe.moves).map(|id| &rules.moves[id]);
            let rare = moves
                .filter(|known| known.learn.is_none())
                .map(|known| format!(" It knows {}.", known.name));
            format!("Something rare: {foes}!{} Catch it before it bolts.", rare.collect::<String>())
        }
        Encounter::Wild => format!("You meet {foes}."),
    };
    Event::new("fight", Tone::Heading, text)
        .with("encounter", bout.encounter)
        .with("foes", bout.foes.iter().map(|foe| &foe.species).collect::<Vec<_>>())
}

pub fn result(
    ending: Ending,
    bout: &Bout,
    experience: i64,
    keeper_health: u32,
    rules: &RanchRules,
) -> Event {
    let each = rules.growth.monster_experience.of(experience.max(0) as u32);
    let gain = match experience {
        0 => "You have outgrown such foes, and gain no experience.".to_owned(),
        _ => format!("You gain {experience} experience, and each of the team {each}."),
    };
    let (outcome, tone, text) = match ending {
        Ending::Won => ("won", Tone::Triumph, format!("You win! {gain}")),
        Ending::Caught => ("won", Tone::Triumph, format!("The snare holds! {gain}")),
        Ending::Lost => ("lost", Tone::Bad, "Your whole team is down.".to_owned()),
        Ending::Ran => (
            "ran",
            Tone::Plain,
            format!("You run, and are bitten on the way: you have {keeper_health} health left."),
        ),
        Ending::Fled => {
            ("fled", Tone::Plain, format!("The {} bolts, and is gone.", bout.foe().name))
        }
    };
    Event::new("result", tone, text)
        .with("outcome", outcome)
        .with("experience", experience)
        .with("monster_experience", each)
        .with("encounter", bout.encounter)
        .with("turns", bout.turns)
}

pub fn level_up(
    id: MonsterId,
    before: &Stats,
    after: &Stats,
    caught_up: u32,
    rules: &RanchRules,
) -> Event {
    let (level, health) = (after.level(), after.vitals.health.full());
    let text = format!(
        "{} {} level {level}{}: +{} health, +{} MP.",
        after.name,
        if caught_up > 0 { "catches up to" } else { "reaches" },
        if level == after.level_cap(rules) { ", its cap" } else { "" },
        health - before.vitals.health.full(),
        after.mp.full() - before.mp.full(),
    );
    about("level_up", Tone::Good, id, text)
        .with("level", level)
        .with("caught_up", caught_up)
        .with("max_health", health)
        .with("max_mp", after.mp.full())
}

/// The champion's line, from its founder down, by the parent of the higher generation.
pub fn bloodline(campaign: &Campaign, champion: MonsterId, rules: &RanchRules) -> Vec<String> {
    let (herd, story) = (&campaign.herd, &rules.story);
    let parents = |monster: &Stats| monster.parents.map(|pair| pair.map(|id| herd.stats(id)));
    let elder = |monster: &&Stats| {
        parents(monster)?.into_iter().rev().max_by_key(|parent| parent.generation)
    };
    let line: Vec<&Stats> =
        std::iter::successors(Some(herd.stats(champion)), elder).take(LONGEST_LINE).collect();
    let tell = |template: &str, monster: &Stats| {
        let [mother, father] =
            parents(monster).map_or([""; 2], |pair| pair.map(|parent| parent.name.as_str()));
        let [physical, magical] = Kind::BOTH.map(|kind| monster.ratio.count(kind).to_string());
        fill(
            template,
            &[
                ("monster", &monster.name),
                ("type", &monster.species(rules).name),
                ("generation", &monster.generation.to_string()),
                ("mother", mother),
                ("father", father),
                ("physical", &physical),
                ("magical", &magical),
                ("keeper", &campaign.name),
                ("fights", &campaign.fights.to_string()),
            ],
        )
    };
    let lives = line.iter().rev().map(|one| {
        tell(if one.parents.is_some() { &story.descendant } else { &story.founder }, one)
    });
    lives.chain([tell(&story.ending, line[0])]).collect()
}

pub fn help(rules: &RanchRules) -> String {
    let growth = &rules.growth;
    let conditions = rules
        .conditions
        .values()
        .map(|condition| format!("{}: {}", condition.name, words::condition(condition)));
    [
        format!(
            "A monster becomes what you make it do. Its ratio is the magical share of all its attacks: physical under {}, magical from {}, balanced between. The ratio sets its growth, and what it evolves into at levels {}.",
            growth.balanced_from, growth.magical_from, list(growth.evolve_at, "and")
        ),
        "Strike and Spark are free. Moves cost MP, and hit hardest for a monster raised to their kind. You act first, and see the foe's next move. x1.2 is the element multiplier; KO means that the blow would fell its target.".into(),
        "Fire beats air, air earth, earth water and water fire. Light and dark beat each other. A higher level, even by one, hits much harder.".into(),
        format!("A number after a condition is its turns; switching out ends it. {}.", capitalised(&conditions.collect::<Vec<String>>().join("; "))),
        format!(
            "A level stops at {} times the generation. Two monsters of level {} breed a child one generation higher, with the mother's element and the father's as its secondary.",
            growth.levels_per_generation, growth.breeding_level
        ),
        "On a trip, health and MP carry over, and so does your own. If the team falls, or you do, that is a defeat. It costs the trip's finds and your progress to the next keeper level, never a monster.".into(),
    ]
    .join("\n")
}
