//! Keepsakes, the bosses' tricks and the bolts, with scripted dice.

use super::hunt::HuntEvent::*;
use super::keepsake::Held;
use super::tests::Night;
use super::*;
use crate::engine::game::{Game, Outcome};
use crate::engine::loaded::{NO, YES};
use crate::{Chance, Rules};

/// Fixed here, so that retuning the built-in rules changes none of these tests.
const NUMBERS: &str = "
    release = 2
    [haunt]
    night = { hours = 1, toll = 15 }
    hard = { boss_health = 100, boss_damage = 30, boss_growth = 20 }
    kinds.brute.hard = { restores = 10 }
    clues.frost.kinds = { drifter = 1, brute = 1 }
    stances.looming = { strike_chance = 0.9, tools.vacuum = { chance = 0.5, damage = 20 } }
    stances.fading = { strike_chance = 0.4, tools.vacuum = { chance = 0.7, damage = 30 } }
    keepsakes.wool = { stance = 'looming', ward = 0.5 }
    keepsakes.fang.damage = 15
    keepsakes.lamp.aim = 0.6
    keepsakes.horn.tool = { uses = 2, chance = 0.5, damage = 30, stances.chanting.damage = 70 }
    bosses.baron_clinker = { armour = 12, more_health = { easy = 0, medium = 0, hard = 40 } }
    bosses.lady_hardly.rebound = 10
    bosses.canon_furthermore = { mends.chanting = 20, more_health.hard = 0 }
    bosses.grandfather_late.fury = { looming = 200, chanting = 100 }";
const FROST: Move = Move::Open { clue: 0 };
const BRUTE: u8 = 3;
const BARON: u8 = 0;
const LADY: u8 = 1;
const CANON: u8 = 2;
const GRANDFATHER: u8 = 3;
const LOOMING: u8 = 0;
const FADING: u8 = 1;
const CHANTING: u8 = 2;
const WOOL: u8 = 0;
const FANG: u8 = 1;
const LAMP: u8 = 2;
/// Among the keepsakes, and among the tools.
const HORN: u8 = 3;
const VACUUM: Move = Move::Use { tool: 0 };

fn at_front_door() -> Night {
    let haunt = Haunt::new(Rules::from_toml(NUMBERS).unwrap().haunt.get(), Difficulty::Hard);
    Night { state: haunt.start(), haunt }
}

fn in_hall(boss: u8) -> Night {
    let mut night = at_front_door();
    night.play(Move::Enter, &[boss.into()]);
    night
}

fn facing(boss: u8, stance: u8, boss_health: u32, held: &[(u8, u8)]) -> Night {
    let Night { haunt, state } = in_hall(boss);
    let held = held.iter().fold(Held::default(), |all, &(keepsake, uses)| all.with(keepsake, uses));
    let place = Place::Lair { boss, stance, boss_health };
    Night { state: haunt.simplified(State { needed: 0, held, place, ..state }), haunt }
}

#[test]
fn the_boss_of_the_front_door_is_met_with_its_own_health_and_what_was_left_on_the_way() {
    let mut night = in_hall(BARON);
    let caught = |health_left| Captured { restored: 10, health_left };
    let found = |health| [Met { kind: BRUTE }, caught(health), Left { keepsake: HORN }];
    assert_eq!(night.play(FROST, &[1, NO]).0, found(110));
    assert_eq!(night.play(FROST, &[1, NO]).0, found(120));
    night.play(Move::Open { clue: 3 }, &[0, NO]);
    let entered = night.play(Move::Enter, &[0]).0;
    assert_eq!(entered, [BossAppeared { boss: BARON, health: 140 }, TookStance { stance: 0 }]);
    assert_eq!([WOOL, FANG, LAMP, HORN].map(|it| night.state.held.of(it)), [1, 0, 0, 2]);
}

#[test]
fn a_charm_counts_only_when_it_is_held_and_only_against_its_stance() {
    let vacuum = |stance: u8, held: &[(u8, u8)]| {
        let night = facing(CANON, stance, 100, held);
        let it = night.haunt.lair.exchange(&night.state, 0).unwrap();
        (it.chance, it.damage, it.strike_chance)
    };
    let percents =
        |chance, damage, strike| (Chance::percent(chance), damage, Chance::percent(strike));
    let all = [(WOOL, 1), (FANG, 1), (LAMP, 1)];
    assert_eq!(vacuum(LOOMING, &[]), percents(50, 20, 90));
    assert_eq!(vacuum(LOOMING, &all[..1]), percents(50, 20, 40));
    assert_eq!(vacuum(LOOMING, &all), percents(50, 35, 40));
    assert_eq!(vacuum(FADING, &all[..2]), percents(70, 30, 40));
    assert_eq!(vacuum(FADING, &all), percents(100, 30, 40));
}

#[test]
fn a_found_tool_is_spent_whether_or_not_it_works() {
    let horn = Move::Use { tool: HORN };
    assert!(!facing(CANON, LOOMING, 100, &[]).moves().contains(&horn));
    let mut night = facing(GRANDFATHER, FADING, 100, &[(HORN, 2)]);
    assert_eq!(night.play(horn, &[NO, NO]).0[0], ToolFailed { tool: HORN });
    let blown = ToolWorked { tool: HORN, damage: 70, health_left: 30 };
    assert_eq!(night.play(horn, &[YES, NO]).0[0], blown);
    assert_eq!(night.moves().len(), 3);
}

#[test]
fn armour_comes_off_a_blow_and_never_heals() {
    for (tool, damage) in [(0, 8), (2, 0)] {
        let events = facing(BARON, LOOMING, 100, &[]).play(Move::Use { tool }, &[YES, NO, 0]).0;
        assert_eq!(events[0], ToolWorked { tool, damage, health_left: 100 - damage });
    }
}

#[test]
fn only_a_failure_rebounds_and_it_can_end_the_hunt() {
    let mut night = facing(LADY, LOOMING, 100, &[]);
    night.state.health = 20;
    assert_eq!(night.play(VACUUM, &[YES, NO, 0]).0[1], BossMissed);
    let rebound = |health_left| Rebounded { damage: 10, health_left };
    assert_eq!(night.play(VACUUM, &[NO, NO, 0]).0[1..3], [rebound(10), BossMissed]);
    let lost = (vec![ToolFailed { tool: 0 }, rebound(0)], Some(Outcome::Lost));
    assert_eq!(night.play(VACUUM, &[NO]), lost);
}

#[test]
fn a_boss_mends_in_its_stance_alone_and_no_higher_than_at_midnight() {
    for (stance, health, next) in [
        (CHANTING, 50, BossMended { restored: 20, health_left: 70 }),
        (CHANTING, 90, BossMended { restored: 10, health_left: 100 }),
        (CHANTING, 110, BossMissed),
        (FADING, 50, BossMissed),
    ] {
        assert_eq!(facing(CANON, stance, health, &[]).play(VACUUM, &[NO, NO, 0]).0[1], next);
    }
}

#[test]
fn stances_in_turn_need_no_roll_and_fury_is_for_one_of_them() {
    let mut night = facing(GRANDFATHER, CHANTING, 100, &[]);
    for (damage, health_left, stance) in [(30, 70, LOOMING), (60, 10, FADING)] {
        let expected = [BossStruck { damage, health_left }, TookStance { stance }];
        assert_eq!(night.play(VACUUM, &[NO, YES]).0[1..], expected);
    }
}

#[test]
fn doors_are_bolted_at_the_last_hour_but_never_with_too_few_ghosts_at_large() {
    let mut night = in_hall(BARON);
    for door in [FROST, FROST, Move::Open { clue: 3 }] {
        night.play(door, &[0, YES, NO]);
        night.play(Move::Run, &[]);
    }
    assert_eq!(night.moves(), [Move::Return { kind: 0 }]);
    for _ in 0..3 {
        night.play(Move::Return { kind: 0 }, &[NO]);
    }
    assert_eq!(night.state.place, Place::FinalDoor);
}
