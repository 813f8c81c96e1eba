//! The ghosts' constructors, and each branch of a round, with scripted dice.

use super::hunt::HuntEvent::{self, *};
use super::*;
use crate::engine::game::{Game, Outcome};
use crate::engine::loaded::{LoadedDice, NO, YES};
use crate::{Chance, Rules};

/// Fixed here, so that retuning the built-in rules changes none of these tests.
const NUMBERS: &str = "
    [haunt]
    boss_is_known = false
    keepsakes = { wool = false, fang = false, lamp = false, horn = false }
    bosses.baron_clinker.more_health = false
    bosses.lady_hardly.more_health = false
    bosses.canon_furthermore.more_health = false
    bosses.grandfather_late = { more_health = false, in_turn = false, fury.chanting = false }
    night = { hours = 1, toll = 15, bolts = false }
    hard = { boss_health = 50, boss_damage = 30, boss_growth = 20 }
    kinds.brute.hard = { damage = 30 }
    clues.frost.kinds = { drifter = 2, brute = 1 }
    tools.salt = { damage = 10, guard = 50 }
    stances.fading.tools.spell.damage = 50";
const FROST: Move = Move::Open { clue: 0 };
const DRIFTER: u8 = 0;
const BRUTE: u8 = 3;
const SPELL: u8 = 1;
const SALT: u8 = 2;

pub(super) struct Night {
    pub haunt: Haunt,
    pub state: State,
}

impl Night {
    fn new(health: u32) -> Self {
        let haunt = Haunt::new(Rules::from_toml(NUMBERS).unwrap().haunt.get(), Difficulty::Hard);
        Self { state: State { health, ..haunt.start() }, haunt }
    }

    fn facing_boss(health: u32) -> Self {
        let mut night = Self::new(health);
        let place = Place::Lair { boss: 3, stance: 1, boss_health: 50 };
        night.state = night.haunt.simplified(State { needed: 0, place, ..night.state });
        night
    }

    pub fn play(&mut self, chosen: Move, rolls: &[u32]) -> (Vec<HuntEvent>, Option<Outcome>) {
        assert!(self.moves().contains(&chosen) && self.haunt.allows(&self.state));
        let mut events = Vec::new();
        let outcome = self.haunt.step(
            &mut self.state,
            chosen,
            &mut LoadedDice::new(rolls.iter().copied()),
            &mut |event| events.push(event),
        );
        (events, outcome)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.haunt.actions(&self.state).collect()
    }
}

#[test]
fn each_constructor_gives_its_values() {
    let numbers = |ghost: RegularGhost| (ghost.escape(), ghost.damage(), ghost.restores());
    assert_eq!((Ghost::default().name(), Ghost::default().damage()), ("", 0));
    assert_eq!(numbers(RegularGhost::default()), (Chance::percent(20), 15, 10));
    assert_eq!(numbers(RegularGhost::new(Chance::percent(40), 5)), (Chance::percent(40), 5, 10));
    assert_eq!(
        numbers(RegularGhost::restoring(Chance::percent(1), 2, 3)),
        (Chance::percent(1), 2, 3)
    );
    let mut boss = BossGhost::new(80, 25);
    assert_eq!((boss.health(), boss.damage(), boss.damage_taken()), (80, 25, 0));
    boss.take_damage(90);
    assert_eq!((boss.health(), boss.damage_taken()), (0, 90));
}

#[test]
fn every_difficulty_has_eight_rooms_and_ghosts_from_all_three_constructors() {
    let rules = Rules::built_in();
    let rules = rules.haunt.get();
    assert!(rules.rooms.len() >= 16 && rules.ghosts.len() >= 20 && rules.bosses.len() >= 3);
    for difficulty in Difficulty::ALL {
        let (ghosts, usual) = (Haunt::new(rules, difficulty).ghosts, RegularGhost::default());
        assert!(rules.doors(difficulty).count() >= 8 && ghosts.contains(&usual));
        assert!(ghosts.iter().any(|ghost| *ghost != usual && ghost.restores() == 10));
        assert!(ghosts.iter().any(|ghost| ghost.restores() != 10));
    }
}

#[test]
fn a_caught_ghost_restores_health_past_100_and_leaves_its_room_clear() {
    let mut night = Night::new(100);
    assert_eq!(
        night.play(FROST, &[0, NO]),
        (vec![Met { kind: DRIFTER }, Captured { restored: 10, health_left: 110 }], None)
    );
    assert_eq!((night.state.place, night.state.needed, night.state.met), (Place::Hall, 2, [0; 8]));
}

#[test]
fn a_ghost_that_escapes_slips_away_or_strikes_and_may_win() {
    let mut night = Night::new(60);
    assert_eq!(night.play(FROST, &[2, YES, NO]), (vec![Met { kind: BRUTE }, Slipped], None));
    assert_eq!(night.moves(), [Move::Continue, Move::Run]);
    assert_eq!(
        night.play(Move::Continue, &[YES, YES]),
        (vec![Struck { damage: 30, health_left: 30 }], None)
    );
    assert_eq!(
        night.play(Move::Continue, &[YES, YES]),
        (vec![Struck { damage: 30, health_left: 0 }], Some(Outcome::Lost))
    );
}

#[test]
fn running_leaves_the_ghost_where_it_is_and_costs_an_hour_and_then_health() {
    let mut night = Night::new(20);
    night.play(FROST, &[2, YES, NO]);
    assert_eq!(night.play(Move::Run, &[]).0, [Ran, HourPassed { hour: 1, boss_health: 70 }]);
    for (damage, health_left) in [(15, 5), (0, 5)] {
        assert_eq!(night.play(Move::Return { kind: BRUTE }, &[YES, NO]).0, [Returned, Slipped]);
        assert_eq!(night.play(Move::Run, &[]), (vec![Ran, TollPaid { damage, health_left }], None));
    }
}

#[test]
fn the_third_ghost_leads_to_the_boss() {
    let mut night = Night::new(100);
    night.play(FROST, &[0, NO]);
    night.play(FROST, &[0, NO]);
    night.play(Move::Open { clue: 3 }, &[0, NO]);
    assert_eq!(night.moves(), [Move::Enter]);
    assert_eq!(
        night.play(Move::Enter, &[3, 2]).0,
        [BossAppeared { boss: 3, health: 50 }, TookStance { stance: 2 }]
    );
}

#[test]
fn the_tool_and_the_bosss_strike_are_rolled_apart() {
    let (worked, failed) =
        (ToolWorked { tool: SALT, damage: 10, health_left: 40 }, ToolFailed { tool: SALT });
    let struck = BossStruck { damage: 15, health_left: 85 };
    for (rolls, tool, boss) in [
        ([YES, YES, 0], worked, struck),
        ([YES, NO, 0], worked, BossMissed),
        ([NO, YES, 0], failed, struck),
        ([NO, NO, 0], failed, BossMissed),
    ] {
        assert_eq!(
            Night::facing_boss(100).play(Move::Use { tool: SALT }, &rolls),
            (vec![tool, boss, TookStance { stance: 0 }], None)
        );
    }
}

#[test]
fn the_boss_battle_ends_when_either_side_is_out_of_health() {
    let spell = Move::Use { tool: SPELL };
    let won = (vec![ToolWorked { tool: SPELL, damage: 50, health_left: 0 }], Some(Outcome::Won));
    assert_eq!(Night::facing_boss(1).play(spell, &[YES]), won);
    let lost = (
        vec![ToolFailed { tool: SPELL }, BossStruck { damage: 30, health_left: 0 }],
        Some(Outcome::Lost),
    );
    assert_eq!(Night::facing_boss(30).play(spell, &[NO, YES]), lost);
}

#[test]
fn rules_that_would_break_a_hunt_are_refused() {
    for (text, cause) in [
        ("haunt.ghosts.aunt_purl.kind = 'drifer'", "did you mean \"drifter\""),
        ("haunt.kinds.brute = false", "not among the kinds"),
        ("haunt.kinds.brute.easy.escape = 1", "might not end"),
        ("haunt.tools.salt.chance = 0", "might not end"),
        ("haunt.ghosts_to_catch = 9", "on easy it has 8"),
        ("haunt.clues.frost.doors.hard = 6", "only 7 such ghosts"),
        ("haunt.lines.runs = []", "must list 1 to 50"),
        ("haunt.keepsakes.wool.kind = 'biter'", "leaves one keepsake"),
        ("haunt.keepsakes.wool.stance = 'loomin'", "did you mean \"looming\""),
        ("haunt.keepsakes.wool.ward = 0", "needs a damage, an aim, a ward or a tool"),
        ("haunt.keepsakes.horn.tool.uses = 10", "from 1 to 9"),
        ("haunt.bosses.lady_hardly.fury.sulking = 150", "not among the stances"),
        ("haunt.bosses.baron_clinker.armour = 500", "might not end"),
    ] {
        // For an earlier release, what is newer than the mod would give way to it.
        let error = Rules::from_toml(&format!("release = 2\n{text}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let rules = Rules::from_toml("haunt.ghosts.Aunt_Purl.kind = 'BRUTE'").unwrap();
    assert_eq!(&*rules.haunt.get().ghosts["aunt_purl"].kind, "brute");
}
