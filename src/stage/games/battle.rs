//! A ranch fight, for any mode that holds one: its arena, and its rounds in few words.

use super::monsters::{self, known_of, relics, roster, terms};
use crate::engine::event::Tone;
use crate::engine::side::Side;
use crate::engine::term::TermKind;
use crate::engine::text::capitalised;
use crate::games::ranch::battle::briefing::ItemView;
use crate::games::ranch::battle::narration::{BattleFact, Landed, Report};
use crate::games::ranch::battle::{Encounter, Ending, Who};
use crate::games::ranch::view::{FightView, MonsterView};
use crate::games::ranch::words;
use crate::stage::beat::{Cue, Words};
use crate::stage::parts::{Chip, ChipKind, Fighter, Section, Stat, Theme};
use crate::stage::scene::{Arena, Intent, Team, Verdict};
use crate::stage::script::{Change, Script};

pub fn verdict(ending: Ending) -> Verdict {
    match ending {
        Ending::Won => Verdict::Won,
        Ending::Caught => Verdict::Caught,
        Ending::Lost => Verdict::Lost,
        Ending::Ran => Verdict::Ran,
        Ending::Fled => Verdict::Fled,
    }
}

/// How the foe chooses its moves.
fn tactic(fight: &FightView) -> Option<Chip> {
    let chip = monsters::plan(fight.plan.as_ref().or(fight.habit_parts.as_ref())?);
    Some(Chip { id: fight.plan_id.as_deref().unwrap_or_default().into(), ..chip })
}

pub fn arena(team: &[MonsterView], fight: &FightView) -> Arena {
    let fighter = |monster: &MonsterView| {
        let mut fighter = monsters::fighter(monster);
        fighter.chips.retain(|chip| fight.shows_abilities || chip.kind != ChipKind::Ability);
        fighter
    };
    let ours = team.iter().map(|monster| {
        // Only while the ratio can still change what it becomes.
        let ratio = monster.evolution.iter().filter(|next| next.is_in_reach);
        let notes = ratio.map(|_| format!("grows {}", monster.association)).collect();
        Fighter { notes, ..fighter(monster) }
    });
    let foes = fight.foes.iter().map(|monster| {
        let mut foe = Fighter { option: None, ..fighter(monster) };
        foe.chips.extend(tactic(fight));
        // The player's own cooldowns are in the menu.
        let cooling = monster.moves.iter().filter(|it| it.cooling > 0);
        foe.notes.extend(cooling.map(|it| format!("{} cools {}", it.name, it.cooling)));
        foe.picture.is_rare = fight.encounter == Encounter::Rare;
        foe
    });
    let intent = fight.foe_next.as_ref().map(|next| Intent {
        name: capitalised(&next.name),
        damage: (next.damage > 0).then_some([next.damage; 2]),
        phrases: next.effects.clone(),
        is_deadly: next.fells,
        later: Vec::new(),
    });
    Arena {
        teams: [
            Team {
                fighters: ours.collect(),
                front: fight.active,
                relics: fight.relics.iter().map(monsters::relic).collect(),
            },
            Team {
                fighters: foes.collect(),
                front: fight.active_foe,
                relics: fight.foe_relics.iter().map(monsters::relic).collect(),
            },
        ],
        turn: Some(fight.turns.saturating_add(1)),
        stats: fight
            .warden
            .clone()
            .into_iter()
            .chain(fight.goal.order())
            .map(Stat::label)
            .collect(),
        intent,
        glossary: (fight.all_conditions.iter().map(monsters::condition))
            .chain(fight.all_counters.iter().map(monsters::counter))
            .collect(),
        verdict: None,
        has_slipped: false,
    }
}

/// The foes, if there is a fight, then the team and its bag.
pub fn details(team: &[MonsterView], fight: Option<&FightView>, bag: &[ItemView]) -> Vec<Section> {
    let foes = fight.iter().flat_map(|fight| {
        let foes = fight.foes.iter().flat_map(known_of);
        terms(tactic(fight)).into_iter().chain(foes).chain(relics(&fight.foe_relics))
    });
    Section::all([
        ("Foes", foes.collect()),
        ("Your team", roster(team)),
        ("Relics", fight.map(|fight| relics(&fight.relics)).unwrap_or_default()),
        ("Bag", monsters::bag(bag)),
    ])
}

/// What a monster is called in a round. A foe is told apart from one of the team of the same name.
fn name(script: &mut Script, side: Side, slot: Option<usize>) -> String {
    let name = script.fighter(side, slot).map(|it| it.name.clone()).unwrap_or_default();
    let ours = script.arena().into_iter().flat_map(|arena| &arena.teams[0].fighters);
    match side == Side::Foe && ours.into_iter().any(|one| one.name == name) {
        true => format!("Foe {name}"),
        false => name,
    }
}

/// Tells an event of a round. Each monster's turn is one paragraph, and what ends goes without saying.
pub fn direct(script: &mut Script, report: &Report, words: Words) {
    let (Some(who), true) = (report.who(), script.arena().is_some()) else {
        let cue = match &report.fact {
            BattleFact::CatchFailed { item, .. } => {
                Some(Cue::Snare { art: format!("items/{item}") })
            }
            _ => None,
        };
        return script.beat(Some(words.passing()), cue);
    };
    let (side, slot) = (who.side, Some(who.slot));
    let (own, other) = (name(script, side, slot), name(script, side.other(), None));
    let about = report.about.as_ref().map_or("", |term| &term.name);
    let source = report.passive.as_ref().or(report.about.as_ref()).map(|term| term.id.to_string());
    let passive = report.passive.as_ref().map(|it| format!("{}: ", it.name)).unwrap_or_default();
    let says = |text: String| Words::new(words.tone, passive.clone() + &text).joined();
    let opens = |text: String| Words { joins: false, ..says(text) };
    match report.fact {
        BattleFact::Attack { mp_left, .. } => {
            set_mp(script.fighter(side, slot), mp_left);
            script
                .cue(opens(format!("{own} uses {about}.")), Cue::Act { side, name: about.into() });
        }
        BattleFact::Hit(Landed { hit, health_left, .. }) => {
            let amount = words::damage(hit);
            let words = match report.about.as_ref().is_some_and(|term| term.kind == TermKind::Move)
            {
                true => says(format!("{other} takes {amount}.")),
                false => opens(format!("{own} hits {other} for {amount}.")),
            };
            let element = script.fighter(side, slot).map_or(Theme::Plain, |it| it.picture.theme);
            let element = report.element.map_or(element, monsters::theme);
            script.blow(words, side.other(), Change::Hit(hit.damage, element), health_left);
        }
        BattleFact::Miss => script.cue(says("It misses.".into()), Cue::Miss { side: side.other() }),
        BattleFact::Hurt { damage, health_left, .. } => {
            let from = match (about, &report.passive) {
                ("", Some(_)) => String::new(),
                ("", None) => " from recoil".into(),
                (condition, _) => format!(" from {condition}"),
            };
            let cue = script.change((side, slot), Change::Hurt(damage, source), health_left);
            script.beat(Some(says(format!("{own} takes {damage}{from}."))), cue);
        }
        BattleFact::Heal { amount, health_left, .. } => {
            let cue = script.change((side, slot), Change::Heal(amount, source), health_left);
            script.beat(Some(says(format!("{own} heals {amount}."))), cue);
        }
        BattleFact::Mp { change, mp_left } => {
            set_mp(script.fighter(side, slot), mp_left);
            script.say(says(format!("{own} {change:+} MP.")));
        }
        BattleFact::Condition { ref condition, turns, is_good } => {
            set_count(script, who, condition, turns);
            script
                .cue(says(format!("{own} has {about} {turns}.")), Cue::Condition { side, is_good });
        }
        BattleFact::ConditionEnds { ref condition } => {
            set_count(script, who, condition, 0);
            if report.passive.is_some() {
                script.say(says(format!("{own} loses its {about}.")));
            }
        }
        BattleFact::Counter { ref counter, change, count, is_good } => {
            set_count(script, who, counter, count);
            let text = match count {
                0 => format!("{own} loses its {about}."),
                _ => format!("{own} has {about} {count}."),
            };
            script.beat(Some(says(text)), (change > 0).then_some(Cue::Condition { side, is_good }));
        }
        BattleFact::Resisted { .. } => script.say(says(format!("{own} shrugs off the {about}."))),
        BattleFact::Faint => script.cue(says(format!("{own} faints!")), Cue::Faint { side }),
        BattleFact::SendIn => {
            script.arena().into_iter().for_each(|it| it.teams[side as usize].front = who.slot);
            script.cue(opens(format!("{own} steps up.")), Cue::StepUp { side });
        }
        // In the middle of a round they would crowd it out, and its chips have them.
        BattleFact::Talents { .. } if script.has_cues() => {}
        BattleFact::Talents { .. } => script.say(Words { tone: Tone::Note, ..words.passing() }),
        BattleFact::Wait { .. }
        | BattleFact::Item { .. }
        | BattleFact::WardenItem { .. }
        | BattleFact::CatchFailed { .. } => script.say(words.passing()),
    }
    if let Some(passive) = &report.passive {
        script.credit(passive, report.holder.unwrap_or(side));
    }
}

/// Shows a condition or a counter first among a fighter's chips, or at 0 takes it away.
fn set_count(script: &mut Script, who: Who, id: &str, count: u8) {
    let mut known = script.arena().into_iter().flat_map(|arena| &arena.glossary);
    let chip = known.find(|chip| chip.id == id).filter(|_| count > 0);
    let chip = chip.map(|chip| Chip { count: Some(count.into()), ..chip.clone() });
    if let Some(fighter) = script.fighter(who.side, Some(who.slot)) {
        let is_borne = |held: &Chip| matches!(held.kind, ChipKind::Boon | ChipKind::Affliction);
        fighter.chips.retain(|held| held.id != id || !is_borne(held));
        fighter.chips.splice(..0, chip);
    }
}

fn set_mp(fighter: Option<&mut Fighter>, left: u32) {
    fighter.and_then(|it| it.mp.as_mut()).into_iter().for_each(|mp| mp.value = left);
}
