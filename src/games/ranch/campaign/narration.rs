//! The campaign in words.

use super::{Campaign, CampaignFact};
use crate::engine::event::{Event, Tone};
use crate::engine::text::{fill, list};
use crate::games::ranch::battle::{Encounter, Ending, SavedBattle, briefing};
use crate::games::ranch::rules::Region;
use crate::games::ranch::{Kind, Monster, MonsterId, RanchRules, words};

/// The most generations that the ending tells of.
const LONGEST_LINE: usize = 10;

pub fn fight_begins(
    battle: &SavedBattle,
    region: &Region,
    is_rematch: bool,
    rules: &RanchRules,
) -> Event<CampaignFact> {
    let foes =
        list(battle.foes.iter().map(|foe| format!("a {}", words::described(foe, rules))), "and");
    let text = match battle.encounter {
        Encounter::Warden => {
            let warden = &region.warden;
            let greeting = warden.greeting_again.as_ref().filter(|_| is_rematch);
            let plan = battle.tactic.as_ref().map(|id| &rules.tactics[id]);
            let plan = plan.map(|plan| format!("\nThe plan is {}. {}", plan.name, plan.idea));
            let (greeting, plan) = (greeting.unwrap_or(&warden.greeting), plan.unwrap_or_default());
            format!("{greeting}\n{} has {foes}.{plan}", warden.name)
        }
        Encounter::Rare => {
            let moves = battle.foes.iter().flat_map(|foe| &foe.moves).map(|id| &rules.moves[id]);
            let rare = moves
                .filter(|known| known.learn.is_none())
                .map(|known| format!(" It knows {}.", known.name));
            format!("Something rare: {foes}!{} Catch it before it bolts.", rare.collect::<String>())
        }
        Encounter::Wild => format!("You meet {foes}."),
    };
    let (encounter, foes, tactic) = (battle.encounter, battle.foe_types(), battle.tactic.clone());
    Event::of(CampaignFact::Fight { encounter, foes, tactic }, Tone::Heading, text)
}

/// `idlers` are the hatchlings that gain nothing.
pub fn result(
    ending: Ending,
    battle: &SavedBattle,
    experience: i64,
    idlers: &[&str],
    keeper_health: u32,
    rules: &RanchRules,
) -> Event<CampaignFact> {
    let each = rules.growth.monster_experience.of(experience.max(0) as u32);
    let but =
        if idlers.is_empty() { String::new() } else { format!(" but {}", list(idlers, "and")) };
    let why = if idlers.is_empty() { "" } else { " A hatchling learns nothing unless it attacks." };
    let gain = match experience {
        0 => format!("You have outgrown such foes, and gain no experience.{why}"),
        _ => format!("You gain {experience} experience, and each of the team{but} {each}.{why}"),
    };
    let (tone, text) = match ending {
        Ending::Won => (Tone::Triumph, format!("You win! {gain}")),
        Ending::Caught => (Tone::Triumph, format!("The snare holds! {gain}")),
        Ending::Lost => (Tone::Bad, "Your whole team is down.".to_owned()),
        Ending::Ran => (
            Tone::Plain,
            format!("You run, and are bitten on the way: you have {keeper_health} health left."),
        ),
        Ending::Fled => (Tone::Plain, format!("The {} bolts, and is gone.", battle.foe().name)),
    };
    let (encounter, turns) = (battle.encounter, battle.turns);
    let fact = CampaignFact::Result {
        outcome: ending,
        experience,
        monster_experience: each,
        encounter,
        turns,
    };
    Event::of(fact, tone, text)
}

pub fn level_up(
    id: MonsterId,
    before: &Monster,
    after: &Monster,
    caught_up: u32,
    rules: &RanchRules,
) -> Event<CampaignFact> {
    let (level, max_health, max_mp) = (after.level(), after.vitals.health.full(), after.mp.full());
    let text = format!(
        "{} {} level {level}{}: +{} health, +{} MP.",
        after.name,
        if caught_up > 0 { "catches up to" } else { "reaches" },
        if level == after.level_cap(rules) { ", its cap" } else { "" },
        max_health - before.vitals.health.full(),
        max_mp - before.mp.full(),
    );
    let fact = CampaignFact::LevelUp { monster: id.tag(), level, caught_up, max_health, max_mp };
    Event::of(fact, Tone::Good, text)
}

/// The champion's line, from its founder down, by the parent of the higher generation.
pub fn bloodline(campaign: &Campaign, champion: MonsterId, rules: &RanchRules) -> Vec<String> {
    let (herd, story) = (&campaign.herd, &rules.story);
    let parents = |monster: &Monster| monster.parents.map(|pair| pair.map(|id| herd.monster(id)));
    let elder = |monster: &&Monster| {
        parents(monster)?.into_iter().rev().max_by_key(|parent| parent.generation)
    };
    let line: Vec<&Monster> =
        std::iter::successors(Some(herd.monster(champion)), elder).take(LONGEST_LINE).collect();
    let tell = |template: &str, monster: &Monster| {
        let [mother, father] =
            parents(monster).map_or([""; 2], |pair| pair.map(|parent| parent.name.as_str()));
        let [physical, magical] = Kind::BOTH.map(|kind| monster.ratio.count(kind).to_string());
        fill(
            template,
            &[
                ("monster", &monster.name),
                ("type", &monster.species_in(rules).name),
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
    let starter = herd.ancestor(MonsterId::STARTER);
    let lives = line.iter().rev().map(|&one| {
        let is_starter = starter.is_some_and(|starter| std::ptr::eq(starter, one));
        let founder = story.first_founder.as_ref().filter(|_| is_starter).unwrap_or(&story.founder);
        tell(if one.parents.is_some() { &story.descendant } else { founder }, one)
    });
    let closing = story.closing.as_ref().filter(|_| campaign.rematches > 0);
    lives.chain([tell(closing.unwrap_or(&story.ending), line[0])]).collect()
}

pub fn help(rules: &RanchRules) -> String {
    let growth = &rules.growth;
    [
        format!(
            "A monster becomes what you make it do. Its ratio is the magical share of all its attacks: physical under {}, magical from {}, balanced between. The ratio sets its growth, and what it evolves into at levels {}.",
            growth.balanced_from, growth.magical_from, list(growth.evolve_at, "and")
        ),
        briefing::help(rules),
        format!(
            "A level stops at {} times the generation. Two monsters of level {} breed a child one generation higher, with the mother's element and the father's as its secondary. Both parents stay.{}",
            growth.levels_per_generation, growth.breeding_level,
if rules.traits.is_empty() { "" } else { " It inherits up to two of their traits, and some pairs of traits blend into a new one." }
        ),
        "On a trip, health and MP carry over, and so does your own. If the team falls, or you do, that is a defeat. It costs the trip's finds and your progress to the next keeper level, never a monster.".into(),
    ]
    .join("\n")
}
