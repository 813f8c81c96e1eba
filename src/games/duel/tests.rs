//! Each numbered rule of the duel, with scripted dice and exact events.

use super::career::share;
use super::fight::DuelEvent::{self, *};
use super::fight::Side::{Monster, Player};
use super::*;
use crate::Rules;
use crate::engine::game::{Game, Outcome};
use crate::engine::loaded::{LoadedDice, NO, YES};

const NORMAL: usize = 0;
const SPECIAL: usize = 1;
const MAGIC: usize = 2;
const STUN: usize = 3;
const BLOCK: usize = 4;

/// A fight in which every level-up went to attack. A scripted power is counted from the lowest.
struct Ring {
    duel: Duel,
    state: State,
}

impl Ring {
    fn new(level: u32, first: Side) -> Self {
        let duel = Duel::new(Rules::built_in().duel.get(), Setup { level, health_ups: 0, first });
        Self { state: duel.start(), duel }
    }

    fn with_health(mut self, player: u32, monster: u32) -> Self {
        self.state.fighters[0].health = player;
        self.state.fighters[1].health = monster;
        self
    }

    /// The turn's events, less the announcing of attacks, and its outcome.
    fn turn(&mut self, attack: usize, rolls: &[u32]) -> (Vec<DuelEvent>, Option<Outcome>) {
        let mut events = Vec::new();
        let mut dice = LoadedDice::new(rolls.iter().copied());
        let outcome =
            self.duel.step(&mut self.state, attack, &mut dice, &mut |event| events.push(event));
        events.retain(|event| !matches!(event, Used { .. }));
        (events, outcome)
    }

    fn actions(&self) -> Vec<usize> {
        self.duel.actions(&self.state).collect()
    }
}

fn hit(by: Side, attack: usize, damage: u32, health_left: u32) -> DuelEvent {
    Hit { by, attack, damage, health_left }
}

#[test]
fn the_chosen_order_holds_for_the_whole_fight() {
    let mut ring = Ring::new(1, Player);
    assert_eq!(
        ring.turn(NORMAL, &[2, 0, 2]),
        (vec![hit(Player, NORMAL, 4, 21), hit(Monster, NORMAL, 3, 27)], None)
    );
    let mut ring = Ring::new(1, Monster);
    assert_eq!(
        ring.turn(NORMAL, &[0, 5, 0]).0,
        [hit(Monster, NORMAL, 6, 24), hit(Player, NORMAL, 2, 23)]
    );
    assert_eq!(
        ring.turn(NORMAL, &[0, 0, 3]).0,
        [hit(Monster, NORMAL, 1, 23), hit(Player, NORMAL, 5, 18)]
    );
}

#[test]
fn attacks_unlock_by_level_a_level_later_for_the_monster() {
    for (level, player, monster) in
        [(1, 2, 1), (2, 3, 2), (3, 4, 3), (4, 5, 4), (5, 5, 5), (10, 5, 5)]
    {
        let ready = Ring::new(level, Player).state.fighters.map(|fighter| fighter.ready().to_vec());
        assert_eq!(ready, [Vec::from_iter(0..player), Vec::from_iter(0..monster)], "level {level}");
    }
}

#[test]
fn the_monster_picks_among_normal_and_its_unspent_attacks() {
    let mut ring = Ring::new(3, Player);
    assert_eq!(
        ring.turn(SPECIAL, &[1, 1, 3]).0,
        [hit(Player, SPECIAL, 6, 21), hit(Monster, SPECIAL, 8, 22)]
    );
    assert_eq!(
        ring.turn(MAGIC, &[0, 1, 1]).0,
        [hit(Player, MAGIC, 6, 15), hit(Monster, MAGIC, 6, 16)]
    );
    assert_eq!(ring.state.of(Monster).ready(), [0]);
    assert_eq!(ring.actions(), [NORMAL, STUN]);
}

#[test]
fn a_kill_ends_the_fight_before_the_other_side_acts() {
    let mut ring = Ring::new(1, Player).with_health(1, 3);
    assert_eq!(ring.turn(NORMAL, &[3]), (vec![hit(Player, NORMAL, 5, 0)], Some(Outcome::Won)));
    let mut ring = Ring::new(1, Monster).with_health(1, 1);
    assert_eq!(
        ring.turn(SPECIAL, &[0, 0]),
        (vec![hit(Monster, NORMAL, 1, 0)], Some(Outcome::Lost))
    );
}

#[test]
fn a_monster_that_goes_second_loses_this_turn_to_a_stun() {
    let mut ring = Ring::new(5, Player);
    assert_eq!(
        ring.turn(STUN, &[0]).0,
        [hit(Player, STUN, 2, 27), Stunned { who: Monster }, LostAction { by: Monster }]
    );
    assert_eq!(ring.state.of(Monster).ready().len(), 5);
    assert_eq!(
        ring.turn(NORMAL, &[0, 0, 0]).0,
        [hit(Player, NORMAL, 2, 25), hit(Monster, NORMAL, 1, 29)]
    );
}

#[test]
fn a_monster_that_goes_first_loses_its_next_turn_to_a_stun() {
    let mut ring = Ring::new(5, Monster);
    assert_eq!(
        ring.turn(STUN, &[0, 0, 0]).0,
        [hit(Monster, NORMAL, 1, 29), hit(Player, STUN, 2, 27), Stunned { who: Monster }]
    );
    assert_eq!(ring.turn(NORMAL, &[0]).0, [LostAction { by: Monster }, hit(Player, NORMAL, 2, 25)]);
}

#[test]
fn a_player_that_goes_second_keeps_the_attack_lost_to_a_stun() {
    let mut ring = Ring::new(5, Monster);
    assert_eq!(
        ring.turn(MAGIC, &[3, 0]).0,
        [hit(Monster, STUN, 1, 29), Stunned { who: Player }, LostAction { by: Player }]
    );
    assert_eq!(ring.actions(), [NORMAL, SPECIAL, MAGIC, STUN, BLOCK]);
}

#[test]
fn a_player_that_starts_a_turn_stunned_is_not_asked() {
    let rules = Rules::built_in();
    let setup = Setup { level: 5, health_ups: 0, first: Player };
    let matchup = setup.matchup(rules.duel.get());
    let mut fight = SavedDuel::new(setup, &matchup);
    let events = fight.play("special", &matchup, &mut LoadedDice::new([0, 3, 0, 0, 1]));
    let expected = [
        Used { by: Player, attack: SPECIAL },
        hit(Player, SPECIAL, 4, 25),
        Used { by: Monster, attack: STUN },
        hit(Monster, STUN, 1, 29),
        Stunned { who: Player },
        LostAction { by: Player },
        Used { by: Monster, attack: NORMAL },
        hit(Monster, NORMAL, 2, 27),
    ];
    assert_eq!((events.as_slice(), fight.turns, fight.streak()), (expected.as_slice(), 2, 0));
}

#[test]
fn block_heals_twice_the_power_up_to_full_health_and_stops_no_hit() {
    for (health, amount) in [(10, 10), (28, 2), (30, 0)] {
        let mut ring = Ring::new(5, Player).with_health(health, 28);
        let healed = Healed { by: Player, amount, health_left: health + amount };
        assert_eq!(
            ring.turn(BLOCK, &[3, 0, 2]).0,
            [healed, hit(Monster, NORMAL, 3, health + amount - 3)]
        );
    }
    let mut ring = Ring::new(5, Player);
    assert_eq!(
        ring.turn(NORMAL, &[1, 4, 9]).0,
        [hit(Player, NORMAL, 3, 26), Healed { by: Monster, amount: 3, health_left: 29 }]
    );
    assert_eq!(ring.state.streak, 1, "a block dealt 0");
}

#[test]
fn a_tie_resets_the_streak() {
    let mut ring = Ring::new(1, Player);
    let streaks = [[0, 0, 0], [0, 0, 0], [0, 0, 1], [0, 0, 0]].map(|rolls| {
        ring.turn(NORMAL, &rolls);
        ring.state.streak
    });
    assert_eq!(streaks, [1, 2, 0, 1]);
}

#[test]
fn from_a_streak_of_three_the_monster_may_run_every_turn() {
    let mut ring = Ring::new(1, Player);
    ring.turn(NORMAL, &[0, 0, 0]);
    ring.turn(NORMAL, &[0, 0, 0]);
    assert_eq!(ring.turn(NORMAL, &[0, 0, 0, NO]).1, None);
    let events = vec![hit(Player, NORMAL, 2, 17), hit(Monster, NORMAL, 1, 26), Fled];
    assert_eq!(ring.turn(NORMAL, &[0, 0, 0, YES]), (events, Some(Outcome::Won)));
}

#[test]
fn an_escape_gives_experience_for_the_health_lost_with_halves_up() {
    assert_eq!(share(10, 15, 30), 5);
    assert_eq!([1, 2, 3, 20].map(|lost| share(10, lost, 40)), [0, 1, 1, 5]);
}

#[test]
fn a_level_up_widens_the_range_upward_and_the_monster_gets_both() {
    let duel =
        Duel::new(Rules::built_in().duel.get(), Setup { level: 10, health_ups: 3, first: Player });
    let builds = Side::BOTH
        .map(|side| duel.build(side))
        .map(|b| (b.fresh.health, b.attack_min, b.attack_max));
    assert_eq!(builds, [(33, 2, 11), (34, 1, 15)]);
}

#[test]
fn the_hit_line_is_exact() {
    let rules = Rules::built_in();
    let matchup = Setup { level: 5, health_ups: 0, first: Player }.matchup(rules.duel.get());
    let text = |event| narration::tell(event, &matchup, narration::Voice::Ringside).unwrap().text;
    assert_eq!(
        text(hit(Player, MAGIC, 4, 12)),
        "Player hits monster for 4 damage. Monster has 12 health left"
    );
    assert_eq!(
        text(hit(Monster, NORMAL, 3, 27)),
        "Monster hits player for 3 damage. Player has 27 health left"
    );
}
