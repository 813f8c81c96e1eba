//! A position as a code. Each `write` has its `read` below it, and the two keep the same order.
//!
//! A code holds all that a fight goes by, and no number that is worked out from the rules, so that
//! retuning changes no monster. It leaves out experience, parents and spare moves.
//!
//! Version 2 is version 1 and then the passives: traits, their counts, and a warden's tactic.
//! Version 3 is version 2 and then each side's relics, with their counts.
//! Version 4 is version 3 and then counters, cooldowns and the counts of habits' passives.
//! A goal other than winning comes first, in the place of a kind of encounter.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::CodeError;
use super::bits::{Reader, Writer};
use super::envelope::{Subject, open, seal};
use super::vocabulary::{
    CONDITIONS, COUNTERS, HABITS, ITEMS, MOVES, RELICS, TACTICS, TRAITS, TYPES,
};
use crate::games::ranch::battle::{
    Encounter, Goal, Party, Position, SavedBattle, SavedFighter, SavedIntent, Side, Tally,
};
use crate::games::ranch::monster::{Pool, Trait, Vitals};
use crate::games::ranch::rules::{MOST_RELICS, MOST_TIMES};
use crate::games::ranch::{Element, Kind, Monster, RanchRules, Ratio};

/// Codes count on the order of these, and leave room for more.
const ENCOUNTERS: [Encounter; 3] = [Encounter::Warden, Encounter::Wild, Encounter::Rare];
const SECONDARIES: [Option<Element>; 7] = {
    use Element::{Air, Dark, Earth, Fire, Light, Water};
    [None, Some(Fire), Some(Air), Some(Earth), Some(Water), Some(Light), Some(Dark)]
};
const PLAIN_INTENTS: [SavedIntent; 4] = [
    SavedIntent::Basic(Kind::Physical),
    SavedIntent::Basic(Kind::Magical),
    SavedIntent::Idle,
    SavedIntent::Flee,
];

/// The bits that each number usually takes.
const LEVEL: u32 = 4;
const HEALTH: u32 = 10;
const MP: u32 = 6;
const ATTACKS: u32 = 5;
const SMALL: u32 = 2;

impl Position {
    /// One word of letters and digits, for a position that passes its check.
    pub fn to_code(&self, rules: &RanchRules) -> String {
        // Taken apart in full, so that a new field has to be given a place or left out on purpose.
        let Party { team, bag, has_room, may_run } = &self.party;
        let SavedBattle {
            encounter,
            foes,
            habits,
            tactic: _,
            orders: _,
            relics: _,
            relics_fired: _,
            beat,
            intent,
            turns,
            fronts,
            fighters,
            goal,
            history: _,
            owner: _,
        } = &self.battle;
        let mut writer = Writer::default();
        let out = &mut writer;
        write_setting(*goal, *encounter, out);
        for (side, monsters) in [team, foes].into_iter().enumerate() {
            out.count(monsters.len());
            for (monster, fighter) in monsters.iter().zip(&fighters[side]) {
                write_monster(monster, rules, out);
                write_fighter(fighter, monster.ratio, out);
            }
            out.count(fronts[side]);
        }
        out.count(habits.len());
        habits.iter().for_each(|habit| HABITS.write(habit, out));
        out.number(*beat, 0);
        out.number(*turns, SMALL);
        out.flag(matches!(intent, SavedIntent::Move(_)));
        match intent {
            SavedIntent::Move(id) => MOVES.write(id, out),
            SavedIntent::Order(_) => write_one_of(&PLAIN_INTENTS, &SavedIntent::Idle, out),
            plain @ (SavedIntent::Basic(_) | SavedIntent::Idle | SavedIntent::Flee) => {
                write_one_of(&PLAIN_INTENTS, plain, out);
            }
        }
        out.count(bag.len());
        for (item, count) in bag {
            ITEMS.write(item, out);
            out.number(*count, SMALL);
        }
        out.flag(*has_room);
        out.flag(*may_run);
        self.write_passives(out);
        self.write_relics(out);
        self.write_counts(out);
        seal(Subject::Fight, &writer.digits())
    }

    fn write_counts(&self, out: &mut Writer) {
        for fighter in self.battle.fighters.iter().flatten() {
            for (names, numbers) in [(COUNTERS, &fighter.counts), (MOVES, &fighter.cooling)] {
                out.count(numbers.len());
                for (id, number) in numbers {
                    names.write(id, out);
                    out.number((*number).into(), SMALL);
                }
            }
        }
        if !self.battle.habits.is_empty() {
            out.number(self.battle.orders.0.into(), 0);
        }
    }

    fn read_counts(&mut self, rules: &RanchRules, from: &mut Reader) -> Result<(), CodeError> {
        for fighter in self.battle.fighters.iter_mut().flatten() {
            fighter.counts = from
                .several(|from| Ok((COUNTERS.read(from, &rules.counters)?, read_small(from)?)))?;
            fighter.cooling =
                from.several(|from| Ok((MOVES.read(from, &rules.moves)?, read_small(from)?)))?;
        }
        if !self.battle.habits.is_empty() {
            self.battle.orders = read_tally(from)?;
        }
        Ok(())
    }

    fn write_relics(&self, out: &mut Writer) {
        for (side, held) in Side::BOTH.into_iter().zip(&self.battle.relics) {
            out.count(held.len());
            for (place, id) in held.iter().enumerate() {
                RELICS.write(id, out);
                out.number(self.battle.relics_fired.get(side, place).into(), 0);
            }
        }
    }

    fn read_relics(&mut self, rules: &RanchRules, from: &mut Reader) -> Result<(), CodeError> {
        for side in Side::BOTH {
            let held: Vec<_> =
                from.several(|from| Ok((RELICS.read(from, &rules.relics)?, from.number(0)?)))?;
            for (place, (id, fired)) in held.into_iter().enumerate() {
                if place >= MOST_RELICS || fired > MOST_TIMES.into() {
                    return Err(CodeError::impossible("a count is too large"));
                }
                self.battle.relics[side as usize].push(id);
                (0..fired).for_each(|_| self.battle.relics_fired.add(side, place));
            }
        }
        Ok(())
    }

    fn write_passives(&self, out: &mut Writer) {
        let (battle, monsters) = (&self.battle, self.party.team.iter().chain(&self.battle.foes));
        for (monster, fighter) in monsters.zip(battle.fighters.iter().flatten()) {
            write_traits(monster, out);
            out.number(fighter.fired.0.into(), 0);
        }
        out.flag(battle.tactic.is_some());
        if let Some(tactic) = &battle.tactic {
            TACTICS.write(tactic, out);
            out.number(battle.orders.0.into(), 0);
            out.number(
                if let SavedIntent::Order(at) = battle.intent { u32::from(at) + 1 } else { 0 },
                0,
            );
        }
    }

    fn read_passives(&mut self, rules: &RanchRules, from: &mut Reader) -> Result<(), CodeError> {
        let (battle, too_large) =
            (&mut self.battle, |_| CodeError::impossible("a count is too large"));
        let monsters = self.party.team.iter_mut().chain(&mut battle.foes);
        for (monster, fighter) in monsters.zip(battle.fighters.iter_mut().flatten()) {
            monster.traits = read_traits(rules, from)?;
            fighter.fired = read_tally(from)?;
        }
        if from.flag()? {
            (battle.tactic, battle.orders) =
                (Some(TACTICS.read(from, &rules.tactics)?), read_tally(from)?);
            if let Some(place) = from.number(0)?.checked_sub(1) {
                battle.intent = SavedIntent::Order(u8::try_from(place).map_err(too_large)?);
            }
        }
        Ok(())
    }

    /// A position that can be played under these rules.
    pub fn from_code(code: &str, rules: &RanchRules) -> Result<Self, CodeError> {
        let (version, digits) = open(code, Subject::Fight)?;
        let mut reader = Reader::new(&digits);
        let from = &mut reader;
        let (goal, encounter) = read_setting(from)?;
        let (team, our_fighters, our_front) = read_side(rules, from)?;
        let (foes, their_fighters, their_front) = read_side(rules, from)?;
        let habits = from.several(|from| HABITS.read(from, &rules.habits))?;
        let (beat, turns) = (from.number(0)?, from.number(SMALL)?);
        let intent = if from.flag()? {
            SavedIntent::Move(MOVES.read(from, &rules.moves)?)
        } else {
            read_one_of(&PLAIN_INTENTS, from)?
        };
        let bag =
            from.several(|from| Ok((ITEMS.read(from, &rules.items)?, from.number(SMALL)?)))?;
        let party = Party { team, bag, has_room: from.flag()?, may_run: from.flag()? };

        let mut battle = SavedBattle::new(encounter, foes, habits, &party);
        (battle.goal, battle.beat, battle.turns, battle.intent) = (goal, beat, turns, intent);
        battle.fronts = [our_front, their_front];
        battle.fighters = [our_fighters, their_fighters];
        let mut position = Self { party, battle };
        if version > 1 {
            position.read_passives(rules, from)?;
        }
        if version > 2 {
            position.read_relics(rules, from)?;
        }
        if version > 3 {
            position.read_counts(rules, from)?;
        }
        reader.finish()?;
        position.check(rules).map_err(CodeError::Impossible)?;
        Ok(position)
    }
}

fn write_setting(goal: Goal, encounter: Encounter, out: &mut Writer) {
    match goal {
        Goal::Win => {}
        Goal::Survive(turns) => {
            out.count(ENCOUNTERS.len());
            out.number(turns.into(), SMALL);
        }
        Goal::NoFaint => out.count(ENCOUNTERS.len() + 1),
        Goal::Catch => out.count(ENCOUNTERS.len() + 2),
    }
    write_one_of(&ENCOUNTERS, &encounter, out);
}

fn read_setting(from: &mut Reader) -> Result<(Goal, Encounter), CodeError> {
    let first = from.number(0)? as usize;
    let goal = match first.checked_sub(ENCOUNTERS.len()) {
        None => return Ok((Goal::Win, ENCOUNTERS[first])),
        Some(0) => Goal::Survive(read_small(from)?),
        Some(1) => Goal::NoFaint,
        Some(2) => Goal::Catch,
        Some(_) => return Err(CodeError::Newer),
    };
    Ok((goal, read_one_of(&ENCOUNTERS, from)?))
}

fn read_tally(from: &mut Reader) -> Result<Tally, CodeError> {
    let bits = u16::try_from(from.number(0)?);
    bits.map(Tally).map_err(|_| CodeError::impossible("a count is too large"))
}

/// The position's check refuses one that is too large.
fn read_small(from: &mut Reader) -> Result<u8, CodeError> {
    Ok(u8::try_from(from.number(SMALL)?).unwrap_or(u8::MAX))
}

fn read_side(
    rules: &RanchRules,
    from: &mut Reader,
) -> Result<(Vec<Monster>, Vec<SavedFighter>, usize), CodeError> {
    let (monsters, fighters) = from.several(|from| {
        let monster = read_monster(rules, from)?;
        let fighter = read_fighter(monster.ratio, rules, from)?;
        Ok((monster, fighter))
    })?;
    Ok((monsters, fighters, from.number(0)? as usize))
}

fn write_one_of<T: PartialEq>(all: &[T], one: &T, out: &mut Writer) {
    out.count(all.iter().position(|known| known == one).expect("a code has a place for each"));
}

fn read_one_of<T: Clone>(all: &[T], from: &mut Reader) -> Result<T, CodeError> {
    all.get(from.number(0)? as usize).cloned().ok_or(CodeError::Newer)
}

pub(super) fn write_monster(monster: &Monster, rules: &RanchRules, out: &mut Writer) {
    let Monster {
        name,
        species,
        secondary,
        ratio,
        vitals,
        mp,
        moves,
        generation: _,
        parents: _,
        spare: _,
        traits: _,
    } = monster;
    TYPES.write(species, out);
    let has_own_name = name.nfc().ne(monster.species_in(rules).name.nfc());
    out.flag(has_own_name);
    if has_own_name {
        out.text(name);
    }
    out.number(vitals.level, LEVEL);
    write_one_of(&SECONDARIES, secondary, out);
    Kind::BOTH.into_iter().for_each(|kind| out.number(ratio.count(kind), ATTACKS));
    write_pool(vitals.health, HEALTH, out);
    write_pool(*mp, MP, out);
    out.count(moves.len());
    moves.iter().for_each(|id| MOVES.write(id, out));
}

pub(super) fn read_monster(rules: &RanchRules, from: &mut Reader) -> Result<Monster, CodeError> {
    let species = TYPES.read(from, &rules.species)?;
    let name = if from.flag()? { from.text()? } else { rules.species[&species].name.clone() };
    let (level, top) = (from.number(LEVEL)?, rules.growth.top_level());
    if !(1..=top).contains(&level) {
        return Err(CodeError::impossible(format!("level {level} is not from 1 to {top}")));
    }
    let experience = rules.growth.experience_for(level);
    Ok(Monster {
        name,
        generation: rules.growth.generation_for(level),
        parents: None,
        species,
        secondary: read_one_of(&SECONDARIES, from)?,
        ratio: Ratio::new(from.number(ATTACKS)?, from.number(ATTACKS)?),
        vitals: Vitals { level, experience, health: read_pool("health", HEALTH, from)? },
        mp: read_pool("MP", MP, from)?,
        moves: from.several(|from| MOVES.read(from, &rules.moves))?,
        spare: Vec::new(),
        traits: Vec::new(),
    })
}

pub(super) fn write_traits(monster: &Monster, out: &mut Writer) {
    out.count(monster.traits.len());
    monster.traits.iter().for_each(|held| TRAITS.write(&held.id, out));
}

pub(super) fn read_traits(rules: &RanchRules, from: &mut Reader) -> Result<Vec<Trait>, CodeError> {
    from.several(|from| Ok(Trait::wild(&TRAITS.read(from, &rules.traits)?)))
}

fn write_pool(pool: Pool, usual: u32, out: &mut Writer) {
    out.number(pool.full(), usual);
    out.flag(pool.left() < pool.full());
    if pool.left() < pool.full() {
        out.number(pool.left(), usual - 1);
    }
}

fn read_pool(noun: &str, usual: u32, from: &mut Reader) -> Result<Pool, CodeError> {
    let full = from.number(usual)?;
    let left = if from.flag()? { from.number(usual - 1)? } else { full };
    Pool::holding(left, full)
        .ok_or_else(|| CodeError::impossible(format!("no monster has {left} of {full} {noun}")))
}

/// `now` counts the attacks of this battle too, and those few are what is written.
fn write_fighter(fighter: &SavedFighter, now: Ratio, out: &mut Writer) {
    let SavedFighter { raised, turns, has_had, fired: _, counts: _, cooling: _ } = fighter;
    for kind in Kind::BOTH {
        out.number(now.count(kind).saturating_sub(raised.count(kind)), 0);
    }
    out.count(turns.len());
    for (condition, turns) in turns {
        CONDITIONS.write(condition, out);
        out.number((*turns).into(), SMALL);
    }
    out.count(has_had.len());
    has_had.iter().for_each(|condition| CONDITIONS.write(condition, out));
}

fn read_fighter(
    now: Ratio,
    rules: &RanchRules,
    from: &mut Reader,
) -> Result<SavedFighter, CodeError> {
    let mut before = |kind: Kind| {
        let count = now.count(kind).checked_sub(from.number(0)?);
        count.ok_or_else(|| CodeError::impossible("a monster has made more attacks than it has"))
    };
    let raised = Ratio::new(before(Kind::Physical)?, before(Kind::Magical)?);
    let turns: BTreeMap<_, u8> = from.several(|from| {
        let condition = CONDITIONS.read(from, &rules.conditions)?;
        Ok((condition, read_small(from)?))
    })?;
    let has_had = from.several(|from| CONDITIONS.read(from, &rules.conditions))?;
    Ok(SavedFighter { turns, has_had, ..SavedFighter::fresh(raised) })
}
